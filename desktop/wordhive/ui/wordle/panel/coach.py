"""What the coach has to say: a count and hints, fixes for the colours, and a game's review."""

import textwrap
from collections.abc import Callable, Iterator, Sequence
from functools import partial

from PySide6.QtWidgets import QWidget

from wordhive.job import Job
from wordhive.phrases import counted
from wordhive.ui.widgets.busy import Busy
from wordhive.ui.widgets.controls import (
    STRETCH,
    button,
    centred,
    column,
    frame,
    label,
    named,
    refill,
    row,
    scroller,
    yielding,
)
from wordhive.ui.wordle.panel.words import Owner, WordTiles
from wordhive.wordle import moves
from wordhive.wordle.coach.fixes import Fix
from wordhive.wordle.coach.review import GameReview, RowReview
from wordhive.wordle.colours import Row
from wordhive.wordle.screen import Screen
from wordhive.wordle.solution import review_game
from wordhive.wordle.tiles import Place

_LOWEST_HINTS, _LOWEST_STORIES = 160, 70
_FIXES_OFFERED, _FIX_LINE = 3, 38
_SCORES_EXPLAINED = (
    "Skill, from 0 to 99, is how near a guess was to the best everyday one.\n"
    "Luck is how kind its colours were; 50 is usual."
)


class HintView(QWidget):
    """For a player who wants no spoilers: the count, and a hint at a time."""

    def __init__(self, owner: Owner) -> None:
        super().__init__()
        self._session = owner.session
        self._next: tuple[int, str] | None = None
        self._finding = owner.workspace.task(owner.workspace.reading, self)
        self._count = centred(label(role="heading", wrap=True, scale=2))
        self._caption = centred(label(role="muted", wrap=True))
        self._earlier = centred(label(role="muted", wrap=True))
        self._given = centred(label(wrap=True, scale=1.15))
        self._more = button("Give me a hint", self._take, "primary")
        # The button stands above the hints, so that it stays under the pointer.
        above = self._count, self._caption, row(STRETCH, self._more, STRETCH)
        content = column(*above, self._given, self._earlier, STRETCH, spacing=12)
        content.setContentsMargins(0, 18, 0, 0)
        self.setLayout(column(yielding(scroller(frame(content)), _LOWEST_HINTS)))

    def draw(self, screen: Screen, board: int) -> None:
        self.clear()
        solution = screen.solution
        candidates, rows = solution.boards[board].candidates, solution.boards[board].clues.rows
        self._count.setText(counted(candidates.likely, "likely word"))
        obscure = len(candidates.words) - candidates.likely
        self._caption.setText(f"and {counted(obscure, 'obscure one')}")
        self._caption.setVisible(obscure > 0)
        self._more.setVisible(screen.gives_hints and not solution.is_opening)
        if not screen.gives_hints:
            return
        if solution.is_opening:
            self._earlier.setText("Hints begin after your first guess.")
            return
        hints = solution.game.hints_on(board)
        self._given.setText("\n\n".join(hint.text for hint in hints if hint.after == rows))
        self._given.setVisible(bool(self._given.text()))
        self._earlier.setText("\n".join(hint.in_retrospect for hint in hints if hint.after != rows))
        self._finding.start(partial(solution.hints_to_come, board), partial(self._offer, board))

    def clear(self) -> None:
        self._finding.cancel()
        self._next = None
        self._given.clear()
        self._earlier.clear()

    def _offer(self, board: int, hints: list[str]) -> None:
        self._next = (board, hints[0]) if hints else None
        self._more.setEnabled(bool(hints))
        self._more.setText("Give me a hint" if hints else "No more hints for this guess")

    def _take(self) -> None:
        if self._next:
            hint, self._next = self._next, None
            self._session.change(moves.give_hint(self._session.state, *hint))


