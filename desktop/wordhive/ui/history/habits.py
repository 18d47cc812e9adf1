"""History's habits: each a sentence, with links to its games."""

from PySide6.QtWidgets import QFrame

from wordhive.days import Series
from wordhive.ui.workspace import Workspace


class HabitsView(QFrame):
    """It loads on a worker, and is hidden while it has nothing to say."""

    def __init__(self, workspace: Workspace) -> None:
        super().__init__()
        self._workspace = workspace
        self.hide()

    def show_series(self, series: Series) -> None:
        """Call it again whenever the games have changed."""
        self._series = series
