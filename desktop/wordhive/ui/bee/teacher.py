"""Recording what the Times accepted and refused, as steps that Undo takes back."""

from collections.abc import Sequence

from wordhive.bee.game import BeeGame
from wordhive.bee.lessons import Lesson
from wordhive.errors import quoted
from wordhive.profile.lessons import Batch
from wordhive.ui.session import Session
from wordhive.ui.workspace import Workspace


class Teacher:
    def __init__(self, session: Session[BeeGame], workspace: Workspace) -> None:
        self._session = session
        self._store = workspace.profile.lessons

    def judge(self, word: str, *, accepted: bool, found: bool = False) -> None:
        game, words = self._session.state, frozenset([word])
        verdicts = (words, frozenset[str]()) if accepted else (frozenset[str](), words)
        lesson = Lesson(self._session.day, "".join(game.cells), *verdicts)
        verb = "accepts" if accepted else "refuses"
        with self._session.one_step():
            if found or not accepted:
                self._session.change(game.with_found(words) if found else game.without_found(word))
            self.teach(word, [lesson], f"Learned that the Times {verb} {word}.")

    def teach(self, title: str, lessons: Sequence[Lesson], confirmation: str) -> None:
        batch_id: int | None = None

        def add() -> int:
            nonlocal batch_id  # A redo keeps the id, which later steps may refer to.
            batch_id = self._store.add(title, lessons, batch_id)
            return batch_id

        self._session.store(add, self._store.remove, lambda _: confirmation)

    def forget(self, batch: Batch) -> None:
        self._session.store(
            lambda: self._store.remove(batch.id),
            lambda lessons: self._store.restore(batch, lessons),
            lambda _: f"Forgot {quoted(batch.title)}.",
        )
