"""The Wordle answers that have been used: the bundled ones, the user's, and those won here."""

from datetime import date

from wordhive.profile.database import Database
from wordhive.wordle.history import (
    BUNDLED_UNTIL,
    PastAnswer,
    Repeats,
    bundled_answers,
    fitted_repeats,
)

UNDATED = ""
# The day's own Wordle gives its answer, unless the user has given that outright.
_WINS = """WHERE series = 'wordle' AND answer IS NOT NULL
    AND (answer, day) NOT IN disowned_answers AND day NOT IN (SELECT day FROM past_answers)"""


class PastAnswers:
    def __init__(self, database: Database) -> None:
        self._database = database

    def all(self) -> list[PastAnswer]:
        """The dated ones, newest first; then the user's undated ones; then the bundled ones."""
        own = self._own()
        dated = sorted((a for a in own if a.day), key=lambda a: a.day or date.min, reverse=True)
        undated = [answer.word for answer in own if not answer.day] + sorted(self.bundled())
        shown = {answer.word for answer in dated}
        return dated + [PastAnswer(word) for word in dict.fromkeys(undated) if word not in shown]

    def used_before(self, day: date) -> frozenset[str]:
        """What counts against a word on this day. That day's own answer does not."""
        return self.bundled() | {a.word for a in self._own() if not a.day or a.day < day}

    def repeats_before(self, day: date) -> Repeats:
        return fitted_repeats(answer for answer in self._own() if answer.day and answer.day < day)

    def days_missing(self, today: date) -> int:
        """How many days since the bundled answers end have none. An undated one fills a day."""
        own = self._own()
        dated = {a.day for a in own if a.day and BUNDLED_UNTIL < a.day < today}
        undated = {a.word for a in own if not a.day} - {a.word for a in own if a.day}
        days = (today - BUNDLED_UNTIL).days - 1
        return max(0, days - len(dated) - len(undated - bundled_answers()))

    def on(self, day: date) -> str | None:
        return next((answer.word for answer in self._own() if answer.day == day), None)

    def bundled(self) -> frozenset[str]:
        removed = self._database.read("SELECT word FROM removed_bundled_answers")
        return bundled_answers() - {word for (word,) in removed}

    def _own(self) -> list[PastAnswer]:
        return [
            *self._database.records(_answer, "word, day", "past_answers", "ORDER BY word"),
            *self._database.records(_answer, "answer, day", "games", _WINS),
        ]


def _answer(word: str, day: str) -> PastAnswer:
    if not word.isalpha():
        raise ValueError("an answer is made of letters")
    return PastAnswer(word, None if day == UNDATED else date.fromisoformat(day))
