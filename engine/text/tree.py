"""Searching and rewriting compiled nodes."""

from collections.abc import Callable, Iterator
from typing import Any, TypeVar

from engine.abilities.compiled import walk

Node = TypeVar("Node")


def find(node: object, kind: type[Node]) -> Iterator[Node]:
    return (inner for inner in walk(node) if isinstance(inner, kind))


def holds(node: object, *kinds: type) -> bool:
    return any(isinstance(inner, kinds) for inner in walk(node))


def rewrite(node: Node, change: Callable[[Any], Any]) -> Node:
    """A copy with `change` applied to every node, innermost first."""
    copy: Any
    if isinstance(node, tuple):
        copy = change(tuple([rewrite(item, change) for item in node]))
    elif fields := getattr(node, "__match_args__", None):
        copy = change(type(node)(*[rewrite(getattr(node, name), change) for name in fields]))
    else:
        copy = node
    return copy  # type: ignore[no-any-return]


def substitute(node: Node, old: object, new: object) -> Node:
    return rewrite(node, lambda inner: new if inner == old else inner)
