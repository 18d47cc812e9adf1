"""Wordhive.app, signed ad hoc, in a disk image."""

import shutil
import subprocess
import time
from pathlib import Path

from packages.places import DIST, FROZEN, VERSION, WORK, download

APP = "Wordhive.app"
INFO = {
    "CFBundleName": "Wordhive",
    "CFBundleDisplayName": "Wordhive",
    # The Dock takes a drop only of these kinds. "Alternate" leaves them to their usual programs.
    "CFBundleDocumentTypes": [
        {
            "CFBundleTypeName": "Screenshot, puzzle or word list",
            "CFBundleTypeRole": "Viewer",
            "LSHandlerRank": "Alternate",
            "LSItemContentTypes": [
                "public.image",
                "public.text",
                "public.archive",
                "public.folder",
            ],
        }
    ],
    "CFBundleShortVersionString": VERSION,
    "CFBundleVersion": VERSION,
    "LSApplicationCategoryType": "public.app-category.word-games",
    "LSMinimumSystemVersion": "14.4",
    "NSHighResolutionCapable": True,
    "NSPrincipalClass": "NSApplication",
}
_TRIES, _SECONDS_BETWEEN_TRIES = 6, 10


def wrap() -> list[Path]:
    subprocess.run(["codesign", "--force", "--deep", "--sign", "-", DIST / APP], check=True)
    volume, image = WORK / "volume", download("macos", ".dmg")
    shutil.rmtree(volume, ignore_errors=True)
    subprocess.run(["ditto", DIST / APP, volume / APP], check=True)
    shutil.copy(FROZEN / "NOTICES.txt", volume)
    (volume / "Applications").symlink_to("/Applications")
    create = ["hdiutil", "create", "-ov", "-format", "ULMO", "-volname", "Wordhive"]
    # It fails with "Resource busy" while the system is still scanning the new files.
    for _ in range(_TRIES):
        if subprocess.call([*create, "-srcfolder", volume, image]) == 0:
            return [image]
        time.sleep(_SECONDS_BETWEEN_TRIES)
    raise SystemExit(f"hdiutil failed {_TRIES} times.")
