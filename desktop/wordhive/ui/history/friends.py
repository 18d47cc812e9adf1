"""The table of friends, and the window that renames, merges or removes one."""

from collections.abc import Callable, Sequence
from functools import partial

from PySide6.QtCore import QModelIndex
from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QFrame, QLineEdit, QWidget

from wordhive.errors import quoted
from wordhive.profile.changes.results import RemoveFriend, RenameFriend
from wordhive.profile.figures import Rival, Sheet
from wordhive.profile.friends import LONGEST_NAME, ME
from wordhive.ui.widgets.controls import Chooser, button, column, label, named, row, set_role
from wordhive.ui.widgets.side_window import Form
from wordhive.ui.widgets.table import Column, Table
from wordhive.ui.workspace import Workspace

_KEY = (
    "W–D–L is how often you won, drew and lost, on the days that both played. "
    "Choose a friend to rename, merge or remove."
)
_FIGURES: dict[str, Callable[[Rival], str]] = {
    "Played": lambda it: f"{it.figures.played:,}",
    "Mean": lambda it: f"{it.figures.mean:.2f}" if it.figures.mean else "–",
    "Streak": lambda it: f"{it.figures.streak:,}",
    "W–D–L": lambda it: "–".join(map(str, it.head_to_head or ())),
}
_NARROW = 440
_WIDEST = 620
"""Any wider, and the eye would lose its line between a name and its figures."""


class FriendsView(QFrame):
    def __init__(self, workspace: Workspace) -> None:
        super().__init__()
        set_role(self, "panel")
        self._workspace = workspace
        self._friends: Sequence[str] = ()
        self._table = Table("Friends", ())
        self._table.setMaximumWidth(_WIDEST)
        self._table.picked.connect(self._edit)
        self._table.menu_wanted.connect(self._edit)
        heading = row(label("Friends", "heading", scale=1.1), margin=6)
        key = row(label(_KEY, "muted", wrap=True, scale=0.95), margin=6)
        self.setLayout(column(heading, self._table, key, margin=6, spacing=0))

    def show_sheet(self, sheet: Sheet) -> None:
        self._friends, rivals = sheet.book.friends, sheet.rivals
        self.setVisible(bool(rivals))
        if rivals != self._table.items:
            self._table.columns = [Column("", lambda it: it.name or "You", is_bold=True)] + [
                Column(title, text, max([title, *map(text, rivals)], key=len), is_figure=True)
                for title, text in _FIGURES.items()
            ]
            self._table.show_items(rivals)
            self._table.fit_rows(len(rivals))
            self._make_room_for_names()

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._make_room_for_names()

    def _make_room_for_names(self) -> None:
        self._table.setColumnHidden(1 + list(_FIGURES).index("Played"), self.width() < _NARROW)

    def _edit(self, index: QModelIndex) -> None:
        if (name := self._table.items[index.row()].name) != ME:
            _FriendForm(name, self._friends, self._workspace, self).show()


class _FriendForm(Form):
    def __init__(
        self, name: str, friends: Sequence[str], workspace: Workspace, parent: QWidget
    ) -> None:
        super().__init__("A friend", workspace, parent)

        def rename(new: str) -> None:
            def told(kept: str) -> str:
                verb = "Merged {} with {}." if kept in others else "Renamed {} to {}."
                return verb.format(quoted(name), quoted(kept))

            self.submit(RenameFriend(name, new), told)

        others = {friend: friend for friend in friends if friend != name}
        field = named(QLineEdit(name, maxLength=LONGEST_NAME, cursorPosition=0), "Name")
        renaming = button("Rename", lambda: rename(field.text()))
        field.returnPressed.connect(renaming.click)
        merging = Chooser("Merge with", others, rename)
        merging.setPlaceholderText("Merge with…")
        merging.setSizeAdjustPolicy(Chooser.SizeAdjustPolicy.AdjustToMinimumContentsLengthWithIcon)
        remove = partial(self.submit, RemoveFriend(name), f"Removed {quoted(name)}.")
        self.lay_out(row((field, 1), renaming), merging, buttons=(button("Remove", remove),))
        merging.setVisible(bool(others))
