"""Simple effects in words."""

from engine.abilities import effects as e
from engine.abilities.effects import Retargeting, TurnChange
from engine.abilities.measures import AtMost, Divided, StatOf, Sum, Tally
from engine.abilities.selectors import (
    SUBJECT,
    THIS,
    YOU,
    Amount,
    Chosen,
    Joined,
    Named,
    Stat,
    Zone,
)
from engine.abilities.triggers import Happening
from engine.resources import CREDITS
from engine.text.render.events import PLACES
from engine.text.render.measures import ROUNDING, floored, per, quantity, signed, so_many
from engine.text.render.things import ANY, is_yours, things
from engine.text.render.writer import YOURSELF, Clause, Phrase, Writer, a, icons, noun, words, writes
from engine.text.things import DURABLE
from engine.text.tree import find

_VERBS = {e.Destroy: "destroy", e.Recycle: "recycle"}
_TURN_CHANGES = {
    TurnChange.EXTRA_TURN: "take another turn after this one",
    TurnChange.SKIPPED_TURN: "skip {} next turn",
    TurnChange.EXTRA_COMBAT: "get an extra combat this turn",
}


def order(predicate: str) -> Clause:
    return Clause(YOURSELF, predicate)


def _their(who: Phrase) -> str:
    return "your" if who is YOURSELF else "their"


@writes(e.Lose)
def _lose(w: Writer, effect: e.Lose) -> Clause:
    source = None if effect.source is THIS else things(w, effect.source)
    victim = things(w, effect.who)
    size, floor = floored(effect.amount)
    loss = words(
        "lose", so_many(w, size, "durability"), "that cannot be prevented" * effect.unpreventable, floor
    )
    return Clause(source, f"cause {victim} to {loss}") if source else Clause(victim, loss)


@writes(e.Regain)
def _regain(w: Writer, effect: e.Regain) -> Clause:
    who = things(w, effect.who)
    fully = effect.amount == StatOf(Stat.MAX_DURABILITY)
    return Clause(who, "be fully repaired" if fully else f"regain {so_many(w, effect.amount, 'durability')}")


@writes(e.SetDurability)
def _set_durability(w: Writer, effect: e.SetDurability) -> Clause:
    return order(f"set the durability of {things(w, effect.who)} to {quantity(w, effect.amount)}")


@writes(e.Divide)
def _divide(w: Writer, effect: e.Divide) -> Clause:
    share = (
        f"{effect.amount} durability loss"
        if isinstance(effect.amount, int)
        else f"durability losses equal to {quantity(w, effect.amount)},"
    )
    if effect.repairs:
        return order(
            f"restore {share.replace(' losses', '').replace(' loss', '')} divided among"
            f" {things(w, effect.who, 'choose')}"
        )
    limit = (
        effect.most
        and f", no {noun(effect.most_for or DURABLE)} can lose more than {effect.most} durability this way"
    )
    return order(f"divide {share} among {things(w, effect.who, 'choose')}{limit or ''}")


@writes(e.Transfer)
def _transfer(w: Writer, effect: e.Transfer) -> Clause:
    amount = words("up to" * effect.up_to, quantity(w, effect.amount))
    return order(f"move {amount} durability from {things(w, effect.giver)} to {things(w, effect.taker)}")


@writes(e.Fight)
def _fight(w: Writer, effect: e.Fight) -> Clause:
    return Clause(things(w, effect.pair), "each lose durability equal to the other's weapons")


@writes(e.Exchange)
def _exchange(w: Writer, effect: e.Exchange) -> Clause:
    return order(f"exchange the durability of {things(w, effect.pair)}")


@writes(*_VERBS)
def _done_to(w: Writer, effect: e.Destroy | e.Recycle) -> Clause:
    return order(f"{_VERBS[type(effect)]} {things(w, effect.what)}")


@writes(e.Choose)
def _choose(w: Writer, effect: e.Choose) -> Clause:
    choices = list(find(effect.what, Chosen))
    base = effect.what.things if isinstance(effect.what, Named) else effect.what
    if not (isinstance(base, Chosen) or (isinstance(base, Joined) and choices)):
        return order(f"consider {things(w, effect.what)}")
    return Clause(things(w, choices[0].chooser), f"choose {things(w, effect.what, 'choose')}")


@writes(e.Name)
def _name(w: Writer, effect: e.Name) -> Clause:
    return order(f"name {a(effect.what)}")


@writes(e.Draw)
def _draw(w: Writer, effect: e.Draw) -> Clause:
    w.draws.append(effect.amount)
    return Clause(
        things(w, effect.who),
        "draw a card" if effect.amount == 1 else f"draw {so_many(w, effect.amount, 'card', 'cards')}",
    )


