"""The files whose words reach a user."""

from pathlib import Path

from fi_site.templating import without_layout

ROOT = Path(__file__).parents[2]
FOLDERS = ("fi_site", "engine", "cards", "drafts", "templates")
FUNCTIONS = {
    "gettext": None,
    "gettext_lazy": None,
    "gettext_noop": None,
    "ngettext": (1, 2),
    "ngettext_lazy": (1, 2),
    "ngettext_noop": (1, 2),
    "pgettext": ((1, "c"), 2),
    "pgettext_lazy": ((1, "c"), 2),
    "npgettext": ((1, "c"), 2, 3),
    "_": None,
    "Refusal": None,
}
"""Those that mark a message, and where among their arguments it is."""


def sources():
    """Each file's path from the project's root, its kind, and its text as the site reads it."""
    for path in (path for folder in FOLDERS for path in sorted((ROOT / folder).rglob("*.*"))):
        name = path.relative_to(ROOT).as_posix()
        if name.startswith("templates/"):
            text = path.read_text("utf-8")
            yield name, "template", without_layout(text) if path.suffix == ".html" else text
        elif path.name == "first_game.toml":
            yield name, "lesson", path.read_text("utf-8")
        elif path.suffix in (".py", ".js") and "migrations" not in path.parts:
            yield name, {".py": "python", ".js": "javascript"}[path.suffix], path.read_text("utf-8")
