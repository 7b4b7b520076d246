from django.apps.registry import Apps
from django.db import migrations
from django.db.backends.base.schema import BaseDatabaseSchemaEditor


def adopt(apps: Apps, schema_editor: BaseDatabaseSchemaEditor) -> None:
    """Their PDFs were cached under another key, so their pages offer to make them again."""
    database = schema_editor.connection.alias
    for job in apps.get_model("jobs", "Job").objects.using(database).filter(kind="runestones printing"):
        options = {"version": 1, "output": "pdf", "style": "official", "language": "en", "extras": []}
        job.kind = "print"
        job.params = {
            "options": options | {"layout": job.params["layout"]},
            "distinct": 0,
            "set": "Runestones",
        }
        job.result = job.result and job.result | {"files": 1}
        job.save(using=database, update_fields=["kind", "params", "result"])
        apps.get_model("proxies", "PrintJob").objects.using(database).create(job=job, title="Runestones")


class Migration(migrations.Migration):
    dependencies = [("proxies", "0001_initial")]

    operations = [migrations.RunPython(adopt, migrations.RunPython.noop)]
