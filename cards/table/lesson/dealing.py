"""Setting the lesson's table."""

from uuid import UUID

from django.db import transaction

from cards.catalog.data import CardData
from cards.catalog.models import Origin, Revision
from cards.catalog.saving import save_cards, save_release
from cards.table import phrases
from cards.table.invaders import starting
from cards.table.lesson.script import LEARNER, lesson
from cards.table.models import Seat, StoredGame
from engine.game.flow.opening import shuffled
from engine.game.rules import Rules
from engine.protocol import random_stream
from fi_site.accounts.models import User

RELEASE = UUID("5d0c1e55-0a1b-4c57-9a3e-7f1e55000001")
SEED = "lesson"


@transaction.atomic
def start_lesson(user: User) -> StoredGame:
    rules, cards = Rules(**lesson()["rules"]), _cards()
    seats = [
        Seat(name=user.seat_name, user=user, is_person=True),
        Seat(name=phrases.INSTRUCTOR, bot="tutor"),
    ]
    for number, (seat, role) in enumerate(zip(seats, ("learner", "tutor"), strict=True)):
        seat.deck = starting.deck("", _stacked([cards[name] for name in lesson()[role]], rules, number))
    setup = starting.settings(rules, first=LEARNER) | {"lesson": True}
    return starting.set_table(seats, title=phrases.LESSON, owner=user, seed=SEED, setup=setup)


def _cards() -> dict[str, Revision]:
    """In a set of nobody's, so that no search shows them and no edit of the catalog can change the lesson."""
    release = save_release("Lesson cards", Origin.CUSTOM, uuid=RELEASE)  # English: nobody sees it.
    saved = save_cards((release, CardData(name=name, **face)) for name, face in lesson()["cards"].items())
    return {card.name: card.revision for card in saved.cards}


def _stacked(wanted: list[Revision], rules: Rules, seat: int) -> list[int]:
    """The list that the game's own shuffle turns into this order."""
    opener = wanted[0].to_engine()
    order = shuffled([opener] * len(wanted), rules, random_stream(SEED, "shuffle", seat))
    return [revision.pk for _, revision in sorted(zip(order, wanted, strict=True), key=lambda pair: pair[0])]
