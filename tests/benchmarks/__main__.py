"""Runs every benchmark, or those named, each in a process of its own."""

import pkgutil
import subprocess
import sys
from pathlib import Path

FOLDER = Path(__file__).parent


def main():
    modules = [module.name for module in pkgutil.iter_modules([str(FOLDER)]) if module.name != "__main__"]
    names = sys.argv[1:] or [name for name in modules if "\ndef main(" in (FOLDER / f"{name}.py").read_text()]
    failed = []
    for name in names:
        print(f"\n== {name}", flush=True)
        if subprocess.call([sys.executable, "-c", f"from tests.benchmarks.{name} import main; main()"]):
            failed.append(name)
    sys.exit(f"Failed: {', '.join(failed)}" if failed else 0)


if __name__ == "__main__":
    main()
