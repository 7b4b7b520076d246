from celery import Celery
from django.conf import settings

BROKER_DIR = settings.DATA_DIR / "broker"

app = Celery("shipyard")
app.conf.update(
    task_ignore_result=True,
    # The database knows what is still to do, so a message that is lost or cannot be sent is sent again later.
    task_publish_retry=False,
    broker_connection_retry_on_startup=True,
    broker_connection_max_retries=None,
    worker_enable_remote_control=False,
    worker_cancel_long_running_tasks_on_connection_loss=False,
    # A slot reads its next message only once it is free, so it never holds one that another could take.
    worker_pool="solo",
    worker_prefetch_multiplier=0,
)
if settings.REDIS_URL:
    app.conf.update(
        broker_url=settings.REDIS_URL,
        # Waiting for a message takes a second at a time, so a longer silence means a frozen Redis.
        broker_transport_options={"socket_connect_timeout": 1, "socket_timeout": 2, "max_retries": 0},
    )
else:
    app.conf.update(
        broker_url="folder://localhost",
        broker_transport="fi_site.jobs.broker:Transport",
        broker_transport_options={"folder": str(BROKER_DIR), "polling_interval": 0.03},
    )
