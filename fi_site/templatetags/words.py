import re

from django import template
from django.template.base import Parser, Token
from django.templatetags.i18n import do_translate
from django.utils.translation import get_language

from engine import language, terms

register = template.Library()
register.filter("term", terms.term)
register.filter("all_of", language.all_of)
register.filter("one_of", language.one_of)

_QUOTED = r"""("[^"]*"|'[^']*')"""
_FIXED_TEXT = re.compile(rf"translate {_QUOTED}( context {_QUOTED})?")


class _OncePerLanguage(template.Node):
    def __init__(self, node: template.Node) -> None:
        self._node = node
        self._texts: dict[tuple[str, bool], str] = {}

    def render(self, context: template.Context) -> str:
        key = get_language(), context.autoescape
        if key not in self._texts:
            self._texts[key] = self._node.render(context)
        return self._texts[key]


@register.tag
def translate(parser: Parser, token: Token) -> template.Node:
    """Django's tag, but a fixed text is looked up once. A page has hundreds."""
    node = do_translate(parser, token)
    return _OncePerLanguage(node) if _FIXED_TEXT.fullmatch(token.contents) else node


@register.filter
def percent(share: float | None, digits: int = 0) -> str:
    return "–" if share is None else language.number(share, f".{digits}%")


@register.filter
def with_percent_sign(value: float, digits: int = 0) -> str:
    return language.number(value, f".{digits}f", "%")
