from django import template

from fi_site.jobs.health import delay_of
from fi_site.jobs.kinds import KINDS
from fi_site.jobs.models import Job

register = template.Library()
register.simple_tag(delay_of, name="job_delay")


@register.filter
def job_label(job: Job) -> str:
    return str(KINDS[job.kind].label)
