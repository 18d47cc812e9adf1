"""Set up whatever is missing, and then do one thing. It needs only Python.

python build/tasks.py run [ARGUMENTS]    open Wordhive, or run one of its commands
python build/tasks.py test [ARGUMENTS]   run the tests, with no display
python build/tasks.py lint               run ruff, mypy, import-linter and Vulture
python build/tasks.py package            build this system's downloads in dist/
python build/tasks.py setup              only install what those need, so that they can run together
"""

import hashlib
import importlib.util
import os
import subprocess
import sys
from pathlib import Path

from system_libraries import provide

ROOT = Path(__file__).resolve().parents[1]
VENV = ROOT / ".venv"
PROGRAMS = VENV / ("Scripts" if os.name == "nt" else "bin")
PYTHON = PROGRAMS / "python"
CONSTRAINTS = ROOT / "build" / "constraints.txt"

# task: (the extras that it needs, its commands)
TASKS: dict[str, tuple[list[str], list[list[Path | str]]]] = {
    "run": ([], [[PROGRAMS / "wordhive"]]),
    "test": (
        ["test"],
        [[PYTHON, "-m", "pytest", "-nauto", "--maxprocesses=4", "--dist=worksteal"]],
    ),
    "lint": (
        ["lint"],
        [
            [PROGRAMS / "ruff", "check"],
            [PROGRAMS / "ruff", "format", "--check"],
            [PROGRAMS / "mypy"],
            [PROGRAMS / "lint-imports"],
            [PROGRAMS / "vulture"],
        ],
    ),
    "package": (["package"], [[PYTHON, "build/package.py"]]),
    "setup": (["lint", "package", "test"], []),
}


def main() -> int:
    if not (3, 11) <= sys.version_info < (3, 15):
        sys.exit("Wordhive needs Python 3.11, 3.12, 3.13 or 3.14. Run this with one of those.")
    name, *arguments = sys.argv[1:] or [""]
    if name not in TASKS:
        print(__doc__, file=sys.stderr)
        return 2
    extras, commands = TASKS[name]
    if sys.platform == "linux":
        provide(venv=not importlib.util.find_spec("ensurepip"), binutils="package" in extras)
    install(extras)
    for command in commands:
        # Wordhive's own arguments may name files, so it runs where the user stands.
        if status := subprocess.call([*command, *arguments], cwd=None if name == "run" else ROOT):
            return status
    return 0


def install(extras: list[str]) -> None:
    """Install into .venv, unless that was done for these very requirements."""
    requirements = (ROOT / "pyproject.toml").read_bytes() + CONSTRAINTS.read_bytes()
    digest = hashlib.sha256(requirements + bytes(ROOT)).hexdigest()[:12]
    marks = [VENV / f"installed-{part}-{digest}" for part in ("app", *extras)]
    if all(mark.exists() for mark in marks):
        return
    print(f"Setting up {VENV}. This happens once.", file=sys.stderr)
    pip: list[Path | str] = [PYTHON, "-m", "pip", "install", "-q", "--disable-pip-version-check"]
    steps = [[*pip, "-c", CONSTRAINTS, "-e", f".[{','.join(extras)}]" if extras else "."]]
    # Compiled now, so that even the first start is quick.
    steps.append([PYTHON, "-m", "compileall", "-q", "desktop"])
    if not any(PROGRAMS.glob("pip*")):
        steps.insert(0, [sys.executable, "-m", "venv", VENV])
    for step in steps:
        # Standard output is kept for the task, whose results a script may be reading.
        if subprocess.call(step, cwd=ROOT, stdout=sys.stderr):
            sys.exit("Setting up failed, for the reason above.")
    for mark in marks:
        mark.touch()


if __name__ == "__main__":
    try:
        sys.exit(main())
    except KeyboardInterrupt:
        sys.exit(130)
