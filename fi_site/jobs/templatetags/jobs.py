from django import template

from fi_site.jobs.health import delay_of

register = template.Library()
register.simple_tag(delay_of, name="job_delay")
