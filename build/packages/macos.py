"""Wordhive.app, signed ad hoc, in a disk image."""

import shutil
import subprocess
from pathlib import Path

from packages.places import DIST, FROZEN, VERSION, WORK, download

APP = "Wordhive.app"
INFO = {
    "CFBundleName": "Wordhive",
    "CFBundleDisplayName": "Wordhive",
    "CFBundleShortVersionString": VERSION,
    "CFBundleVersion": VERSION,
    "LSApplicationCategoryType": "public.app-category.word-games",
    "LSMinimumSystemVersion": "14.0",
    "NSHighResolutionCapable": True,
    "NSPrincipalClass": "NSApplication",
}


def wrap() -> list[Path]:
    subprocess.run(["codesign", "--force", "--deep", "--sign", "-", DIST / APP], check=True)
    volume, image = WORK / "volume", download("macos", ".dmg")
    shutil.rmtree(volume, ignore_errors=True)
    subprocess.run(["ditto", DIST / APP, volume / APP], check=True)
    shutil.copy(FROZEN / "NOTICES.txt", volume)
    (volume / "Applications").symlink_to("/Applications")
    create = ["hdiutil", "create", "-ov", "-format", "ULMO", "-volname", "Wordhive"]
    subprocess.run([*create, "-srcfolder", volume, image], check=True)
    return [image]
