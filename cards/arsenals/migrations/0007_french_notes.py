from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [
        ("arsenals", "0006_variants_and_reserves_plans"),
    ]

    operations = [
        migrations.AddField(
            model_name="arsenal",
            name="notes_fr",
            field=models.TextField(blank=True, default="", max_length=20000, verbose_name="French notes"),
        ),
    ]
