from typing import Any

from django.db import migrations

from cards.catalog.folding import fold, fold_card_text


def fold_cards(apps: Any, schema_editor: Any) -> None:
    cards, revisions, former_names = (
        apps.get_model("catalog", name).objects for name in ("Card", "Revision", "FormerName")
    )
    keys, changed = {}, []
    for card in cards.select_related("revision"):
        now, before = card.revision, (card.name_key, card.name_fr_key, card.text_key)
        card.name_key, card.name_fr_key = keys[card.pk] = fold(now.name), fold(now.name_fr or now.name)
        card.text_key = fold_card_text(f"{now.text}\n{now.text_fr}")
        if before != (card.name_key, card.name_fr_key, card.text_key):
            changed.append(card)
    cards.bulk_update(changed, ["name_key", "name_fr_key", "text_key"], batch_size=100)
    names = revisions.values_list("card", "name", "name_fr")
    former = {
        (card, key) for card, *both in names for key in map(fold, both) if key and key not in keys[card]
    }
    former_names.bulk_create(former_names.model(card_id=card, key=key) for card, key in former)


def fold_tags(apps: Any, schema_editor: Any) -> None:
    """Tags that now read alike become one."""
    tags = apps.get_model("catalog", "Tag").objects
    kept: dict[str, Any] = {}
    for tag in tags.order_by("pk"):
        first = kept.setdefault(fold(tag.name) or tag.key, tag)
        if first != tag:
            first.cards.add(*tag.cards.all())
            first.rulings.add(*tag.rulings.all())
            tag.delete()
    changed = {key: tag.pk for key, tag in kept.items() if key != tag.key}
    for pk in changed.values():  # One's new key may be another's old one, so all step aside first.
        tags.filter(pk=pk).update(key=f"Moving {pk}")
    for key, pk in changed.items():
        tags.filter(pk=pk).update(key=key)


def mark_imported_rules_cards(apps: Any, schema_editor: Any) -> None:
    """Only an import stores a face."""
    apps.get_model("catalog", "RulesCard").objects.exclude(image="", image_fr="").update(imported=True)


class Migration(migrations.Migration):
    dependencies = [("catalog", "0002_former_names")]

    operations = [
        migrations.RunPython(step, migrations.RunPython.noop)
        for step in (fold_cards, fold_tags, mark_imported_rules_cards)
    ]
