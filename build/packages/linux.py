"""A portable archive and, where dpkg is at hand, a .deb."""

import re
import shutil
import subprocess
import tarfile
from pathlib import Path

from packages import icons
from packages.places import BUILD, DIST, FROZEN, SUMMARY, VERSION, WORK, download
from system_libraries import FONT, LIBRARIES

# What the frozen program takes from the system, beyond what Qt needs in any case.
_ALSO_NEEDED = ("libstdc++6", "libgcc-s1", "libfreetype6", "libxcb1", "libx11-6", "libx11-xcb1")
_WAYLAND = ("libwayland-client0", "libwayland-cursor0")
_FOR_PRINTING = "libcups2 | libcups2t64"
_FOR_FOLLOWING_ON_WAYLAND = "gstreamer1.0-tools, gstreamer1.0-pipewire, gstreamer1.0-plugins-good"


def wrap() -> list[Path]:
    archive = download("linux", ".tar.xz")
    with tarfile.open(archive, "w:xz", preset=3) as tar:
        tar.add(FROZEN, FROZEN.name, filter=_anonymous)
    return [archive, _deb()] if shutil.which("dpkg-deb") else [archive]


def _anonymous(member: tarfile.TarInfo) -> tarfile.TarInfo:
    member.uid = member.gid = 0
    member.uname = member.gname = ""
    return member


def _deb() -> Path:
    root = WORK / "deb"
    shutil.rmtree(root, ignore_errors=True)
    shutil.copytree(FROZEN, root / "usr/lib/wordhive", symlinks=True)
    files = {
        "usr/share/applications/wordhive.desktop": (BUILD / "linux/wordhive.desktop").read_bytes(),
        "usr/share/icons/hicolor/scalable/apps/wordhive.svg": icons.SVG.read_bytes(),
        "usr/share/icons/hicolor/256x256/apps/wordhive.png": icons.png(256),
        "usr/share/doc/wordhive/copyright": (FROZEN / "NOTICES.txt").read_bytes(),
    }
    architecture = subprocess.check_output(["dpkg", "--print-architecture"], text=True).strip()
    files["DEBIAN/control"] = _control(architecture).encode()
    for place, data in files.items():
        (root / place).parent.mkdir(parents=True, exist_ok=True)
        (root / place).write_bytes(data)
    (root / "usr/bin").mkdir()
    (root / "usr/bin/wordhive").symlink_to("../lib/wordhive/wordhive")
    deb = DIST / f"wordhive_{VERSION}_{architecture}.deb"
    subprocess.run(["dpkg-deb", "--root-owner-group", "-Zxz", "-z3", "-b", root, deb], check=True)
    return deb


def _control(architecture: str) -> str:
    files = [path for path in FROZEN.rglob("*") if path.is_file() and not path.is_symlink()]
    glibc = f"libc6 (>= {_oldest_glibc(files)})"
    packages = [glibc, *_ALSO_NEEDED, *_WAYLAND, *(p.apt for p in (*LIBRARIES.values(), FONT))]
    fields = {
        "Package": "wordhive",
        "Version": VERSION,
        "Architecture": architecture,
        "Maintainer": "The Wordhive maintainers",
        "Section": "games",
        "Priority": "optional",
        "Installed-Size": sum(path.stat().st_size for path in files) // 1024,
        "Depends": ", ".join(packages),
        "Recommends": f"{_FOR_PRINTING}, {_FOR_FOLLOWING_ON_WAYLAND}",
        "Description": f"{SUMMARY}\n Set up today's puzzle with the mouse, or paste a screenshot.",
    }
    return "".join(f"{name}: {value}\n" for name, value in fields.items())


def _oldest_glibc(files: list[Path]) -> str:
    """The oldest that has all that these files call, which may be older than this machine's."""
    binaries = [path for path in files if ".so" in path.name or path.parent == FROZEN]
    dump = subprocess.run(["objdump", "-p", *binaries], capture_output=True, text=True, check=False)
    return f"2.{max(map(int, re.findall(r'GLIBC_2[.]([0-9]+)', dump.stdout)))}"
