"""What lies under the recommendation, a tab at a time."""

from collections.abc import Callable
from functools import partial
from typing import Any

from PySide6.QtCore import Qt
from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QBoxLayout, QCheckBox, QWidget

from wordhive.phrases import counted, percent
from wordhive.ui.widgets.controls import (
    STRETCH,
    Choices,
    button,
    column,
    frame,
    label,
    row,
    show_only,
)
from wordhive.ui.widgets.folding import scroll_to
from wordhive.ui.widgets.table import Column
from wordhive.ui.wordle.panel.advice import Trial
from wordhive.ui.wordle.panel.words import GroupsTable, Owner, PlayingTable
from wordhive.ui.workspace import Workspace
from wordhive.wordle.advice.adviser import Advice
from wordhive.wordle.groups import Group, groups
from wordhive.wordle.odds import Candidates
from wordhive.wordle.screen import Screen, Tab
from wordhive.wordle.solution import Solution

_MOST_LETTERS_AT_FULL_WIDTH = 9
_FIGURES_OF_A_GUESS = (
    Column(
        "Guesses to finish",
        lambda guess: f"{guess.expected:.2f}",
        is_figure=True,
        tip="On average, this one counted. A guess that risks the game ranks lower.",
    ),
    Column(
        "Wins now",
        lambda guess: percent(guess.win_chance) if guess.possible else "no",
        widest="100%",
        is_figure=True,
        tip="The chance that this is the answer. A word with none may still tell you most.",
    ),
)


