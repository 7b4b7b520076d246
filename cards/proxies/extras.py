"""Card-sized aids to print with an arsenal, in black and white."""

from collections.abc import Iterator, Sequence

from django.template.loader import render_to_string
from django.utils.translation import gettext, gettext_lazy, override, pgettext

from cards.arsenals.reserves import Checked
from cards.catalog.faces import fitting, icons, markup
from cards.catalog.faces.markup import Line, Run
from cards.proxies.orders import Item, Options
from cards.proxies.sheets.press import Stamp
from engine.abilities.reminders import reminders
from engine.resources import LETTERS

_TEXT_HEIGHT = 70
_LIST_SIZE = 24
_PLAN_SIZE = 30


_TURN = (
    gettext_lazy("<b>1. Start.</b> Start-of-turn effects happen."),
    gettext_lazy(
        "<b>2. Income.</b> Lose your resources, then gain the income of each card that you have deployed."
    ),
    gettext_lazy("<b>3. Draw</b> a card. If you cannot, you lose."),
    gettext_lazy("<b>4. Deploy</b> any ships and structures, <b>or draw</b> a second card."),
    gettext_lazy(
        "<b>5. Combat.</b> Each ship hits the first enemy in its lane: ship, structure, then base. "
        "In the first round, only the last player attacks."
    ),
    gettext_lazy("<b>Paying.</b> Any resource pays [X]. [T][I][O][P] each need their own."),
    gettext_lazy(
        "<b>Recycling.</b> At any time, put a card from your scrap pile under your arsenal "
        "to gain its income."
    ),
    gettext_lazy(
        "<b>Destroyed</b> cards go to the scrap pile if they have income, or else under the arsenal."
    ),
    gettext_lazy("<b>Winning.</b> Be the last with a base."),
)


def extras_for(title: str, items: Sequence[Item], options: Options) -> list[Stamp]:
    with override(options.language):
        return list(_extras(title, items, options))


def plan_cards(title: str, plans: Sequence[Checked]) -> list[Stamp]:
    return [
        _text_card(gettext("Against {name}").format(name=checked.plan.opponent.shown_name), lines, _PLAN_SIZE)
        for checked in plans
        for lines in _paginate(list(_plan_lines(title, checked)), _PLAN_SIZE)
    ]


def _plan_lines(title: str, checked: Checked) -> Iterator[Line]:
    for remark in (title, *checked.problems):
        yield [Run(remark, italic=True)]
    for heading, sign, swaps in (
        (pgettext("plan", "Out"), "−", checked.out),
        (pgettext("plan", "In"), "+", checked.into),
    ):
        if swaps:
            yield [Run(heading, bold=True)]
            yield from ([Run(f"{sign}{count} ", bold=True), Run(card.shown_name)] for card, count in swaps)


def _card(template: str, heading: str, **context: object) -> Stamp:
    context |= {"heading": heading, "heading_size": fitting.fit_name(heading)}
    return Stamp(icons.in_black(render_to_string(f"proxies/extras/{template}.html", context)))


def _text_card(heading: str, lines: list[Line], size: int) -> Stamp:
    return _card("text", heading, lines=[markup.line_html(line) for line in lines], size=size)


def _extras(title: str, items: Sequence[Item], options: Options) -> Iterator[Stamp]:
    if "reference" in options.extras:
        keywords = [f"<b>{term}</b> {meaning}" for term, meaning in reminders().items()]
        for heading, texts in ((gettext("Your turn"), map(str, _TURN)), (gettext("Keywords"), keywords)):
            lines = markup.parse("\n".join(texts))
            size = next(size for size in fitting.SIZES if fitting.text_height(lines, size) <= _TEXT_HEIGHT)
            yield _text_card(heading, lines, size)
    if "trackers" in options.extras:
        yield _card("base", gettext("Base"), rows=[range(top, top - 5, -1) for top in range(30, 0, -5)])
        yield _card(
            "resources",
            gettext("Resources"),
            icons=[icons.icon(letter) for letter in LETTERS],
            amounts=range(8),
        )
    if "list" in options.extras:
        for lines in _paginate(_list_lines(items), _LIST_SIZE):
            yield _text_card(title, lines, _LIST_SIZE)


def _list_lines(items: Sequence[Item]) -> list[Line]:
    def lines(counts: list[tuple[int, Item]]) -> list[Line]:
        return [
            [Run(f"{count} ", bold=True), Run(item.revision.shown_name)] for count, item in counts if count
        ]

    main = lines([(item.main, item) for item in items])
    reserves = lines([(item.reserves, item) for item in items])
    return [*main, [Run(gettext("Reserves"), bold=True)], *reserves] if reserves else main


def _paginate(lines: list[Line], size: int) -> Iterator[list[Line]]:
    page: list[Line] = []
    for line in lines:
        if page and fitting.text_height([*page, line], size) > _TEXT_HEIGHT:
            yield page
            page = []
        page.append(line)
    if page:
        yield page
