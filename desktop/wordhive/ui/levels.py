"""The choice of how much to give away."""

from wordhive.help_level import HelpLevel
from wordhive.ui.message import Message
from wordhive.ui.widgets.controls import Choices

QUESTION = Message("↑ How much should Wordhive give away? Choose one.")
_TIPS = {
    HelpLevel.COUNTS: "Show only how many words there are",
    HelpLevel.HINTS: "Show a nudge at a time",
    HelpLevel.ANSWERS: "Show everything",
}


class LevelPicker(Choices):
    def __init__(self) -> None:
        super().__init__({level: level.title() for level in HelpLevel})
        for level, each in self.buttons.items():
            each.setToolTip(_TIPS[level])
