"""The words that fit, and beside them those that try the most new letters."""

from PySide6.QtWidgets import QWidget

from wordhive.job import Job
from wordhive.phrases import percent
from wordhive.ui.widgets.controls import column, frame, label, row
from wordhive.ui.widgets.table import Column
from wordhive.ui.wordle.word_table import WordTable
from wordhive.ui.workspace import Workspace
from wordhive.wordle.odds import Candidates
from wordhive.wordle.solution import Solution


class CandidatesView(QWidget):
    def __init__(self, workspace: Workspace) -> None:
        super().__init__()
        self._candidates: Candidates | None = None
        self._finding_fresh = workspace.task(workspace.searching, self)
        chance = Column("Chance", self._chance, is_figure=True, bar=self._share_of_likeliest)
        self.table = WordTable("Possible answers", self._word, [chance])
        self.fresh = WordTable("New letters", str)
        self._finding_fresh.slow.connect(self.fresh.set_dimmed)
        self._title = label(role="heading")
        fresh_title = label("New letters", "heading")
        fresh_title.setToolTip("The words that try the most letters not yet tried")
        self._no_fresh = label(
            "No word that you may play has only new letters.", "muted", wrap=True
        )
        self._fresh_pane = frame(column(fresh_title, self._no_fresh, (self.fresh, 1), spacing=3))
        candidates = column(self._title, (self.table, 1), spacing=3)
        self.setLayout(row((candidates, 5), (self._fresh_pane, 3), spacing=10))

    def show_solution(self, solution: Solution, *, with_fresh: bool) -> None:
        count = len(solution.candidates.words)
        self._candidates = solution.candidates
        self._title.setText(f"Possible answers ({count:,})")
        self.table.fit_words(solution.clues.length)
        self.table.show_items(range(count))
        self._fresh_pane.setVisible(with_fresh)

    def find_fresh_words(self, solution: Solution) -> None:
        def legal_words(job: Job) -> list[str]:
            words = solution.solver.fresh_words(solution.clues, job)
            return [word for word in words if not solution.rule_against(word)]

        self._finding_fresh.start(legal_words, self._show_fresh)

    def clear(self) -> None:
        self._finding_fresh.cancel()
        self.table.show_items(())
        self.fresh.show_items(())

    def _show_fresh(self, words: list[str]) -> None:
        self._no_fresh.setVisible(not words)
        self.fresh.show_items(words)

    def _word(self, place: int) -> str:
        return self._candidates.words[place] if self._candidates else ""

    def _chance(self, place: int) -> str:
        return percent(self._candidates.chances[place]) if self._candidates else ""

    def _share_of_likeliest(self, place: int) -> float:
        chances = self._candidates.chances if self._candidates else [1.0]
        return float(chances[place] / chances[0])
