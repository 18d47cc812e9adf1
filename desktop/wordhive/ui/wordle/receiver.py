"""Rows, shares and past answers, on their way into the Wordle page.

No past answer is remembered before the user has seen what is left out.
"""

from collections.abc import Sequence
from functools import partial

from PySide6.QtWidgets import QWidget

from wordhive.intake.account import Account
from wordhive.intake.items import WordleHistory
from wordhive.intake.wordle.seen import Seen
from wordhive.phrases import counted
from wordhive.profile.changes.past_answers import Added, AddPastAnswers
from wordhive.ui.message import Offer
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
    if account.skipped or account.notes:
        _Preview(account, workspace, parent).show()
    elif ask:
        remember = partial(remember_answers, workspace, account.taken)
        workspace.say(_summary(account), Offer(_REMEMBER, remember))
    else:
        remember_answers(workspace, account.taken)


def remember_answers(workspace: Workspace, answers: Sequence[PastAnswer]) -> None:
    def tell(added: Added) -> str:
        taken, clashes = len(answers) - len(added.clashes), list(added.clashes.items())
        told = f"Remembered {counted(taken, 'past answer')}, {added.new} of them new."
        if clashes:
            answer, reason = clashes[0]
            others = f" and {len(clashes) - 1:,} more" if clashes[1:] else ""
            return f"{told} Left out {answer.word}{others}: {reason}"
        return f"{answers[0].word} is remembered as a past answer." if taken == 1 else told

    workspace.apply_and_tell(AddPastAnswers(tuple(answers)), tell)


def _summary(account: Account[PastAnswer]) -> str:
    left_out = f", with {len(account.skipped):,} left out" if account.skipped else ""
    return f"That is {counted(len(account.taken), 'past Wordle answer')}{left_out}."


class _Preview(SideWindow):
    def __init__(self, account: Account[PastAnswer], workspace: Workspace, parent: QWidget) -> None:
        super().__init__("New past answers", workspace, parent)
        view = AccountView()
        remember = button(_REMEMBER, self.close, "primary")
        remember.clicked.connect(lambda: remember_answers(workspace, account.taken))
        self.lay_out(label(_summary(account), "heading"), (view, 1), buttons=(remember,))
        view.show_account(account)
        self.resize(self.width(), self.height() * 2 // 3)
