"""How the player stands: what is missing, the rank so far, and the way to the next."""

from functools import partial

from PySide6.QtCore import QPointF, Qt, Signal
from PySide6.QtGui import QColor, QPainter, QPaintEvent, QPen
from PySide6.QtWidgets import QFrame, QLineEdit, QMenu, QWidget, QWidgetAction

from wordhive.bee.progress import Headline, to_go
from wordhive.bee.ranks import RANKS
from wordhive.bee.solution import Solution
from wordhive.phrases import counted
from wordhive.ui.theme import theme
from wordhive.ui.widgets.controls import button, column, label, named, row, set_role


class HeadlineView(QFrame):
    """The first answer, large: how much is missing. Genius and Queen Bee turn it to honey."""

    def __init__(self) -> None:
        super().__init__()
        self._answer = label(role="heading", wrap=True, scale=1.4)
        self._details = label(wrap=True)
        self._details.setToolTip("A pangram uses all seven letters. Bingo: each starts a word.")
        layout = column(self._answer, self._details, spacing=0)
        layout.setContentsMargins(8, 2, 8, 3)
        self.setLayout(layout)

    def show_headline(self, headline: Headline) -> None:
        answer, details, is_moment = headline
        self._answer.setText(answer)
        self._details.setText(details)
        set_role(self, "moment" if is_moment else "")
        set_role(self._answer, "honeyed heading" if is_moment else "heading")
        set_role(self._details, "honeyed" if is_moment else "muted")


class RankBar(QWidget):
    corrected = Signal(str)
    """The game's own rank or Genius score, as the player gave it."""

    def __init__(self) -> None:
        super().__init__()
        self._rank = label(role="heading")
        self._to_go = label(role="muted", wrap=True)
        self._track = _Track()
        tip = "Give the game's own rank, or the points that it asks for Genius"
        self._correct = button("Set rank…", self._ask, "link", tip)
        reached = row(self._rank, (self._track, 1), spacing=12)
        self.setLayout(column(reached, row((self._to_go, 1), self._correct), spacing=0))
        self.setContentsMargins(4, 0, 0, 0)

    def show_rank(self, solution: Solution, *, can_correct: bool) -> None:
        standing, about = solution.standing, "" if solution.has_known_points else "about "
        self._rank.setText(f"{standing.title}, {counted(standing.score, 'point')}")
        self._to_go.setText(to_go(solution))
        self._correct.setVisible(can_correct)
        self.setAccessibleName(f"Rank: {self._rank.text()}. {self._to_go.text()}")
        steps = (f"{rank}: {about}{counted(standing.threshold(rank), 'point')}" for rank in RANKS)
        self._track.setToolTip("\n".join(steps))
        self._track.reached = RANKS.index(standing.rank)
        self._track.update()

    def _ask(self) -> None:
        menu = QMenu(self)
        menu.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        field = named(QLineEdit(), "The game's rank or Genius score")
        field.setPlaceholderText("Points for Genius, or a rank")
        field.setMinimumWidth(field.fontMetrics().horizontalAdvance(field.placeholderText()) + 24)
        field.returnPressed.connect(lambda: self.corrected.emit(field.text()))
        field.returnPressed.connect(menu.close)
        typed = QWidgetAction(menu)
        typed.setDefaultWidget(field)
        menu.addAction(typed)
        for rank in reversed(RANKS):
            menu.addAction(f"The game says {rank}", partial(self.corrected.emit, rank))
        menu.popup(self._correct.mapToGlobal(self._correct.rect().bottomLeft()))
        field.setFocus()


class _Track(QWidget):
    reached = 0

    def paintEvent(self, event: QPaintEvent) -> None:
        colours, largest = theme(), 6.5
        step = (self.width() - 2 * largest) / (len(RANKS) - 1)
        stops = [QPointF(largest + step * n, self.height() / 2) for n in range(len(RANKS))]
        painter = QPainter(self)
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        for colour, passed in ((colours.line, stops), (colours.honey, stops[: self.reached + 1])):
            painter.setPen(QPen(QColor(colour), 2))
            painter.drawLine(passed[0], passed[-1])
            painter.setPen(Qt.PenStyle.NoPen)
            painter.setBrush(QColor(colour))
            for stop in passed:
                painter.drawEllipse(stop, 3.5, 3.5)
        painter.drawEllipse(stops[self.reached], largest, largest)
