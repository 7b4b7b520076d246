#!/usr/bin/env python3
"""Sets Shipyard up inside this folder, with nothing but Python, and runs it.

python run.py [--lan] [--port P]   serve the site
python run.py test [ARGUMENTS]     run the tests; the arguments go to pytest
python run.py setup                only set up, with the developers' tools
python run.py COMMAND ...          run a Shipyard command, such as doctor or backup; "help" lists them
"""

from __future__ import annotations

import hashlib
import os
import signal
import subprocess
import sys
from pathlib import Path
from typing import TYPE_CHECKING

if TYPE_CHECKING:  # An older Python must get as far as our message.
    Command = list[str | Path]

UV = "uv==0.13.15"
ROOT = Path(__file__).resolve().parent
TOOLS, VENV = ROOT / ".tools", ROOT / ".venv"


def program(environment: Path, name: str) -> Path:
    return environment / "Scripts" / f"{name}.exe" if os.name == "nt" else environment / "bin" / name


def step(title: str, *commands: Command) -> bool:
    """Run the commands unless they have succeeded for this lock file, this folder and this Python."""
    facts = f"{ROOT} {sys.version} {UV}".encode() + (ROOT / "uv.lock").read_bytes()
    digest = hashlib.sha256(facts).hexdigest()
    done = TOOLS / f"{hashlib.sha256(title.encode()).hexdigest()[:12]}.done"
    if done.exists() and done.read_text() == digest:
        return True
    print(f"Setting up: {title}...", file=sys.stderr, flush=True)
    if any(subprocess.call(command, cwd=ROOT, stdout=sys.stderr) for command in commands):
        return False
    done.write_text(digest)
    return True


def set_up(for_developers: bool) -> None:
    if not program(VENV, "python").exists():
        for done in TOOLS.glob("*.done"):
            done.unlink()
    pip: Command = [
        program(TOOLS, "python"),
        "-m",
        "pip",
        "install",
        "--quiet",
        "--disable-pip-version-check",
    ]
    sync: Command = [program(TOOLS, "uv"), "sync", "--frozen", "--inexact", "--python", sys.executable]
    if os.name == "nt":
        # Python 3.11 misreads an installed link to a folder with accents, so PYTHONPATH finds Shipyard.
        sync.append("--no-install-project")
        os.environ["PYTHONPATH"] = str(ROOT)
    if not (
        step("the installer", [sys.executable, "-m", "venv", TOOLS], [*pip, UV])
        and step("Shipyard's libraries", [*sync, "--no-dev"])
        and (not for_developers or step("the tools for testing", sync))
    ):
        sys.exit("The set-up failed for the reason above. It needs the internet once; run it again to go on.")


def set_up_printing() -> None:
    if not step("printing", [program(VENV, "python"), "-m", "fi_site", "setup_printing"]):
        print("Everything but printing will work. The next start tries again.", file=sys.stderr)


def become(*command: str | Path) -> None:
    if os.name != "nt":
        os.execv(command[0], command)
    # Windows cannot replace a process. Ctrl-C reaches the child too, and we wait for it to finish.
    signal.signal(signal.SIGINT, lambda number, frame: None)
    sys.exit(subprocess.call(command))


def main(arguments: list[str]) -> None:
    if sys.version_info < (3, 11):  # noqa: UP036
        sys.exit(f"Shipyard needs Python 3.11 or later, and this is {sys.version.split()[0]}.")
    if arguments[:1] in (["-h"], ["--help"]):
        print(__doc__)
        return
    if not arguments or arguments[0].startswith("-"):
        arguments = ["serve", "--open", *arguments]
    os.environ["SHIPYARD_PROGRAM"] = f"{'python' if os.name == 'nt' else 'python3'} run.py"
    os.environ["UV_PROJECT_ENVIRONMENT"] = str(VENV)
    for name in ("VIRTUAL_ENV", "PYTHONDONTWRITEBYTECODE"):  # Each process would compile Django afresh.
        os.environ.pop(name, None)
    set_up(for_developers=arguments[0] in ("setup", "test"))
    if arguments[0] != "setup_printing":
        set_up_printing()
    python = program(VENV, "python")
    if arguments[0] == "test":
        os.chdir(ROOT)
        become(python, "-X", "utf8", "-m", "pytest", "--numprocesses=2", *arguments[1:])
    elif arguments[0] != "setup":
        become(python, "-m", "fi_site", *arguments)


if __name__ == "__main__":
    try:
        main(sys.argv[1:])
    except KeyboardInterrupt:
        sys.exit(130)
