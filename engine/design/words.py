"""A card's rules as plain lines in lower case."""

from engine.cards import Card
from engine.text.glossary import spelt_out
from engine.text.lines import rules_lines


def plain_lines(card: Card) -> list[str]:
    text = spelt_out(card)[0].text if card.glossary else card.text
    return [" ".join(line.rules.lower().replace("’", "'").split()).rstrip(".") for line in rules_lines(text)]
