"""Invents cards by putting the parts of the vocabulary together at random, sensibly or not."""

from engine.abilities import effects as e
from engine.abilities import selectors as s
from engine.abilities import statics as r
from engine.abilities.ability import Ability, Duration
from engine.abilities.circumstances import (
    Attacking,
    DeployedFrom,
    InLaneOf,
    IsCard,
    JustDeployed,
    OfNamedKind,
    SharesFaction,
    Threatening,
)
from engine.abilities.compiled import CompiledCard
from engine.abilities.control import ForEach, Grant, If, Lasting, Later, May, OneOf, OrFail, Provided, Repeat
from engine.abilities.measures import (
    AllOf,
    AtMost,
    CanAfford,
    Compare,
    Count,
    Divided,
    Done,
    Exists,
    Extreme,
    Factions,
    Happened,
    Involved,
    KeywordValue,
    OwnShare,
    Period,
    PriceOf,
    PriceTimes,
    StatOf,
    Sum,
    Tally,
    Times,
    Unless,
)
from engine.abilities.triggers import ALTERABLE, Happening, Limit, Trigger
from engine.cards import Card, CardType, Faction, Rarity
from engine.game.model.blueprint import Blueprint

BODIES = (s.SHIPS, s.SHIPS, s.STRUCTURES, s.BASES, s.SHIPS | s.STRUCTURES, s.STRUCTURES | s.BASES)
NAMES = (s.SUBJECT, s.CAUSE, s.DESTROYED, s.DAMAGED, s.That("it"), s.That("it"))
ZONES = [zone for zone in s.Zone if zone is not s.Zone.IN_PLAY]


