"""Finds words for a user that nobody has marked for translation.

A comment that starts "# English" exempts its line of Python, or its whole file if it stands first on a line.
In a template, an element with a `lang` or with `translate="no"` is exempt.
"""

import ast
import re
from html.parser import HTMLParser

from tests.translations.sources import FUNCTIONS

ENGLISH_PLACES = re.compile(
    r"/management/|/api/|/admin\.py|^fi_site/(doctor|preparation|server|settings|templating|urls|jobs/worker)\.py"
    r"|^engine/(abilities/(?!reminders)|bots/trial/|game/model/context)|^engine/simulation/(?!findings|balance/)"
)
"""The command line, the API and the admin are in English, and so are the text that the engine plays
and the keys of its tallies."""
SAME_IN_FRENCH = re.compile(
    r"\b(Shipyard|Runestones|Future Invaders|Tabletop Simulator|Discord|mm|px|[A-Z\d]+)\b|&\w+;|\{\}"
)
PROSE = re.compile(
    r"^\W*[A-Z][a-z]+\W*$|(?<![\w=./-])([A-Z]?[a-z’]+|A|\{\})[,.:]? [a-z]{2,}(?![\w=-])|[a-z]{2} \{\}"
)
PATTERN = re.compile(r"\\b|\(\?|\w\|[\w ]")
"""Signs of a regular expression, or of a list of spellings that are looked for."""
FOR_PROGRAMMERS = re.compile(
    r"logger\.\w+|re\.\w+|\w*\.(execute|add_argument)|TypeVar|ParamSpec|cast|import_string|ImproperlyConfigured"
    r"|(snapshot\.)?StaleSnapshot|(Assertion|Key|Lookup|NotImplemented|Runtime|Type|Value)Error"
)
READ_ATTRIBUTES = {"alt", "aria-label", "hx-confirm", "label", "placeholder", "title"}
EMPTY_ELEMENTS = {"br", "col", "hr", "img", "input", "link", "meta", "source"}
MARKED = re.compile(
    r"{% blocktranslate.*?{% endblocktranslate %}|{% comment.*?{% endcomment %}|{#.*?#}"
    r"""|{% translate .*?%}|\b_\((["']).*?\1\)""",
    re.DOTALL,
)
TAG = re.compile(r"{%.*?%}|{{.*?}}")


def unmarked(name, kind, text):
    if name.startswith("engine/text/"):
        return list(_in_engine_text(text))
    if ENGLISH_PLACES.search(name) or kind == "lesson":
        return []
    return list({"python": _in_python, "javascript": _in_script, "template": _in_template}[kind](text))


def _has_words(text):
    return re.search(r"[A-Za-z]{2}", SAME_IN_FRENCH.sub("", text))


def _is_prose(text):
    text = re.sub(r"\{\w+\}", "{}", re.sub(r"<[^>]*>", "", text))
    return PROSE.search(text) and _has_words(text) and not PATTERN.search(text)


def _in_python(source):
    if not re.search(r"^# English", source, re.MULTILINE):
        for node, text in strings_of(ast.parse(source)):
            if "# English" not in "".join(source.splitlines()[node.lineno - 1 : node.end_lineno + 1]):
                yield text


def _in_engine_text(source):
    """Card text is English. Only a refusal's reason is for a reader, so it must be one literal."""
    for node in ast.walk(ast.parse(source)) if "Refusal(" in source else ():
        match node:
            case ast.Call(ast.Name("Refusal"), [reason]) if not isinstance(reason, ast.Constant):
                yield ast.unparse(reason)


def strings_of(node):
    match node:
        case ast.Expr(ast.Constant()) | ast.Assert() | ast.FunctionDef("__str__" | "__repr__"):
            return
        case ast.Assign([ast.Name("__all__")]) | ast.Subscript(_, ast.Constant()):
            return
        case ast.AnnAssign(value=value) | ast.arg(type_comment=value):
            yield from strings_of(value) if value else ()
            return
        case ast.Call(function) if ast.unparse(function).split(".")[-1] in FUNCTIONS:
            # An f-string is filled in before it is looked up, so it would never be found.
            yield from ((each, ast.unparse(each)) for each in node.args if isinstance(each, ast.JoinedStr))
            return
        case ast.Call(function) if FOR_PROGRAMMERS.fullmatch(ast.unparse(function)):
            return
        case ast.Call(ast.Attribute(ast.Name("models")), _, keywords):
            # The name and help of a model's field show only in the admin.
            node = ast.Tuple([each for each in keywords if each.arg != "help_text"])
        case ast.Assign(
            [ast.Name(name)], ast.Constant(str(value)) | ast.Tuple([ast.Constant(str(value)), _])
        ) if (name.isupper() or name == "name") and node.col_offset and value[:1].islower():
            # An enum's member or a kind's name is stored as it is, and only its label is shown.
            node = ast.Tuple(getattr(node.value, "elts", [])[1:])
        case ast.Constant(str(text)) if _is_prose(text):
            yield node, text
        case ast.JoinedStr(parts):
            text = "".join(part.value if isinstance(part, ast.Constant) else "{}" for part in parts)
            if _is_prose(text):
                yield node, text
                return
    for child in ast.iter_child_nodes(node):
        if child is not getattr(node, "returns", None):
            yield from strings_of(child)


def _in_script(source):
    source = re.sub(
        r"""gettext\((\s*(["']).*?\2,?)+|(\.key|\bkey|\.name) [!=]== "\w+"|"[A-Z]\w+":""", "", source
    )
    for _, literal in re.findall(r"""//.*|(["'`])(.*?)\1""", source):
        text = re.sub(r"\$\{.*?\}", "{}", literal)
        if re.match(r"[A-Z{]", text) and _is_prose(text):
            yield text


def _in_template(source):
    source = MARKED.sub("", source)
    for tag in TAG.findall(source):
        quoted = re.findall(r"""(["'])(.*?)\1""", re.sub(r"""\|(date|time):(["']).*?\2""", "", tag))
        yield from (text for _, text in quoted if _is_prose(text))
        if "|pluralize" in tag:
            yield tag
    page = _Page()
    page.feed(TAG.sub(" ", re.sub(r"{% block \w*class %}.*?{% endblock %}", "", source)))
    page.close()
    yield from page.found


class _Page(HTMLParser):
    def __init__(self):
        super().__init__()
        self.found, self.exempt = [], []

    def handle_starttag(self, tag, attrs):
        values = dict(attrs)
        is_exempt = tag in ("code", "kbd", "pre", "style") or values.get("translate") == "no"
        is_exempt |= tag != "html" and values.get("lang") in ("en", "fr")
        if tag not in EMPTY_ELEMENTS and (is_exempt or tag in self.exempt[:1]):
            self.exempt.append(tag)
        for name, value in attrs if not is_exempt else ():
            is_data = name.startswith("data-") or name == "content"
            if name in READ_ATTRIBUTES or (is_data and _is_prose(value or "")):
                self.handle_data(value or "")

    def handle_endtag(self, tag):
        if tag in self.exempt[-1:]:
            self.exempt.pop()

    def handle_data(self, data):
        if not self.exempt and _has_words(data):
            self.found.append(" ".join(data.split()))
