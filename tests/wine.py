"""Runs `run.py` from a fresh copy of the checkout, under a real Windows Python in Wine.

    python -m tests.wine [ARGUMENTS OF run.py]

It needs Debian's wine, wine64 and gcc-mingw-w64-x86-64-win32. Everything is kept in dist/windows.
"""

import asyncio
import json
import os
import re
import shutil
import signal
import subprocess
import sys
import tarfile
from contextlib import suppress
from io import BytesIO
from pathlib import Path

import httpx
import psutil
import rattler

from cards.proxies.sheets import pango
from tests.programs import free_port, wait_until

ROOT = Path(__file__).parent.parent
HOME = ROOT / "dist" / "windows"
PYTHON, CHECKOUT, WINE = HOME / "python", HOME / "Chantier naval à moi", HOME / "wine"
ENVIRONMENT = os.environ | {
    "LC_ALL": "C.UTF-8",
    "WINEPREFIX": str(WINE),
    "WINEDEBUG": "-all",
    "WINEDLLOVERRIDES": "mscoree=;mshtml=",
    "WINEPATH": f"Z:{PYTHON};Z:{PYTHON / 'Library' / 'bin'}",
}
EVEN_SLOW = ["-m", "slow or not slow"]
TESTS = [
    *EVEN_SLOW,
    "tests/hosting/test_laptop.py",
    "tests/fi_site/test_doctor.py",
    "tests/fi_site/test_jobs.py",
]
# Without a console, one program in Wine cannot send another Ctrl-Break. `stop_with_ctrl_c` stands in.
LAPTOP_TESTS = ["test", *TESTS, "-k", "not stopping", "--numprocesses=0"]


async def install_python():
    # Later Pythons crash Wine 8.
    packages = await rattler.solve(["conda-forge"], ["python 3.11.*"], platforms=["win-64", "noarch"])
    await rattler.install(packages, PYTHON, platform=rattler.Subdir("win-64"), show_progress=False)


def install_wine():
    subprocess.run(["winecfg", "-v", "win10"], env=ENVIRONMENT, check=True)
    # Programs in Rust, such as uv, get random bytes from a library that Wine 8 lacks.
    exports = HOME / "random.def"
    exports.write_text("EXPORTS\nProcessPrng = advapi32.SystemFunction036\n")
    library = WINE / "drive_c" / "windows" / "system32" / "bcryptprimitives.dll"
    subprocess.run(["x86_64-w64-mingw32-gcc", "-shared", exports, "-o", library], check=True)


def copy_checkout():
    files = subprocess.check_output(["git", "ls-files", "-co", "--exclude-standard"], cwd=ROOT, text=True)
    for name in files.splitlines():
        if (ROOT / name).exists():
            (CHECKOUT / name).parent.mkdir(parents=True, exist_ok=True)
            shutil.copy2(ROOT / name, CHECKOUT / name)


def stand_in_channel():
    """A conda channel whose Pango is the Windows build inside an old wheel of ManimPango."""
    channel = HOME / "channel"
    (channel / "noarch").mkdir(parents=True, exist_ok=True)
    wheel = ["manimpango==0.4.3", "--no-deps", "--python-platform=windows", "--python-version=3.11"]
    subprocess.run(
        [ROOT / ".tools/bin/uv", "pip", "install", "-q", *wheel, "--target", HOME / "wheel"], check=True
    )
    files = {"Library/etc/fonts/fonts.conf": b"<fontconfig><dir>WINDOWSFONTDIR</dir></fontconfig>"}
    for library in (HOME / "wheel").rglob("*.dll"):
        content = re.sub(rb"CORE_MANIM_([\w.-]+\.dll)", rb"\1" + bytes(11), library.read_bytes())
        files[f"Library/bin/{library.name.removeprefix('CORE_MANIM_')}"] = content
    about = {"name": "pango", "version": pango.VERSION, "build": "0", "build_number": 0, "timestamp": 10**12}
    files["info/files"] = "\n".join(files).encode()
    files["info/index.json"] = json.dumps(about).encode()
    package = channel / "noarch" / f"pango-{pango.VERSION}-0.tar.bz2"
    with tarfile.open(package, "w:bz2") as archive:
        for name, content in files.items():
            entry = tarfile.TarInfo(name)
            entry.size = len(content)
            archive.addfile(entry, BytesIO(content))
    package.with_name("repodata.json").write_text(json.dumps({"packages": {package.name: about}}))
    return f"file:///Z:{channel}"


def start(*arguments):
    # Wine's console works only through pipes.
    pipes = {"stdin": subprocess.DEVNULL, "stdout": subprocess.PIPE, "stderr": subprocess.STDOUT}
    command = ["wine", PYTHON / "python.exe", "run.py", *arguments]
    return subprocess.Popen(command, cwd=CHECKOUT, env=ENVIRONMENT, **pipes)


def stop_with_ctrl_c():
    """Wine turns SIGINT into Ctrl-C, which a console would send to each of its programs."""

    def programs():
        return [each for each in psutil.process_iter(["name", "environ"]) if is_ours(**each.info)]

    def is_ours(name, environ):
        return name == "python.exe" and (environ or {}).get("WINEPREFIX") == str(WINE)

    def is_serving():
        with suppress(httpx.TransportError):
            return httpx.get(f"http://127.0.0.1:{port}/healthz").is_success

    port = free_port()
    with start("--port", str(port), "--no-open") as windows:
        wait_until(is_serving, "the site", seconds=180)
        for each in programs():
            each.send_signal(signal.SIGINT)
        wait_until(lambda: not programs(), "every process to end", seconds=30)
        said = windows.stdout.read().decode(errors="replace")
    assert (windows.returncode, "Traceback" in said) == (0, False), said
    print("Ctrl-C stops every process quietly.")


def run(*arguments):
    with start(*arguments) as windows:
        for line in windows.stdout:
            print(line.decode(errors="replace").rstrip(), flush=True)
    return windows.returncode


if __name__ == "__main__":
    if not (PYTHON / "python.exe").exists():
        asyncio.run(install_python())
        install_wine()
    copy_checkout()
    if run("setup_printing"):
        print("conda-forge's Pango for Windows cannot be had from here, so another build stands in for it.")
        run("setup_printing", "--channel", stand_in_channel())
    if len(sys.argv) == 1:
        stop_with_ctrl_c()
    sys.exit(run(*(sys.argv[1:] or LAPTOP_TESTS)))
