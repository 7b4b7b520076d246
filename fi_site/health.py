from django.db import Error as DatabaseError
from django.http import HttpRequest, JsonResponse
from django.views.decorators.cache import never_cache

from fi_site.jobs import health
from fi_site.jobs.models import Worker


@never_cache
def healthz(request: HttpRequest) -> JsonResponse:
    try:
        database, problem = True, health.obstacle()
        workers = 0 if problem and health.work_is_ignored() else Worker.alive().count()
    except DatabaseError:
        database, problem, workers = False, "The database is not answering.", 0  # English: JSON.
    state = {"database": database, "broker": health.broker_answers(), "workers": workers}
    return JsonResponse(state | {"problem": problem}, status=503) if problem else JsonResponse(state)
