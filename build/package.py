"""Build this system's downloads in dist/."""

import argparse
import subprocess
import sys

from packages import linux, macos, windows
from packages.places import BUILD, DIST, WORK

WRAPPERS = {"linux": linux.wrap, "darwin": macos.wrap, "win32": windows.wrap}
_MOST_MEGABYTES = 90


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    step = parser.add_mutually_exclusive_group()
    step.add_argument("--freeze-only", action="store_true", help="stop at dist/wordhive/")
    step.add_argument("--wrap-only", choices=WRAPPERS, help="wrap what is already frozen")
    options = parser.parse_args()
    if not options.wrap_only:
        places = ["--distpath", str(DIST), "--workpath", str(WORK / "pyinstaller")]
        freeze = [sys.executable, "-m", "PyInstaller", "--noconfirm", "--log-level", "WARN"]
        subprocess.run([*freeze, *places, BUILD / "wordhive.spec"], check=True)
    if not options.freeze_only:
        for path in WRAPPERS[options.wrap_only or sys.platform]():
            megabytes = path.stat().st_size / 1e6
            print(f"{path.name}: {megabytes:.1f} MB")
            if megabytes > _MOST_MEGABYTES:
                sys.exit(f"{path.name} is over {_MOST_MEGABYTES} MB.")


if __name__ == "__main__":
    main()
