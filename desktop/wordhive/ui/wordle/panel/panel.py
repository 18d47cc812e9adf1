"""The Wordle's panel: it has the game solved, and shows the parts that its screen asks for."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import QPoint
from PySide6.QtGui import QGuiApplication
from PySide6.QtWidgets import QWidget

from wordhive.errors import InputError
from wordhive.job import Job
from wordhive.ui.game_panel import GamePanel
from wordhive.ui.message import Offer
from wordhive.ui.session import Session
from wordhive.ui.theme import theme
from wordhive.ui.widgets.controls import (
    STRETCH,
    Choices,
    column,
    frame,
    label,
    pop_up,
    row,
    show_only,
)
from wordhive.ui.wordle.board.pad import Pad
from wordhive.ui.wordle.panel.advice import Lead, OwnOpener
from wordhive.ui.wordle.panel.coach import CoachView, CountView, FixView
from wordhive.ui.wordle.panel.explorer import Explorer
from wordhive.ui.wordle.panel.notes import Notes
from wordhive.ui.wordle.panel.review import RetryView, ReviewView
from wordhive.ui.wordle.panel.words import Owner
from wordhive.ui.workspace import Workspace
from wordhive.wordle import moves
from wordhive.wordle.colours import Row
from wordhive.wordle.game import WordleGame
from wordhive.wordle.notes import Move, Note
from wordhive.wordle.screen import Part, Screen, screen_for
from wordhive.wordle.sharing import share_text
from wordhive.wordle.solution import solve
from wordhive.wordle.variants import DAILY_VARIANTS

_TALL = {Part.REVIEW, Part.COACH, Part.WORDS, Part.FIXES}
"""These take the height that is left."""


class WordlePanel(GamePanel[WordleGame]):
    """It alone knows when what is drawn is out of date. Its views draw what they are given."""

    def __init__(
        self,
        session: Session[WordleGame],
        workspace: Workspace,
        pad: Pad,
        set_length: Callable[[int], None],
    ) -> None:
        super().__init__(session, workspace)
        self.latest: Screen | None = None
        self._shown: Screen | None = None
        """The latest screen, or an earlier turn of it."""
        self._turn: int | None = None
        self._sitting: object = None
        self._drawn: object = None
        """What the views were drawn for, or None once the board has moved on from `latest`."""
        self._pad, self._board = pad, 0

        owner = Owner(session, workspace, self._play, self._play_row, self._show_menu, self._make)
        self.explorer = Explorer(owner)
        self.lead = Lead(owner, self.explorer)
        self._opener = OwnOpener(owner)
        self._review = ReviewView(owner, self._copy_result, self.open_turn)
        self._retry = RetryView(owner, partial(self.open_turn, None))
        self._count, self._coach = CountView(), CoachView(owner)
        self._fixes = FixView(owner, pad.suspect)
        self._searchers = self.lead, self._opener, self._review, self._fixes
        self._for_a_board = self._retry, self._count, self._coach, self.explorer
        self._boards = Choices({n: str(n + 1) for n in range(max(DAILY_VARIANTS))}, "tab")
        self._boards.chosen.connect(self._show_board)
        for number, each in self._boards.buttons.items():
            each.setAccessibleName(f"Show board {number + 1}")
        self._views: dict[Part, QWidget] = {
            Part.ADVICE: self.lead,
            Part.REVIEW: self._review,
            Part.RETRY: self._retry,
            Part.BOARD_CHOICE: frame(row(label("Board", "muted"), self._boards, STRETCH)),
            Part.COUNT: self._count,
            Part.OPENER: self._opener,
            Part.COACH: self._coach,
            Part.WORDS: self.explorer,
            Part.FIXES: self._fixes,
        }
        layout = column(*((view, part in _TALL) for part, view in self._views.items()), spacing=8)
        layout.addStretch(0)
        self.setLayout(layout)
        self._notes = Notes(owner, self)
        self._notes.told.connect(self.noticed)
        self._notes.other_length_wanted.connect(
            lambda: self.latest and set_length(self.latest.solution.playable_length)
        )
        self.heading += self.lead.busy, self._review.busy
        workspace.past_answers_changed.connect(self.refresh)
        workspace.settings_changed.connect(self._on_settings_changed)
        self.clear()

    def refresh(self) -> None:
        record, game, profile = self.session.game, self.state, self.workspace.profile
        sitting = record.id, record.level, game.rules.boards
        if sitting != self._sitting:
            self._sitting = sitting
            self.clear()  # A lower level of help must hide the words at once.
        elif self._drawn and self.latest and not self.latest.solution.is_for(game):
            self._stop_searches()
        everyday, turn = self.workspace.settings.everyday, self._turn
        is_first = not game.guesses and not any(it.state.guesses for it in self.session.played)
        to_screen = partial(
            screen_for, is_first_game=is_first, takes_words=self.session.takes_words
        )

        def work(_: Job) -> tuple[str, Screen, Screen]:
            solver = profile.solver(game.rules, record.puzzle_day, everyday=everyday)
            screen = to_screen(solve(game, solver), record.level)
            shown = screen if turn is None else screen.at_turn(turn)
            return profile.letters(game.list_name), screen, shown

        self._solving.start(work, self._on_solved, self._on_error)
        self._notes.check_records()

    def clear(self) -> None:
        """What is hidden is emptied too, so that no word lingers for a screen reader."""
        self._stop_searches()
        self.latest, self._shown, self._board = None, None, 0
        for view in (*self._searchers, *self._for_a_board):
            view.clear()
        show_only(self._views.values(), ())
        self._pad.show_screen(None)
        self._notes.show(None)

    def copy(self) -> None:
        if self.state.is_over:
            self._copy_result()
        elif self.latest and Part.WORDS in self.latest.parts:
            words = self.latest.listing(self._board).candidates.words
            self.copy_words(map(self.latest.spelled, words))

    def open_turn(self, turn: int | None) -> None:
        """Try a guess of the finished game again, counted from 0. None goes back to the review."""
        self._turn = turn
        self.refresh()

    def play_advice(self) -> None:
        self.lead.play()

    def give_hint(self) -> None:
        self._coach.give_hint()

    def _stop_searches(self) -> None:
        """The board has changed. What is drawn stays for a moment, but cannot be played."""
        self._drawn = self._turn = None
        self.lead.stop()
        self._fixes.stop()

    def _on_solved(self, outcome: tuple[str, Screen, Screen]) -> None:
        alphabet, screen, shown = outcome
        before, self.latest, self._shown = self._shown, screen, shown
        self._pad.keyboard.set_alphabet(alphabet)
        self._pad.show_screen(screen)
        self._notes.show(screen.note)
        self._review.ask(screen)
        # Typing half a row must not scroll or restart anything.
        if is_new := screen.subject != self._drawn:
            self._drawn = screen.subject
            wanted = [self._views[part] for part in screen.parts]
            for view in self._searchers:
                if view in wanted:
                    view.draw(screen)
                else:
                    view.clear()
        if is_new or not before or shown.subject != before.subject:
            self._show_board(self._board)

    def _show_board(self, board: int) -> None:
        """That board's words or their count, or else those of the first that is open."""
        if not (screen := self._shown):
            return
        if open_boards := screen.game.open_boards:
            self._board = board if board in open_boards else open_boards[0]
        if Part.BOARD_CHOICE in screen.parts:
            self._boards.offer_only(open_boards)
            self._boards.show_value(self._board)
        wanted = [self._views[part] for part in screen.parts]
        for view in self._for_a_board:
            if view in wanted:
                view.draw(screen, self._board)
            elif not view.isHidden():
                view.clear()
        show_only(self._views.values(), wanted)

    def _on_error(self, error: Exception) -> None:
        self.clear()
        if isinstance(error, InputError) and self.state.letters:
            self._notes.show(Note(str(error), is_problem=True))
        else:
            self.report_failed_solve(error)

    def _on_settings_changed(self) -> None:
        if self.latest and self.latest.solution.solver.everyday != self.workspace.settings.everyday:
            self.refresh()

    def _copy_result(self, *, with_counts: bool = False) -> None:
        game, colours = self.session.game, theme()
        if not game.state.is_over:  # The button outlasts an Undo by a moment.
            return
        rows = self.latest.solution.boards[0].rows if self.latest and self._drawn else {}
        squares = share_text(
            game.state,
            game.puzzle_day,
            dark=colours.is_dark,
            high_contrast=colours.high_contrast,
            words_left=[facts.likely for facts in rows.values() if with_counts and not facts.wins],
        )
        QGuiApplication.clipboard().setText(squares)
        self.workspace.say("Copied the result as squares.")

    def _make(self, move: Move, is_asked_for: bool) -> None:
        """What a screen offers outlasts its game by a moment, and is then ignored."""
        if self.latest and self.latest.game == self.state:
            self.session.change(move(self.state), is_asked_for=is_asked_for)

    def _play(self, word: str) -> None:
        if self._shown and Part.RETRY in self._shown.parts:
            self._retry.field.setText(word)
        elif self.state.cursor:
            self.session.change(moves.play_word(self.state, word, self._pad.offered_colours(word)))
            self._pad.setFocus()

    def _play_row(self, board: int, played: Row) -> None:
        if self.state.cursor:
            others = self._pad.offered_colours(played.guess)
            self.session.change(moves.add_row(self.state, played, board, others))
            self._pad.setFocus()

    def _define(self, word: str) -> None:
        self.look_up(word, lambda text: self.workspace.say(f"{word} · {text}"))

    def _show_menu(self, word: str, where: QPoint) -> None:
        play = [] if self.state.is_over else [Offer("Play it", partial(self._play, word))]
        define = Offer("Define", partial(self._define, word))
        pop_up(self, where, *play, define, Offer("Copy", partial(self.copy_words, [word])))
