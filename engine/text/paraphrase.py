"""Rewords a line that the grammar does not take as it stands, by the idioms of `idioms.txt`."""

import re
from functools import cache, lru_cache
from pathlib import Path

_ENTRY = re.compile(r"^(.+)\n    -> ?(.*)$", re.MULTILINE)
_VERB = re.compile(r"([a-z]+)~(ed)?")
_GROUP = re.compile(r"\\(\d)")
_SHORTHAND = {
    "<N>": r"(?:\d+|one|two|three|four|five|six|seven|eight|nine|ten|twelve)",
    "<R>": r"(?:\[[tiopx]\])+",
    "<X>": r"[^,]+?",
    "<START>": r"(?:^|(?<=, )|(?<=then )|(?<=^action ))",
    "<HEAD>": r"(?:^|(?<=^reaction )|(?<=^reaction, ))",
    "<END>": r"(?=,|$| and | then | or | if | unless | for each | for every | until | instead)",
    "<CARD>": r"(?:ship|structure|card|action|reaction)",
    "<THE>": r"(?:an?|one|two|three|up to|all|each|every|any|another|the|that|those|this|its?|them|your|their"
    r"|target|enemy|\d+)\b",
    "<BE>": r"(?:is|are|be|being|been|gets?|getting)",
}
_PARTICIPLES = dict(
    pair.split(":")
    for pair in """blow:blown bring:brought build:built deal:dealt draw:drawn send:sent shoot:shot sink:sunk
    slay:slain strike:struck take:taken tear:torn throw:thrown withdraw:withdrawn put:put""".split()  # noqa: SIM905
)


def _participle(verb: str) -> str:
    return _PARTICIPLES.get(verb) or f"{verb.removesuffix('e')}ed"


def _forms(verb: re.Match[str]) -> str:
    """`take~` is take, takes and taking, and `take~ed` is taken too."""
    word = verb[1]
    past = f"|{_participle(word)}|{word}{word[-1]}ed" if verb[2] else ""
    return f"(?:{word}(?:s|es)?|{word.removesuffix('e')}{word[-1]}?ing{past})"


def _agreeing(verb: str, model: str) -> str:
    if model.endswith("ing") and model != "bring":
        return f"{verb.removesuffix('e')}{verb[-1] * (verb in ('put', 'swap', 'hit'))}ing"
    if (model.endswith("ed") and model != "shed") or (model in _PARTICIPLES.values() and model != "put"):
        return _participle(verb)
    return f"{verb}s" if re.search(r"[^s]s$", model) else verb


@cache
def _patterns() -> list[tuple[re.Pattern[str], str]]:
    patterns = []
    written = Path(__file__).with_name("idioms.txt").read_text(encoding="utf-8").replace("\n|", "|")
    for idiom, plain in _ENTRY.findall(written):
        for short, long in _SHORTHAND.items():
            idiom = idiom.replace(short, long)
        start = "" if idiom.startswith(("^", ",", "[ ]")) else r"(?<![\w'])"
        patterns.append((re.compile(f"{start}(?:{_VERB.sub(_forms, idiom)})(?!\\w)"), plain))
    return patterns


@lru_cache(maxsize=256)
def reworded(line: str) -> tuple[str, list[int]]:
    """The line in plainer words, and for each of its characters the place in `line` that it comes from."""
    places = [at for at, letter in enumerate(line) if letter != " " or line[at - 1 : at] not in ("", " ")]
    text = (
        "".join(line[at].lower()[0] for at in places).translate(str.maketrans("’‘;:", "'',,")).rstrip(" .!")
    )
    for pattern, plain in _patterns():
        for match in reversed([*pattern.finditer(text)]) if pattern.search(text) else ():
            new, sources = _filled(match, plain, places)
            text = text[: match.start()] + new + text[match.end() :]
            places[match.start() : match.end()] = sources
    return text, places


def _filled(match: re.Match[str], plain: str, places: list[int]) -> tuple[str, list[int]]:
    """A verb marked `~` agrees with the first word of the idiom."""
    model = "".join(match[0].split()[:1])
    plain = _VERB.sub(lambda verb: _agreeing(verb[1], model), plain)
    text, sources = "", []
    for index, piece in enumerate(_GROUP.split(plain)):
        if index % 2:
            text += match[int(piece)] or ""
            sources += places[slice(*match.span(int(piece)))] if match[int(piece)] else []
        else:
            text += piece
            sources += [places[match.end() - 1 if sources else match.start()]] * len(piece)
    return text, sources
