"""The keywords in a sentence each, for the lesson and for a card that is picked up."""

MEANINGS = {
    "Slow": "Sits out combat in the turn it arrives.",
    "Bombard N": "After it attacks a card, what stands behind that card loses N.",
    "Spread shot N": "Its attack also takes N from every enemy ship that faces its owner’s lanes.",
    "Weaken N": "As its owner’s turn starts, the ship across from it loses N.",
    "Retaliate N": "A ship that damages it loses N, even if the hit destroyed it (a house rule).",
    "Plating N": "Takes N off every loss.",
    "Regenerate N": "Gets N durability back as its owner’s turn starts.",
    "Repair N": "As its owner’s turn starts, their other ships get N durability back.",
    "Cheap repairs": "Once destroyed, it can go on top of the arsenal instead of the scrap pile.",
    "Predict": "See your next card, and put it on the bottom if you like.",
    "Deny": "Predict on an opponent’s arsenal, without showing them.",
}


def explain(keyword: str) -> tuple[str, str]:
    """ "plating 2" gives "Plating 2" and "Takes 2 off every loss."."""
    term = keyword.capitalize()
    name, _, amount = term.rpartition(" ")
    if amount.isdigit():
        return term, MEANINGS.get(f"{name} N", "").replace(" N", f" {amount}")
    return term, MEANINGS.get(term, "")
