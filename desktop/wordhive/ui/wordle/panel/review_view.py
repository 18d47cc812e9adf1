"""When a game has ended: its story, a row at a time, beside the advice's own game."""

from collections.abc import Iterator
from functools import partial

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QWidget

from wordhive.job import Job
from wordhive.ui.widgets.busy import Busy
from wordhive.ui.widgets.controls import (
    STRETCH,
    button,
    column,
    frame,
    label,
    named,
    refill,
    row,
    scroller,
    yielding,
)
from wordhive.ui.wordle.panel.word_tiles import WordTiles
from wordhive.ui.workspace import Workspace
from wordhive.wordle.coach.review import GameReview
from wordhive.wordle.colours import Row
from wordhive.wordle.solution import Solution, review_game

_LOWEST_STORIES = 70
_SCORES_EXPLAINED = (
    "Skill, from 0 to 99, is how near a guess was to the best everyday one.\n"
    "Luck is how kind its colours were; 50 is usual."
)


class ReviewView(QWidget):
    copy_wanted = Signal(bool)
    """Whether with the words that were left after each row."""
    turn_wanted = Signal(int)

    def __init__(self, workspace: Workspace) -> None:
        super().__init__()
        self._subject: object = None
        self._reviewing = workspace.task(workspace.searching, self)
        self.busy = Busy(self._reviewing, "Reviewing")
        self._title = label(role="heading", scale=1.5)
        self._scores = label(role="muted")
        self._scores.setToolTip(_SCORES_EXPLAINED)
        self._with_counts = button(
            "Copy with words left", partial(self.copy_wanted.emit, True), "link"
        )
        copy = button("Copy result", partial(self.copy_wanted.emit, False), "primary")
        self._own_title = label(role="muted", scale=0.9)
        self._own_game = WordTiles("The advice's game", 20)
        self._stories = named(yielding(scroller(QWidget()), _LOWEST_STORIES), "Review")
        summary = column(
            self._title,
            self._scores,
            row(copy, STRETCH),
            row(self._with_counts, STRETCH),
            STRETCH,
            spacing=4,
        )
        heading = row((summary, 1), column(self._own_title, self._own_game, STRETCH, spacing=2))
        self.setLayout(column(heading, (self._stories, 1)))

    def review(self, solution: Solution, *, spoil: bool) -> None:
        """The stories name likely answers, so a lost game has them only if it may be spoiled."""
        game = solution.game
        has_stories = spoil or game.is_won
        if self._subject == (solution.position, has_stories):
            return
        self.clear()
        self._subject = solution.position, has_stories
        self._title.setText(f"Solved in {game.last_turn}" if game.is_won else "Out of guesses")
        self._with_counts.setVisible(game.rules.boards == 1)

        def work(job: Job) -> Iterator[tuple[GameReview, tuple[Row, ...]]]:
            review = review_game(game, solution.solver, job)
            yield review, ()
            if has_stories and (own_game := solution.advices_game(job)):
                yield review, own_game

        self._reviewing.start(work, lambda found: self._show(solution, has_stories, *found))

    def clear(self) -> None:
        self._reviewing.cancel()
        self._subject = None
        self._scores.clear()
        self._own_title.clear()
        self._own_game.show_rows(())
        refill(self._stories, [])

    def _show(
        self, solution: Solution, has_stories: bool, review: GameReview, own_game: tuple[Row, ...]
    ) -> None:
        if own_game:
            self._own_title.setText(f"Advice took {len(own_game)}")
            self._own_game.show_rows([(solution.spelled(r.guess), r.colours) for r in own_game])
            return
        self._scores.setText(f"Skill {review.skill}, luck {review.luck}")
        turns = range(len(review.turns))
        refill(self._stories, [self._story(solution, review, turn, has_stories) for turn in turns])

    def _story(self, solution: Solution, review: GameReview, number: int, is_told: bool) -> QWidget:
        turn, game = review.turns[number], solution.game
        tiles = WordTiles(f"Guess {number + 1}", 22)
        colours = game.turn(number).colours[0] if game.rules.boards == 1 else ""
        tiles.show_rows([(solution.spelled(turn.guess), colours)])
        scores = label(f"Skill {turn.skill}, luck {turn.luck}" if turn.best else "", "muted")
        scores.setToolTip(_SCORES_EXPLAINED)
        heading = row(tiles, scores, STRETCH, spacing=8)
        layout = column(heading, margin=8, spacing=3)
        if is_told:
            words = button("Words…", partial(self.turn_wanted.emit, number), "link")
            heading.addWidget(named(words, f"Words and groups of guess {number + 1}"))
            layout.addWidget(label(turn.story, wrap=True))
        return frame(layout, "card")