class FixView(QWidget):
    """When nothing fits: the likeliest mis-clicks, each mended by one click."""

    def __init__(self, owner: Owner, mark_tiles: Callable[[Sequence[Place]], None]) -> None:
        super().__init__()
        self._session, self._mark_tiles, self._board = owner.session, mark_tiles, 0
        self._offered: Sequence[Fix] = ()
        self._finding = owner.workspace.task(owner.workspace.searching, self)
        self._title = centred(label(role="heading", wrap=True, scale=1.3))
        self._advice = centred(label(role="muted", wrap=True))
        self._buttons = [button("", partial(self._choose, n)) for n in range(_FIXES_OFFERED)]
        busy = row(STRETCH, Busy(self._finding, "Looking for a slip"), STRETCH)
        layout = column(self._title, self._advice, busy, *self._buttons, STRETCH, spacing=10)
        layout.setContentsMargins(0, 18, 0, 0)
        self.setLayout(layout)

    def draw(self, screen: Screen) -> None:
        solution = screen.solution
        self._board = board = solution.contradictory_board or 0
        where = f"board {board + 1}" if len(solution.boards) > 1 else "these colours"
        self._title.setText(f"No word fits {where}")
        self._advice.setText("If you are still clicking, carry on.")
        for each in self._buttons:
            named(each, "").hide()
        work = partial(solution.solver.fixes, solution.boards[board].clues)
        self._finding.start(work, partial(self._offer, screen))

    def clear(self) -> None:
        self._finding.cancel()
        self._offered = ()
        self._mark_tiles(())

    def _offer(self, screen: Screen, fixes: Sequence[Fix]) -> None:
        self._offered = fixes
        for each, fix in zip(self._buttons, fixes, strict=False):
            lines = [fix.instruction]
            if screen.names_words:
                lines.append(f"Then {screen.solution.spelled(fix.likeliest)} fits")
            each.setText("\n".join(textwrap.fill(line, _FIX_LINE) for line in lines))
            named(each, ". ".join(lines)).show()
        if fixes:
            numbers = list(screen.solution.boards[self._board].rows)
            self._advice.setText("If you are still clicking, carry on.\nOr was it one of these?")
            self._mark_tiles([Place(self._board, numbers[row], n) for row, n in fixes[0].tiles])
        else:
            self._advice.setText("Check the letters and the colours, or try another word list.")

    def _choose(self, number: int) -> None:
        if self._offered:
            rows = self._offered[number].rows
            self._session.change(moves.mend(self._session.state, self._board, rows))


class ReviewView(QWidget):
    """When a game has ended: its story, a row at a time, beside the advice's own game."""

    def __init__(
        self, owner: Owner, copy: Callable[..., None], revisit: Callable[[Screen, int], None]
    ) -> None:
        super().__init__()
        self._revisit = revisit
        self._reviewing = owner.workspace.task(owner.workspace.searching, self)
        self.busy = Busy(self._reviewing, "Reviewing")
        self._title = label(role="heading", scale=1.5)
        self._scores = label(role="muted")
        self._scores.setToolTip(_SCORES_EXPLAINED)
        self._with_counts = button("Copy with words left", partial(copy, with_counts=True), "link")
        self._own_title = label(role="muted", scale=0.9)
        self._own_game = WordTiles("The advice's game", 20)
        self._stories = named(yielding(scroller(QWidget()), _LOWEST_STORIES), "Review")
        plain = button("Copy result", copy, "primary")
        buttons = row(plain, STRETCH), row(self._with_counts, STRETCH)
        summary = column(self._title, self._scores, *buttons, STRETCH, spacing=4)
        heading = row((summary, 1), column(self._own_title, self._own_game, STRETCH, spacing=2))
        self.setLayout(column(heading, (self._stories, 1)))

    def draw(self, screen: Screen) -> None:
        self.clear()
        solution, game = screen.solution, screen.solution.game
        self._title.setText(f"Solved in {game.last_turn}" if game.is_won else "Out of guesses")
        self._with_counts.setVisible(game.rules.boards == 1)

        def work(job: Job) -> Iterator[GameReview | tuple[Row, ...]]:
            yield review_game(game, solution.solver, job)
            if screen.tells_stories and (own_game := solution.advices_game(job)):
                yield own_game

        self._reviewing.start(work, partial(self._show, screen))

    def clear(self) -> None:
        self._reviewing.cancel()
        self._scores.clear()
        self._own_title.clear()
        self._own_game.show_rows(())
        refill(self._stories, [])

    def _show(self, screen: Screen, found: GameReview | tuple[Row, ...]) -> None:
        if isinstance(found, GameReview):
            self._scores.setText(f"Skill {found.skill}, luck {found.luck}")
            refill(self._stories, [self._story(screen, *turn) for turn in enumerate(found.turns)])
        else:
            self._own_title.setText(f"Advice took {len(found)}")
            self._own_game.show_rows([(screen.solution.spelled(r.guess), r.colours) for r in found])

    def _story(self, screen: Screen, number: int, turn: RowReview) -> QWidget:
        game = screen.solution.game
        tiles = WordTiles(f"Guess {number + 1}", 22)
        colours = game.turn(number).colours[0] if game.rules.boards == 1 else ""
        tiles.show_rows([(screen.solution.spelled(turn.guess), colours)])
        scores = label(f"Skill {turn.skill}, luck {turn.luck}" if turn.best else "", "muted")
        scores.setToolTip(_SCORES_EXPLAINED)
        heading = row(tiles, scores, STRETCH, spacing=8)
        layout = column(heading, margin=8, spacing=3)
        if screen.tells_stories:
            words = button("Words…", partial(self._revisit, screen, number), "link")
            heading.addWidget(named(words, f"Words and groups of guess {number + 1}"))
            layout.addWidget(label(turn.story, wrap=True))
        return frame(layout, "card")
