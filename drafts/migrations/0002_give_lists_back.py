from typing import Any

from django.db import migrations


def give_back(apps: Any, schema_editor: Any) -> None:
    """Opening a seat's builder on a second device used to make that device the owner of its lists."""
    for seat in apps.get_model("drafts", "Seat").objects.filter(user__isnull=False, resumed_by__isnull=False):
        for each in filter(None, (seat.pick_list, seat.arsenal)):
            each.owner = seat.user
            each.save(update_fields=["owner"])
            each.stand_ins.set(seat.resumed_by.all())


class Migration(migrations.Migration):
    dependencies = [("drafts", "0001_initial"), ("arsenals", "0004_stand_ins")]
    operations = [migrations.RunPython(give_back, migrations.RunPython.noop)]
