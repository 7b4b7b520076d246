from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, render
from django.views.decorators.http import require_GET, require_POST
from django_htmx.http import HttpResponseClientRefresh

from fi_site.jobs import queue
from fi_site.jobs.models import Job


@require_GET
def progress(request: HttpRequest, token: str) -> HttpResponse:
    job = get_object_or_404(Job.objects.defer("params", "result"), token=token)
    if not job.is_active:
        return HttpResponseClientRefresh()
    return render(request, "jobs/progress.html", {"job": job})


@require_POST
def cancel(request: HttpRequest, token: str) -> HttpResponse:
    job = get_object_or_404(Job, token=token, owner=request.user.pk or 0)
    queue.stop(job, Job.Status.CANCELLED)
    return HttpResponseClientRefresh()
