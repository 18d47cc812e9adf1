"""Rows, shares and past answers, on their way into the Wordle page.

No past answer is remembered before the user has seen what is left out.
"""

from functools import partial

from PySide6.QtWidgets import QWidget

from wordhive.intake.account import Account
from wordhive.intake.items import WordleHistory
from wordhive.intake.wordle.seen import Seen
from wordhive.phrases import counted
from wordhive.profile.changes.past_answers import AddPastAnswers
from wordhive.ui.message import Action, Offer
from wordhive.ui.receiver import Receiver
from wordhive.ui.widgets.controls import button, label
from wordhive.ui.widgets.side_window import AccountView, SideWindow
from wordhive.ui.workspace import Workspace
from wordhive.wordle.game import WordleGame
from wordhive.wordle.history import PastAnswer

_REMEMBER = "Remember them"


class WordleReceiver(Receiver[WordleGame]):
    def take(self, item: Seen | WordleHistory, *, is_confirmed: bool) -> None:
        if isinstance(item, Seen):
            self.see(item)
        else:
            take_answers(item.account, self.workspace, self._page, ask=not is_confirmed)


def take_answers(
    account: Account[PastAnswer], workspace: Workspace, parent: QWidget, *, ask: bool = False
) -> None:
    change = AddPastAnswers(account.taken)
    remember = partial(workspace.apply_and_tell, change, change.told)
    if account.skipped or account.notes:
        _Preview(account, remember, workspace, parent).show()
    elif ask:
        workspace.say(_summary(account), Offer(_REMEMBER, remember))
    else:
        remember()


def _summary(account: Account[PastAnswer]) -> str:
    left_out = f", with {len(account.skipped):,} left out" if account.skipped else ""
    return f"That is {counted(len(account.taken), 'past Wordle answer')}{left_out}."


class _Preview(SideWindow):
    def __init__(
        self, account: Account[PastAnswer], act: Action, workspace: Workspace, parent: QWidget
    ) -> None:
        super().__init__("New past answers", workspace, parent)
        view = AccountView()
        remember = button(_REMEMBER, self.close, "primary")
        remember.clicked.connect(lambda: act())
        self.lay_out(label(_summary(account), "heading"), (view, 1), buttons=(remember,))
        view.show_account(account)
        self.resize(self.width(), self.height() * 2 // 3)
