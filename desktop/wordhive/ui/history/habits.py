"""History's habits: each a sentence, with links to its games."""

from functools import partial

from PySide6.QtGui import QHideEvent
from PySide6.QtWidgets import QFrame, QWidget

from wordhive.days import Kind, Series, current_day
from wordhive.habit import Habit, Link
from wordhive.phrases import listed
from wordhive.profile.habits import Findings, findings, missing_reviews
from wordhive.ui.history.missed import MissedWindow
from wordhive.ui.message import Offer
from wordhive.ui.widgets.busy import Busy
from wordhive.ui.widgets.controls import (
    STRETCH,
    button,
    column,
    frame,
    label,
    named,
    pop_up,
    refill,
    row,
)
from wordhive.ui.workspace import Workspace

_MOST_LINKS, _MOST_WORDS = 12, 6


class HabitsView(QFrame):
    """It loads on a worker, and is hidden while it has nothing to say."""

    def __init__(self, workspace: Workspace) -> None:
        super().__init__()
        self._workspace = workspace
        self._series: Series | None = None
        self._found = Findings()
        # On two workers, so that habits are shown while more games are being reviewed.
        self._finding = workspace.task(workspace.searching, self)
        self._reviewing = workspace.task(workspace.importing, self)
        self._lines = column()
        self._note = label(role="muted", wrap=True)
        busy = Busy(self._reviewing, "Reviewing games")
        heading = row(label("Habits", "heading", scale=1.1), STRETCH, busy)
        self.setProperty("role", "panel")
        self.setAccessibleName("Habits")
        self.setLayout(column(heading, frame(self._lines), self._note, margin=12))
        self._reviewing.slow.connect(self._fit)
        self.hide()

    def show_series(self, series: Series) -> None:
        """Call it again whenever the games have changed."""
        workspace, profile = self._workspace, self._workspace.profile
        today = current_day(Kind.BEE, workspace.now())
        if series != self._series:
            self._series = series
            self._reviewing.cancel()
            self._show(Findings())
        self._finding.start(
            lambda job: findings(profile, series, profile.games.on(today), job), self._show
        )
        if not self._reviewing.is_running:
            self._reviewing.start(partial(missing_reviews, profile, series), workspace.apply)

    def hideEvent(self, event: QHideEvent) -> None:
        if not (event.spontaneous() or self.isHidden()):
            self._reviewing.cancel()
            self._finding.cancel()

    def _show(self, found: Findings) -> None:
        if found == self._found:
            return
        self._found = found
        lines = list(map(self._line, found.habits))
        if found.missed:
            most = found.missed.most_common(_MOST_WORDS)
            words = listed(f"{word} ({n} times)" if n > 1 else word for word, n in most)
            practise = button("Practise…", self._practise, "link", "Find them from their clues")
            lines.append(frame(row((label(f"Missed most: {words}.", wrap=True), 1), practise)))
        refill(self._lines, lines)
        self._note.setText(found.note)
        self._fit()

    def _fit(self, is_reviewing: bool = False) -> None:
        self.setVisible(bool(self._found.note) or is_reviewing)

    def _line(self, habit: Habit) -> QWidget:
        def choose() -> None:
            links = habit.links[:_MOST_LINKS]
            offers = (Offer(link.title, partial(self._open, link)) for link in links)
            pop_up(self, opener.mapToGlobal(opener.rect().bottomLeft()), *offers)

        if len(habit.links) == 1 and habit.links[0].turn:
            (link,) = habit.links
            opener = button("Try again", partial(self._open, link), "link")
            named(opener, f"Try again, {link.title}")
        else:
            opener = named(button("Games…", choose, "link"), f"Games: {habit.text}")
        return frame(row((label(habit.text, wrap=True), 1), opener))

    def _open(self, link: Link) -> None:
        if game := self._workspace.profile.games.get(link.game_id):
            self._workspace.game_wanted.emit(game)
            if link.turn is not None:
                self._workspace.turn_wanted.emit(link.turn)

    def _practise(self) -> None:
        words = [word for word, _ in self._found.missed.most_common()]
        MissedWindow(words, self._workspace, self).show()
