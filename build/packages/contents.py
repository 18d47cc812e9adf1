"""What goes into the frozen program: less what it never loads, plus the licences of the rest."""

import importlib.metadata
import re
import shutil
import subprocess
import sys
import sysconfig
from collections.abc import Iterable
from pathlib import Path

from PyInstaller.depend.bindepend import get_imports

from packages.places import WORK

Entry = tuple[str, str, str]
"""PyInstaller's record of a file: its place in the program, where it comes from, and its kind."""

UNUSED_MODULES = [
    *("PySide6.QtNetwork", "PySide6.QtDBus", "PySide6.QtOpenGL"),
    *("ssl", "_ssl", "_hashlib", "readline", "tkinter", "unittest", "pydoc", "setuptools"),
    *("numpy.f2py", "numpy.testing", "numpy.distutils"),
    *("PIL.AvifImagePlugin", "PIL._avif", "PIL.ImageFont", "PIL._imagingft"),
    *("PIL.ImageTk", "PIL._imagingtk", "PIL.ImageCms", "PIL._imagingcms"),
]
_PLUGINS_USED = re.compile(
    r"platforms/(lib)?q(xcb|wayland|windows|cocoa|offscreen)"
    r"|imageformats/(lib)?qsvg"
    # macOS hands over the clipboard's pictures as TIFF, which only this plugin lets Qt see.
    + (r"|imageformats/libqtiff" if sys.platform == "darwin" else "")
    + r"|printsupport/"
    + r"|iconengines/|wayland-(shell|decoration)|xdgdesktopportal|(compose|ibus)platforminput"
)
# Every desktop has these, and its own match its drivers and its fonts.
_FROM_THE_SYSTEM = re.compile(
    r"lib(stdc\+\+|gcc_s|fontconfig|freetype|g(lib|thread)-2\.0|dbus-1|cups|X11(-xcb)?)\.so"
)
# ONNX Runtime's Python module has all of it inside, so this copy for C programs is never loaded.
_ONNXRUNTIME_FOR_C = re.compile(r"libonnxruntime\.(so|\d)")
_LOADED_BY_NAME = re.compile(r"(lib)?(python3|onnxruntime_providers_shared)")
_LICENCE = re.compile(r"/licenses/|^onnxruntime/(LICENSE|ThirdPartyNotices)")
_PYTHON_PACKAGES = (
    "numpy",
    "onnxruntime",
    "pillow",
    "platformdirs",
    "tzdata",
    "charset-normalizer",
    "filelock",
    "ijson",
    "python-dateutil",
    *(["jeepney"] if sys.platform == "linux" else []),
)


def pruned(binaries: list[Entry], datas: list[Entry]) -> tuple[list[Entry], list[Entry]]:
    """Drop unused Qt plugins and translations, and every library that only they needed."""
    binaries = [entry for entry in binaries if _is_wanted(entry[0].replace("\\", "/"))]
    if sys.platform != "darwin":  # There Qt is frameworks, whose links must stay whole.
        binaries = _without_orphans(binaries)
    kept = {Path(place).name for place, _, _ in binaries}
    datas = [
        (place, source, kind)
        for place, source, kind in datas
        if "translations" not in Path(place).parts
        and not _ONNXRUNTIME_FOR_C.search(place)
        and (kind != "SYMLINK" or sys.platform == "darwin" or Path(source).name in kept)
    ]
    return binaries, datas


def with_python_stripped(binaries: list[Entry]) -> list[Entry]:
    """A Python built from source carries its debugging symbols. Wheels come without them."""
    stripped = []
    for place, source, kind in binaries:
        if place.startswith("libpython") or "lib-dynload" in place:
            copy = str(WORK / Path(place).name)
            subprocess.run(["strip", "--strip-unneeded", "-o", copy, source], check=True)
            source = copy
        stripped.append((place, source, kind))
    return stripped


def licences(binaries: Iterable[Entry]) -> list[Entry]:
    """The licences of the Python packages and the system libraries that were gathered."""
    homes = (Path(sysconfig.get_path("stdlib")), Path(sys.base_prefix))
    files = {"python": [path for home in homes for path in home.glob("LICENSE*.txt")][:1]}
    for name in _PYTHON_PACKAGES:
        listed = importlib.metadata.files(name) or []
        files[name] = [Path(str(f.locate())) for f in listed if _LICENCE.search(f.as_posix())]
    for package in _debian_packages(source for _, source, _ in binaries):
        files[package] = list(Path("/usr/share/doc", package).glob("copyright"))
    entries = []
    for name, paths in files.items():
        if paths:
            joined = WORK / f"{name}.txt"
            joined.write_text(
                "\n\n".join(path.read_text("utf-8", "replace") for path in paths), "utf-8"
            )
            entries.append((f"wordhive/data/resources/licences/{name}.txt", str(joined), "DATA"))
    return entries


def _is_wanted(place: str) -> bool:
    if "/plugins/" in place:
        return bool(_PLUGINS_USED.search(place))
    is_spare = _ONNXRUNTIME_FOR_C.search(place) or place.endswith("opengl32sw.dll")
    return not (is_spare or _FROM_THE_SYSTEM.search(place))


def _without_orphans(binaries: list[Entry]) -> list[Entry]:
    by_name = {Path(entry[0]).name.lower(): entry for entry in binaries}
    pending = [
        name
        for name, (place, _, kind) in by_name.items()
        if kind == "EXTENSION" or "plugins" in Path(place).parts or _LOADED_BY_NAME.match(name)
    ]
    needed: set[str] = set()
    while pending:
        name = pending.pop()
        if name in by_name and name not in needed:
            needed.add(name)
            pending += _direct_imports(by_name[name][1])
    return [entry for entry in binaries if Path(entry[0]).name.lower() in needed]


def _direct_imports(path: str) -> list[str]:
    if sys.platform == "linux":
        # PyInstaller asks ldd, which also lists what the system's own libraries need.
        dump = subprocess.run(["objdump", "-p", path], capture_output=True, text=True, check=True)
        return [name.lower() for name in re.findall(r"NEEDED\s+(\S+)", dump.stdout)]
    return [Path(name).name.lower() for name, _ in get_imports(path)]


def _debian_packages(sources: Iterable[str]) -> set[str]:
    names = [
        f"*/{Path(source).name}" for source in sources if source.startswith(("/lib", "/usr/lib"))
    ]
    if not (names and shutil.which("dpkg")):
        return set()
    found = subprocess.run(
        ["dpkg", "--search", *names], capture_output=True, text=True, check=False
    )
    return {line.partition(":")[0] for line in found.stdout.splitlines()}
