"""Paste, a drop and Open: whatever comes is read on a worker and put in its place."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial
from pathlib import Path

from PySide6.QtCore import QMimeData, QObject, Signal
from PySide6.QtGui import QGuiApplication, QImage

from wordhive.bee.hints import Hints
from wordhive.bee.hints_page import parse_hints
from wordhive.bee.hive import Hive
from wordhive.errors import InputError
from wordhive.intake import sources
from wordhive.intake.items import (
    ColouredRows,
    FoundWords,
    Guesses,
    Item,
    PastPuzzles,
    WordleHistory,
    WordList,
)
from wordhive.intake.text import Context
from wordhive.job import Job
from wordhive.phrases import counted, listed
from wordhive.screenshots.decode import pixels_from_bytes, pixels_from_image
from wordhive.screenshots.readings import BoardReading, HiveReading
from wordhive.ui.bee.page import BeePage
from wordhive.ui.message import Offer
from wordhive.ui.wordle.page import WordlePage
from wordhive.wordle.board import line_of
from wordhive.wordle.sharing import SharedResult

_ENCODED_IMAGES = ("image/png", "image/jpeg", "image/webp")
_CHOICES: dict[type, str] = {
    Hive: "A new hive",
    FoundWords: "Words I found",
    Guesses: "Wordle guesses",
    WordleHistory: "Past Wordle answers",
    WordList: "A word list",
}


class Inbox(QObject):
    page_wanted = Signal(object)
    list_arrived = Signal(object)
    puzzles_arrived = Signal(object)

    def __init__(self, bee: BeePage, wordle: WordlePage, parent: QObject) -> None:
        super().__init__(parent)
        self._bee, self._wordle, self._workspace = bee, wordle, bee.workspace
        self.task = self._workspace.task(self._workspace.reading, self)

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
            self._workspace.object_to(f"That is {len(files)} files: give one at a time.")
        elif files:
            self.take_file(files[0])
        elif encoded and not is_cells:
            packed = bytes(data.data(encoded).data())
            self._read(lambda _, job: sources.from_pixels(pixels_from_bytes(packed), job))
        elif data.hasImage() and not is_cells:
            image = QImage(data.imageData())
            self._read(lambda _, job: sources.from_pixels(pixels_from_image(image), job))
        else:
            self._read(lambda context, _: sources.from_text(text, context))

    def take_file(self, path: Path) -> None:
        self._read(partial(sources.from_file, path))

    def paste_hints(self) -> None:
        text = QGuiApplication.clipboard().text()
        self._read(lambda _context, _job: [parse_hints(text)])

    def _read(self, read: Callable[[Context, Job], list[Item]]) -> None:
        hive, length = self._bee.state.hive, self._wordle.state.length
        name, profile = self._wordle.list_name, self._workspace.profile
        self.task.start(
            lambda job: read(Context(hive, profile.lexicon(name), length), job), self._on_read
        )

    def _on_read(self, items: list[Item]) -> None:
        match items:
            case [WordleHistory(answers) as history]:  # Nothing is recorded unasked.
                question = f"That is {counted(len(answers), 'past Wordle answer')}."
                self._workspace.say(question, Offer("Remember them", partial(self._place, history)))
            case [item]:
                self._place(item)
            case _:
                offers = (Offer(_CHOICES[type(it)], partial(self._place, it)) for it in items)
                self._workspace.say("That could be more than one thing. Which is it?", *offers)

    def _place(self, item: Item) -> None:
        try:
            if isinstance(item, WordList):
                self.list_arrived.emit(item.source)
            elif isinstance(item, PastPuzzles):
                self.puzzles_arrived.emit(item)
            elif isinstance(item, WordleHistory):
                self.page_wanted.emit(self._wordle)
                self._wordle.record(item.answers)
            elif isinstance(item, HiveReading | Hive | Hints | FoundWords):
                self._announce(self._bee, partial(self._to_bee, item))
            else:
                self._announce(self._wordle, partial(self._to_wordle, item))
        except InputError as error:
            offers = []
            if isinstance(item, Hints) and item.hive:
                offers.append(Offer("Start their puzzle", partial(self._start_afresh, item)))
            self._workspace.object_to(str(error), *offers)

    def _announce(self, page: BeePage | WordlePage, place: Callable[[], str]) -> None:
        before = page.state
        told = place()
        self.page_wanted.emit(page)
        offers = [Offer("Undo", page.session.history.undo)] if page.state != before else []
        if isinstance(page, WordlePage) and page.state.has_doubts:
            confirm = partial(page.session.change, page.state.with_doubts(()))
            offers.insert(0, Offer("They are right", confirm))
        self._workspace.say(told, *offers)

    def _start_afresh(self, hints: Hints) -> None:
        with self._bee.session.one_step():
            self._bee.new_puzzle()
            self._place(hints)

    def _to_bee(self, item: HiveReading | Hive | Hints | FoundWords) -> str:
        game, change = self._bee.state, self._bee.session.change
        match item:
            case Hints():
                change(game.with_hints(item))
                return f"Took the hints: {counted(item.words or 0, 'word')}."
            case FoundWords(words, strays):
                change(game.with_found(words))
                told = f"Took {counted(len(words), 'found word')}."
                return (
                    f"{told} Left out {listed(strays[:4])}, which the hive does not allow."
                    if strays
                    else told
                )
            case _:
                unsure = item.unsure if isinstance(item, HiveReading) else ()
                self._bee.set_hive(Hive(item.letters), unsure)
                check = " Check the marked cells." if unsure else ""
                return f"Took the hive {item.letters}, with {item.letters[0]} in the centre.{check}"

    def _to_wordle(self, item: BoardReading | ColouredRows | Guesses | SharedResult) -> str:
        board, change = self._wordle.state, self._wordle.session.change
        match item:
            case Guesses(words):
                for word in words:
                    board = board.with_guess(word)
                change(board)
                return (
                    f"Took {counted(len(words), 'guess')}. Check that the colours match your game."
                )
            case SharedResult():
                lines = list(map(line_of, item.guesses, item.colours))
                change(replace(board.with_lines(lines), hard=item.hard))
                asking = "" if all(item.guesses) else " Type their words."
                return f"Took the colours of {counted(len(lines), 'row')}.{asking}"
            case ColouredRows(rows):
                change(board.with_rows(rows))
                return f"Took {counted(len(rows), 'row')}."
            case BoardReading(rows, typed, unsure):
                change(board.with_rows(rows).with_doubts(unsure))
                notes = [f"Read {counted(len(rows), 'row')} from the picture."]
                notes += [f"{typed} was not entered, so it is left out."] if typed else []
                notes += ["Check the marked tiles."] if unsure else []
                return " ".join(notes)