class Explorer(QWidget):
    def __init__(self, owner: Owner) -> None:
        super().__init__()
        self._owner = owner
        self._solution: Solution
        self._candidates: Candidates
        self._board, self._tab, self._first_tab = 0, Tab.LIKELY, Tab.LIKELY
        self._guesses: tuple[str, ...] = ()
        self._word = ""
        """Whose groups are shown, unless the player tries another."""
        self._finding = owner.workspace.task(owner.workspace.reading, self)
        self._tabs = Choices({tab: tab.value for tab in Tab if tab != Tab.OTHERS}, "tab")
        self._tabs.chosen.connect(self._turn_to)
        self._trial = Trial("Try your own word", "Try a word", owner)
        self._trial.field.textChanged.connect(self._on_trial)
        self._heading_line = row(row(self._tabs, STRETCH), self._trial.field, spacing=2)
        self._heading = frame(self._heading_line)
        self._caption = label(role="muted", wrap=True)

        self._groups = GroupsTable(owner)
        self._tables = {
            Tab.OTHERS: self._table("Best guesses", lambda it: it.word, *_FIGURES_OF_A_GUESS),
            Tab.LIKELY: self._likely_table(),
            Tab.FRESH: self._table("New letters", str),
            Tab.GROUPS: self._groups,
        }
        self._finding.slow.connect(self._tables[Tab.FRESH].set_dimmed)
        self._fold = button("Obscure words", self._on_fold, "link")
        self._fold.setCheckable(True)
        self._any_word = _any_word_box(owner.workspace)
        tables = ((table, 1) for table in self._tables.values())
        sheet = column(self._caption, *tables, row(self._fold, self._any_word, STRETCH), spacing=2)
        self.setLayout(column(self._heading, self._trial, (frame(sheet), 1), spacing=4))

    def draw(self, screen: Screen, board: int) -> None:
        """The open tab stays open if it can."""
        solution, tabs = screen.solution, screen.tabs
        self._solution, self._board = solution, board
        self._candidates = solution.boards[board].candidates
        self._word = screen.played or self._word
        if solution.game.guesses != self._guesses:
            self._guesses = solution.game.guesses
            self._trial.field.clear()
        self._trial.field.setVisible(Tab.GROUPS in tabs)
        self._trial.judge_in(solution)
        self._tabs.offer_only(tabs)
        self._heading.setVisible(tabs[0] != Tab.OTHERS)
        reachable = tabs if screen.played or solution.game.is_over else (*tabs, Tab.OTHERS)
        can_stay = self._tab in reachable and tabs[0] == self._first_tab
        self._first_tab = tabs[0]
        self._turn_to(self._tab if can_stay else tabs[0])

    def show_advice(self, advice: Advice | None) -> None:
        self._tables[Tab.OTHERS].show_items(advice.suggestions if advice else ())
        self._trial.compare_with(advice)
        self._word = advice.suggestions[0].word if advice else ""
        self._find_groups()

    def bring_up(self, tab: Tab) -> None:
        """Show the advice's runners-up, or its groups."""
        if tab == Tab.GROUPS:
            self._trial.field.clear()
        self._turn_to(tab)
        scroll_to(self)

    def clear(self) -> None:
        self._word = ""
        self._trial.judge_in(None)
        self._trial.field.clear()
        self._empty()

    def resizeEvent(self, event: QResizeEvent) -> None:
        """In a narrow panel, the field goes under the tabs."""
        tabs = sum(tab.sizeHint().width() + 2 for tab in self._tabs.buttons.values())
        fits, directions = tabs + self._trial.field.width() <= self.width(), QBoxLayout.Direction
        self._heading_line.setDirection(directions.LeftToRight if fits else directions.TopToBottom)

    def _table(self, name: str, word: Callable[[Any], str], *more: Column) -> PlayingTable:
        """A table with a word on each row. It has titles if its figures need explaining."""
        titled, owner = any(each.tip for each in more), self._owner
        spelled = Column("Guess", lambda it: self._solution.spelled(word(it)), is_bold=True)
        table = PlayingTable(name, [spelled, *more], titled=titled)
        table.picked.connect(lambda at: owner.play(word(table.items[at.row()])))
        table.menu_wanted.connect(
            lambda at, where: owner.show_menu(word(table.items[at.row()]), where)
        )
        return table

    def _likely_table(self) -> PlayingTable:
        """Its items are places among the candidates, since there may be millions."""

        def chance(place: int) -> float:
            return float(self._candidates.chances[place])

        def caveat(place: int) -> str:
            return self._solution.solver.caveat(self._candidates.words[place])

        return self._table(
            "Possible answers",
            lambda place: self._candidates.words[place],
            Column(
                "Chance",
                lambda place: percent(chance(place)),
                is_figure=True,
                bar=lambda place: chance(place) / chance(0),
            ),
            Column("Note", caveat, is_muted=True, in_full=caveat),
        )

    def _turn_to(self, tab: Tab) -> None:
        if tab != self._tab:
            self._empty()
        self._tab = tab
        self._tabs.show_value(tab)
        show_only(self._tables.values(), [self._tables[tab]])
        self._caption.setVisible(tab in (Tab.GROUPS, Tab.FRESH))
        self._any_word.setVisible(tab == Tab.OTHERS)
        if tab == Tab.GROUPS:
            self._find_groups()
            return
        letters = min(self._solution.solver.length + 1, _MOST_LETTERS_AT_FULL_WIDTH)
        self._tables[tab].fit_first_column(letters)
        if tab == Tab.LIKELY:
            self._fill(shows_obscure=False)
        elif tab == Tab.FRESH:
            self._finding.start(partial(self._solution.fresh_words, self._board), self._on_fresh)

    def _empty(self) -> None:
        """All but the runners-up, which come and go with the advice."""
        self._finding.cancel()
        self._caption.clear()
        self._fold.hide()
        for tab in (Tab.LIKELY, Tab.GROUPS, Tab.FRESH):
            self._tables[tab].show_items(())

    def _fill(self, shows_obscure: bool) -> None:
        """Fill the open table, of groups or of answers, and offer the words that it leaves out."""
        fitting, likely = len(self._candidates.words), self._candidates.likely
        if self._tab == Tab.GROUPS:
            self._groups.fill(shows_obscure)
            word = self._solution.spelled(self._groups.word)
            self._caption.setText(f"{word} makes {counted(len(self._groups.items), 'group')}.")
        else:
            self._tables[Tab.LIKELY].show_items(range(fitting if shows_obscure else likely))
        obscure = fitting - likely
        closed = f"{counted(obscure, 'obscure word')} also {'fits' if obscure == 1 else 'fit'}…"
        self._fold.setChecked(shows_obscure)
        self._fold.setVisible(obscure > 0)
        self._fold.setText("Hide the obscure words" if shows_obscure else closed)
        self._fold.setAccessibleDescription(self._fold.text())

    def _on_fold(self) -> None:
        is_open = self._fold.isChecked()
        self._fill(is_open)
        self._tables[Tab.LIKELY].scroll_to_row(self._candidates.likely - 1 if is_open else 0)

    def _on_trial(self) -> None:
        if self._trial.word and self._trial.field.hasFocus():
            self._turn_to(Tab.GROUPS)
        else:
            self._find_groups()

    def _find_groups(self) -> None:
        if self._tab != Tab.GROUPS:
            return
        if word := self._trial.word or self._word:
            candidates = self._candidates
            self._finding.start(lambda _: groups(word, candidates), partial(self._on_groups, word))
        else:
            self._empty()

    def _on_groups(self, word: str, found: list[Group]) -> None:
        self._groups.take(word, self._board, found)
        self._fill(shows_obscure=False)

    def _on_fresh(self, words: list[str]) -> None:
        self._caption.setText(
            "These try only letters that you have not played."
            if words
            else "No word that you may play has only new letters."
        )
        self._tables[Tab.FRESH].show_items(words)


def _any_word_box(workspace: Workspace) -> QCheckBox:
    box = QCheckBox("Any allowed word")
    box.setAccessibleName(box.text())
    box.setChecked(not workspace.settings.everyday)
    box.setToolTip("Advise obscure words too, which saves a guess in about fifty games")
    box.setFocusPolicy(Qt.FocusPolicy.TabFocus)
    box.clicked.connect(lambda is_on: workspace.configure(everyday=not is_on))
    workspace.settings_changed.connect(lambda: box.setChecked(not workspace.settings.everyday))
    return box
