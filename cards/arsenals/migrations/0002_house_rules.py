from django.db import migrations, models


class Migration(migrations.Migration):
    """The table is the one that `playtests` made, which its next migration renames."""

    dependencies = [("arsenals", "0001_initial")]

    operations = [
        migrations.SeparateDatabaseAndState(
            state_operations=[
                migrations.CreateModel(
                    name="HouseRules",
                    fields=[
                        (
                            "id",
                            models.BigAutoField(
                                auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                            ),
                        ),
                        ("values", models.JSONField(default=dict)),
                    ],
                )
            ]
        )
    ]