@writes(e.Predict, e.Shuffle, e.LoseGame, e.WinGame)
def _player_does(w: Writer, effect: e.Predict | e.Shuffle | e.LoseGame | e.WinGame) -> Clause:
    who = things(w, effect.who)
    deeds = {
        e.Predict: "predict",
        e.Shuffle: f"shuffle {_their(who)} arsenal",
        e.LoseGame: "lose the game",
        e.WinGame: "win the game",
    }
    return Clause(who, deeds[type(effect)])


@writes(e.Deny)
def _deny(w: Writer, effect: e.Deny) -> Clause:
    return order(f"deny {things(w, effect.whom)}")


@writes(e.Reveal)
def _reveal(w: Writer, effect: e.Reveal) -> Clause:
    return order(f"{'look at' if effect.private else 'reveal'} {things(w, effect.what)}")


@writes(e.Send)
def _send(w: Writer, effect: e.Send) -> Clause:
    cards = things(w, effect.what)
    if effect.to is Zone.REMOVED:
        return order(f"remove {cards} from the game")
    whose = "your" if is_yours(w, effect.what) else "their owner's" if cards.plural else "its owner's"
    place = PLACES[effect.to].format(whose)
    if effect.ordered_by not in (None, YOU):
        return order(f"put {cards} {place} in the order that their owner picks")
    return order(
        words("send" if place.startswith("to") else "put", cards, place, effect.ordered_by and "in any order")
    )


@writes(e.AddResources)
def _add_resources(w: Writer, effect: e.AddResources) -> Clause:
    who, count = things(w, effect.who), len(effect.letters)
    gain = (
        f"{count} resource{'s' * (count > 1)} of any type" if "?" in effect.letters else icons(effect.letters)
    )
    return Clause(who, words("gain", gain, per(w, effect.times)))


@writes(e.MultiplyResources)
def _multiply_resources(w: Writer, effect: e.MultiplyResources) -> Clause:
    verb = "double" if effect.factor == 2 else "triple"
    return order(f"{verb} {things(w, effect.who).possessive} available resources")


@writes(e.LoseResources)
def _lose_resources(w: Writer, effect: e.LoseResources) -> Clause:
    who = things(w, effect.who)
    if effect.letters is None:
        return Clause(who, f"lose all {_their(who)} resources")
    count = len(effect.letters)
    if effect.letters.strip(CREDITS):
        return Clause(who, f"lose {icons(effect.letters)}")
    some = f"{count} resource{'s' * (count > 1)}"
    return (
        order(f"steal {'up to ' * effect.up_to}{some} from {who}")
        if effect.you_gain
        else Clause(who, words("lose", some, "of your choosing" * effect.you_choose))
    )


@writes(e.Collect)
def _collect(w: Writer, effect: e.Collect) -> Clause:
    who = things(w, effect.who)
    return Clause(
        who,
        "get back the resources spent on it"
        if effect.refund
        else f"collect the income of {things(w, effect.what)}",
    )


@writes(e.PayAny)
def _pay_any(w: Writer, effect: e.PayAny) -> Clause:
    if not effect.letter:
        w.picked_number = True
        return order(words("choose a number", effect.most and f"up to {effect.most}"))
    return order(words("pay any amount of", icons(effect.letter), effect.most and f", up to {effect.most}"))


@writes(e.ChangeGenerated)
def _change_generated(w: Writer, effect: e.ChangeGenerated) -> Clause:
    if not effect.to:
        return Clause(things(w, THIS if w.triggers[0].subject is THIS else SUBJECT), "generate no resources")
    new = "another type" if effect.to == "?" else icons(effect.to)
    return order(f"change the type of each {icons(effect.only) or 'resource'} generated this way to {new}")


@writes(e.Fail)
def _fail(w: Writer, effect: e.Fail) -> Clause:
    happening = w.triggers[0].happening if w.triggers else None
    if happening is Happening.DEPLOY and (effect.what is not THIS or w.triggers[0].subject is THIS):
        return Clause(Phrase("it"), "fail to deploy")
    if effect.what is THIS and not (happening is Happening.ATTACK and w.triggers[0].cause is THIS):
        return Clause(Phrase("this ability" if w.card_type.stays_in_play else "this card"), "fail")
    return Clause(
        Phrase(
            "the attack" if happening is Happening.ATTACK else f"that {noun(w.names[SUBJECT.name].kinds)}"
        ),
        "fail",
    )


