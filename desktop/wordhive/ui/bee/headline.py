"""The panel's first answer, large: how much is missing. Genius and Queen Bee turn it to honey."""

from PySide6.QtWidgets import QFrame

from wordhive.bee.ranks import GENIUS, QUEEN_BEE
from wordhive.bee.solution import Solution
from wordhive.phrases import counted
from wordhive.ui.bee.listing import Scene
from wordhive.ui.widgets.controls import column, label, set_role


class Headline(QFrame):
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
    details = f"{found} found, of {totals.words:,} · {solution.pangrams_found} of {pangrams}"
    answer = f"You missed {left}" if scene.looks_back else f"{about}{left} to find"
    return answer, details
