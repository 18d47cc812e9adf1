"""How the player stands: what is missing, the rank so far, and the way to the next."""

from PySide6.QtCore import QPointF, Qt
from PySide6.QtGui import QColor, QPainter, QPaintEvent, QPen
from PySide6.QtWidgets import QFrame, QWidget

from wordhive.bee.hive import is_pangram
from wordhive.bee.ranks import GENIUS, PERCENTAGES, QUEEN_BEE, Standing
from wordhive.bee.solution import Solution
from wordhive.phrases import counted
from wordhive.ui.bee.listing import Scene
from wordhive.ui.theme import theme
from wordhive.ui.widgets.controls import column, label, row, set_role

_RANKS = list(PERCENTAGES)


class Headline(QFrame):
    """The first answer, large: how much is missing. Genius and Queen Bee turn it to honey."""

    def __init__(self) -> None:
        super().__init__()
        self._celebrated: frozenset[str] | None = None
        self._answer = label(role="heading", wrap=True, scale=1.5)
        self._details = label(wrap=True)
        self._details.setToolTip("A pangram uses all seven letters. Bingo: each starts a word.")
        layout = column(self._answer, self._details, spacing=1)
        layout.setContentsMargins(8, 4, 8, 5)
        self.setLayout(layout)

    def celebrate(self, solution: Solution) -> None:
        """The moment lasts until the found words next change."""
        self._celebrated = solution.found

    def show_scene(self, scene: Scene) -> None:
        solution = scene.solution
        if solution.found != self._celebrated:
            self._celebrated = None
        is_moment = solution.is_queen_bee or bool(self._celebrated and not scene.looks_back)
        answer, details = _moment(solution) if is_moment else _standing(scene)
        self._answer.setText(answer)
        self._details.setText(details)
        set_role(self, "moment" if is_moment else "")
        set_role(self._answer, "honeyed heading" if is_moment else "heading")
        set_role(self._details, "honeyed" if is_moment else "muted")


def _moment(solution: Solution) -> tuple[str, str]:
    rank = QUEEN_BEE if solution.is_queen_bee else GENIUS
    words, points = counted(len(solution.found), "word"), counted(solution.standing.score, "point")
    if solution.is_estimate:
        return f"{rank}, by our count!", f"{words}, {points}. Paste the day's hints to be sure."
    if solution.is_queen_bee:
        return f"{rank}!", f"You found every word: {words}, {points}."
    return f"{rank}!", f"{words}, {points}. {solution.words_left} more for {QUEEN_BEE}."


def _standing(scene: Scene) -> tuple[str, str]:
    solution, totals = scene.solution, scene.solution.totals
    about = "About " if solution.is_estimate else ""
    pangrams = counted(totals.pangrams, "pangram")
    if not solution.found:
        whole = f"{counted(totals.words, 'word')}, {counted(totals.points, 'point')}"
        bingo = ["bingo"] if totals.bingo else []
        source = ["from the hints"] if totals.from_hints else []
        return about + whole, " · ".join([pangrams, *bingo, *source])
    found, left = counted(len(solution.found), "word"), counted(solution.words_left, "word")
    pangrams_found = sum(map(is_pangram, solution.found))
    details = f"{found} found, of {totals.words:,} · {pangrams_found} of {pangrams}"
    answer = f"You missed {left}" if scene.looks_back else f"{about}{left} to find"
    return answer, details


class RankBar(QWidget):
    def __init__(self) -> None:
        super().__init__()
        self._rank = label(role="heading")
        self._to_go = label(role="muted", wrap=True)
        self._track = _Track()
        reached = row(self._rank, (self._track, 1), spacing=12)
        self.setLayout(column(reached, self._to_go, spacing=0))

    def show_standing(self, standing: Standing, *, is_estimate: bool) -> None:
        self._rank.setText(f"{standing.rank}, {counted(standing.score, 'point')}")
        self._to_go.setText(_to_go(standing, is_estimate))
        self.setAccessibleName(f"Rank: {self._rank.text()}. {self._to_go.text()}")
        self._track.setToolTip(
            "\n".join(f"{rank}: {counted(standing.threshold(rank), 'point')}" for rank in _RANKS)
        )
        self._track.reached = _RANKS.index(standing.rank)
        self._track.update()


def _to_go(standing: Standing, is_estimate: bool) -> str:
    goal = standing.next_rank
    if goal is None:
        return "The top rank"
    text = f"{counted(standing.points_to(goal), 'point')} to {goal}"
    if goal != GENIUS and standing.points_to(GENIUS):
        text += f", {standing.points_to(GENIUS):,} to {GENIUS}"
    return f"About {text}" if is_estimate else text


class _Track(QWidget):
    reached = 0

    def paintEvent(self, event: QPaintEvent) -> None:
        colours, largest = theme(), 6.5
        step = (self.width() - 2 * largest) / (len(_RANKS) - 1)
        stops = [QPointF(largest + step * n, self.height() / 2) for n in range(len(_RANKS))]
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
