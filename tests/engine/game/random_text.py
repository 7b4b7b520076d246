"""Invents cards by putting the parts of the vocabulary together at random, sensibly or not."""

from engine.abilities import effects as e
from engine.abilities import selectors as s
from engine.abilities import statics as r
from engine.abilities.compiled import CompiledCard
from engine.abilities.triggers import Happening, Limit, Trigger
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
            lambda: self.pick((s.Ahead(), s.TargetsOf(s.SUBJECT))),
        )

    def chosen(self, among=None):
        choice = s.Chosen(among or self.things(), self.pick((1, 1, 1, 2)), self.flag())
        return self.pick((choice, s.Named("it", choice)))

    def aimed(self):
        by_others = s.Chosen(s.Every(s.SHIPS), chooser=self.pick((s.OPPONENTS, s.EVERYONE)))
        return self.one(self.chosen, self.chosen, self.things, self.things, lambda: by_others)

    def cards(self):
        own = s.Every(s.CARDS, s.YOU, self.pick(ZONES))
        return self.one(lambda: self.chosen(own), self.aimed, lambda: s.TopCards(count=2), lambda: s.DRAWN)

    def test(self):
        return self.one(
            lambda: s.OfKind(self.pick(BODIES)),
            lambda: s.OfFaction(self.pick(list(Faction))),
            lambda: s.OwnedBy(self.players()),
            lambda: s.Not(s.Among(self.things())),
            lambda: s.StatIs(self.pick(list(s.Stat)), self.pick(list(s.Comparison)), self.amount()),
            lambda: self.pick((s.WithKeyword(self.keyword().name), s.WithStatus("mossy"), s.FacingPlayer())),
            lambda: s.AnyOf(self.some(self.test)),
        )

    def amount(self):
        return self.one(
            lambda: self.random.randint(1, 4),
            lambda: self.random.randint(0, 8),
            lambda: s.Times(self.pick((-1, 2)), s.Count(self.things())),
            lambda: s.StatOf(self.pick(list(s.Stat)), self.maybe(self.things)),
            lambda: self.pick(list(s.Tally)),
        )

    def price(self):
        return self.maybe(lambda: s.PriceOf(s.SUBJECT, self.pick(("", "P"))), self.letters())

    def condition(self):
        return self.one(
            lambda: s.Exists(self.things()),
            lambda: s.Unless(s.Done()),
            lambda: s.Compare(self.amount(), self.pick(list(s.Comparison)), self.amount()),
            lambda: s.AllOf((s.CanAfford(self.price(), self.players()), self.condition())),
        )

    def keyword(self):
        return r.Keyword(self.pick(list(s.KeywordName)), self.random.randint(1, 2))

    def static(self, who):
        return self.one(
            lambda: r.HasKeyword(who, self.keyword()),
            lambda: r.HasStatus(who, "mossy"),
            lambda: r.WeaponsChange(who, self.amount()),
            lambda: r.CannotLose(who, self.maybe(self.things)),
            lambda: self.pick((r.CannotAttack, r.OnlyWeaponsHarm, r.Unpreventable, r.Indestructible))(who),
            lambda: r.Untargetable(who, opponents_only=self.flag()),
            lambda: r.DurabilityCap(who, 20),
            lambda: r.CostChange(
                s.Every(s.CARDS, self.players(), s.Zone.HAND), self.letters(), self.letters()
            ),
            lambda: r.DrawLimit(self.players(), self.random.randint(0, 1), self.flag()),
            lambda: self.pick((r.CannotGainResources, r.SurvivesBaseLoss))(self.players()),
        )

    def effects(self):
        return self.some(self.effect)

    def effect(self):
        duration = self.pick(list(e.Duration))
        return self.one(
            lambda: e.Lose(self.aimed(), self.amount(), self.maybe(self.things, s.THIS), self.flag()),
            lambda: e.Regain(self.aimed(), self.amount()),
            lambda: self.pick((e.Destroy, e.Choose, e.Swap, e.RedirectAttack))(self.aimed()),
            lambda: e.Draw(self.players(), self.random.randint(1, 2)),
            lambda: self.pick((e.Predict, e.Deny, e.Shuffle))(self.players()),
            lambda: self.pick((e.Reveal, e.Deploy))(self.cards(), self.flag()),
            lambda: e.Send(self.cards(), self.pick(ZONES)),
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
            lambda: e.May(self.effects(), self.players()),
            lambda: e.If(self.condition(), self.effects(), self.maybe(self.effects, ())),
            lambda: e.OneOf((self.effects(), self.effects()), ("this", "that"), self.players()),
            lambda: e.Provided(self.effects(), self.effects()),
            lambda: e.OrFail(self.effects()),
            lambda: e.ForEach(self.pick((s.EVERYONE, self.things())), "it", self.effects()),
            lambda: e.Lasting(self.static(self.aimed()), duration),
            lambda: e.Grant(self.ability(self.flag()), duration),
            lambda: e.Later(duration, self.effects()),
            lambda: self.maybe(lambda: self.pick((e.LoseGame, e.WinGame))(self.players()), e.Draw()),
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
        optional = at_will or is_card or self.flag()
        return e.Ability(
            self.some(self.effects),
            () if at_will else self.some(self.trigger),
            optional,
            self.letters() if optional and not is_card else "",
            frozenset(self.maybe(lambda: [self.pick(list(Limit))], [])),
            self.maybe(self.condition) if self.flag() else None,
            "Invented text",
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
        statics = self.maybe(lambda: (self.pick((static, r.While(self.condition(), static))),), ())
        abilities = self.some(lambda: self.ability(self.flag()))
        return Blueprint(
            card, CompiledCard(self.maybe(lambda: self.some(self.keyword), ()), statics, abilities), False
        )