def _fate(w: Writer, left: Amount) -> str:
    match left:
        case 0:
            return "be prevented"
        case Sum((Tally.EVENT, change)):
            sign, size = signed(change)
            size, floor = floored(size)
            return f"be {'increased' if sign > 0 else 'reduced'} by {quantity(w, size)}{floor}"
        case AtMost(Tally.EVENT, int(most)):
            return f"be reduced to {most}"
        case Divided(Tally.EVENT, 2, round_up):
            return f"be halved{ROUNDING[round_up]}"
    return f"become exactly {quantity(w, left)}"


@writes(e.PreventLoss)
def _prevent_loss(w: Writer, effect: e.PreventLoss) -> Clause:
    cause = (
        "the attack"
        if w.triggers[0].happening is Happening.ATTACK
        else f"that {noun(w.names[SUBJECT.name].kinds)}"
    )
    return Clause(
        Phrase("that durability loss" if effect.to else f"the durability loss caused by {cause}"),
        _fate(w, effect.left),
    )


@writes(e.Adjust)
def _adjust(w: Writer, effect: e.Adjust) -> Clause:
    event = {Happening.LOSS: "that durability loss", Happening.REGAIN: "that repair"}.get(
        w.triggers[0].happening, "the number of cards"
    )
    return Clause(Phrase(event), _fate(w, effect.amount))


@writes(e.Cancel)
def _cancel(w: Writer, effect: e.Cancel) -> Clause:
    return order("stop that from happening")


@writes(e.Redirect)
def _redirect(w: Writer, effect: e.Redirect) -> Clause:
    event = {Happening.LOSS: "that loss", Happening.REGAIN: "that repair"}.get(
        w.triggers[0].happening, "the attack"
    )
    return order(f"redirect {event} to {things(w, effect.to)}")


@writes(e.Divert)
def _divert(w: Writer, effect: e.Divert) -> Clause:
    card = things(w, THIS if w.triggers[0].subject is THIS else SUBJECT)
    return order(
        f"remove {card} from the game instead"
        if effect.to is Zone.REMOVED
        else words("put", card, PLACES[effect.to].format("its owner's"), "instead")
    )


@writes(e.Retarget)
def _retarget(w: Writer, effect: e.Retarget) -> Clause:
    likeness = " and ".join(
        filter(None, ["of the same type" * effect.same_kind, "with the same owner" * effect.same_owner])
    )
    if effect.how is Retargeting.OWNER_CHOOSES:
        return Clause(Phrase("that action's owner"), words("must choose a different target", likeness))
    if effect.how is Retargeting.OWNER_CHOOSES_OF_TWO:
        return order(
            words("select two alternative targets", likeness, ", then that action's owner chooses one")
        )
    return order(
        f"change one of that action's targets to"
        f" {things(w, effect.to, ANY) if effect.to else words('another target', likeness)}"
    )


@writes(e.Swap)
def _swap(w: Writer, effect: e.Swap) -> Clause:
    if isinstance(effect.pair, Joined):
        first, second = (things(w, part) for part in effect.pair.parts)
        return order(f"swap {first} with {second}")
    return order(f"swap the places of {things(w, effect.pair)}")


@writes(e.Move)
def _move(w: Writer, effect: e.Move) -> Clause:
    card = things(w, effect.what)
    slot = (
        f"where {things(w, effect.to)} was" if effect.to else f"an empty {'adjacent ' * effect.adjacent}slot"
    )
    return order(f"move {card} to {slot}")


def terms(w: Writer, effect: e.Deploy) -> str:
    less = effect.less and words(f"for {icons(effect.less)} less", per(w, effect.times))
    more = effect.more and f"for {icons(effect.more)} {'instead of' if effect.free else 'on top of'} its cost"
    slot = effect.slot_of and f"in the slot of {things(w, effect.slot_of)}"
    return words(
        slot,
        "in an empty slot" * effect.empty_slot,
        more or ("for free" if effect.free else "" if less else "by paying its cost"),
        less,
    )


@writes(e.Deploy)
def _deploy(w: Writer, effect: e.Deploy) -> Clause:
    place = "from your hand" * (w.in_hand and effect.what == THIS)
    return Clause(w.actor, words("deploy", things(w, effect.what), place, terms(w, effect)))


@writes(e.Strike)
def _strike(w: Writer, effect: e.Strike) -> Clause:
    return Clause(things(w, effect.who), "attack now")


@writes(e.ChangeTurn)
def _change_turn(w: Writer, effect: e.ChangeTurn) -> Clause:
    who = things(w, effect.who)
    if effect.change is TurnChange.END:
        return order(f"end {who.possessive} turn")
    return Clause(who, _TURN_CHANGES[effect.change].format(_their(who)))
