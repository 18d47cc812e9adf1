"""Paste, a drop and Open: whatever comes is read on a worker and handed to its page."""

from collections.abc import Callable, Sequence
from contextlib import suppress
from functools import partial
from pathlib import Path
from typing import Any

from PySide6.QtCore import QMimeData, QObject, Signal
from PySide6.QtGui import QGuiApplication, QImage
from PySide6.QtWidgets import QWidget

from wordhive.days import Kind
from wordhive.errors import InputError, quoted
from wordhive.intake import sources
from wordhive.intake.items import Item, Past, WordList
from wordhive.intake.text import Context
from wordhive.intake.wordle.statistics import Statistics
from wordhive.job import Job
from wordhive.screenshots.decode import is_image, pixels_from_bytes
from wordhive.screenshots.pixels import Pixels
from wordhive.ui.game_page import GamePage
from wordhive.ui.history.importing import take_past, take_statistics
from wordhive.ui.message import Offer
from wordhive.ui.pictures import pixels_from_image
from wordhive.ui.widgets.choice_window import ChoiceWindow, report_or_ask
from wordhive.ui.widgets.side_window import choose_path
from wordhive.ui.widgets.table import Column
from wordhive.ui.workspace import Workspace

_ENCODED_IMAGES = ("image/png", "image/jpeg", "image/webp", "image/gif", "image/tiff")
_MOST_BYTES_AT_ONCE = 40_000_000

_Reader = Callable[[Context, Job], list[Item]]


class Inbox(QObject):
    list_arrived = Signal(object)

    def __init__(
        self, pages: Sequence[GamePage[Any]], workspace: Workspace, window: QWidget
    ) -> None:
        super().__init__(window)
        self._pages = {page.state.kind: page for page in pages}
        self._workspace, self._window = workspace, window
        self.task = workspace.task(workspace.reading, self)

    @staticmethod
    def can_take(data: QMimeData) -> bool:
        return data.hasUrls() or data.hasImage() or data.hasText()

    def paste(self) -> None:
        self.take(QGuiApplication.clipboard().mimeData() or QMimeData())

    def take(self, data: QMimeData) -> None:
        files = [Path(url.toLocalFile()) for url in data.urls() if url.isLocalFile()]
        encoded = next((kind for kind in _ENCODED_IMAGES if data.hasFormat(kind)), None)
        text = data.text()
        # A spreadsheet copies its cells as a picture too, and a browser a picture's address.
        is_cells = "\t" in text or "\n" in text.strip()
        if len(files) > 1:
            self._read(partial(sources.from_files, files))
        elif files:
            self.take_dropped_file(files[0])
        elif encoded and not is_cells:
            self._read_picture(partial(pixels_from_bytes, bytes(data.data(encoded).data())), text)
        elif data.hasImage() and not is_cells:
            self._read_picture(partial(pixels_from_image, QImage(data.imageData())), text)
        else:
            self.take_text(text)

    def take_text(self, text: str) -> None:
        self._read(partial(sources.from_text, text), text)

    def choose_file(self) -> None:
        choose_path(self._window, "Open a screenshot, a puzzle or a word list", self.take_file)

    def take_file(self, path: Path) -> None:
        self._read(partial(sources.from_file, path), path)

    def take_dropped_file(self, path: Path) -> None:
        """A picture is loaded at once: macOS deletes a floating screenshot after its drop."""
        packed = b""
        with suppress(OSError):  # The worker then meets the same fault, and explains it.
            if is_image(path) and path.stat().st_size <= _MOST_BYTES_AT_ONCE:
                packed = path.read_bytes()
        if packed:
            self._read_picture(partial(pixels_from_bytes, packed, quoted(path.name)))
        else:
            self.take_file(path)

    def take_items(self, items: list[Item], first_lines: Sequence[str] = ()) -> None:
        """Each is one thing that a paste may be."""
        if len(items) == 1:
            self._place(items[0], is_confirmed=False)
            return
        question = "That could be more than one thing. Which is it?"
        offers = [Offer(it.title, partial(self._place, it, is_confirmed=True)) for it in items]
        if len(first_lines) > 1:
            columns = [Column("", str)]
            ChoiceWindow(
                question, columns, first_lines, offers, self._workspace, self._window
            ).show()
        else:
            self._workspace.say(question, *offers)

    def _read_picture(self, decode: Callable[[], Pixels], text: str = "") -> None:
        """If it shows no puzzle, the text that came with it may be one, as from a single cell."""

        def read(context: Context, job: Job) -> list[Item]:
            try:
                return sources.from_pixels(decode(), context, job)
            except InputError:
                with suppress(InputError):
                    return sources.from_text(text, context, job)
                raise

        self._read(read)

    def _read(self, read: _Reader, source: Path | str = "", column: int | None = None) -> None:
        bee, wordle = self._pages[Kind.BEE].session, self._pages[Kind.WORDLE].session
        for session in (bee, wordle):
            session.check_clock()
        profile, guess_list = self._workspace.profile, wordle.fresh().list_name
        bee_list = bee.fresh().list_name
        context = partial(
            Context,
            hive=bee.state.hive,
            rules=wordle.state.rules,
            wordle_day=wordle.today,
            bee_day=bee.today,
            has_progress=bool(bee.state.found),
            hives_played=bee.hives_played,
            column=column,
        )

        def work(job: Job) -> tuple[list[Item], list[str]]:
            guesses, bee_words = map(profile.lexicon, (guess_list, bee_list))
            items = read(context(guess_list=guesses, bee_list=bee_words), job)
            return items, sources.first_lines(source) if len(items) > 1 else []

        def on_error(error: Exception) -> None:
            report_or_ask(error, partial(self._read, read, source), self._workspace, self._window)

        self.task.start(work, lambda found: self.take_items(*found), on_error)

    def _place(self, item: Item, *, is_confirmed: bool) -> None:
        if isinstance(item, WordList):
            self.list_arrived.emit(item.source)
        elif isinstance(item, Past):
            take_past(item, self._workspace, self._window)
        elif isinstance(item, Statistics):
            take_statistics(item, self._workspace)
        else:
            try:
                self._pages[item.game].receiver.take(item, is_confirmed=is_confirmed)
            except InputError as error:
                self._workspace.report(error)
