"""Sets writeaid up in .venv, then starts it.

python3 run.py [ARGUMENTS]   the writeaid command: with no arguments, the editor
python3 run.py test          the tests
python3 run.py lint          ruff, mypy and the import check
"""

import hashlib
import os
import shutil
import subprocess
import sys
import venv
from pathlib import Path

ROOT = Path(__file__).resolve().parent
ENVIRONMENT = ROOT / ".venv"
PROGRAMS = ENVIRONMENT / ("Scripts" if os.name == "nt" else "bin")
PYTHON = str(PROGRAMS / "python")
EXTRAS = ("test", "lint", "train", "evaluate")
# What Qt's wheel needs from the system on Linux, by the Debian package that has it.
QT_LIBRARIES = {
    "libdbus-1-3": "libdbus-1.so.3",
    "libegl1": "libEGL.so.1",
    "libfontconfig1": "libfontconfig.so.1",
    "libgl1": "libGL.so.1",
    "libglib2.0-0": "libglib-2.0.so.0",
    "libxkbcommon0": "libxkbcommon.so.0",
}
WINDOW_LIBRARIES = {
    "libxcb-cursor0": "libxcb-cursor.so.0",
    "libxcb-icccm4": "libxcb-icccm.so.4",
    "libxcb-keysyms1": "libxcb-keysyms.so.1",
    "libxcb-shape0": "libxcb-shape.so.0",
    "libxkbcommon-x11-0": "libxkbcommon-x11.so.0",
}


def install(extras: str) -> None:
    stamp = ENVIRONMENT / f"installed-{extras}"
    wanted = hashlib.sha256((ROOT / "pyproject.toml").read_bytes()).hexdigest()
    if stamp.exists() and stamp.read_text() == wanted:
        return
    print("Setting up writeaid in .venv. This takes a minute or two, once.", file=sys.stderr)
    if not (PROGRAMS / "pip").exists():
        venv.create(ENVIRONMENT, with_pip=True, symlinks=os.name != "nt")
    project = f"{ROOT}[{extras}]" if extras else str(ROOT)
    subprocess.run([PYTHON, "-m", "pip", "install", "--quiet", "--editable", project], check=True, stdout=sys.stderr)
    stamp.write_text(wanted)


def install_system_libraries(libraries: dict[str, str]) -> None:
    if sys.platform != "linux" or not shutil.which("apt-get"):
        return
    known = subprocess.run(["/sbin/ldconfig", "-p"], capture_output=True, text=True).stdout
    missing = [package for package, library in libraries.items() if library not in known]
    if missing and (os.geteuid() == 0 or shutil.which("sudo")):
        print(f"Qt needs these system packages: {' '.join(missing)}", file=sys.stderr)
        sudo = ["sudo"] if os.geteuid() else []
        subprocess.run([*sudo, "apt-get", "update", "-qq"])
        subprocess.run([*sudo, "apt-get", "install", "-qq", *missing])


def main(arguments: list[str]) -> int:
    if sys.version_info < (3, 11):  # noqa: UP036 (an older Python gets this far)
        sys.exit("writeaid needs Python 3.11 or later.")
    command = arguments[0] if arguments else ""
    try:
        install(command if command in EXTRAS else "")
    except subprocess.CalledProcessError:
        sys.exit("Setting up failed; the cause is above.")
    if command == "lint":
        checks = (["ruff", "check"], ["ruff", "format", "--check"], ["mypy"], ["lint-imports"])
        return max(subprocess.call([str(PROGRAMS / name), *options], cwd=ROOT) for name, *options in checks)
    if command == "test":
        install_system_libraries(QT_LIBRARIES)
        return subprocess.call([PYTHON, "-m", "pytest", *arguments[1:]], cwd=ROOT)
    if command not in ("check", "train", "evaluate"):
        install_system_libraries(QT_LIBRARIES | WINDOW_LIBRARIES)
    return subprocess.call([PYTHON, "-m", "writeaid", *arguments])


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))
