"""What takes a game's share of the things that are pasted, dropped or seen on the screen."""

from functools import partial
from typing import Any, Generic

from PySide6.QtCore import QObject

from wordhive.intake.placing import Seen, place
from wordhive.phrases import long_date
from wordhive.profile.changes.games import CountGame
from wordhive.profile.games import Game, State
from wordhive.ui.message import Offer
from wordhive.ui.page import Page
from wordhive.ui.session import Session
from wordhive.ui.workspace import Workspace


def whose_offer(game: Game[Any], workspace: Workspace) -> Offer | None:
    """The one click that mends a wrong guess at whose game it is. None if it can have no day."""
    if game.state.is_blank or not (game.series or game.state.as_daily().series):
        return None

    def told(had_a_rival: bool) -> str:
        if game.series:
            return "It is kept, but does not count as yours."
        rival = " The one that did is kept, with no date." if had_a_rival else ""
        return f"It counts as your game of {long_date(game.day)}.{rival}"

    count = partial(workspace.apply_and_tell, CountGame(game.id, is_mine=not game.series), told)
    return Offer("Not mine" if game.series else "Count it as mine", count)


class Receiver(QObject, Generic[State]):
    def __init__(self, session: Session[State], page: Page) -> None:
        super().__init__(page)
        self.session: Session[State] = session
        self.workspace, self._page = page.workspace, page

    def take(self, item: Any, *, is_confirmed: bool) -> None:
        """Put an item in its place. One that the user has not chosen may need asking about."""
        raise NotImplementedError

    def see(self, seen: Seen) -> None:
        placed = place(seen, self.session.table_for(seen))
        if placed.if_not_mine:
            self._page.wanted.emit()
            mine = Offer("Mine", partial(self._answer, seen, is_mine=True))
            theirs = Offer("Someone else's", partial(self._answer, seen, is_mine=False))
            self.workspace.say(placed.question, mine, theirs)
        else:
            self.show(placed.game, placed.told)

    def show(self, game: Game[State], told: str) -> None:
        """A game that is new, or has just ended, comes with the way to say whose it is."""
        session, left = self.session, self.session.game
        is_change = session.take(game)
        self._page.wanted.emit()
        is_a_guess = game.id != left.id or left.state.is_blank or game.state.is_over
        offer = whose_offer(game, self.workspace) if is_a_guess else None
        offers = [offer] if offer and (is_change or not game.series) else []
        if offers and not game.series:
            told += " It does not count as your game of the day."
        self.workspace.say(told, *offers, undo=session.moves.undo if is_change else None)

    def _answer(self, seen: Seen, *, is_mine: bool) -> None:
        """A friend's result goes to History, and leaves the board as it is."""
        from wordhive.intake.importing import friends_result  # It needs NumPy.

        placed = place(seen, self.session.table_for(seen))  # The games may have changed since.
        game = placed.game if is_mine else placed.if_not_mine or placed.game
        names = self.workspace.profile.friends.names()
        if not is_mine and (change := friends_result(seen, game, names)):
            name = change.results[0].player
            kept, known = f"It is kept as {name}'s result.", f"{name}'s result is here already."
            self.workspace.apply_and_tell(change, lambda added: kept if added else known)
        else:
            self.show(game, placed.told)
