import os

from django.conf import settings
from django.db import Error as DatabaseError
from django.http import HttpRequest, JsonResponse
from django.views.decorators.cache import never_cache
from redis import RedisError

from fi_site.jobs.celery import BROKER_DIR
from fi_site.jobs.models import Worker
from fi_site.live import relay


@never_cache
def healthz(request: HttpRequest) -> JsonResponse:
    try:
        database, workers = True, Worker.alive().count()
    except DatabaseError:
        database, workers = False, 0
    broker = _broker_answers()
    ready = database and broker and workers > 0
    return JsonResponse(
        {"database": database, "broker": broker, "workers": workers}, status=200 if ready else 503
    )


def _broker_answers() -> bool:
    if not settings.REDIS_URL:
        return os.access(BROKER_DIR, os.W_OK)
    try:
        return bool(relay.client().ping())
    except RedisError:
        return False
