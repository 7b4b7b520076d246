"""Safari on iOS 16.0 cannot be run here, so what it lacks is kept out by name."""

import re
from pathlib import Path

ROOT = Path(__file__).parent.parent.parent
TOO_NEW = {
    "*.css": r"light-dark\(|color-mix\(|^\s*&|safe center|text-wrap:|@starting-style|@scope|@media \(width"
    r"|(?<!-webkit-user-select: none;\n  )(?<!-webkit-user-select: none;\n    )(?<!-)user-select",
    "*.js": r"[Pp]opover|\(\?<[=!]|\.groupBy\(|withResolvers|checkVisibility|AbortSignal\.any|URL\.parse",
    "*.html": r"\bpopover|type=\"importmap\"|<search\b",
}


def test_no_page_needs_more_than_ios_16_has():
    found = [
        f"{path.relative_to(ROOT)}: {match[0]}"
        for kind, pattern in TOO_NEW.items()
        for folder in ("cards", "drafts", "fi_site", "templates")
        for path in (ROOT / folder).rglob(kind)
        for match in re.finditer(pattern, re.sub(r"/\*.*?\*/", "", path.read_text("utf-8")), re.MULTILINE)
    ]

    assert found == []
