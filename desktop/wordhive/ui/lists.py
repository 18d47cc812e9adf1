"""Importing word lists for any game, and the window that adds, uses, renames and removes them."""

from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import Any

from PySide6.QtCore import QObject, Signal
from PySide6.QtWidgets import QCheckBox, QLineEdit, QPlainTextEdit, QWidget

from wordhive.errors import quoted
from wordhive.intake.lists import ImportedList, import_list
from wordhive.profile.changes.lists import RemoveList, RenameList
from wordhive.profile.lists.library import Entry, system_dictionary
from wordhive.ui.game_page import GamePage
from wordhive.ui.message import Action, Offer
from wordhive.ui.widgets.busy import Busy
from wordhive.ui.widgets.choice_window import ChoiceWindow, report_or_ask
from wordhive.ui.widgets.controls import STRETCH, button, named, row, yielding
from wordhive.ui.widgets.side_window import SideWindow, choose_path
from wordhive.ui.widgets.table import Column, Table
from wordhive.ui.workspace import Workspace
from wordhive.words.catalogue import TITLES

_LOWEST_REPORT = 64
_COLUMNS = (
    Column("List", lambda entry: TITLES.get(entry.name, entry.name), is_bold=True),
    Column("Words", lambda entry: f"{entry.words:,}", "00,000,000", is_figure=True),
    Column("", lambda entry: "built in" if entry.is_bundled else "yours", "built in"),
)


class ListKeeper(QObject):
    """`page` gives the game that a list is for."""

    imported = Signal()

    def __init__(
        self, workspace: Workspace, page: Callable[[], GamePage[Any]], window: QWidget
    ) -> None:
        super().__init__(window)
        self.workspace, self._page, self._window = workspace, page, window
        self.task = workspace.task(workspace.importing, self)
        self.report = ""
        """What the last import took and left out."""

    def show_window(self) -> None:
        _ListsWindow(self, self._window).show()

    def use(self, name: str) -> None:
        page = self._page()
        page.wanted.emit()
        page.use_list(name)

    def add(self, source: Path | str, **options: Any) -> None:
        """Import a file or a pasted text, with the options of `read_list`."""
        again = partial(self.add, source, **options)
        work = partial(import_list, source, self.workspace.profile, **options)

        def on_error(error: Exception) -> None:
            report_or_ask(error, lambda number: again(column=number), self.workspace, self._page())

        if self.task.is_running:
            self.workspace.show_error("A list is still being imported: wait for it, or cancel it.")
        else:
            self.task.start(work, partial(self._on_imported, again), on_error)

    def _on_imported(self, again: partial[None], imported: ImportedList) -> None:
        reading, done = imported.reading, imported.done
        self.workspace.announce(done.touched)

        def undo(then: Action = lambda: None) -> None:
            if done.undo:
                self.workspace.apply(done.undo, lambda _: then())
            else:
                then()

        def read_again(**changes: Any) -> None:
            undo(partial(again, **changes))

        self.report = "\n".join([imported.headline, *reading.details])
        self.imported.emit()
        offers = [Offer("Use it", partial(self.use, done.result))]
        if imported.spellings:
            offers.append(Offer("Accents…", partial(self._ask_about_accents, imported, read_again)))
        if reading.details:
            offers.append(Offer("Details", self.show_window))
        if reading.capitalised and again.keywords.get("keep_capitalised", True) and done.undo:
            leave_out = partial(read_again, keep_capitalised=False)
            offers.append(Offer("Leave out capitalised", leave_out))
        self.workspace.say(imported.headline, *offers, undo=undo)

    def _ask_about_accents(self, imported: ImportedList, read: Callable[..., None]) -> None:
        """The columns show the tiles that each way of folding would make of the examples."""
        columns = [Column("Keep accents", str)]
        offers = [Offer("Keep accents", lambda: None)]
        for spelling in imported.spellings:
            offers.append(Offer(spelling.title, partial(read, spelling=spelling)))
            if spelling.folds_accents:
                columns.append(Column(spelling.title, spelling.played))
        asked = "Does your game ignore accents on its tiles?"
        ChoiceWindow(asked, columns, imported.examples, offers, self.workspace, self._page()).show()


class _ListsWindow(SideWindow):
    def __init__(self, keeper: ListKeeper, parent: QWidget) -> None:
        workspace = keeper.workspace
        super().__init__("Word lists", workspace, parent)
        self._keeper = keeper
        self._loading = workspace.task(workspace.reading, self)
        self.table = Table("Word lists", _COLUMNS)
        self.table.make_selectable(Table.SelectionMode.SingleSelection)
        self.table.selectionModel().selectionChanged.connect(self._on_selection)
        self.table.doubleClicked.connect(self._use)
        self._name = named(QLineEdit(), "New name")
        self._name.setPlaceholderText("To rename a list of yours, select it")
        self._name.returnPressed.connect(self._rename)
        self._use_button = button("Use this list", self._use)
        rename, remove = button("Rename", self._rename), button("Remove", self._remove)
        self._own_only = self._name, rename, remove
        self._report = named(QPlainTextEdit(readOnly=True), "The last import")
        self._lower_case = QCheckBox("Leave out capitalised entries, such as names")
        choose = partial(choose_path, self, "Add a list", self._add)
        adding = [button("Add a file…", choose, "primary")]
        if dictionary := system_dictionary():
            adding.append(button("Add the system's dictionary", lambda: self._add(dictionary)))
        self.lay_out(
            (self.table, 4),
            row(self._use_button, *self._own_only),
            (yielding(self._report, _LOWEST_REPORT), 1),
            row(self._lower_case, STRETCH, Busy(keeper.task, "Importing")),
            buttons=tuple(adding),
        )
        workspace.lists_changed.connect(self._reload)
        keeper.imported.connect(self._reload)
        self._reload()

    def _reload(self) -> None:
        self._report.setPlainText(self._keeper.report)
        self._report.setVisible(bool(self._keeper.report))
        self._loading.start(lambda _: self.workspace.profile.library.entries(), self._show)

    def _show(self, entries: list[Entry]) -> None:
        self.table.show_items(entries)
        if self._keeper.report:  # The player's own lists come last.
            self.table.scrollToBottom()
        self._on_selection()

    def _on_selection(self) -> None:
        own = [entry.name for entry in self.table.selected_items if not entry.is_bundled]
        self._use_button.setEnabled(bool(self.table.selected_items))
        self._name.setText(own[0] if own else "")
        for control in self._own_only:
            control.setEnabled(bool(own))

    def _add(self, path: Path) -> None:
        self._keeper.add(path, keep_capitalised=not self._lower_case.isChecked())

    def _use(self) -> None:
        for name, _, _ in self.table.selected_items:
            self._keeper.use(name)
            self.close()

    def _rename(self) -> None:
        for name, _, _ in self.table.selected_items:
            rename = RenameList(name, self._name.text())
            self.workspace.apply_and_tell(rename, lambda name: f"Renamed to {quoted(name)}.")

    def _remove(self) -> None:
        for name, _, _ in self.table.selected_items:
            self.workspace.apply_and_tell(RemoveList(name), partial(RemoveList.told, name))
