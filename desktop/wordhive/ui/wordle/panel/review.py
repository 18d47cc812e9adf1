"""A finished game: its lesson, a line for each guess, and a turn to try again."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial

from PySide6.QtWidgets import QWidget

from wordhive.errors import InputError
from wordhive.ui.widgets.busy import Busy
from wordhive.ui.widgets.controls import STRETCH, button, column, frame, label, named, refill, row
from wordhive.ui.widgets.table import Column, Table
from wordhive.ui.wordle.panel.words import Owner, WordField, WordTiles, put, scrolling
from wordhive.wordle import moves
from wordhive.wordle.coach.review import GameReview, RowReview
from wordhive.wordle.notes import Move
from wordhive.wordle.retry import Retry
from wordhive.wordle.screen import Screen

_TILE, _BOARDS_ABREAST = 22, 2
_SCORES_EXPLAINED = (
    "Skill, from 0 to 99, is how near a guess was to the best everyday one.\n"
    "Luck is how kind its colours were; 50 is usual."
)


class ReviewView(QWidget):
    def __init__(
        self, owner: Owner, copy: Callable[..., None], open_turn: Callable[[int], None]
    ) -> None:
        super().__init__()
        self._open_turn, self._lesson_turn = open_turn, 0
        self._reviewing = owner.workspace.task(owner.workspace.searching, self)
        self.busy = Busy(self._reviewing, "Reviewing")
        self._title = label(role="heading", scale=1.35)
        self._lesson = label(wrap=True, scale=1.08)
        self._again = button("Try that turn again", lambda: open_turn(self._lesson_turn), "link")
        self._card = frame(column(self._lesson, row(self._again, STRETCH), margin=10), "card")
        self._question = AnswerQuestion(owner)
        self.ask = self._question.draw
        self._lines = column(spacing=8)
        self._scores = label(role="muted")
        self._scores.setToolTip(_SCORES_EXPLAINED)
        self._with_counts = button("Copy with words left", partial(copy, with_counts=True), "link")
        heading = row(self._title, STRETCH, button("Copy result", copy, "primary"))
        foot = row(self._scores, STRETCH, self._with_counts)
        self.setLayout(scrolling(heading, self._card, self._question, self._lines, foot))
        self.setAccessibleName("Review")

    def draw(self, screen: Screen) -> None:
        self._erase()
        self._title.setText(screen.result)
        self._with_counts.setVisible(screen.game.rules.boards == 1)
        self._reviewing.start(screen.review, partial(self._show, screen))

    def clear(self) -> None:
        self._erase()
        self._question.clear()

    def _erase(self) -> None:
        self._reviewing.cancel()
        self._card.hide()
        self._lesson.clear()
        self._scores.clear()
        refill(self._lines, ())

    def _show(self, screen: Screen, review: GameReview) -> None:
        self._lesson.setText(review.lesson.text)
        self._lesson_turn = review.lesson.turn or 0
        self._again.setVisible(review.lesson.turn is not None)
        self._card.show()
        self._scores.setText(f"Skill {review.skill}, luck {review.luck}, of 99")
        refill(self._lines, [self._line(screen, *turn) for turn in enumerate(review.turns)])

    def _line(self, screen: Screen, number: int, turn: RowReview) -> QWidget:
        tiles = WordTiles(f"Guess {number + 1}", _TILE)
        colours = turn.colours if screen.game.rules.boards == 1 else ""
        tiles.show_rows([(screen.spelled(turn.guess), colours)])
        tiles.setToolTip(f"Skill {turn.skill}, luck {turn.luck}" if turn.best else "")
        again = button("Try again", partial(self._open_turn, number), "link")
        heading = row(tiles, STRETCH, named(again, f"Try again, guess {number + 1}"))
        return frame(column(heading, label(turn.story, wrap=True), spacing=0))


class AnswerQuestion(QWidget):
    """After a loss it asks for each missing answer, and then shows what it was told."""

    def __init__(self, owner: Owner) -> None:
        super().__init__()
        self._owner, self._board = owner, 0
        self._told, self._text = label(wrap=True), label(role="heading", wrap=True)
        self._problem = label(role="problem", wrap=True)
        forget = partial(self._make, partial(replace, revealed=()))
        self._change = named(button("Change", forget, "link"), "Change the answer")
        self._field = WordField("The answer", "Type it")
        self._field.textChanged.connect(lambda: self._give(self._field.word))
        self._words = Table("Possible answers", [Column("Word", str, is_bold=True)], titled=False)
        self._words.picked.connect(lambda at: self._give(self._words.items[at.row()]))
        told, asked = row((self._told, 1), self._change), row((self._text, 1), self._field)
        self.setLayout(column(told, asked, self._problem, self._words, spacing=2))

    def draw(self, screen: Screen) -> None:
        question, told = screen.question, screen.answers_told
        if not (question or told):
            self.clear()
            return
        self._board, text, words = question or (0, "", [])
        put(self._told, told)
        put(self._text, text)
        self._change.setVisible(bool(told and screen.game.revealed))
        self._field.use(screen)
        if not question:
            self._field.put_away()
        self._field.setVisible(bool(question))
        self._problem.setVisible(bool(self._problem.text()))
        self._words.show_items(words)
        self._words.fit_rows(len(words))
        self._words.setVisible(bool(words))
        self.show()

    def clear(self) -> None:
        if not self.isHidden():
            self._field.put_away()
            self.hide()
            self._told.clear()
            self._words.show_items(())

    def _give(self, word: str) -> None:
        put(self._problem, "")
        if not word:
            return
        try:
            self._make(partial(moves.reveal, board=self._board, answer=word))
        except InputError as error:
            put(self._problem, str(error))
        else:
            self._field.clear()

    def _make(self, move: Move) -> None:
        """To give the answer is no edit, so a game that was locked stays so."""
        session = self._owner.session
        was_locked = session.is_locked
        self._owner.make(move, True)
        if was_locked:
            session.open(session.game)


class RetryView(QWidget):
    """Another word for one turn, and how it would have gone."""

    def __init__(self, owner: Owner, go_back: Callable[[], None]) -> None:
        super().__init__()
        self._screen: Screen | None = None
        self._trying = owner.workspace.task(owner.workspace.searching, self)
        self._title, self._text = label(role="heading"), label(wrap=True)
        self.field = WordField("Another word", "Try a word")
        self.field.textChanged.connect(self._try)
        self._tiles = WordTiles("It would have got", _TILE, _BOARDS_ABREAST)
        heading = row((self._title, 1), button("Back to the review", go_back, "link"))
        self.setLayout(
            column(heading, row(self.field, self._tiles, STRETCH, spacing=10), self._text)
        )

    def draw(self, screen: Screen, _board: int) -> None:
        if screen is not self._screen:
            self.clear()
            self._screen = screen
            self._title.setText(f"Guess {len(screen.game.guesses) + 1} again")
            self.field.use(screen)
            self._try()

    def clear(self) -> None:
        self._screen = None
        self._trying.cancel()
        self.field.put_away()
        self._show(Retry(""))

    def _try(self) -> None:
        if self._screen and (self.field.word or not self.field.text()):
            self._show(Retry("Working it out…"))
            self._trying.start(partial(self._screen.retry, self.field.word), self._show)

    def _show(self, found: Retry) -> None:
        self._tiles.show_rows([(found.word, colours) for colours in found.colours])
        self._text.setText(found.text)
