"""Past games and the Times' statistics, on their way into History."""

from dataclasses import replace
from datetime import timedelta
from functools import partial

from PySide6.QtWidgets import QWidget

from wordhive.intake.importing import Imported, ImportPast, needs_a_name
from wordhive.intake.items import Past
from wordhive.intake.wordle.statistics import Statistics
from wordhive.phrases import counted, long_date
from wordhive.profile.changes.results import SetStart
from wordhive.profile.profile import Done
from wordhive.profile.start import Start
from wordhive.ui.message import Offer
from wordhive.ui.widgets.controls import STRETCH, button, column, frame, label, named, scroller
from wordhive.ui.widgets.side_window import AccountView, SideWindow
from wordhive.ui.workspace import Workspace

_NAMES_SHOWN = 300


def take_past(past: Past, workspace: Workspace, parent: QWidget) -> None:
    def answer(title: str, me: str | None) -> Offer:
        return Offer(title, partial(_import, past, me, workspace, parent))

    if not needs_a_name(past, workspace.profile.friends.names()):
        _import(past, None, workspace, parent)
    elif len(past.account.taken) == 1:
        answers = answer("Mine", *past.players), answer("Someone else's", None)
        workspace.say(f"{past.summary}. Whose is it?", *answers)
    else:
        _Found(past, workspace, parent, asks=True).show()


def take_statistics(item: Statistics, workspace: Workspace) -> None:
    """Only the player knows whether they count the day's own game."""

    def offer(title: str, start: Start) -> Offer:
        change = SetStart(start.series, start)
        return Offer(title, partial(workspace.apply_and_tell, change, change.told))

    start = item.start
    question = f"To start from them, say whether they count {long_date(start.day)}."
    workspace.say(
        f"The Times has {start}. {f'{item.doubt} {question}'.strip()}",
        offer("They do", start),
        offer("They do not", replace(start, day=start.day - timedelta(1))),
    )


def _import(past: Past, me: str | None, workspace: Workspace, parent: QWidget) -> None:
    def tell(done: Done[Imported]) -> None:
        account = replace(past.account, skipped=past.account.skipped + done.result.skipped)
        told = f"{past.summary}, {done.result.added:,} of them new."
        told += f" Left out {len(account.skipped):,}." if account.skipped else ""
        told += " Some have no date, and are in no figure." if account.notes else ""
        details = Offer("Details", lambda: _Found(Past(account), workspace, parent).show())
        has_details = past.players or account.skipped or account.notes
        workspace.history_wanted.emit(past.series)
        workspace.tell(done, told, *([details] if has_details else []))

    workspace.apply(ImportPast(past, me), tell)
    workspace.say(f"{past.summary}. Adding them…")


class _Found(SideWindow):
    """Whom an import found, and what it left out. Nothing is stored until it has its answer."""

    def __init__(
        self, past: Past, workspace: Workspace, parent: QWidget, *, asks: bool = False
    ) -> None:
        super().__init__("Past results", workspace, parent)

        def choose(me: str | None) -> None:
            self.close()
            _import(past, me, workspace, parent)

        def line(name: str) -> QWidget:
            text = f"{name}: {counted(past.players[name], 'result')}"
            if not asks:
                return label(text, wrap=True)
            return named(button(text.replace("&", "&&"), partial(choose, name)), name)

        players = scroller(frame(column(*map(line, list(past.players)[:_NAMES_SHOWN]), STRETCH)))
        view, lines = AccountView(), len(past.players)
        heading = label("Which one is you?" if asks else "What was found", "heading")
        buttons = (button("None of them", partial(choose, None)),) if asks else ()
        summary = label(f"{past.summary}.", "muted", wrap=True)
        self.lay_out(heading, summary, (players, min(lines, 6)), (view, 3), buttons=buttons)
        players.setVisible(bool(lines))
        view.show_account(past.account)
