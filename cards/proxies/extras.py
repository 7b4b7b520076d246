"""Card-sized aids to print with an arsenal, in black and white."""

from collections.abc import Iterator, Sequence

from django.template.loader import render_to_string
from django.utils.translation import override

from cards.catalog.faces import fitting, icons, markup
from cards.catalog.faces.markup import Line, Run
from cards.proxies.orders import Item, Options
from cards.proxies.sheets.press import Stamp
from engine.abilities.reminders import reminders
from engine.resources import LETTERS

_TEXT_HEIGHT = 70
_LIST_SIZE = 24


def _keywords(language: str) -> str:
    with override(language):
        return "\n".join(f"<b>{term}</b> {meaning}" for term, meaning in reminders().items())


_REFERENCE = {
    "en": {
        "Your turn": """<b>1. Start.</b> Start-of-turn effects happen.
<b>2. Income.</b> Lose your resources, then gain the income of each card that you have deployed.
<b>3. Draw</b> a card. If you cannot, you lose.
<b>4. Deploy</b> any ships and structures, <b>or draw</b> a second card.
<b>5. Combat.</b> Each ship hits the first enemy in its lane: ship, structure, then base. \
In the first round, only the last player attacks.
<b>Paying.</b> Any resource pays [X]. [T][I][O][P] each need their own.
<b>Recycling.</b> At any time, put a card from your scrap pile under your arsenal to gain its income.
<b>Destroyed</b> cards go to the scrap pile if they have income, or else under the arsenal.
<b>Winning.</b> Be the last with a base.""",
        "Keywords": _keywords("en"),
    },
    "fr": {
        "Votre tour": """<b>1. Début.</b> Les effets de début de tour ont lieu.
<b>2. Revenus.</b> Perdez vos ressources, puis gagnez les revenus de vos cartes déployées.
<b>3. Piochez</b> une carte. Sinon, vous perdez.
<b>4. Déployez</b> vaisseaux et structures, <b>ou piochez</b> une seconde carte.
<b>5. Combat.</b> Chaque vaisseau frappe le premier ennemi de sa colonne : vaisseau, structure, puis base. \
À la première manche, seul le dernier joueur attaque.
<b>Payer.</b> Toute ressource paie [X]. [T][I][O][P] exigent chacune la leur.
<b>Recycler.</b> À tout moment, placez une carte de votre casse sous votre arsenal pour gagner ses revenus.
Une carte <b>détruite</b> va à la casse si elle a des revenus, sinon sous l’arsenal.
<b>Gagner.</b> Gardez la dernière base debout.""",
        "Mots-clés": _keywords("fr"),
    },
}
_WORDS = {
    "en": {"base": "Base", "resources": "Resources", "reserves": "Reserves", "note": "Unofficial player aid"},
    "fr": {
        "base": "Base",
        "resources": "Ressources",
        "reserves": "Réserves",
        "note": "Aide de jeu non officielle",
    },
}


def extras_for(title: str, items: Sequence[Item], options: Options) -> Iterator[Stamp]:
    words = _WORDS[options.language]

    def card(template: str, heading: str, **context: object) -> Stamp:
        context |= {"heading": heading, "heading_size": fitting.fit_name(heading), "note": words["note"]}
        return Stamp(icons.in_black(render_to_string(f"proxies/extras/{template}.html", context)))

    def text_card(heading: str, lines: list[Line], size: int) -> Stamp:
        return card("text", heading, lines=[markup.line_html(line) for line in lines], size=size)

    if "reference" in options.extras:
        for heading, text in _REFERENCE[options.language].items():
            lines = markup.parse(text)
            size = next(size for size in fitting.SIZES if fitting.text_height(lines, size) <= _TEXT_HEIGHT)
            yield text_card(heading, lines, size)
    if "trackers" in options.extras:
        yield card("base", words["base"], rows=[range(top, top - 5, -1) for top in range(30, 0, -5)])
        yield card(
            "resources",
            words["resources"],
            icons=[icons.icon(letter) for letter in LETTERS],
            amounts=range(8),
        )
    if "list" in options.extras:
        for lines in _paginate(_list_lines(items, options.language)):
            yield text_card(title, lines, _LIST_SIZE)


def _list_lines(items: Sequence[Item], language: str) -> list[Line]:
    def lines(counts: list[tuple[int, Item]]) -> list[Line]:
        return [
            [Run(f"{count} ", bold=True), Run(item.revision.name_in(language))]
            for count, item in counts
            if count
        ]

    main = lines([(item.main, item) for item in items])
    reserves = lines([(item.reserves, item) for item in items])
    return [*main, [Run(_WORDS[language]["reserves"], bold=True)], *reserves] if reserves else main


def _paginate(lines: list[Line]) -> Iterator[list[Line]]:
    page: list[Line] = []
    for line in lines:
        if page and fitting.text_height([*page, line], _LIST_SIZE) > _TEXT_HEIGHT:
            yield page
            page = []
        page.append(line)
    if page:
        yield page
