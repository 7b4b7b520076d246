"""Formats Python, templates and style sheets. With `--check`, only says which are not formatted."""

import subprocess
import sys
import sysconfig
from pathlib import Path

import cssbeautifier

ROOT = Path(__file__).parent.parent
PROGRAMS = Path(sysconfig.get_path("scripts"))


def format_styles(check):
    untidy = False
    for path in sorted(
        path for app in ("cards", "drafts", "fi_site") for path in (ROOT / app).rglob("*.css")
    ):
        source = path.read_text("utf-8")
        tidy = cssbeautifier.beautify(source, {"indent_size": 2, "end_with_newline": True})
        if tidy != source and check:
            print(f"Would reformat: {path.relative_to(ROOT)}")
            untidy = True
        elif tidy != source:
            path.write_text(tidy, "utf-8", newline="\n")
    return untidy


if __name__ == "__main__":
    flags = sys.argv[1:]
    failures = [
        subprocess.call([PROGRAMS / "ruff", "format", *flags], cwd=ROOT),
        subprocess.call([PROGRAMS / "djangofmt", "templates", *flags], cwd=ROOT),
        format_styles("--check" in flags),
    ]
    sys.exit(any(failures))
