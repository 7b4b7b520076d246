from typing import Any

from django.db import migrations, models

from cards.catalog.folding import fold


def fold_names(apps: Any, schema_editor: Any) -> None:
    lists = apps.get_model("arsenals", "Arsenal").objects
    for pk, name, key in list(lists.values_list("pk", "name", "name_key")):
        if fold(name) != key:
            lists.filter(pk=pk).update(name_key=fold(name))


class Migration(migrations.Migration):
    dependencies = [
        ("arsenals", "0002_house_rules"),
    ]

    operations = [
        migrations.AddField(
            model_name="arsenal",
            name="name_fr",
            field=models.CharField(blank=True, max_length=120, verbose_name="French name"),
        ),
        migrations.RunPython(fold_names, migrations.RunPython.noop),
    ]
