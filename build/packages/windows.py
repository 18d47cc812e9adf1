"""A portable zip and, where NSIS is at hand, a per-user installer."""

import os
import shutil
import subprocess
import sys
from pathlib import Path

from packages import icons
from packages.places import BUILD, DIST, FROZEN, SUMMARY, VERSION, download


def version_details(file_name: str) -> object:
    """What Explorer shows under Properties."""
    from PyInstaller.utils.win32 import versioninfo as info  # It imports on Windows alone.

    numbers = (*map(int, VERSION.split(".")), 0)
    strings = {
        "ProductName": "Wordhive",
        "ProductVersion": VERSION,
        "FileDescription": "Wordhive",
        "FileVersion": VERSION,
        "OriginalFilename": file_name,
        "Comments": SUMMARY,
    }
    english_in_unicode = 0x0409, 0x04B0
    table = info.StringTable("040904B0", [info.StringStruct(*pair) for pair in strings.items()])
    languages = info.VarFileInfo([info.VarStruct("Translation", english_in_unicode)])
    return info.VSVersionInfo(
        info.FixedFileInfo(filevers=numbers, prodvers=numbers),
        [info.StringFileInfo([table]), languages],
    )


def wrap() -> list[Path]:
    base = download("windows", "")
    archive = Path(shutil.make_archive(str(base), "zip", DIST, FROZEN.name))
    usual_place = Path(os.environ.get("PROGRAMFILES(X86)", ""), "NSIS")
    makensis = shutil.which("makensis") or shutil.which("makensis", path=usual_place)
    if not makensis:
        print("There is no installer, since NSIS is not installed.", file=sys.stderr)
        return [archive]
    installer = download("windows", "-setup.exe")
    values = {"VERSION": VERSION, "SOURCE": FROZEN, "ICON": icons.ICO, "OUTPUT": installer}
    defines = [f"-D{name}={value}" for name, value in values.items()]
    subprocess.run([makensis, "-V2", *defines, BUILD / "windows/installer.nsi"], check=True)
    return [installer, archive]
