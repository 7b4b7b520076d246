"""What the design document forbids, and the wordings that do it."""

import re

from engine.language import gettext_noop

_SHORTHAND = {
    "<…>": r"[^,.]*",
    "<THEIR>": r"(?:(?:opponent|enemy|player)(?:'s|s')|their|enemy)",
    "<ENEMY>": r"(?:opponent's|opponents'|enemy's|enemy|opposing)",
    "<CARD>": r"(?:ship|structure|card|action|reaction)s?",
    "<DECK>": r"(?:arsenal|deck)",
    "<PICK>": r"(?:choose|pick|select)",
    "<SLOT>": r"(?:side|grid|(?:\w+ ){0,2}slots?)",
    "<ONTO>": r"(?:on|onto|to|in|into)",
    "<STAT>": r"(?:\bweapons?|\bmax\w* durability|[+-]\d)",
    "<FETCH>": r"(?:return|put|bring|deploy|take|add|send|shuffle|use|play|recycle|choose|retrieve)s?",
    "<OBJECT>": r"(?:(?!is |are |be |then |and )[^,.])*?",
}


def _any(*wordings: str) -> re.Pattern[str]:
    pattern = "|".join(wordings)
    for short, long in _SHORTHAND.items():
        pattern = pattern.replace(short, long)
    return re.compile(pattern)


RESTRICTIONS = {
    "randomness": (
        gettext_noop("The game has no randomness: no dice, no coins, nothing chosen at random."),
        _any(
            r"\brandom(?:ly)?\b(?! order)|\bdice\b|\b\d?d(?:4|6|8|10|12|20)\b|\d ?% chance",
            r"\b(?:roll|throw)\w* <…>\bdie\b|\bdie roll",
            r"\b(?:flip|toss)\w* <…>\bcoins?\b|\bcoin ?(?:flip|toss)|\bheads\b.*\btails\b",
        ),
    ),
    "material": (
        gettext_noop(
            "The game needs no extra material: no tokens, counters, copies or permanent changes of stats."
        ),
        _any(
            r"\b(?:tokens?|markers?|counters)\b(?! (?:it|that|the|an?|target)\b)",
            r"\bcounter (?:on|from|to)\b|\b(?:an?|one|each|per) (?:\S+ )?counter\b(?!-)",
            r"\b(?:cop(?:y|ies)|duplicates?|clones?) (?:it|this|that|the|an?|target|one)\b",
            r"\b(?:create|make|deploy|become|add|put|use)s? \w+ (?:\w+ )?cop(?:y|ies) of\b|\bas a copy\b",
            r"\b(?:create|spawn|summon)s? (?:\S+ ){1,4}<CARD>\b",
            r"\bpermanent(?:ly)?\b<…><STAT>|<STAT><…>\b(?:permanently|for the rest of the game)\b",
        ),
    ),
    "borrowing": (
        gettext_noop(
            "Cards stay on their owner's side: no taking control, and no deploying on an enemy's side."
        ),
        _any(
            r"\b(?:gain|take|seize|exchange|swap|give|assume)s? (?:\w+ ){0,2}control\b",
            r"\bunder (?:your|their|\w+ \w+'s) control\b|\bmind control\b|\byou control (?:it|that \w+)\b",
            r"\b(?:steal|capture|hijack|borrow|commandeer)s? (?:(?!from)\S+ ){1,3}<CARD>\b(?!')",
            r"\bdeploy\w* <…>\b<ONTO> (?:\w+ ){0,2}<ENEMY> <SLOT>\b",
            r"\b(?:move|put|place)s? (?:this|one of your)<…> <ONTO> (?:\w+ ){0,2}<ENEMY> <SLOT>\b",
            r"\b<ENEMY> (?:\w+ )?<CARD>\b(?:(?! and | then )[^,.])* (?:to|onto|into|joins) (?:one of )?your"
            r" (?:hand|arsenal|fleet|<SLOT>)\b",
            r"(?:^|, |may |then )(?:deploy|use|play) <…>\bfrom \w+ <ENEMY> (?:hand|scrap pile|<DECK>)",
            r"\bfrom \w+ <ENEMY> (?:hand|scrap pile|<DECK>) (?:to|into|in) your (?:hand|<DECK>)",
        ),
    ),
    "tutoring": (
        gettext_noop("Nobody may search their arsenal for a card."),
        _any(
            r"\b(?:search\w*|looks? through)\b<…>\b<DECK>|\btutor",
            r"\b(?:<PICK>|find|fetch|take|put|deploy|add)s? (?:an?|any|one|two|up to \w+)"
            r" (?:(?!top|bottom|hand|scrap)[\w-]+ ){1,7}(?:from|in) (?:your|their) <DECK>",
            r"\breveal\w* <…>\b<DECK> until\b",
        ),
    ),
    "targeted_discard": (
        gettext_noop("Nobody may be made to discard a card that another player picks."),
        _any(
            r"\b(?:look at|reveals?|shows?)\b.*\b<THEIR> hand\b.*(?:\byou|\band|\bthen|[,.])"
            r"(?: may)? <PICK>\b.*\b(?:discard|scrap pile|bottom|remove)",
            r"\blook at <…><THEIR> hand\b.*(?:\band|\bthen|[,.])(?: you may)? (?:discard|send|put|remove) ",
            r"(?:^|, |\. |you |then |and )<PICK> <…>\b(?:in|from) (?:\w+ )?<THEIR> hand",
            r"\bdiscards? <…>\b(?:with that name|named)|\bname a card\b.*\bdiscards\b",
            r"\bdiscards <…>\b(?:of your cho|you <PICK>|highest|lowest|most expensive|cheapest)",
            r"\bof your cho\w+ (?:in|from) (?:\w+ )?<THEIR> hand",
        ),
    ),
    "undoes_removal": (
        gettext_noop("A card that is removed from the game is gone for good."),
        _any(
            r"\b<FETCH> <OBJECT>\b(?:removed|exiled|banished) <CARD>",
            r"\b<FETCH> <OBJECT>\b<CARD> (?:you own )?(?:(?:that|which) (?:was|were|is|are|ha\w+ been) )?"
            r"(?:removed from the game|exiled)",
            r"\bfrom (?:exile|outside (?:of )?the game)",
            r"\bremove\w* [^.]*from the game(?: until\b|.*\b(?:return|bring|deploy)s? (?:it|them)\b)",
        ),
    ),
    "alternate_win": (
        gettext_noop("No card wins the game by itself. A way for its own player to lose is fine."),
        _any(
            r"(?<!not )(?<!n't )(?<!would )(?<!if you )\bwins? the (?:game|match)\b|(?<!if )\byou win\b",
            r"\b(?:opponents?|enemy|other players?|that player)(?: of your choosing)? loses? the game\b",
        ),
    ),
}
"""By code, the rule and what breaks it."""

REVIVAL = _any(
    r"\b(?:deploy|return)\w* <…>\b(?:scrap pile|destroyed \w+)\b<…>" r"(?:for free|without paying|the grid)"
)
