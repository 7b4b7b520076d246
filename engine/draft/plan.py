"""How a draft is set up, and whether a pool is large enough for it."""

from dataclasses import dataclass
from enum import StrEnum

from engine.formats import Format
from engine.language import gettext

SEATS = range(2, 11)
PACKET_SIZES = range(2, 31)
PACKET_SIZE = 10
USUAL_ROUNDS = 5
USUAL_PICKS = USUAL_ROUNDS * PACKET_SIZE
FEWEST_PICKS = Format.ARCHITECT.minimum
COMFORTABLE_PICKS = 40


class Style(StrEnum):
    """All but the first are house formats."""

    ARCHITECT = "architect"
    PICK_TWO = "pick-two"
    SEALED = "sealed"


@dataclass(frozen=True, slots=True)
class Plan:
    """A round is one packet per seat, each opened by a different seat."""

    seats: int
    rounds: int
    packet_size: int = PACKET_SIZE
    all_at_once: bool = True
    style: Style = Style.ARCHITECT

    @property
    def cards_kept(self) -> int:
        """Of a packet, before it is passed on."""
        return {Style.ARCHITECT: 1, Style.PICK_TWO: 2, Style.SEALED: self.packet_size}[self.style]

    @property
    def packets(self) -> int:
        return self.seats * self.rounds

    @property
    def picks_each(self) -> int:
        return self.rounds * self.packet_size

    @property
    def cards(self) -> int:
        return self.seats * self.picks_each

    def problem(self, pool_size: int) -> str | None:
        """Why this draft cannot be held with such a pool."""
        if self.seats not in SEATS:
            return gettext("A draft has {seats} to {other_seats} seats.").format(
                seats=SEATS[0], other_seats=SEATS[-1]
            )
        if self.packet_size not in PACKET_SIZES:
            return gettext("A packet has {packet_sizes} to {other_packet_sizes} cards.").format(
                packet_sizes=PACKET_SIZES[0], other_packet_sizes=PACKET_SIZES[-1]
            )
        if pool_size < self.seats * FEWEST_PICKS:
            return gettext(
                "{seats} seats need a pool of at least {other_seats} cards to give {fewest_picks} picks "
                "each, and this one has {pool_size}. Choose a larger pool or fewer seats."
            ).format(
                seats=self.seats,
                other_seats=self.seats * FEWEST_PICKS,
                fewest_picks=FEWEST_PICKS,
                pool_size=pool_size,
            )
        if self.cards > pool_size:
            return gettext(
                "This draft deals {cards} cards, and the pool has {pool_size}. Choose a larger pool, "
                "fewer rounds or smaller packets."
            ).format(cards=self.cards, pool_size=pool_size)
        if self.picks_each < FEWEST_PICKS:
            return gettext(
                "That gives {picks_each} picks each, and an arsenal needs {fewest_picks} cards. Add "
                "rounds or change the packet size."
            ).format(picks_each=self.picks_each, fewest_picks=FEWEST_PICKS)
        return None

    @property
    def warning(self) -> str | None:
        if self.picks_each >= COMFORTABLE_PICKS:
            return None
        return gettext(
            "With fewer than {comfortable_picks} picks, players must play nearly every card that "
            "they take, whatever its faction."
        ).format(comfortable_picks=COMFORTABLE_PICKS)


def usual_rounds(pool_size: int, seats: int, packet_size: int = PACKET_SIZE) -> int:
    """Enough for the usual picks, or as many as the pool allows, but never too few for an arsenal."""
    fewest, usual = (-(-picks // packet_size) for picks in (FEWEST_PICKS, USUAL_PICKS))
    return max(fewest, min(usual, pool_size // max(seats * packet_size, 1)))


def pods(players: int) -> list[int]:
    """The sizes of the tables at which so many draft on paper.

    Only the last can be odd, so that everybody has an opponent at their own table.
    """
    tables = -(-players // SEATS[-1])
    sizes = [2 * ((players // 2 + index) // tables) for index in reversed(range(tables))]
    return [*sizes[:-1], sizes[-1] + players % 2] if sizes else []
