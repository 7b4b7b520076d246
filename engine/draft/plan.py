"""How a draft is set up, and whether a pool is large enough for it."""

from dataclasses import dataclass
from enum import StrEnum

from engine.formats import Format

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
            return f"A draft has {SEATS[0]} to {SEATS[-1]} seats."
        if self.packet_size not in PACKET_SIZES:
            return f"A packet has {PACKET_SIZES[0]} to {PACKET_SIZES[-1]} cards."
        if pool_size < self.seats * FEWEST_PICKS:
            return (
                f"{self.seats} seats need a pool of at least {self.seats * FEWEST_PICKS} cards to give "
                f"{FEWEST_PICKS} picks each, and this one has {pool_size}. "
                "Choose a larger pool or fewer seats."
            )
        if self.cards > pool_size:
            return (
                f"This draft deals {self.cards} cards, and the pool has {pool_size}. "
                "Choose a larger pool, fewer rounds or smaller packets."
            )
        if self.picks_each < FEWEST_PICKS:
            return (
                f"That gives {self.picks_each} picks each, and an arsenal needs {FEWEST_PICKS} cards. "
                "Add rounds or change the packet size."
            )
        return None

    @property
    def warning(self) -> str | None:
        if self.picks_each >= COMFORTABLE_PICKS:
            return None
        return (
            f"With fewer than {COMFORTABLE_PICKS} picks, players must play nearly every card that they take, "
            "whatever its faction."
        )


def usual_rounds(pool_size: int, seats: int, packet_size: int = PACKET_SIZE) -> int:
    """Enough for the usual picks, or as many as the pool allows, but never too few for an arsenal."""
    fewest, usual = (-(-picks // packet_size) for picks in (FEWEST_PICKS, USUAL_PICKS))
    return max(fewest, min(usual, pool_size // max(seats * packet_size, 1)))


def pods(players: int) -> list[int]:
    """The sizes of the tables at which so many draft on paper."""
    tables = -(-players // SEATS[-1])
    return [(players + index) // tables for index in reversed(range(tables))]
