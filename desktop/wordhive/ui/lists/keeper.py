"""Importing a word list, and putting it to use if that is asked for."""

from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import Any, NamedTuple

from PySide6.QtCore import QObject, Signal

from wordhive.errors import quoted
from wordhive.job import Job
from wordhive.phrases import listed
from wordhive.profile.changes.lists import AddList
from wordhive.profile.profile import Done
from wordhive.ui.game_page import GamePage
from wordhive.ui.message import Action, Offer
from wordhive.ui.widgets.choice_window import ChoiceWindow, report_or_ask
from wordhive.ui.widgets.table import Column
from wordhive.ui.workspace import Workspace
from wordhive.words.folding import accented_examples, suggested_spellings
from wordhive.words.reading import ListReading, read_list, read_pasted_list
from wordhive.words.spelling import Spelling


class _Import(NamedTuple):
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

    def use(self, name: str) -> None:
        page = self._page()
        page.wanted.emit()
        page.use_list(name)

    def add(self, source: Path | str, **options: Any) -> None:
        """Import a file or a pasted text, with the options of `read_list`."""
        again = partial(self.add, source, **options)

        def work(job: Job) -> _Import:
            if isinstance(source, Path):
                reading = read_list(source, job, **options)
            else:
                reading = read_pasted_list(source, "Pasted", job, **options)
            spellings = [] if "spelling" in options else suggested_spellings(reading.lexicon)
            examples = accented_examples(reading.lexicon) if spellings else []
            done = self.workspace.profile.apply(AddList(reading.lexicon), job)
            return _Import(reading, done, spellings, examples)

        def on_error(error: Exception) -> None:
            report_or_ask(error, lambda number: again(column=number), self.workspace, self._page())

        if self.task.is_running:
            self.workspace.show_error("A list is still being imported: wait for it, or cancel it.")
        else:
            self.task.start(work, partial(self._on_imported, again), on_error)

    def _on_imported(self, again: partial[None], imported: _Import) -> None:
        reading, done = imported.reading, imported.done
        self.workspace.announce(done.touched)

        def undo(then: Action = lambda: None) -> None:
            if done.undo:
                self.workspace.apply(done.undo, lambda _: then())
            else:
                then()

        def read_again(**changes: Any) -> None:
            undo(partial(again, **changes))

        headline = f"Imported {quoted(done.result)}: {reading.summary}"
        self.report = "\n".join([headline, *reading.details])
        self.imported.emit()
        offers = [Offer("Use it", partial(self.use, done.result))]
        if imported.spellings:
            offers.append(Offer("Accents…", partial(self._ask_about_accents, imported, read_again)))
        if reading.details:
            offers.append(Offer("Details", self.details_wanted.emit))
        if reading.capitalised and again.keywords.get("keep_capitalised", True) and done.undo:
            leave_out = partial(read_again, keep_capitalised=False)
            offers.append(Offer("Leave out capitalised", leave_out))
        self.workspace.say(headline, *offers, undo=undo)

    def _ask_about_accents(self, imported: _Import, read: Callable[..., None]) -> None:
        """The columns show the tiles that each way of folding would make of the examples."""
        columns = [Column("Keep accents", str)]
        offers = [Offer("Keep accents", lambda: None)]
        for spelling in imported.spellings:
            offers.append(Offer(_title(spelling), partial(read, spelling=spelling)))
            if spelling.folds_accents:
                columns.append(Column(_title(spelling), spelling.played))
        asked = "Does your game ignore accents on its tiles?"
        ChoiceWindow(asked, columns, imported.examples, offers, self.workspace, self._page()).show()


def _title(spelling: Spelling) -> str:
    if spelling.is_turkish:
        return "Turkish: i is not ı"
    return f"Ignore all but {listed(spelling.kept)}" if spelling.kept else "Ignore accents"
