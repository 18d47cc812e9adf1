"""Colours by meaning, each with a light and a dark value."""

from dataclasses import asdict, dataclass, replace
from functools import cache
from string import Template

from PySide6.QtCore import QObject, Qt
from PySide6.QtGui import QColor, QFont, QGuiApplication, QIcon, QPalette
from PySide6.QtWidgets import QApplication, QWidget

from wordhive.bundle import RESOURCES
from wordhive.profile.settings import Scheme
from wordhive.ui.workspace import Workspace
from wordhive.wordle.colours import GREEN, YELLOW

ICONS = RESOURCES / "icons"


@dataclass(frozen=True)
class Theme:
    """The defaults are the light theme's."""

    is_dark: bool = False
    page: str = "#ffffff"
    panel: str = "#f6f6f4"
    hover: str = "#e9e9e6"
    line: str = "#d3d6da"
    text: str = "#1a1a1b"
    muted: str = "#65696b"
    faint: str = "#b4b7ba"
    focus: str = "#2a6fdb"
    problem: str = "#b3261e"
    problem_ground: str = "#fdecea"
    note_ground: str = "#fdf6cd"
    found_ground: str = "#dcecd9"
    key: str = "#d3d6da"
    green: str = "#6aaa64"
    yellow: str = "#c9b458"
    grey: str = "#787c7e"
    honey: str = "#f7da21"
    watching: str = "#2a6fdb"
    cell: str = "#e6e6e6"
    ink: str = "#1a1a1b"
    high_contrast: bool = False

    def tile(self, colour: str) -> tuple[str, str]:
        """The fill and the letter's colour for a Wordle colour."""
        if colour not in (GREEN, YELLOW):
            return self.grey, "#ffffff"
        fill = self.green if colour == GREEN else self.yellow
        return fill, self.ink if self.high_contrast else "#ffffff"


LIGHT = Theme()
DARK = Theme(
    is_dark=True,
    page="#121213",
    panel="#1e1e20",
    hover="#303033",
    line="#434346",
    text="#f3f3f3",
    muted="#a3a5a7",
    faint="#5c5d60",
    focus="#7ab0ff",
    problem="#ff9c94",
    problem_ground="#43211f",
    note_ground="#3a3412",
    found_ground="#263d25",
    key="#737576",
    green="#538d4e",
    yellow="#b59f3b",
    grey="#3a3a3c",
)


def theme() -> Theme:
    """The theme in use."""
    application = QApplication.instance()
    return (application and application.property("theme")) or LIGHT


@cache
def icon(name: str) -> QIcon:
    made = QIcon(str(ICONS / f"{name}.svg"))
    # Qt's own greying depends on the palette, and on a dark one comes out brighter.
    if (faded := ICONS / "disabled" / f"{name}.svg").exists():
        made.addFile(str(faded), mode=QIcon.Mode.Disabled)
    return made


def bold(font: QFont, pixels: float | None = None) -> QFont:
    heavy = QFont(font)
    heavy.setBold(True)
    if pixels:
        heavy.setPixelSize(max(1, round(pixels)))
    return heavy


class ThemeKeeper(QObject):
    """Keeps a window in the colours that the settings and the system ask for."""

    def __init__(self, workspace: Workspace, window: QWidget) -> None:
        super().__init__(window)
        self._workspace = workspace
        self._window = window
        self._applied: Theme | None = None
        workspace.settings_changed.connect(self._apply)
        QGuiApplication.styleHints().colorSchemeChanged.connect(self._apply)
        self._apply()

    def _apply(self) -> None:
        settings = self._workspace.settings
        hints = QGuiApplication.styleHints()
        schemes = {Scheme.LIGHT: Qt.ColorScheme.Light, Scheme.DARK: Qt.ColorScheme.Dark}
        # This recolours the title bar too, and "unknown" hands the choice back to the system.
        hints.setColorScheme(schemes.get(settings.scheme, Qt.ColorScheme.Unknown))
        scheme = schemes.get(settings.scheme, hints.colorScheme())
        wanted = DARK if scheme == Qt.ColorScheme.Dark else LIGHT
        if settings.high_contrast:
            wanted = replace(wanted, green="#f5793a", yellow="#85c0f9", high_contrast=True)
        if wanted != self._applied and (application := QApplication.instance()):
            self._applied = wanted
            application.setProperty("theme", wanted)
            QApplication.setPalette(_palette(wanted))
            sheet = Template((RESOURCES / "style.qss").read_text("utf-8"))
            self._window.setStyleSheet(sheet.substitute(asdict(wanted), icons=ICONS.as_posix()))


def _palette(colours: Theme) -> QPalette:
    role = QPalette.ColorRole
    palette = QPalette(QColor(colours.panel), QColor(colours.page))
    texts = (role.WindowText, role.Text, role.ButtonText)
    for roles, colour in (
        ((*texts, role.ToolTipText, role.HighlightedText), colours.text),
        ((role.Base,), colours.page),
        ((role.AlternateBase, role.ToolTipBase), colours.panel),
        ((role.Highlight,), colours.line),
        ((role.PlaceholderText,), colours.muted),
        ((role.Link, role.Accent), colours.focus),
    ):
        for each in roles:
            palette.setColor(each, QColor(colour))
    for each in texts:
        palette.setColor(QPalette.ColorGroup.Disabled, each, QColor(colours.muted))
    return palette
