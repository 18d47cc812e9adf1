"""Layouts that fold into one column when the window is narrow."""

from collections.abc import Iterable

from PySide6.QtCore import QEvent, QObject, QRect, Qt
from PySide6.QtGui import QKeyEvent, QResizeEvent
from PySide6.QtWidgets import QScrollArea, QWidget

from wordhive.ui.widgets.controls import STRETCH, button, column, frame, row
from wordhive.ui.workspace import Workspace

NARROW = 680
"""With less width than this, what stood side by side is stacked."""
_GAP = 16
_SMALL_GAP = 4
_SHARE_OF_HEIGHT = 0.3
"""What a folded pad gets of a narrow window, unless it needs more."""


class Foldable(QWidget):
    """A puzzle with keys or buttons that can be put away."""

    keys_name: str

    def show_keys(self, is_shown: bool) -> bool:
        """Says whether it has any to put away just now."""
        raise NotImplementedError


class Folding(QScrollArea):
    """A pad over a line of options, and a panel beside or below them.

    It places them itself, so that nothing in the panel can move the pad, and so that both
    shrink as far as they can before anything scrolls.
    """

    def __init__(
        self, pad: Foldable, panel: QWidget, options: Iterable[QWidget], workspace: Workspace
    ) -> None:
        super().__init__()
        self._pad, self._panel, self._workspace = pad, panel, workspace
        self._pads_share = 0.5
        self._unfold = button("", self._arrange, "link")
        self._unfold.setCheckable(True)
        self._first = frame(column((row(pad), 1), row(*options, STRETCH, self._unfold), spacing=4))
        # Asking Qt for its own viewport would load every class of widget, and slow the start.
        self._view, self._content = QWidget(), QWidget()
        self.setViewport(self._view)
        for part in (self._first, panel):
            part.setParent(self._content)
        self.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.setWidget(self._content)
        workspace.following_switched.connect(self._arrange)

    def share_width(self, pads_share: float) -> None:
        if pads_share != self._pads_share:
            self._pads_share = pads_share
            self._arrange()

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        # A scroll area already watches its content.
        if event.type() == QEvent.Type.LayoutRequest:
            self._arrange()
        return super().eventFilter(watched, event)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        event.ignore()  # The arrows are the puzzle's.

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        self._arrange()

    def _arrange(self) -> None:
        width, height, is_narrow = self._view.width(), self._view.height(), self.width() < NARROW
        folds = is_narrow or self._workspace.is_following
        is_unfolded = self._unfold.isChecked()
        self._unfold.setVisible(self._pad.show_keys(is_unfolded or not folds) and folds)
        self._unfold.setText(f"{'Hide' if is_unfolded else 'Show'} {self._pad.keys_name}")
        self._unfold.setAccessibleName(self._unfold.text())
        least = self._first.minimumSizeHint()
        if is_narrow:
            # Of the window, since the page's own height changes with the status line.
            share = round(self.window().height() * _SHARE_OF_HEIGHT)
            first = QRect(0, 0, width, max(least.height(), share))
            top = first.height() + _SMALL_GAP
            second = QRect(0, top, width, height - top)
        else:
            share = round((self.width() - _GAP) * self._pads_share)
            first = QRect(0, 0, max(least.width(), share), max(least.height(), height))
            second = QRect(first.width() + _GAP, 0, width - first.width() - _GAP, first.height())
        if (least_height := _least_height(self._panel, second.width())) > second.height():
            # The page must scroll, so the panel gets all its height, and seldom scrolls as well.
            second.setHeight(max(least_height, height))
        self._first.setGeometry(first)
        self._panel.setGeometry(second)
        self._content.resize(width, second.bottom() + 1)


def _least_height(widget: QWidget, width: int) -> int:
    layout = widget.layout()
    wrapped = layout.minimumHeightForWidth(width) if layout else -1
    return wrapped if wrapped > 0 else widget.minimumSizeHint().height()


def scroll_to(widget: QWidget) -> None:
    """In a very low window it may lie below the fold."""
    for folding in widget.window().findChildren(Folding):
        folding.ensureWidgetVisible(widget, 0, 0)
