"""A query as a tree of terms. What a term means is in `terms`."""

import re
from collections.abc import Container
from dataclasses import dataclass, replace
from typing import Literal

from django.utils.translation import (
    gettext,
)

from cards.catalog.search.french import JOINERS
from engine.language import number

LENGTH_LIMIT = 500
DEPTH_LIMIT = 20

_OPEN_QUOTE, _CLOSE_QUOTE = '"“«', '"”»'
_TOKEN = re.compile(
    rf"""
    (?P<minus>-(?=[^\s)]))?
    (?: (?P<bracket>[()])
      | (?:(?P<field>[^\W\d_]+) (?P<gap>\s*) (?P<operator><=|>=|!=|[:=<>≤≥]) )?
        (?: [{_OPEN_QUOTE}] (?P<quoted>[^{_CLOSE_QUOTE}]*) (?P<closed>[{_CLOSE_QUOTE}])?
          | (?P<bare>[^\s()]*) )
    )
    """,
    re.VERBOSE,
)
_SPACES = re.compile(r"\s*")
_SPACED_NUMBER = re.compile(r"\s+(\d+)(?![^\s()])")


class QueryError(ValueError):
    """Says what is wrong with `query[start:end]`."""

    def __init__(self, message: str, start: int = 0, end: int = 0) -> None:
        super().__init__(message)
        self.start, self.end = start, end


@dataclass(frozen=True, slots=True)
class Term:
    field: str
    """Empty for a plain word."""
    operator: str
    value: str
    start: int
    end: int
    negated: bool = False
    quoted: bool = False

    def error(self, message: str) -> QueryError:
        return QueryError(message, self.start, self.end)


@dataclass(frozen=True, slots=True)
class Group:
    joiner: Literal["and", "or"]
    parts: tuple["Node", ...]


Node = Term | Group


def parse(query: str, fields: Container[str]) -> Node:
    """Only terms are negated in the result: a minus before a bracket is carried inside."""
    if len(query) > LENGTH_LIMIT:
        raise QueryError(
            gettext("A search can have at most {limit} characters; this one has {count}.").format(
                limit=LENGTH_LIMIT, count=number(len(query))
            )
        )
    levels: list[list[Node]] = [[]]
    openings: list[re.Match[str]] = []
    position = 0
    while (position := _match(_SPACES, query, position).end()) < len(query):
        token = _match(_TOKEN, query, position)
        position = token.end()
        if token["bracket"] == "(":
            if len(openings) == DEPTH_LIMIT:
                raise QueryError(
                    gettext("Brackets can go at most {limit} deep.").format(limit=DEPTH_LIMIT), *token.span()
                )
            openings.append(token)
            levels.append([])
        elif token["bracket"]:
            if not openings:
                raise QueryError(gettext("This bracket was never opened."), *token.span())
            opening, inside = openings.pop(), levels.pop()
            if not inside:
                raise QueryError(
                    gettext("There is nothing between these brackets."), opening.start(), position
                )
            levels[-1].append(_negated(_joined(inside)) if opening["minus"] else _joined(inside))
        else:
            term = _term(token, fields)
            levels[-1].append(term)
            position = term.end
    if openings:
        raise QueryError(gettext("This bracket is never closed."), *openings[-1].span())
    return _joined(levels[0])


def terms_of(node: Node) -> list[Term]:
    return [node] if isinstance(node, Term) else [term for part in node.parts for term in terms_of(part)]


def _match(pattern: re.Pattern[str], query: str, position: int) -> re.Match[str]:
    match = pattern.match(query, position)
    assert match  # Every part of both patterns is optional.
    return match


def _term(token: re.Match[str], fields: Container[str]) -> Term:
    start, end = token.span()
    negated, quoted = bool(token["minus"]), token["quoted"] is not None
    if quoted and not token["closed"]:
        raise QueryError(gettext("This quotation mark is never closed."), start, end)
    field, value = (token["field"] or "").lower(), token["quoted"] if quoted else token["bare"]
    if field and field not in fields and (token["gap"] or not value):
        # Not a filter but part of a name, as in "Orders: Hold Fast".
        end = token.end("field" if token["gap"] else "operator")
        return Term("", ":", token.string[token.start("field") : end], start, end, negated)
    if field and not value and not quoted and (spaced := _SPACED_NUMBER.match(token.string, end)):
        value, end = spaced[1], spaced.end()
    operator = {"≤": "<=", "≥": ">=", None: ":"}.get(token["operator"], token["operator"])
    if operator == "!=":
        operator, negated = "=", not negated
    return Term(field, operator, value, start, end, negated, quoted)


def _joined(nodes: list[Node]) -> Node:
    alternatives: list[list[Node]] = [[]]
    for position, node in enumerate(nodes, 1):
        # With nothing on one side, "or" is a word: someone may be typing "Orbital".
        joins = bool(alternatives[-1]) and position < len(nodes)
        if joins and _is_word(node, "or"):
            alternatives.append([])
        elif not (joins and _is_word(node, "and")):
            alternatives[-1].append(node)
    return _group("or", [_group("and", parts) for parts in alternatives])


def _is_word(node: Node, word: str) -> bool:
    if isinstance(node, Group) or node.field or node.negated or node.quoted:
        return False
    return node.value.lower() in (word, JOINERS[word])


def _group(joiner: Literal["and", "or"], nodes: list[Node]) -> Node:
    parts: list[Node] = []
    for node in nodes:
        parts.extend(node.parts if isinstance(node, Group) and node.joiner == joiner else [node])
    return parts[0] if len(parts) == 1 else Group(joiner, tuple(parts))


def _negated(node: Node) -> Node:
    if isinstance(node, Term):
        return replace(node, negated=not node.negated)
    return Group("or" if node.joiner == "and" else "and", tuple(map(_negated, node.parts)))
