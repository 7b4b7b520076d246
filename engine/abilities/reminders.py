"""Each keyword in a sentence, short enough for all to fit on one card. It speaks to the card's owner."""

REMINDERS = {
    "en": {
        "Slow": "Does not attack on the turn it arrives.",
        "Bombard N": "What stands behind its target loses N too.",
        "Spread shot N": "As it attacks, every enemy ship facing you loses N.",
        "Weaken N": "As your turn starts, the ship facing it loses N.",
        "Retaliate N": "A ship that damages it loses N.",
        "Plating N": "Takes N less from every loss.",
        "Regenerate N": "Regains N as your turn starts.",
        "Repair N": "Your other ships regain N as your turn starts.",
        "Cheap repairs": "Once destroyed, it may go on top of your arsenal.",
        "Predict": "See your top card, and leave it or put it at the bottom.",
        "Deny": "See an opponent’s top card; leave it or put it at the bottom.",
    },
    "fr": {
        "Lent": "N’attaque pas le tour de son arrivée.",
        "Bombardement N": "Ce qui est derrière sa cible perd aussi N.",
        "Tir dispersé N": "Quand il attaque, chaque vaisseau ennemi face à vous perd N.",
        "Affaiblissement N": "Au début de votre tour, le vaisseau d’en face perd N.",
        "Riposte N": "Un vaisseau qui l’endommage perd N.",
        "Blindage N": "Chaque perte est réduite de N.",
        "Régénération N": "Regagne N au début de votre tour.",
        "Réparation N": "Vos autres vaisseaux regagnent N au début de votre tour.",
        "Réparations à bas prix": "Détruit, il peut aller sur votre arsenal.",
        "Prédiction": "Regardez votre première carte : laissez-la ou placez-la dessous.",
        "Déni": "Regardez la première carte adverse : laissez-la ou placez-la dessous.",
    },
}


def explain(keyword: str, language: str = "en") -> tuple[str, str]:
    """The term and its meaning: for "plating 2", "Plating 2" and "Takes 2 less from every loss."."""
    name, _, amount = keyword.capitalize().rpartition(" ")
    wanted = f"{name} N" if amount.isdigit() else keyword.capitalize()
    for english, (term, meaning) in zip(REMINDERS["en"], REMINDERS[language].items(), strict=True):
        if english == wanted:
            return term.replace(" N", f" {amount}"), meaning.replace(" N", f" {amount}")
    return keyword.capitalize(), ""