class Inventor:
    """Each method makes one part. The deeper it is, the likelier it takes its first, simplest form."""

    def __init__(self, random):
        self.random = random
        self.pick = random.choice
        self.depth = 0

    def one(self, *makers):
        self.depth += 1
        made = (makers[0] if self.depth > self.random.randint(2, 6) else self.pick(makers))()
        self.depth -= 1
        return made

    def some(self, maker, most=2):
        return tuple(maker() for _ in range(self.random.randint(1, most)))

    def maybe(self, maker, otherwise=None):
        return maker() if self.random.random() < 0.3 else otherwise

    def flag(self):
        return self.random.random() < 0.3

    def period(self):
        return self.maybe(lambda: self.pick(list(Period)), Period.THIS_TURN)

    def letters(self):
        return self.pick(("", "", "X", "X", "T", "XX", "TX", "O"))

    def players(self):
        return self.one(
            lambda: s.YOU,
            lambda: self.pick(list(s.Players)),
            lambda: s.ACTOR,
            lambda: s.OwnerOf(self.things()),
        )

    def things(self):
        return self.one(
            lambda: s.Every(self.pick(BODIES), self.pick(list(s.Players))),
            lambda: s.Every(self.pick(BODIES), self.players()),
            lambda: s.THIS,
            lambda: self.pick(NAMES),
            lambda: s.Where(self.things(), self.some(self.test)),
            lambda: s.Joined(self.some(self.things)),
            lambda: s.Facing(self.pick(BODIES), self.maybe(self.things, s.THIS), self.flag()),
            lambda: self.pick((s.Behind, s.Adjacent))(self.pick(BODIES), self.maybe(self.things, s.THIS)),
            lambda: self.pick((s.Ahead(), s.TargetsOf(s.SUBJECT), s.Occupant(), s.Attached())),
            lambda: self.pick(
                (s.Most(self.things(), self.pick(list(s.Stat)), self.flag()), s.InLane(s.SHIPS, self.flag()))
            ),
        )

    def chosen(self, among=None):
        choice = s.Chosen(among or self.things(), self.pick((1, 1, 1, 2)), self.flag())
        return self.pick((choice, s.Named("it", choice)))

    def aimed(self):
        by_others = s.Chosen(s.Every(s.SHIPS), chooser=self.pick((s.OPPONENTS, s.EVERYONE)))
        return self.one(self.chosen, self.chosen, self.things, self.things, lambda: by_others)

    def cards(self):
        own = s.Every(s.CARDS, s.YOU, self.pick(ZONES))
        return self.one(
            lambda: self.chosen(own),
            self.aimed,
            lambda: s.TopCards(count=2),
            lambda: self.pick((s.DRAWN, s.TopUntil(s.OfKind(s.SHIPS)), s.THIS_IN_SCRAP)),
        )

    def test(self):
        return self.one(
            lambda: s.OfKind(self.pick(BODIES)),
            lambda: s.OfFaction(self.pick(list(Faction))),
            lambda: s.OwnedBy(self.players()),
            lambda: s.Not(s.Among(self.things())),
            lambda: s.StatIs(self.pick(list(s.Stat)), self.pick(list(s.Comparison)), self.amount()),
            lambda: self.pick((s.WithKeyword(self.keyword().name), s.WithStatus("mossy"), s.FacingPlayer())),
            lambda: s.AnyOf(self.some(self.test)),
            lambda: self.pick(
                (
                    Attacking(self.maybe(self.things)),
                    JustDeployed(),
                    InLaneOf(beside=self.flag()),
                    DeployedFrom(s.Zone.SCRAP),
                )
            ),
            lambda: self.pick(
                (
                    OfNamedKind(),
                    IsCard(),
                    Threatening(self.things()),
                    SharesFaction(self.things()),
                    Involved(Happening.LOSS, self.flag(), self.period()),
                    OwnShare(Happened(Trigger(Happening.LOSS), total=True), s.Comparison.AT_LEAST, 2),
                )
            ),
        )

    def amount(self):
        return self.one(
            lambda: self.random.randint(1, 4),
            lambda: self.random.randint(0, 8),
            lambda: Times(self.pick((-1, 2)), Count(self.things())),
            lambda: StatOf(self.pick(list(s.Stat)), self.maybe(self.things)),
            lambda: self.pick(list(Tally)),
            lambda: self.pick((Sum((self.amount(), self.amount())), AtMost(self.amount(), self.amount()))),
            lambda: self.pick(
                (
                    Divided(self.amount(), 2, self.flag()),
                    Factions(self.things()),
                    KeywordValue(self.keyword().name),
                    Extreme(s.Stat.COST, self.things()),
                )
            ),
            lambda: Happened(
                Trigger(self.pick(list(Happening)), actor=self.maybe(self.players)),
                self.flag(),
                self.period(),
            ),
        )

    def price(self):
        varying = (PriceOf(s.SUBJECT, self.pick(("", "P"))), PriceTimes("X", Count(s.Every(s.SHIPS))))
        return self.maybe(lambda: self.pick(varying), self.letters())

    def condition(self):
        return self.one(
            lambda: Exists(self.things()),
            lambda: Unless(Done()),
            lambda: Compare(self.amount(), self.pick(list(s.Comparison)), self.amount()),
            lambda: AllOf((CanAfford(self.price(), self.players()), self.condition())),
        )

    def keyword(self):
        return r.Keyword(self.pick(list(s.KeywordName)), self.random.randint(1, 2))

    def static(self, who):
        return self.one(
            lambda: r.HasKeyword(who, self.keyword()),
            lambda: self.pick((r.HasStatus(who, "mossy"), r.CopiesKeywords(who, self.things()))),
            lambda: r.WeaponsChange(who, self.amount()),
            lambda: r.CannotLose(who, self.maybe(self.things)),
            lambda: self.pick((r.CannotAttack, r.OnlyWeaponsHarm, r.Unpreventable, r.Indestructible))(who),
            lambda: r.Untargetable(who, opponents_only=self.flag()),
            lambda: r.DurabilityCap(who, 20),
            lambda: r.CostChange(
                s.Every(s.CARDS, self.players(), s.Zone.HAND), self.letters(), self.letters()
            ),
            lambda: r.CostChange(s.THIS, self.letters(), self.letters(), self.amount()),
            lambda: r.CostChange(s.Where(s.Every(s.CARDS, s.EVERYONE, s.Zone.HAND), (self.test(),)), "X"),
            lambda: r.DrawLimit(self.players(), self.random.randint(0, 1), self.flag()),
            lambda: self.pick((r.CannotGainResources, r.SurvivesBaseLoss))(self.players()),
            lambda: self.pick((r.WeaponsAre(who, self.amount()), r.WeaponsScaled(who, 3, 2, self.flag()))),
            lambda: r.DurabilityChange(s.Every(s.SHIPS, self.pick(list(s.Players))), self.pick((-2, 3))),
            lambda: self.pick(
                (r.LosesText(who), r.LosesKeyword(who, self.maybe(lambda: self.keyword().name)))
            ),
            lambda: self.pick(
                (r.IncomeIs(who, self.pick(("T", s.Ahead()))), r.IncomeScaled(who, self.pick((0, 2))))
            ),
            lambda: self.pick(
                (
                    r.ExtraIncome(who, "X", self.amount()),
                    r.ExtraAttacks(who, just_once=self.flag()),
                    r.LessIncome(who, "?"),
                )
            ),
            lambda: self.pick(
                (r.Ignores(who, s.KeywordName.PLATING, self.flag()), r.LossCap(who, 2, self.flag()))
            ),
            lambda: r.Cannot(who, self.pick(list(r.Deed)[4:])),
            lambda: r.Cannot(self.players(), self.pick(list(r.Deed)[2:4])),
            lambda: r.Cannot(self.players(), self.pick(list(r.Deed)[:2]), None, self.random.randint(0, 1)),
            lambda: r.Cannot(self.pick(list(s.Players)), r.Deed.RECYCLE, None, self.random.randint(1, 2)),
            lambda: r.Cannot(who, self.pick((r.Deed.BE_MOVED, r.Deed.BE_RETURNED)), self.things()),
            lambda: r.MustDeploy(self.pick((s.THIS, who)), self.condition()),
            lambda: self.pick(
                (r.KeepsResources(self.players(), "", 2), r.SpendsAs(self.players(), self.pick(("", "X"))))
            ),
            lambda: r.Shown(s.TopCards(self.players())),
        )

    def effects(self):
        return self.some(self.effect)

    def effect(self):
        duration = self.pick(list(Duration))
        return self.one(
            lambda: e.Lose(self.aimed(), self.amount(), self.maybe(self.things, s.THIS), self.flag()),
            lambda: e.Regain(self.aimed(), self.amount()),
            lambda: self.pick((e.Destroy, e.Choose, e.Swap, e.Redirect))(self.aimed()),
            lambda: e.Draw(self.players(), self.random.randint(1, 2)),
            lambda: self.pick((e.Predict, e.Deny, e.Shuffle, e.MultiplyResources))(self.players()),
            lambda: self.pick((e.Reveal, e.Deploy))(self.cards(), self.flag()),
            lambda: e.Send(self.cards(), self.pick(ZONES), self.maybe(self.players)),
            lambda: e.Recycle(self.chosen(s.Every(s.CARDS, s.YOU, s.Zone.SCRAP))),
            lambda: e.AddResources(self.pick(("T", "?", "XO")), self.pick((1, 2)), self.players()),
            lambda: self.pick(
                (e.LoseResources(self.players(), self.maybe(self.letters)), e.ChangeGenerated())
            ),
            lambda: e.Pay(self.price(), self.effects(), self.players(), self.flag()),
            lambda: self.pick((e.Fail, e.PreventLoss))(self.pick((s.SUBJECT, s.SUBJECT, s.CAUSE, s.THIS))),
            lambda: e.Retarget(
                self.pick(list(e.Retargeting)), self.flag(), self.flag(), self.maybe(self.things)
            ),
            lambda: e.Move(self.aimed(), self.maybe(self.things)),
            lambda: May(self.effects(), self.players()),
            lambda: If(self.condition(), self.effects(), self.maybe(self.effects, ())),
            lambda: OneOf((self.effects(), self.effects()), ("this", "that"), self.players()),
            lambda: Provided(self.effects(), self.effects()),
            lambda: OrFail(self.effects()),
            lambda: ForEach(self.pick((s.EVERYONE, self.things())), "it", self.effects()),
            lambda: Lasting(self.static(self.aimed()), duration, self.players(), self.maybe(lambda: 1, 0)),
            lambda: Grant(self.ability(self.flag()), duration, self.players(), self.maybe(lambda: 2, 0)),
            lambda: Later(duration, self.effects(), self.players()),
            lambda: self.pick((e.SetDurability, e.Divide))(self.aimed(), self.amount()),
            lambda: e.Transfer(self.aimed(), self.aimed(), self.amount(), self.flag()),
            lambda: self.pick((e.Fight, e.Exchange, e.Strike, e.Collect))(self.aimed()),
            lambda: self.pick((e.Name(self.pick(list(e.Naming))), e.PayAny("X"), Repeat(2, self.effects()))),
            lambda: e.ChangeTurn(self.pick(list(e.TurnChange)), self.players()),
            self.alteration,
            lambda: self.maybe(lambda: self.pick((e.LoseGame, e.WinGame))(self.players()), e.Draw()),
        )

    def alteration(self):
        adjustments = (e.Adjust(self.amount()), e.Adjust(Times(2, Tally.EVENT)))
        return self.pick((*adjustments, e.Cancel(), e.Redirect(self.aimed()), e.Divert(self.pick(ZONES))))

    def replacement(self):
        trigger = Trigger(self.pick(sorted(ALTERABLE)), self.maybe(self.things), would=True)
        lines = ((self.alteration(), *self.maybe(self.effects, ())),)
        return Ability(lines, (trigger,), self.flag(), text="Invented replacement")

    def prevention(self):
        trigger = Trigger(Happening.LOSS, self.maybe(self.things), would=True)
        lines = ((e.Adjust(Sum((Tally.EVENT, Times(-1, Tally.SHIELD)))),),)
        return Ability(
            lines, (trigger,), False, text="Invented prevention", absorbs=self.random.randint(1, 4)
        )

    def trigger(self):
        happening = self.pick([*Happening, Happening.USE, Happening.USE, Happening.DEPLOY])
        if happening is Happening.USE:
            uses = s.Every(s.ACTIONS | s.REACTIONS, self.players())
            return Trigger(
                happening, self.pick((uses, s.Where(uses, (s.Targeting(self.maybe(self.things)),))))
            )
        subject = self.pick((None, s.THIS, self.things()))
        return Trigger(happening, subject, self.maybe(self.things), self.maybe(self.players))

    def ability(self, at_will, is_card=False):
        if not (at_will or is_card) and self.flag():
            return self.prevention() if self.flag() else self.replacement()
        optional = at_will or is_card or self.flag()
        return Ability(
            self.some(self.effects),
            () if at_will else self.some(self.trigger),
            optional,
            self.letters() if optional and not is_card else "",
            frozenset(self.maybe(lambda: [self.pick(list(Limit))], [])),
            self.maybe(self.condition) if self.flag() else None,
            "Invented text",
            for_anyone=at_will and not is_card and self.random.random() < 0.1,
        )

    def blueprint(self, number):
        kind = self.pick([*CardType, CardType.SHIP, CardType.SHIP])
        stats = (
            self.letters(),
            self.letters() or self.letters(),
            self.random.randint(0, 8),
            self.random.randint(0, 9),
        )
        card = Card(f"Invention {number}", kind, self.pick(list(Faction)), Rarity.STANDARD, *stats)
        if not kind.is_deployed:
            return Blueprint(
                card, CompiledCard(play=self.ability(kind is CardType.ACTION, is_card=True)), False
            )
        static = self.static(self.things())
        conditional = static if isinstance(static, r.DurabilityChange) else r.While(self.condition(), static)
        statics = self.pick(((static,), (conditional,), ()))
        abilities = self.some(lambda: self.ability(self.flag()))
        return Blueprint(
            card, CompiledCard(self.maybe(lambda: self.some(self.keyword), ()), statics, abilities), False
        )
