"""What lies under the recommendation, a tab at a time."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import Any

from PySide6.QtCore import Qt, Signal
from PySide6.QtWidgets import QCheckBox, QWidget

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
from wordhive.ui.widgets.folding import NARROW, scroll_to
from wordhive.ui.widgets.table import Column
from wordhive.ui.wordle.panel.words import GroupsTable, Owner, PlayingTable, Trial, put
from wordhive.ui.workspace import Workspace
from wordhive.wordle.groups import Group, groups
from wordhive.wordle.screen import Listing, Recommendation, Screen, Tab, also_fit

_LOW = 560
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
    turned = Signal(bool)
    """Whether the tab that is now open is about the advice."""

    def __init__(self, owner: Owner) -> None:
        super().__init__()
        self._owner = owner
        self._screen: Screen
        self._words: Listing
        self._advice: Recommendation | None = None
        self._tab: Tab | None = None
        """None while it is folded away."""
        self._finding = owner.workspace.task(owner.workspace.reading, self)
        self._tabs = Choices({tab: tab.value for tab in Tab if tab != Tab.OTHERS}, "tab")
        self._tabs.chosen.connect(self._turn_to)
        self._trial = Trial("Try your own word", "Try a word", owner)
        self._trial.field.textChanged.connect(self._on_trial)
        self._heading = frame(row(self._tabs, STRETCH))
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
        self._foot = frame(row(self._fold, self._any_word, STRETCH, self._trial.field, spacing=2))
        self._body = frame(column(self._caption, *tables, self._trial, self._foot, spacing=2))
        layout = column(self._heading, (self._body, 1), spacing=2)
        layout.addStretch(0)
        self.setLayout(layout)

    def draw(self, screen: Screen, board: int) -> None:
        """The open tab stays open if it can."""
        listing = screen.listing(board)
        can_stay = self._tab and self._words.is_folded == listing.is_folded
        self._screen, self._words, tabs = screen, listing, listing.tabs
        self._trial.draw(screen)
        self._trial.field.setVisible(not screen.played)
        self._tabs.offer_only(tabs)
        self._heading.setVisible(not listing.is_folded)
        reachable = tabs if screen.played else (*tabs, Tab.OTHERS)
        # Under several boards in a small window, the table needs all the room that there is.
        window = self.window()
        self._foot.setHidden(
            bool(screen.captions) and (window.width() < NARROW or window.height() < _LOW)
        )
        first = None if listing.is_folded else tabs[0]
        self._turn_to(self._tab if can_stay and self._tab in reachable else first)

    def show_advice(self, advice: Recommendation | None) -> None:
        self._advice = advice
        if self._tab in (Tab.OTHERS, Tab.GROUPS):
            self._turn_to(self._tab)

    def bring_up(self, tab: Tab) -> None:
        """Show the advice's runners-up, or its groups."""
        if tab == Tab.GROUPS:
            self._trial.field.clear()
        self._turn_to(tab)
        scroll_to(self)

    def clear(self) -> None:
        self._tab = None
        self._trial.clear()
        self._empty()

    def _table(self, name: str, word: Callable[[Any], str], *more: Column) -> PlayingTable:
        """A table with a word on each row. It has titles if its figures need explaining."""
        titled, owner = any(each.tip for each in more), self._owner
        spelled = Column("Guess", lambda it: self._screen.spelled(word(it)), is_bold=True)
        table = PlayingTable(name, [spelled, *more], titled=titled)
        table.picked.connect(lambda at: owner.play(word(table.items[at.row()])))
        table.menu_wanted.connect(
            lambda at, where: owner.show_menu(word(table.items[at.row()]), where)
        )
        return table

    def _likely_table(self) -> PlayingTable:
        """Its items are places among the candidates, since there may be millions."""

        def word(place: int) -> str:
            return self._words.candidates.words[place]

        def chance(place: int) -> float:
            return float(self._words.candidates.chances[place])

        def caveat(place: int) -> str:
            return self._words.caveat(place)

        return self._table(
            "Possible answers",
            word,
            Column(
                "Chance",
                lambda place: percent(chance(place)),
                is_figure=True,
                bar=lambda place: chance(place) / chance(0),
            ),
            Column("Note", caveat, is_muted=True, in_full=caveat),
        )

    def _turn_to(self, tab: Tab | None) -> None:
        if tab != self._tab or tab is None:
            self._empty()
            self._tab = tab
            self._body.setVisible(tab is not None)
            self._tabs.show_value(tab)
            show_only(self._tables.values(), [self._tables[tab]] if tab else [])
            self._any_word.setVisible(tab == Tab.OTHERS)
            self.turned.emit(tab in (Tab.OTHERS, Tab.GROUPS))
        if tab == Tab.LIKELY:
            self._fill(shows_obscure=False)
        elif tab == Tab.GROUPS:
            self._find_groups()
        elif tab == Tab.FRESH:
            self._finding.start(self._words.fresh_words, self._on_fresh)
        elif tab == Tab.OTHERS:
            put(self._caption, self._advice.ranking if self._advice else "")
            self._show_words(Tab.OTHERS, self._advice.advice.suggestions if self._advice else ())

    def _empty(self) -> None:
        self._finding.cancel()
        put(self._caption, "")
        self._fold.hide()
        for table in self._tables.values():
            table.show_items(())

    def _show_words(self, tab: Tab, items: Sequence[Any]) -> None:
        letters = min(self._screen.game.rules.length + 1, _MOST_LETTERS_AT_FULL_WIDTH)
        self._tables[tab].show_words(items, letters)

    def _fill(self, shows_obscure: bool) -> None:
        """Fill the open table, of groups or of answers, and offer the words that it leaves out."""
        fitting, likely = len(self._words.candidates.words), self._words.candidates.likely
        if self._tab == Tab.GROUPS:
            self._groups.fill(shows_obscure)
            word, count = self._screen.spelled(self._groups.word), len(self._groups.items)
            figures = self._advice.figures if self._advice and not self._trial.field.word else ""
            put(self._caption, figures or f"{word} makes {counted(count, 'group')}.")
        else:
            self._show_words(Tab.LIKELY, range(fitting if shows_obscure else likely))
        self._fold.setChecked(shows_obscure)
        self._fold.setVisible(fitting > likely)
        closed = f"{also_fit(fitting - likely)}…"
        self._fold.setText("Hide the obscure words" if shows_obscure else closed)
        self._fold.setAccessibleDescription(self._fold.text())

    def _on_fold(self) -> None:
        is_open = self._fold.isChecked()
        self._fill(is_open)
        self._tables[Tab.LIKELY].scroll_to_row(self._words.candidates.likely - 1 if is_open else 0)

    def _on_trial(self) -> None:
        if self._tab == Tab.GROUPS or (self._trial.field.word and self._trial.field.hasFocus()):
            self._turn_to(Tab.GROUPS)

    def _find_groups(self) -> None:
        advised = self._advice.advice.suggestions[0].word if self._advice else ""
        if word := self._trial.field.word or self._screen.played or advised:
            candidates = self._words.candidates
            self._finding.start(lambda _: groups(word, candidates), partial(self._on_groups, word))
        else:
            self._empty()

    def _on_groups(self, word: str, found: list[Group]) -> None:
        self._groups.take(word, self._words.board, found)
        self._fill(shows_obscure=False)

    def _on_fresh(self, words: list[str]) -> None:
        none = "No word that you may play has only new letters."
        put(self._caption, "These try only letters that you have not played." if words else none)
        self._show_words(Tab.FRESH, words)


def _any_word_box(workspace: Workspace) -> QCheckBox:
    box = QCheckBox("Any allowed word")
    box.setAccessibleName(box.text())
    box.setChecked(not workspace.settings.everyday)
    box.setToolTip("Advise obscure words too, which saves a guess in about fifty games")
    box.setFocusPolicy(Qt.FocusPolicy.TabFocus)
    box.clicked.connect(lambda is_on: workspace.configure(everyday=not is_on))
    workspace.settings_changed.connect(lambda: box.setChecked(not workspace.settings.everyday))
    return box
