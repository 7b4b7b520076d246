from django.db import migrations


class Migration(migrations.Migration):
    dependencies = [("drafts", "0005_move_tournaments")]
    operations = [
        migrations.DeleteModel("Match"),
        migrations.RemoveField("draft", "revealed"),
        migrations.RemoveField("pick", "in_arsenal"),
        migrations.RemoveField("seat", "dropped"),
        migrations.RemoveField("seat", "ready"),
    ]
