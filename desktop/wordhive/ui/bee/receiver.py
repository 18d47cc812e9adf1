"""Hives, hints, found words and past answers, on their way into the Bee's page."""

from collections.abc import Callable
from functools import partial

from wordhive.bee.forecast import looks_cut_short
from wordhive.bee.game import BeeGame
from wordhive.bee.hive import Hive
from wordhive.bee.lessons import Lesson
from wordhive.bee.solution import Solution
from wordhive.help_level import HelpLevel
from wordhive.intake.account import Account
from wordhive.intake.bee.seen import Seen
from wordhive.intake.items import PastPuzzles, WordOrHive
from wordhive.intake.teaching import days_answers, game_of
from wordhive.profile.changes.lessons import LearnBee
from wordhive.profile.games import Game
from wordhive.ui.bee.lessons import LessonsWindow, TeachWindow, learn
from wordhive.ui.message import Offer
from wordhive.ui.page import Page
from wordhive.ui.receiver import Receiver
from wordhive.ui.session import Session


class BeeReceiver(Receiver[BeeGame]):
    def __init__(
        self, session: Session[BeeGame], page: Page, solution: Callable[[], Solution | None]
    ) -> None:
        super().__init__(session, page)
        self._solution, workspace = solution, page.workspace
        self._checking = workspace.task(workspace.reading, self)
        session.changed.connect(self._checking.cancel)
        workspace.applied.connect(self._on_applied)

    def take(self, item: Seen | WordOrHive | PastPuzzles, *, is_confirmed: bool) -> None:
        if isinstance(item, PastPuzzles):
            self._take_puzzles(item)
        elif isinstance(item, WordOrHive):
            question = f"{item.word} does not fit this hive. Is it the letters of another?"
            self.workspace.say(
                question, Offer(item.title, partial(self.see, Seen(Hive(item.word))))
            )
        elif not is_confirmed and self._may_be_the_answers(item):
            self._page.wanted.emit()
            self.workspace.say(
                "Are these the words that you found, or all of that day's answers?",
                Offer("My words", partial(self.see, item)),
                Offer("The answers", partial(self._teach_words, item)),
            )
        else:
            self.see(item)
            hints, hive = self.session.state.hints, self.session.state.hive
            if item.hints and hints and hive:
                self._checking.start(lambda _: looks_cut_short(hints, hive), self._tell_if_cut)

    def _tell_if_cut(self, is_cut: bool) -> None:
        if is_cut:
            told = "Took the hints, but the two-letter list looks cut short. Paste the rest too."
            self.workspace.say(told, undo=self.session.moves.undo)

    def _may_be_the_answers(self, seen: Seen) -> bool:
        """Taken for found words, a past day's answers would crown the player Queen Bee."""
        solution = self._solution()
        if not (solution and seen.hive and self.session.is_past) or seen.stated_count:
            return False
        return seen.hive.same_puzzle(solution.hive) and solution.may_be_the_answers(seen.found)

    def teach(self, puzzles: PastPuzzles | None = None) -> None:
        self._page.wanted.emit()
        TeachWindow(self.session, puzzles, self.workspace, self._page).show()

    def _teach_words(self, seen: Seen) -> None:
        known = "\n".join(seen.found), self.session.hives_played, self.session.game.day
        self._checking.start(lambda _: days_answers(*known), self._take_puzzles)

    def _take_puzzles(self, puzzles: PastPuzzles) -> None:
        """The whole answers of a day that was played need no preview: what was missed leads."""
        match puzzles.account:
            case Account(taken=[lesson], skipped=[]) if lesson.complete and self._played(lesson):
                self._page.wanted.emit()
                learn(puzzles, self.session.today, self.workspace)
            case _:
                self.teach(puzzles)

    def _played(self, lesson: Lesson) -> Game[BeeGame] | None:
        return game_of(lesson, self.workspace.profile.games, self.session.today)

    def _on_applied(self, change: object) -> None:
        """One day's answers lead to the game that was played that day, and to what it missed."""
        match change:
            case LearnBee(lessons=(lesson,), batch_id=None) if lesson.complete:
                if game := self._played(lesson):
                    self.session.open(game)
                    self.session.set_level(HelpLevel.ANSWERS)

    def show_lessons(self) -> None:
        LessonsWindow(self.teach, self.workspace, self._page).show()
