"""Importing a word list, and putting it to use if that is asked for."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from functools import partial
from pathlib import Path
from typing import Any

from PySide6.QtCore import QObject, Signal

from wordhive.errors import quoted
from wordhive.job import Job
from wordhive.profile.changes.lists import AddList
from wordhive.profile.profile import Done
from wordhive.ui.game_page import GamePage
from wordhive.ui.lists.accents import ask_about_accents
from wordhive.ui.message import Action, Offer
from wordhive.ui.widgets.choice_window import report_or_ask
from wordhive.ui.workspace import Workspace
from wordhive.words.folding import accented_examples, suggested_spellings
from wordhive.words.reading import ListReading, read_list, read_pasted_list
from wordhive.words.spelling import AS_WRITTEN, Spelling


@dataclass(frozen=True)
class _Request:
    source: Path | str
    keep_capitalised: bool
    column: int | None = None
    spelling: Spelling = AS_WRITTEN

    def read(self, job: Job) -> ListReading:
        source = self.source
        read = (
            partial(read_list, source)
            if isinstance(source, Path)
            else partial(read_pasted_list, source, "Pasted")
        )
        return read(
            job, keep_capitalised=self.keep_capitalised, column=self.column, spelling=self.spelling
        )


@dataclass(frozen=True)
class _Import:
    reading: ListReading
    done: Done[str]
    spellings: list[Spelling]
    """Other ways to play its accents, unless one has been chosen."""
    examples: list[str]


class ListKeeper(QObject):
    """`page` gives the game that a list is for."""

    imported = Signal()
    details_wanted = Signal()

    def __init__(
        self, workspace: Workspace, page: Callable[[], GamePage[Any]], parent: QObject
    ) -> None:
        super().__init__(parent)
        self.workspace = workspace
        self._page = page
        self.task = workspace.task(workspace.importing, self)
        self.report = ""
        """What the last import took and left out."""

    def add(self, source: Path | str, *, keep_capitalised: bool = True) -> None:
        self._start(_Request(source, keep_capitalised))

    def use(self, name: str) -> None:
        page = self._page()
        page.wanted.emit()
        page.use_list(name)

    def _start(self, request: _Request) -> None:
        def work(job: Job) -> _Import:
            reading = request.read(job)
            lexicon = reading.lexicon
            spellings = suggested_spellings(lexicon) if request.spelling == AS_WRITTEN else []
            examples = accented_examples(lexicon) if spellings else []
            done = self.workspace.profile.apply(AddList(lexicon), job)
            return _Import(reading, done, spellings, examples)

        def read_column(column: int) -> None:
            self._start(replace(request, column=column))

        if self.task.is_running:
            self.workspace.show_error("A list is still being imported: wait for it, or cancel it.")
            return
        self.task.start(
            work,
            partial(self._on_imported, request),
            lambda error: report_or_ask(error, read_column, self.workspace, self._page()),
        )

    def _on_imported(self, request: _Request, imported: _Import) -> None:
        reading, done, page = imported.reading, imported.done, self._page()
        self.workspace.announce(done.touched)

        def undo(then: Action = lambda: None) -> None:
            if done.undo:
                self.workspace.apply(done.undo, lambda _: then())
            else:
                then()

        headline = f"Imported {quoted(done.result)}: {reading.summary}"
        self.report = "\n".join([headline, *reading.details])
        self.imported.emit()
        offers = [Offer("Use it", partial(self.use, done.result))]
        if reading.details:
            offers.append(Offer("Details", self.details_wanted.emit))

        def read_again(**changes: Any) -> None:
            undo(partial(self._start, replace(request, **changes)))

        if reading.capitalised and request.keep_capitalised and done.undo:
            leave_out = partial(read_again, keep_capitalised=False)
            offers.append(Offer("Leave out capitalised", leave_out))
        if imported.spellings:
            ask = partial(
                ask_about_accents,
                imported.spellings,
                imported.examples,
                lambda spelling: read_again(spelling=spelling),
                self.workspace,
                page,
            )
            offers.insert(1, Offer("Accents…", ask))
        self.workspace.say(headline, *offers, undo=undo)
