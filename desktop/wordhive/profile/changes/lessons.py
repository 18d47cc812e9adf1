"""Teaching the Spelling Bee, and forgetting."""

from collections.abc import Iterable
from dataclasses import dataclass
from datetime import date

from wordhive.bee.game import TIMES_LIST
from wordhive.bee.hive import Hive
from wordhive.bee.lessons import Lesson
from wordhive.errors import OutdatedError
from wordhive.job import Job
from wordhive.phrases import counted
from wordhive.profile.changes.games import RecordOutcomes
from wordhive.profile.lessons import write_batch
from wordhive.profile.profile import Done, Profile, Topic


@dataclass(frozen=True)
class LearnBee:
    title: str
    lessons: tuple[Lesson, ...]
    today: date
    batch_id: int | None = None
    """Puts a batch that was forgotten back in its old place."""

    def apply(self, profile: Profile, job: Job) -> Done[int]:
        """The result is the batch's id."""
        if any(batch.id == self.batch_id for batch in profile.lessons.batches()):
            raise OutdatedError("That lesson is already back.")
        with profile.database.write() as connection:
            batch_id = write_batch(connection, self.batch_id, self.title, self.today, self.lessons)
        touched = Topic.LESSONS | settle_games(profile, self.lessons, job)
        return Done(batch_id, touched, ForgetLessons(batch_id))

    @property
    def told(self) -> str:
        if len(self.lessons) != 1:
            return f"Learned from {counted(len(self.lessons), 'puzzle')}."
        (lesson,) = self.lessons
        accepted = counted(len(lesson.accepted), "word")
        return f"Learned that the Times takes {accepted} and refuses {len(lesson.refused):,}."


@dataclass(frozen=True)
class MarkWord:
    """The player's word that the Times accepted or refused one word."""

    word: str
    is_accepted: bool
    letters: str
    day: date
    today: date

    def apply(self, profile: Profile, job: Job) -> Done[int]:
        # Later evidence wins, and a mark must win over all that was known when it was made.
        day = max([self.day, *(lesson.day for lesson in profile.lessons.all() if lesson.day)])
        word, nothing = frozenset([self.word]), frozenset[str]()
        accepted, refused = (word, nothing) if self.is_accepted else (nothing, word)
        lesson = Lesson(day, self.letters, accepted, refused)
        return LearnBee(self.word, (lesson,), self.today).apply(profile, job)


@dataclass(frozen=True)
class ForgetLessons:
    batch_id: int

    def apply(self, profile: Profile, job: Job) -> Done[None]:
        batch = next((each for each in profile.lessons.batches() if each.id == self.batch_id), None)
        if batch is None:
            raise OutdatedError("That lesson has already been forgotten.")
        lessons = tuple(profile.lessons.of_batch(batch.id))
        with profile.database.write() as connection:
            connection.execute("DELETE FROM lesson_batches WHERE id = ?", [batch.id])
        undo = LearnBee(batch.title, lessons, batch.learned or date.min, batch.id)
        return Done(None, Topic.LESSONS | settle_games(profile, lessons, job), undo)


def settle_games(profile: Profile, lessons: Iterable[Lesson], job: Job) -> Topic:
    """Give the games with these lessons' hives their true rank, or take it back."""
    from wordhive.bee.solution import answers_of, solve

    games = profile.games.of_hives(Hive(lesson.letters) for lesson in lessons if lesson.letters)
    if not games:
        return Topic(0)
    profile.reread(Topic.LESSONS)
    verdicts, standard = profile.verdicts(), profile.lexicon(TIMES_LIST)
    outcomes = []
    for game in games:
        is_settled = answers_of(game.state, verdicts, game.puzzle_day) is not None
        solution = solve(game.state, standard, verdicts, game.puzzle_day) if is_settled else None
        outcomes.append((game, solution.standing if solution else None))
    return RecordOutcomes(tuple(outcomes)).apply(profile, job).touched
