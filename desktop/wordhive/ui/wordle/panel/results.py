"""The panel of results, which shows whichever views suit the state of the game."""

from collections.abc import Sequence

from PySide6.QtWidgets import QWidget

from wordhive.help_level import HelpLevel
from wordhive.ui.session import Session
from wordhive.ui.widgets.choices import Choices
from wordhive.ui.widgets.controls import (
    STRETCH,
    button,
    column,
    frame,
    label,
    named,
    row,
    show_only,
)
from wordhive.ui.widgets.folding import scroll_to
from wordhive.ui.wordle.panel.explorer import Explorer, Tab
from wordhive.ui.wordle.panel.hint_view import HintView
from wordhive.ui.wordle.panel.lead import Lead
from wordhive.ui.wordle.panel.repair_view import RepairView
from wordhive.ui.wordle.panel.review_view import ReviewView
from wordhive.ui.wordle.panel.trial import OwnOpener
from wordhive.ui.wordle.panel.word_table import WordActions
from wordhive.ui.workspace import Workspace
from wordhive.wordle import moves
from wordhive.wordle.game import WordleGame
from wordhive.wordle.solution import Solution, solve
from wordhive.wordle.variants import DAILY_VARIANTS


class Results(QWidget):
    def __init__(
        self, session: Session[WordleGame], workspace: Workspace, actions: WordActions
    ) -> None:
        super().__init__()
        self._session = session
        self._solution: Solution | None = None
        self._level = HelpLevel.ANSWERS
        self.board = 0
        self._revisited: Solution | None = None
        """A turn of a finished game, as it stood before its guess."""
        self._revisiting = workspace.task(workspace.filtering, self)

        self.lead, self.explorer = Lead(workspace, actions), Explorer(workspace, actions)
        self.opener, self.hints = OwnOpener(workspace, actions), HintView(workspace)
        self.review, self.repair = ReviewView(workspace), RepairView(workspace)
        self._boards = Choices({n: str(n + 1) for n in range(max(DAILY_VARIANTS))}, "tab")
        for number, each in self._boards.buttons.items():
            named(each, f"Show board {number + 1}")
        self._board_line = frame(row(label("Board", "muted"), self._boards, STRETCH))
        self._turn_title = label(role="heading")
        back = button("Back to the review", self._close_turn, "link")
        self._turn_line = frame(row(self._turn_title, STRETCH, back))

        self._views = self.lead, self.opener, self.review, self.explorer, self.hints, self.repair
        self._in_use: Sequence[QWidget] = self._views
        self._lines = self._turn_line, self._board_line
        above = self.lead, self.opener, (self.review, 2), *self._lines
        self.setLayout(
            column(*above, (self.explorer, 1), (self.hints, 1), (self.repair, 1), spacing=8)
        )
        self._connect()
        self.clear()

    def show_solution(self, solution: Solution, level: HelpLevel) -> None:
        # Typing half a row changes none of this, and must not scroll or restart anything.
        old, self._solution = self._solution, solution
        if not (old and _subject(old) == _subject(solution) and level == self._level):
            self._level, self._revisited = level, None
            self._revisiting.cancel()
            self._show()

    def stop(self) -> None:
        """The board has changed, so searches for the old one are wasted."""
        self._solution = None
        self.lead.stop()
        self.repair.clear()

    def clear(self) -> None:
        self._solution, self.board = None, 0
        self._show_only()

    def _connect(self) -> None:
        session = self._session
        self.lead.advised.connect(self.explorer.show_advice)
        self.lead.advised.connect(self.opener.trial.compare_with)
        self.lead.why_wanted.connect(self.explorer.explain_advice)
        self.lead.others_wanted.connect(lambda: self.explorer.turn_to(Tab.OTHERS))
        for wanted in (self.lead.why_wanted, self.lead.others_wanted):
            wanted.connect(lambda: scroll_to(self.explorer))
        self._boards.chosen.connect(self._choose_board)
        self.review.turn_wanted.connect(self._open_turn)
        self.repair.chosen.connect(lambda *fix: session.change(moves.mend(session.state, *fix)))
        self.hints.hint_taken.connect(
            lambda *hint: session.change(moves.give_hint(session.state, *hint))
        )

    def _show(self) -> None:
        solution, spoil = self._solution, self._level == HelpLevel.ANSWERS
        if solution is None:
            return
        board = solution.contradictory_board
        if board is not None:
            self._show_only(self.repair)
            self.repair.find_repairs(solution, board, spoil=spoil)
        elif solution.game.is_over:
            self._show_ending(solution, spoil=spoil)
        else:
            self._show_turn(solution, spoil=spoil)

    def _show_turn(self, solution: Solution, *, spoil: bool) -> None:
        views: list[QWidget] = [
            self.explorer if spoil else self.hints,
            *self._offer_boards(solution),
        ]
        if spoil and not solution.boards_clash:
            views.append(self.lead)
        if solution.is_opening:
            views.append(self.opener)
        self._show_only(*views)
        if self.lead in views:
            self.lead.advise(solution)
        if solution.is_opening:
            self.opener.offer(solution, self._last_opener)
        if spoil:
            self.explorer.explore(solution, self.board, self._tabs_for(solution))
        else:
            self.hints.show_board(solution, self.board, with_hints=self._level == HelpLevel.HINTS)

    def _show_ending(self, solution: Solution, *, spoil: bool) -> None:
        game = solution.game
        if game.wants_words or game.unseen_boards or game.awaits_verdict:
            self._show_only()
        elif turn := self._revisited:
            number = len(turn.game.turns)
            self._show_only(self._turn_line, self.explorer, *self._offer_boards(turn))
            self._turn_title.setText(f"Before guess {number + 1}")
            self.explorer.explore(turn, self.board, (Tab.GROUPS, Tab.LIKELY), game.guesses[number])
        elif spoil and game.is_lost:
            self._show_only(self.review, self.explorer, *self._offer_boards(solution))
            self.review.review(solution, spoil=spoil)
            self.explorer.explore(solution, self.board, (Tab.LIKELY,))
        else:
            self._show_only(self.review)
            self.review.review(solution, spoil=spoil)

    def _tabs_for(self, solution: Solution) -> Sequence[Tab]:
        if solution.is_opening:
            return Tab.OTHERS, Tab.GROUPS
        if all(board.candidates.likely <= 1 for board in solution.boards):
            return Tab.LIKELY, Tab.GROUPS
        return Tab.LIKELY, Tab.GROUPS, Tab.FRESH

    @property
    def _last_opener(self) -> str:
        games = (game.state for game in reversed(self._session.played))
        return next((g.guesses[0] for g in games if g.guesses and not g.is_example), "")

    def _offer_boards(self, solution: Solution) -> list[QWidget]:
        """Keep the choice on an open board. Returns the line to show, if there is a choice."""
        open_boards = solution.game.open_boards
        self.board = self.board if self.board in open_boards else open_boards[0]
        self._boards.offer_only(open_boards)
        self._boards.show_value(self.board)
        return [self._board_line] if len(solution.boards) > 1 and not solution.is_opening else []

    def _choose_board(self, board: int) -> None:
        self.board = board
        self._show()

    def _open_turn(self, number: int) -> None:
        if solution := self._solution:
            before = solution.game.before(number)
            self._revisiting.start(lambda _: solve(before, solution.solver), self._show_revisited)

    def _close_turn(self) -> None:
        self._show_revisited(None)

    def _show_revisited(self, turn: Solution | None) -> None:
        self._revisited = turn
        self._show()

    def _show_only(self, *wanted: QWidget) -> None:
        """What is hidden is emptied too, so that no word lingers for a screen reader."""
        in_use = (*wanted, self.review) if self._turn_line in wanted else wanted
        for view in self._views:
            if view in self._in_use and view not in in_use:
                view.clear()
        self._in_use = in_use
        show_only((*self._views, *self._lines), wanted)


def _subject(solution: Solution) -> object:
    game = solution.game
    numbers = [list(board.rows) for board in solution.boards]
    return (
        solution.position,
        numbers,
        game.hints,
        game.unseen_boards,
        game.is_over,
        game.wants_words,
        game.awaits_verdict,
    )
