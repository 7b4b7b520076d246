"""The admin goes through the same doors as everything else: an edit makes a revision, deleting retires."""

from collections.abc import Iterable
from typing import Any

from django import forms
from django.contrib import admin, messages
from django.contrib.admin.widgets import AdminTextInputWidget
from django.db.models import QuerySet
from django.http import HttpRequest

from cards.catalog.data import CardData
from cards.catalog.folding import fold
from cards.catalog.forms import ContentForm
from cards.catalog.models import Card, Release, Revision, RulesCard, Ruling, Tag
from cards.catalog.retiring import Removed, remove_release, retire_or_delete
from cards.catalog.saving import revise, save_cards


class CardForm(ContentForm, forms.ModelForm[Card]):
    class Meta:
        model = Card
        fields = ["release", "retired", "tags"]

    def __init__(self, *args: Any, **options: Any) -> None:
        super().__init__(*args, card=options.get("instance"), **options)
        if self.card:
            self.fields["retired"].show_hidden_initial = self.fields["tags"].show_hidden_initial = True

    def clean(self) -> dict[str, Any]:
        cleaned = super().clean()
        if self.card and "initial-retired" in self.data:
            stored = {"retired": self.card.retired, "tags": list(self.card.tags.all())}
            cleaned.update({field: stored[field] for field in stored.keys() - self.changed_data})
        if not self.instance.pk and not self.errors:
            uuid = CardData(**self.content()).uuid_in(cleaned["release"])
            if Card.objects.filter(uuid=uuid).exists():
                self.add_error("name", "This release has, or once had, a card with this name.")
        return cleaned


class RevisionInline(admin.TabularInline[Revision, Card]):
    model = Revision
    fields = [
        "created",
        "name",
        "cost",
        "income",
        "weapons",
        "durability",
        "text",
        "engine_text",
    ]
    readonly_fields = ["created"]
    ordering = ["-pk"]
    can_delete = False
    max_num = 0

    def has_change_permission(self, request: HttpRequest, obj: Any = None) -> bool:
        return False


class RetiresCards(admin.ModelAdmin[Any]):
    def get_deleted_objects(self, objs: Any, request: HttpRequest) -> Any:
        """Nothing blocks the deletion, since the cards in use will be retired instead."""
        return [f"{each} (cards in use are retired, not deleted)" for each in objs], {}, set(), []

    def delete_model(self, request: HttpRequest, obj: Any) -> None:
        self.delete_queryset(request, self.model.objects.filter(pk=obj.pk))

    def report(self, request: HttpRequest, outcomes: Iterable[Removed]) -> None:
        if retired := sum(outcome.retired for outcome in outcomes):
            messages.warning(request, f"Cards in use were retired instead of deleted: {retired}.")


@admin.register(Card)
class CardAdmin(RetiresCards):
    form = CardForm
    fields = [
        ("name", "name_fr"),
        ("release", "retired"),
        ("type", "faction", "minor_faction", "rarity"),
        ("cost", "income"),
        ("weapons", "durability"),
        "text",
        "text_fr",
        "engine_text",
        ("art", "remove_art"),
        ("tags", "opened_at"),
    ]
    inlines = [RevisionInline]
    list_display = ["name", "kind", "release", "is_current"]
    list_filter = ["release__origin", "retired", "revision__type", "revision__faction"]
    list_select_related = ["revision", "release"]
    ordering = ["name_key"]
    search_fields = ["name_key", "name_fr_key"]
    autocomplete_fields = ["tags"]

    @admin.display(ordering="revision__faction")
    def kind(self, card: Card) -> str:
        return f"{card.revision.factions} {card.revision.type}"

    @admin.display(description="Current", boolean=True, ordering="-retired")
    def is_current(self, card: Card) -> bool:
        return not card.retired

    def get_readonly_fields(self, request: HttpRequest, obj: Card | None = None) -> list[str]:
        return ["release"] if obj else []

    def get_search_results(self, request: HttpRequest, queryset: QuerySet[Card], search_term: str) -> Any:
        return super().get_search_results(request, queryset.select_related("revision"), fold(search_term))

    def save_model(self, request: HttpRequest, obj: Card, form: CardForm, change: bool) -> None:
        if change:
            revise(obj, **form.content())
        else:
            obj.pk = save_cards([(obj.release, CardData(**form.content()))]).cards[0].pk
            Card.objects.filter(pk=obj.pk).update(retired=obj.retired)
        obj.refresh_from_db()

    def delete_queryset(self, request: HttpRequest, queryset: QuerySet[Card]) -> None:
        self.report(request, [retire_or_delete(queryset)])


@admin.register(Release)
class ReleaseAdmin(RetiresCards):
    list_display = ["name", "origin", "date", "owner"]
    list_filter = ["origin"]
    search_fields = ["name", "name_fr"]
    prepopulated_fields = {"slug": ["name"]}
    raw_id_fields = ["owner"]

    def delete_queryset(self, request: HttpRequest, queryset: QuerySet[Release]) -> None:
        self.report(request, [remove_release(release) for release in queryset])


class TagForm(forms.ModelForm[Tag]):
    def clean_name(self) -> str:
        name: str = self.cleaned_data["name"]
        self.instance.key = fold(name)
        if Tag.objects.filter(key=self.instance.key).exclude(pk=self.instance.pk).exists():
            raise forms.ValidationError("There is already a tag with this name.")
        return name


@admin.register(Tag)
class TagAdmin(admin.ModelAdmin[Tag]):
    form = TagForm
    search_fields = ["name"]


class OneLineTitlesForm(forms.ModelForm[Any]):
    class Meta:
        widgets = dict.fromkeys(("title", "title_fr", "name", "name_fr"), AdminTextInputWidget)


@admin.register(Ruling)
class RulingAdmin(admin.ModelAdmin[Ruling]):
    form = OneLineTitlesForm
    list_display = ["title", "date"]
    search_fields = ["title", "text"]
    autocomplete_fields = ["cards", "tags"]


@admin.register(RulesCard)
class RulesCardAdmin(admin.ModelAdmin[RulesCard]):
    form = OneLineTitlesForm
    list_display = ["name", "kind", "position"]
    exclude = ["image", "image_fr"]  # Only an import stores them.
