"""The panel of results: what is missing, the words at the chosen level of help, and the rank."""

from functools import partial

from PySide6.QtCore import QModelIndex, QPoint, Signal
from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QPushButton, QStackedWidget, QWidget

from wordhive.bee.game import BeeGame
from wordhive.bee.solution import EVERY_WORD, Selection
from wordhive.help_level import HelpLevel
from wordhive.ui.bee.chips import ChipView, ClueList, WordGrid
from wordhive.ui.bee.count_tables import CountTables
from wordhive.ui.bee.listing import FOLD, Listing, Scene, Secret
from wordhive.ui.bee.standing import Headline, RankBar
from wordhive.ui.bee.word_card import WordCard
from wordhive.ui.session import Session
from wordhive.ui.theme import icon
from wordhive.ui.widgets.controls import STRETCH, button, column, frame, row, yielding
from wordhive.ui.workspace import Workspace

_MOST_FOR_COUNTS = 0.42
"""Of the height, where the list matters more."""


class Results(QWidget):
    word_picked = Signal(str)
    menu_wanted = Signal(str, QPoint)

    def __init__(self, session: Session[BeeGame], workspace: Workspace) -> None:
        super().__init__()
        self._workspace = workspace
        self.unfolded = False
        self._scene: Scene | None = None
        self._spelling = ""
        self._selection = EVERY_WORD

        self.headline, self.card, self._rank = Headline(), WordCard(session), RankBar()
        self._counts = CountTables()
        self._counts.selected.connect(self._select)
        self._shows_counts = self._switch("Grid and pairs", "Click a count to narrow the list")
        self._hides_found = self._switch("Hide found", "List only the words that are missing")
        self._hides_found.toggled.connect(lambda on: workspace.configure(hides_found_words=on))
        workspace.settings_changed.connect(self._follow_settings)
        self._follow_settings()
        self._widen = button("", partial(self._select, EVERY_WORD), "small", "Show all words")
        self._widen.setAccessibleName("Show all words")
        self._widen.setIcon(icon("close"))
        self._tools = frame(row(self._shows_counts, self._hides_found, STRETCH, self._widen))

        self._words, self._clues = WordGrid("Words"), ClueList("Words")
        self._lists = yielding(QStackedWidget(), self._words.row_height)
        for view in (self._words, self._clues):
            view.picked.connect(partial(self._on_pick, view))
            view.menu_wanted.connect(partial(self._on_menu, view))
            self._lists.addWidget(view)
        parts = self.headline, self._tools, self._counts, (self._lists, 1), self.card, self._rank
        self.setLayout(column(*parts))

    def show_scene(self, scene: Scene, spelling: str) -> None:
        if self._scene and self._scene.level != scene.level:
            self._scroll_to_top()
        self._scene, self._spelling = scene, spelling
        solution = scene.solution
        self.headline.show_scene(scene)
        self._rank.setVisible(solution.totals.points > 0)
        self._rank.show_standing(solution.standing, is_estimate=solution.is_estimate)
        self._draw()

    def clear(self) -> None:
        self._scene, self._selection = None, EVERY_WORD
        self._words.show_groups([])
        self._clues.show_lines([])
        self.card.clear()

    def set_dimmed(self, dimmed: bool) -> None:
        self._words.set_dimmed(dimmed)
        self._clues.set_dimmed(dimmed)

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._share_height()

    def _share_height(self) -> None:
        is_counts = self._scene is not None and self._scene.level == HelpLevel.COUNTS
        self._counts.setMaximumHeight(round(self.height() * (1 if is_counts else _MOST_FOR_COUNTS)))

    def _switch(self, text: str, tip: str) -> QPushButton:
        made = button(text, self._draw, "small", tip)
        made.setCheckable(True)
        return made

    def _follow_settings(self) -> None:
        if self._hides_found.isChecked() != self._workspace.settings.hides_found_words:
            self._hides_found.toggle()
            self._draw()

    def _draw(self) -> None:
        if not (scene := self._scene):
            return
        is_counts = scene.level == HelpLevel.COUNTS
        self._tools.setVisible(not is_counts)
        self._widen.setVisible(bool(self._selection))
        self._widen.setText(str(self._selection))
        self._counts.setVisible(is_counts or self._shows_counts.isChecked())
        self._share_height()
        if not self._counts.isHidden():
            self._counts.show_counts(scene.solution.missing_counts, self._selection)
        self.card.show_scene(scene, self._selection)
        listing = Listing(scene, self._selection, self._hides_found.isChecked(), self._spelling)
        # The view that is out of sight is emptied, so that it holds no secret.
        if scene.looks_back or scene.level == HelpLevel.HINTS:
            self._words.show_groups([])
            self._lists.setCurrentWidget(self._clues)
            lines = listing.missed() if scene.looks_back else listing.clues()
            self._clues.show_lines(lines, self.card.picked)
        else:
            self._clues.show_lines([])
            self._lists.setCurrentWidget(self._words)
            groups = listing.found() if is_counts else listing.answers(unfolded=self.unfolded)
            self._words.show_groups(groups)

    def _select(self, selection: Selection) -> None:
        """A second click on a count shows every word again."""
        self._selection = EVERY_WORD if selection == self._selection else selection
        self.card.pick(None)
        self._scroll_to_top()
        self._draw()

    def _scroll_to_top(self) -> None:
        self._words.scrollToTop()
        self._clues.scrollToTop()

    def _on_pick(self, view: ChipView, index: QModelIndex) -> None:
        value = view.chip(index).value
        if value is FOLD:
            self.unfolded = not self.unfolded
            self._draw()
            if self.unfolded:
                view.verticalScrollBar().setValue(index.row())
        elif isinstance(value, str | Secret):
            self.card.pick(value)
            self._draw()
            # A line is clicked in order to read it, so only the grid marks and unmarks words.
            if view is self._words:
                self.word_picked.emit(value)

    def _on_menu(self, view: ChipView, index: QModelIndex, where: QPoint) -> None:
        if isinstance(word := view.chip(index).value, str):
            self.menu_wanted.emit(word, where)
