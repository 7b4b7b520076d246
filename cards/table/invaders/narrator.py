"""The sentence for each kind of event."""

from collections.abc import Iterable

from django.utils.html import conditional_escape, format_html, format_html_join
from django.utils.safestring import SafeString, mark_safe
from django.utils.text import capfirst
from django.utils.translation import gettext

from cards.catalog.faces.markup import text_html
from cards.table.invaders.quoting import named
from cards.table.invaders.wording import Reader
from cards.table.models import Json
from engine.abilities.effects import TurnChange
from engine.abilities.reminders import keyword_name
from engine.abilities.selectors import Zone
from engine.game.model.keywords import UPKEEP
from engine.language import all_of, elided
from engine.terms import resources_in_words

PLAIN_LOSSES = ("attack", "effect", "hand")
"""Any other is named for the keyword that caused it."""


def say(message: str, **parts: object) -> SafeString:
    return format_html(elided(message, **parts), **parts)


class Narrator:
    """One method for each kind of event that is worth a sentence."""

    def __init__(self, reader: Reader) -> None:
        self.reader, self.html = reader, reader.html

    def about(self, seat: int, mine: str, theirs: str, **parts: object) -> SafeString:
        return say(mine if self.reader.is_me(seat) else theirs, player=self.reader.player(seat), **parts)

    def subject(self, thing: Json) -> str:
        """A thing at the start of a sentence."""
        return self.html(thing) if "key" in thing else str(capfirst(self.reader.name(thing)))

    def aimed(self, card: SafeString, targets: Iterable[Json]) -> SafeString:
        names = mark_safe(all_of(conditional_escape(self.html(thing)) for thing in targets))
        return say(gettext("{card} on {targets}"), card=card, targets=names) if names else card

    def with_face(self, card: Json) -> SafeString:
        """For a card that will not stay on the table to be read."""
        return format_html(
            "<span data-zoom>{}<template>{}</template></span>", self.html(card), self.reader.face(card)
        )

    def with_reminder(self, sentence: SafeString, card: Json) -> SafeString:
        if not self.reader.revision(card).unsimulated:
            return sentence
        return format_html("{} {}", sentence, gettext("Some of its text is not simulated."))

    def with_text(self, words: SafeString, details: Json) -> SafeString:
        text = text_html(self.reader.quote(details["card"], details["text"]))
        return say(gettext("{words}: <q>{text}</q>"), words=words, text=text)

    def on_turn(self, seat: int, details: Json) -> str:
        is_goldfish = not self.reader.stored.players[seat].deck
        heading = self.reader.tone(seat), capfirst(self.reader.turn(seat, details["own_turn"]))
        return "" if is_goldfish else format_html('<span class="tone-{}">{}</span>', *heading)

    def on_income(self, seat: int, details: Json) -> str:
        """The turn's draw is news only to whoever sees the card."""
        drawn = details.get("draw", {})
        return self.on_draw(seat, drawn) if "card" in drawn else ""

    def on_gain(self, seat: int, details: Json) -> str:
        messages = gettext("You gain {resources}."), gettext("{player} gains {resources}.")
        return details["resources"] and self.about(
            seat, *messages, resources=resources_in_words(details["resources"])
        )

    def on_drain(self, seat: int, details: Json) -> str:
        messages = gettext("You lose {resources}."), gettext("{player} loses {resources}.")
        return details["resources"] and self.about(
            seat, *messages, resources=resources_in_words(details["resources"])
        )

    def on_draw(self, seat: int, details: Json) -> str:
        card = self.html(details["card"]) if "card" in details else gettext("a card")
        return self.about(seat, gettext("You draw {card}."), gettext("{player} draws {card}."), card=card)

    def on_second_draw(self, seat: int, details: Json) -> str:
        if card := details.get("draw", {}).get("card"):
            messages = (
                gettext("You draw a second card: {card}."),
                gettext("{player} draws a second card: {card}."),
            )
            return self.about(seat, *messages, card=self.html(card))
        return self.about(seat, gettext("You draw a second card."), gettext("{player} draws a second card."))

    def on_play(self, seat: int, details: Json) -> str:
        if "lane" in details:
            return ""
        card = self.aimed(self.with_face(details["card"]), details["targets"])
        sentence = self.about(seat, gettext("You play {card}."), gettext("{player} plays {card}."), card=card)
        return self.with_reminder(sentence, details["card"])

    def on_use(self, seat: int, details: Json) -> str:
        card = self.aimed(self.html(details["card"]), details["targets"])
        words = self.about(seat, gettext("You use {card}"), gettext("{player} uses {card}"), card=card)
        return self.with_text(words, details)

    def on_trigger(self, seat: int, details: Json) -> str:
        return (
            ""
            if details["text"] in ("", UPKEEP.ability.text)
            else self.with_text(self.html(details["card"]), details)
        )

    def on_instead(self, seat: int, details: Json) -> str:
        return self.on_trigger(seat, details)

    def on_recycle(self, seat: int, details: Json) -> str:
        messages = (
            gettext("You recycle {card} for {resources}."),
            gettext("{player} recycles {card} for {resources}."),
        )
        gained = resources_in_words(details["resources"])
        return self.about(seat, *messages, card=self.html(details["card"]), resources=gained)

    def on_deploy(self, seat: int, details: Json) -> str:
        card = self.html(details["card"])
        if "host" in details:
            card = say(gettext("{card} behind {host}"), card=card, host=self.html(details["host"]))
        sentence = self.about(
            seat, gettext("You deploy {card}."), gettext("{player} deploys {card}."), card=card
        )
        return self.with_reminder(sentence, details["card"])

    def on_replace(self, seat: int, details: Json) -> str:
        card, by = self.html(details["card"]), self.html(details["by"])
        return say(gettext("{card} is replaced by {by}, and goes under the arsenal."), card=card, by=by)

    def on_fail(self, seat: int, details: Json) -> str:
        return say(gettext("{card} fails."), card=self.with_face(details["card"]))

    def on_prevent(self, seat: int, details: Json) -> str:
        card = self.html(details["card"])
        if details.get("in_part"):
            return say(gettext("The loss that {card} would cause is changed."), card=card)
        return say(gettext("The loss that {card} would cause is prevented."), card=card)

    def on_name(self, seat: int, details: Json) -> str:
        messages = gettext("You name {thing}."), gettext("{player} names {thing}.")
        return self.about(seat, *messages, thing=named(details["named"]))

    def on_durability(self, seat: int, details: Json) -> str:
        return say(
            gettext("{thing} is left with {left}."),
            thing=self.subject(details["thing"]),
            left=details["left"],
        )

    def on_turn_change(self, seat: int, details: Json) -> str:
        messages = {
            TurnChange.EXTRA_TURN: (
                gettext("You get an extra turn."),
                gettext("{player} gets an extra turn."),
            ),
            TurnChange.SKIPPED_TURN: (
                gettext("You lose the next turn."),
                gettext("{player} loses the next turn."),
            ),
            TurnChange.EXTRA_COMBAT: (
                gettext("You get an extra combat."),
                gettext("{player} gets an extra combat."),
            ),
            TurnChange.END: (
                gettext("You lose the rest of this turn."),
                gettext("{player} loses the rest of this turn."),
            ),
        }
        return self.about(seat, *messages[details["change"]])

    def on_retarget(self, seat: int, details: Json) -> str:
        parts = {part: self.html(details[part]) for part in ("card", "old", "new")}
        return say(gettext("{card} now targets {new} instead of {old}."), **parts)

    def on_attack(self, seat: int, details: Json) -> str:
        parts = {"ship": self.html(details["card"]), "target": self.html(details["target"])}
        if not (loss := details.get("loss")):
            return say(gettext("{ship} attacks {target}, to no effect."), **parts)
        if "destroy" in details:
            message = gettext("{ship} hits {target} for {amount}, and destroys it.")
        else:
            message = gettext("{ship} hits {target} for {amount} ({left} left).")
        return say(message, **parts, amount=loss["amount"], left=max(loss["left"], 0))

    def on_loss(self, seat: int, details: Json) -> str:
        amount, how = details["amount"], details["how"]
        if how not in PLAIN_LOSSES:
            amount = say(gettext("{amount} to {keyword}"), amount=amount, keyword=keyword_name(how))
        if "destroy" in details:
            message = gettext("{thing} loses {amount}, and is destroyed.")
        else:
            message = gettext("{thing} loses {amount} ({left} left).")
        return say(message, thing=self.subject(details["thing"]), amount=amount, left=max(details["left"], 0))

    def on_regain(self, seat: int, details: Json) -> str:
        parts = {
            "thing": self.subject(details["thing"]),
            "amount": details["amount"],
            "left": details["left"],
        }
        return say(gettext("{thing} regains {amount} (now {left})."), **parts)

    def on_destroy(self, seat: int, details: Json) -> str:
        return say(gettext("{card} is destroyed."), card=self.html(details["card"]))

    def on_move(self, seat: int, details: Json) -> str:
        card = self.html(details["card"]) if "card" in details else gettext("A hidden card")
        return self.about(seat, *_going(details["to"]), card=card)

    def on_shift(self, seat: int, details: Json) -> str:
        return say(gettext("{card} moves to another lane."), card=self.html(details["card"]))

    def on_peek(self, seat: int, details: Json) -> str:
        if details["whose"] == seat and not self.reader.is_me(seat):
            arsenal = gettext("their own arsenal")
        else:
            arsenal = self.reader.arsenal(details["whose"])
        looks = (
            gettext("You look at the top of {arsenal}."),
            gettext("{player} looks at the top of {arsenal}."),
        )
        fate = gettext("{card} goes to the bottom.") if details["buried"] else gettext("{card} stays there.")
        card = self.html(details["card"]) if "card" in details else gettext("The card")
        return format_html("{} {}", self.about(seat, *looks, arsenal=arsenal), say(fate, card=card))

    def on_reveal(self, seat: int, details: Json) -> str:
        cards = format_html_join(", ", "{}", ((self.with_face(card),) for card in details.get("cards", ())))
        messages = gettext("You see {cards}."), gettext("{player} sees {cards}.")
        return self.about(seat, *messages, cards=cards or gettext("some hidden cards"))

    def on_manual(self, seat: int, details: Json) -> str:
        change = {
            "durability": gettext("a change of durability"),
            "resources": gettext("a change of resources"),
            "draw": gettext("a draw"),
            "move": gettext("a card move"),
        }[details["what"]]
        messages = gettext("You make {change} by hand:"), gettext("{player} makes {change} by hand:")
        return self.about(seat, *messages, change=change)

    def on_eliminated(self, seat: int, details: Json) -> str:
        if details["reason"] == "conceded":
            return self.about(seat, gettext("You concede."), gettext("{player} concedes."))
        reason = {
            "base": gettext("the base has fallen"),
            "arsenal": gettext("there is no card left to draw"),
            "effect": gettext("a card says so"),
        }[details["reason"]]
        return self.about(
            seat, gettext("You lose: {reason}."), gettext("{player} loses: {reason}."), reason=reason
        )

    def on_end(self, seat: None, details: Json) -> str:
        return format_html("{}.", self.reader.result())


def _going(zone: str) -> tuple[str, str]:
    """That a `{card}` goes there: the reader's own, and that of another `{player}`."""
    return {
        Zone.HAND: (gettext("{card} goes to your hand."), gettext("{card} goes to {player}’s hand.")),
        Zone.SCRAP: (
            gettext("{card} goes to your scrap pile."),
            gettext("{card} goes to {player}’s scrap pile."),
        ),
        Zone.TOP: (
            gettext("{card} goes on top of your arsenal."),
            gettext("{card} goes on top of {player}’s arsenal."),
        ),
        Zone.BOTTOM: (
            gettext("{card} goes under your arsenal."),
            gettext("{card} goes under {player}’s arsenal."),
        ),
        Zone.REMOVED: (gettext("{card} goes out of the game."),) * 2,
    }[Zone(zone)]
