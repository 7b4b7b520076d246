from django.db import migrations


class Migration(migrations.Migration):
    dependencies = [("arsenals", "0002_house_rules"), ("playtests", "0001_initial")]

    operations = [
        migrations.SeparateDatabaseAndState(
            database_operations=[migrations.AlterModelTable("HouseRules", "arsenals_houserules")],
            state_operations=[migrations.DeleteModel("HouseRules")],
        )
    ]
