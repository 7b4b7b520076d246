import json
from pathlib import Path
from typing import Any

from django.db import migrations, models


def remember_the_edition(apps: Any, schema_editor: Any) -> None:
    files = json.loads(Path(__file__).with_name("starter-0.1.json").read_text("utf-8"))
    apps.get_model("exchange", "LoadedStarter").objects.update(files=files)


class Migration(migrations.Migration):
    dependencies = [
        ("exchange", "0001_initial"),
    ]

    operations = [
        migrations.AddField(
            model_name="loadedstarter",
            name="files",
            field=models.JSONField(default=dict),
        ),
        migrations.RunPython(remember_the_edition, migrations.RunPython.noop),
    ]
