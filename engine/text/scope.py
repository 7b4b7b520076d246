"""What a text has said so far, against which its next words are read."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field, replace

from engine.abilities.ability import Effect
from engine.abilities.measures import Price
from engine.abilities.selectors import (
    CARDS,
    THIS,
    YOU,
    Ahead,
    Among,
    Amount,
    Attached,
    Behind,
    Chosen,
    Facing,
    Kind,
    Kinds,
    Named,
    Not,
    Selector,
    That,
    Zone,
)
from engine.abilities.triggers import Happening, Trigger
from engine.cards import CardType
from engine.text.parser import Phrase, Refusal
from engine.text.things import DEPLOYED, ME, Side, Things, joined
from engine.text.words import Token

Run = tuple[int, int | None]
"""Where the mentions of some steps start and, once those are over, end."""


@dataclass(slots=True)
class Scope:
    card_type: CardType
    statuses: frozenset[str]
    """The unknown words that are statuses."""
    mentions: list[Things] = field(default_factory=list)
    """What can be referred back to, oldest first."""
    happenings: frozenset[Happening] = frozenset()
    """The events that the text answers."""
    triggers: tuple[Trigger, ...] = ()
    would: bool = False
    """They are answered before they happen."""
    facts: frozenset[str] = frozenset()
    """What the text has done that it may later count or ask about."""
    offer: str = ""
    """The latest step that may or may not have been carried out: what "if you do" asks about."""
    price: Price | None = None
    """What "if you can afford …" asked about, for "pay it"."""
    amount: Amount | None = None
    """Of the latest loss, for a "that much" that stands in for it."""
    together: tuple[tuple[Effect, Effect], ...] = ()
    """The steps that a bare "and" joins."""
    branch: Run = (0, 0)
    """The mentions of the latest branch of an "if"."""
    offered: Run = (0, 0)
    """The mentions of the latest "may"."""
    names: int = 0
    opponents: frozenset[Selector] = frozenset()
    """Players of the trigger's event whom the text has called an opponent."""

    line: str = ""
    tokens: Sequence[Token] = ()
    span: tuple[int, int] = (0, 0)
    parts: tuple[Phrase | Token | None, ...] = field(default=(), compare=False)
    matching: bool = False
    """In a trigger, where "a ship" is any ship rather than a choice."""
    subjects: list[Things] = field(default_factory=list)
    """Of the clauses that are open, outermost first."""
    last_subject: Things | None = None
    event_subject: Things | None = None
    """Of the event before, for "… or is destroyed"."""

    def for_line(self, line: str, tokens: Sequence[Token]) -> "Scope":
        """A copy to try a reading in."""
        return replace(
            self, line=line, tokens=tokens, mentions=[*self.mentions], subjects=[], last_subject=None
        )

    def for_new_ability(self) -> "Scope":
        """A bare "it" starts out as this card, unless the text before was last about another."""
        cards = [mention for mention in self.mentions if mention.salient and mention.kinds & CARDS]
        if cards and isinstance(cards[-1].source, Attached):
            return Scope(self.card_type, self.statuses, cards[-1:])
        still_this = self.card_type.stays_in_play and (not cards or cards[-1].source is THIS)
        return Scope(
            self.card_type, self.statuses, [self.this.but(roles=frozenset({"unsaid"}))] if still_this else []
        )

    @property
    def this(self) -> Things:
        return Things(frozenset({Kind(self.card_type)}), THIS, side=Side.MINE)

    @property
    def subject(self) -> Things:
        return self.subjects[-1] if self.subjects else ME

    @property
    def words(self) -> str:
        """The printed words of the current phrase."""
        start, end = self.span
        return " ".join(self.line[self.tokens[start].start : self.tokens[end - 1].end].split())

    def word_at(self, offset: int) -> str:
        """The word so far past the end of the current phrase, if there is one."""
        return "".join(token.word for token in self.tokens[self.span[1] + offset :][:1])

    def says(self, *phrases: str) -> bool:
        """Whether the current phrase has one of these runs of words, each in its first form."""
        words = " ".join(token.word for token in self.tokens[slice(*self.span)])
        return any(f" {phrase} " in f" {words} " for phrase in phrases)

    def own_player(self, who: Things | None = None) -> Selector:
        """Who acts, by default the subject. A "your" or "their" in the pattern itself must mean them."""
        player = (who or self.subject).player()
        inner = {at for part in self.parts if isinstance(part, Phrase) for at in range(*part.span)}
        others = ("they", "their") if player is YOU else ("you", "your")
        if any(self.tokens[at].word in others for at in range(*self.span) if at not in inner):
            raise Refusal("It is not clear which player is meant.")
        return player

    def new_name(self, things: Things) -> str:
        self.names += 1
        return f"{min(things.kinds) if len(things.kinds) == 1 else 'thing'} {self.names}"

    def answering(self, *happenings: Happening) -> None:
        if not self.happenings or not self.happenings <= set(happenings):
            raise Refusal("This does not fit the event that the text answers.")

    def latest(self, fits: Callable[[Things], object]) -> Things | None:
        return next((mention for mention in reversed(self.mentions) if fits(mention)), None)

    def recall(self, *preferences: Callable[[Things], object]) -> Things:
        """The latest mention that meets the first preference that any meets."""
        for fits in preferences:
            if mention := self.latest(fits):
                return mention
        raise Refusal("There is nothing earlier for this to refer to.")

    def forget(self, run: Run) -> None:
        """What some steps have just drawn or chosen does not exist where they are not carried out."""
        start, end = run
        if end in (None, len(self.mentions)):
            self.mentions = self.mentions[:start]
        self.branch = self.offered = (0, 0)

    def parties(self, kinds: Kinds) -> Things:
        """The two cards of an event between two, such as an attack."""
        one = self.latest(lambda mention: mention.is_one_of_two)
        if one is None or one.rival is None or not one.kinds | one.rival.kinds <= kinds:
            raise Refusal("It is not clear which ones are meant.")
        return joined((one.but(rival=None), one.rival.but(rival=None))).but(plural=True, many=True)

    def refuse_if_among_revealed(self, things: Things) -> None:
        """After "reveal the top 3 cards", a bare "a ship" may well be one of them."""
        bare = not (things.source or things.owner or things.zone or things.parts or things.chooser)
        if bare and things.kinds <= CARDS and self.latest(lambda m: "revealed" in m.roles and m.many):
            raise Refusal("It is not clear where this card is.")

    def note(self, things: Things, role: str, **changes: object) -> None:
        """Record what has just happened to some things, for the words that refer back to them."""
        source = That(things.source.name) if isinstance(things.source, Named) else things.source
        self.mentions = [
            mention.but(roles=mention.roles | {role}, **changes)
            if source and mention.source == source
            else mention
            for mention in self.mentions
        ]

    def locate(self, things: Things, zone: Zone = Zone.IN_PLAY) -> Things:
        """Settle what a description left open: its zone, whose zone that is, and "other" than what."""
        if things.parts:
            parts = tuple(self.locate(part, zone) for part in things.parts)
            kinds = frozenset().union(*(part.kinds for part in parts))
            return things.but(parts=parts, kinds=kinds, zone=parts[0].zone)
        if things.plural or things.many:
            things = self._by_any_card(things)
        if things.owner and things.owner.other:
            if things.owner.plural and "different" in self.line.lower():
                raise Refusal("It is not clear which player is meant.")  # They differ from each other.
            things = things.but(owner=self._exclude_earlier(things.owner))
        if things.source is None and things.zone is None:
            things = things.but(zone=zone)
            if zone is not Zone.IN_PLAY and things.owner is None:
                owner = self.subject if self.subject.is_player else ME
                things = things.but(owner=owner, side=owner.side)
            elif zone is Zone.IN_PLAY and things.kinds == CARDS:
                if things.owner is None and "deployed" not in things.roles:
                    raise Refusal("It is not clear where this card is.")
                things = things.but(kinds=DEPLOYED)
        return self._exclude_earlier(things) if things.other else things

    def _by_any_card(self, things: Things) -> Things:
        """Only one structure is behind a ship, so "all structures behind a ship" chooses no ship."""
        place = things.source
        if not isinstance(place, Ahead | Behind | Facing) or len(things.kinds) > 1:
            return things
        match place.of:
            case Named(name, Chosen(among, 1, False)) if not self.says("choose", "target"):
                self.mentions = [mention for mention in self.mentions if mention.source != That(name)]
                return things.but(source=replace(place, of=among))
        return things

    def _exclude_earlier(self, things: Things) -> Things:
        def overlaps(earlier: Things) -> bool:
            opposed = {earlier.side, things.side} == {Side.MINE, Side.ENEMY}
            nearby = earlier.in_play == things.in_play or (earlier.gone and things.zone is Zone.SCRAP)
            return bool(earlier.kinds & things.kinds) and nearby and not opposed

        this = ME if things.is_player else self.this
        earlier = self.latest(lambda mention: mention.salient and overlaps(mention))
        earlier = earlier or self.latest(
            lambda mention: (
                "attacked" in mention.roles and not self.card_type.stays_in_play and overlaps(mention)
            )
        )
        excluded = [*earlier.besides, earlier.selector] if earlier else []
        if overlaps(this) and (not earlier or earlier.gone) and this.selector not in excluded:
            excluded.append(this.selector)
        departed = self.latest(lambda mention: mention.gone and mention.kinds & things.kinds)
        if not (excluded or departed) and things.in_play and not self.card_type.stays_in_play:
            raise Refusal("There is nothing earlier for “other” to refer to.")
        things = things.but(other=False, besides=tuple(excluded))
        return things.where(*(Not(Among(selector)) for selector in excluded))

    def pick(self, things: Things, zone: Zone = Zone.IN_PLAY) -> Things:
        """Make the choices that a description calls for, and remember the result for later words."""
        if self.matching:
            return self.locate(things, zone)
        if things.is_reference:
            self.mentions.append(things.but(salient=things.source is not YOU))
            return things
        if things.count and things.owner and things.owner.one_by_one:
            raise Refusal("For one of each player's, begin with “for each player” or “for each opponent”.")
        if things.parts and not things.count:
            things = things.but(parts=tuple(self.pick(part, zone) for part in things.parts))
        elif things.owner and things.owner.count:
            things = things.but(owner=self.pick(things.owner))
        things = self.locate(things, zone)
        name = self.new_name(things)
        facts = {
            "chosen": things.count,
            "pair": 2 in (things.count, len(things.parts)),
            "one owner": things.count == 2 and things.owner and not things.owner.many,
        }
        mention = Things(
            things.kinds,
            That(name),
            zone=things.zone,
            side=things.side,
            plural=things.plural,
            many=things.many,
            roles=things.roles | {role for role, applies in facts.items() if applies},
            gone=things.gone,
            side_assumed=things.side_assumed,
            besides=things.besides if things.count else (),
        )
        self.mentions.append(mention)
        return mention.but(source=Named(name, self._choice(things)))

    def singled_out(self, things: Things) -> Things:
        """The subject of a rule that is played as a trigger: "one of your ships" is not each of them."""
        return self.pick(things) if things.count else things

    def _choice(self, things: Things) -> Selector:
        if not things.count:
            return things.selector
        chooser = things.chooser or (self.subject.selector if self.subject.is_player else YOU)
        if (
            things.zone is Zone.HAND
            and things.side is not Side.MINE
            and not things.chooser
            and chooser is YOU
        ):
            raise Refusal("It is not clear who chooses from this hand.")
        return Chosen(things.but(count=None).selector, things.count, things.up_to, chooser)
