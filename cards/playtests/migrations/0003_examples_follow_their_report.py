from typing import Any

from django.db import migrations


def follow_reports(apps: Any, schema_editor: Any) -> None:
    database = schema_editor.connection.alias
    games = apps.get_model("table", "StoredGame").objects.using(database)
    for example in apps.get_model("playtests", "Example").objects.using(database).select_related("report"):
        report = example.report
        games.filter(pk=example.game_id).update(
            owner=report.owner_id, is_private=not report.shared, event_url=f"/playtests/{report.token}/"
        )


class Migration(migrations.Migration):
    dependencies = [("playtests", "0002_hand_over_house_rules"), ("table", "0002_consent_stops_and_privacy")]

    operations = [migrations.RunPython(follow_reports, migrations.RunPython.noop)]
