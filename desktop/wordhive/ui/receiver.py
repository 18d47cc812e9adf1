"""What takes a game's share of the things that are pasted, dropped or seen on the screen."""

from functools import partial
from typing import Any, Generic

from PySide6.QtCore import QObject

from wordhive.intake.placing import Seen, place
from wordhive.phrases import long_date
from wordhive.profile.changes.games import CountGame
from wordhive.profile.games import Game, State
from wordhive.profile.profile import Done
from wordhive.ui.message import Offer
from wordhive.ui.page import Page
from wordhive.ui.session import Session
from wordhive.ui.workspace import Workspace


def whose_offer(game: Game[Any], workspace: Workspace) -> Offer | None:
    """The one click that mends a wrong guess at whose game it is. None if it can have no day."""
    if game.state.is_blank or not (game.series or game.state.as_daily().series):
        return None
    label, told = "Count it as mine", f"It counts as your game of {long_date(game.day)}."
    if game.series:
        label, told = "Not mine", "It is kept, but does not count as yours."
    change = CountGame(game.id, is_mine=not game.series)
    return Offer(label, partial(workspace.apply_and_tell, change, told))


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
        placed = place(seen, self.session.table_for(seen))  # The games may have changed since.
        self.show(placed.game if is_mine else placed.if_not_mine or placed.game, placed.told)
        if not is_mine:
            self._keep_for_a_friend(seen)

    def _keep_for_a_friend(self, seen: Seen) -> None:
        from wordhive.intake.importing import friends_result  # It needs NumPy.

        workspace = self.workspace
        change = friends_result(seen, self.session.game, workspace.profile.friends.names())

        def tell(name: str, done: Done[int]) -> None:
            if done.undo:
                told = f"It is kept as {name}'s result."
                workspace.tell(done, told, undo_move=self.session.moves.undo)

        if change:
            workspace.apply(change, partial(tell, change.results[0].player))
