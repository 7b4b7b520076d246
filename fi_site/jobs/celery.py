from celery import Celery
from django.conf import settings

BROKER_DIR = settings.DATA_DIR / "broker"

app = Celery("shipyard")
app.conf.update(
    task_ignore_result=True,
    # The database knows what is still to do, so a message that cannot be sent is simply sent again later.
    task_publish_retry=False,
    broker_connection_retry_on_startup=True,
    broker_connection_max_retries=None,
    worker_enable_remote_control=False,
    worker_hijack_root_logger=False,
    worker_cancel_long_running_tasks_on_connection_loss=False,
    worker_proc_alive_timeout=30,
)
if settings.REDIS_URL:
    app.conf.update(
        broker_url=settings.REDIS_URL,
        broker_transport_options={"socket_connect_timeout": 1, "max_retries": 0},
        # Together these keep a worker from holding messages that an idle one could take.
        task_acks_late=True,
        worker_prefetch_multiplier=1,
    )
else:
    app.conf.update(
        broker_url="filesystem://localhost",
        broker_transport="fi_site.jobs.broker:Transport",
        broker_transport_options={
            "data_folder_in": str(BROKER_DIR),
            "data_folder_out": str(BROKER_DIR),
            "control_folder": str(settings.DATA_DIR / "broker-control"),
            "polling_interval": 0.02,
        },
        # At a prefetch limit, a polling transport stalls until its wait is over.
        worker_prefetch_multiplier=0,
    )
