"""Rewords a line that the grammar does not take as it stands, by the idioms of `idioms.txt`."""

import re
from functools import cache, lru_cache
from pathlib import Path

_ENTRY = re.compile(r"^(.+)\n    -> ?(.*)$", re.MULTILINE)
_VERB = re.compile(r"([a-z]+)~")
_GROUP = re.compile(r"\\(\d)")
_SHORTHAND = {
    "<N>": r"(?:\d+|one|two|three|four|five|six|seven|eight|nine|ten|twelve)",
    "<R>": r"(?:\[[tiopx]\])+",
    "<X>": r"[^,]+?",
    "<END>": r"(?=,|$| and | then | or | if | unless | for each | for every | until | instead)",
    "<CARD>": r"(?:ship|structure|card|action|reaction)",
}


def _forms(verb: re.Match[str]) -> str:
    """`take~` is take, takes and taking."""
    word = verb[1]
    return f"(?:{word}(?:s|es)?|{word.removesuffix('e')}{word[-1]}?ing)"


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
    ending = "s" if re.match(r"\s*\S*[^s\s]s(?!\S)", match[0]) else ""
    text, sources = "", []
    for index, piece in enumerate(_GROUP.split(plain.replace("~", ending))):
        if index % 2:
            text += match[int(piece)] or ""
            sources += places[slice(*match.span(int(piece)))] if match[int(piece)] else []
        else:
            text += piece
            sources += [places[match.end() - 1 if sources else match.start()]] * len(piece)
    return text, sources
