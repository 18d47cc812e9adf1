"""The panel of results, drawn from a Scene. Of its counts and lists, only one shows and scrolls."""

from functools import partial

from PySide6.QtCore import QEvent, QModelIndex, QPoint, Qt, Signal
from PySide6.QtGui import QKeySequence, QResizeEvent, QShortcut
from PySide6.QtWidgets import QApplication, QLineEdit, QPushButton, QStackedWidget, QWidget

from wordhive.bee.scene import Card, Scene
from wordhive.bee.solution import EVERY_WORD
from wordhive.ui.bee.chips import ChipView, MeaningList, WordGrid
from wordhive.ui.bee.count_tables import CountTables
from wordhive.ui.bee.standing import HeadlineView, RankBar
from wordhive.ui.bee.word_card import WordCard
from wordhive.ui.theme import icon
from wordhive.ui.widgets.controls import button, column, named, row, yielding

_LONGEST_BEGINNING = 24
_LINES_FOR_ALL = 22
"""In a lower panel, the rank makes way for a clue or a word, and a tip for the list."""


class Results(QWidget):
    picked = Signal(object)
    """A chip's value."""
    menu_wanted = Signal(str, QPoint)

    def __init__(self) -> None:
        super().__init__()
        self._headline, self.card, self.rank = HeadlineView(), WordCard(), RankBar()
        self.shows_counts = _switch("Grid", "Count the words by their first letters and lengths")
        self.shows_counts.setAccessibleName("Grid and pairs")
        self.hides_found = _switch("Hide found", "List only the words that are missing")
        self._widen = button("", partial(self.picked.emit, EVERY_WORD), "small", "Show all words")
        self._widen.setAccessibleName("Show all words")
        self._widen.setIcon(icon("close"))
        self.beginning = named(QLineEdit(), "Does anything start with")
        self.beginning.setPlaceholderText("Does anything start with…?")
        self.beginning.setMaxLength(_LONGEST_BEGINNING)
        escape = QShortcut(QKeySequence(Qt.Key.Key_Escape), self.beginning, self._leave_beginning)
        escape.setContext(Qt.ShortcutContext.WidgetShortcut)
        tools = row(
            self.shows_counts, self.hides_found, self._widen, (self.beginning, 1), spacing=4
        )
        tools.addStretch(0)

        self._counts = CountTables()
        self.words, self._meanings = WordGrid("Words"), MeaningList("Words")
        self._views = [self.words, self._meanings, *self._counts.views]
        for view in self._views:
            view.picked.connect(partial(self._on_pick, view))
            view.menu_wanted.connect(partial(self._on_menu, view))
        self._body = yielding(_Body(), self.words.row_height)
        for page in (self.words, self._meanings, self._counts):
            self._body.addWidget(page)
        self._has_word = self._is_a_tip = False
        parts = self._headline, tools, (self._body, 1), self.card, self.rank
        self.setLayout(column(*parts, spacing=4))

    def show_scene(self, scene: Scene) -> None:
        asked = scene.asked
        self._headline.show_headline(scene.headline)
        self.rank.show_rank(scene.solution, can_correct=scene.takes_correction)
        for switch, is_on in (
            (self.shows_counts, asked.counts),
            (self.hides_found, asked.hides_found),
        ):
            switch.setVisible(scene.lists_missing)
            switch.setChecked(is_on)
        self._widen.setVisible(bool(asked.selection))
        self._widen.setText(str(asked.selection))
        self.beginning.setVisible(
            not (scene.looks_back or (asked.selection and scene.lists_missing))
        )
        if not asked.beginning and any(map(str.isalpha, self.beginning.text())):
            self._leave_beginning()
        # A view that is out of sight is emptied, so that it holds no secret.
        tables, lines = scene.tables, scene.lines
        self._counts.show_counts(tables or ((), ()), [] if scene.lists_missing else scene.groups)
        self._meanings.show_lines(lines, scene.word)
        self.words.show_groups([] if tables or lines else scene.groups)
        self._body.setCurrentWidget(
            self._counts if tables else self._meanings if lines else self.words
        )
        for view in self._views:
            view.takes_enter = not asked.spelling
        self.card.show_card(card := scene.card)
        self._has_word, self._is_a_tip = bool(scene.word), card.is_a_tip
        self._make_room()
        # Now, or the words would be painted before the card has its height, and again after.
        QApplication.sendPostedEvents(None, QEvent.Type.LayoutRequest)

    def clear(self) -> None:
        self.words.show_groups([])
        self._meanings.show_lines([], "")
        self._counts.show_counts(((), ()), [])
        self.card.show_card(Card())
        self.beginning.clear()

    def set_dimmed(self, dimmed: bool) -> None:
        for view in self._views:
            if dimmed != (view.opacity < 1):  # Or each solve would paint every word again.
                view.set_dimmed(dimmed)

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._make_room()

    def _leave_beginning(self) -> None:
        """Letters then go to the hive again."""
        self.beginning.clear()
        self.beginning.clearFocus()

    def _make_room(self) -> None:
        is_low = self.height() < _LINES_FOR_ALL * self.fontMetrics().height()
        self.rank.setVisible(not (is_low and self._has_word))
        if self._is_a_tip:
            self.card.setHidden(is_low)

    def _on_pick(self, view: ChipView, index: QModelIndex) -> None:
        if (value := view.chip(index).value) is not None:
            self.picked.emit(value)

    def _on_menu(self, view: ChipView, index: QModelIndex, where: QPoint) -> None:
        if isinstance(word := view.chip(index).value, str):
            self.menu_wanted.emit(word, where)


class _Body(QStackedWidget):
    """Its pages end with a whole row."""

    def resizeEvent(self, event: QResizeEvent) -> None:
        for page in map(self.widget, range(self.count())):
            if isinstance(page, WordGrid | CountTables):
                page.setMaximumHeight(self.height() - self.height() % page.row_height)


def _switch(text: str, tip: str) -> QPushButton:
    made = button(text, lambda: None, "small", tip)
    made.setCheckable(True)
    return made
