"""Rows, pictures, shares and past answers, on their way into the Wordle page."""

from wordhive.intake.items import WordleHistory
from wordhive.intake.wordle.seen import Seen
from wordhive.ui.receiver import Receiver
from wordhive.ui.wordle.new_answers import take_answers
from wordhive.wordle.game import WordleGame


class WordleReceiver(Receiver[WordleGame]):
    def take(self, item: Seen | WordleHistory, *, is_confirmed: bool) -> None:
        if isinstance(item, Seen):
            self.see(item)
        else:
            take_answers(item.account, self.workspace, self._page, ask=not is_confirmed)
