"""A seeded player gives the window their own games and other people's, day after day."""

import os
import random
from collections import Counter
from datetime import timedelta

import pytest

from tests.intake.sightings import picture, share_text
from tests.screenshots.drawing import STYLES, draw_board, draw_boards, game, games

OPENERS = ["RAISE", "SLATE"]
WORDS = """MONTH GLOAT CLASP USAGE BONGO MURKY VIVID JOLLY FETCH TIGER BLIMP QUEEN DWARF SPOON HUMID
    ZESTY PUDGY WHISK BLAND CHOIR CRIMP HOUND MOIST PLUMB GRAVY SWORD NIGHT FLAME PRICE""".split()  # noqa: SIM905
SEEDS = int(os.environ.get("WORDHIVE_SEEDS", "1"))


class Life:
    def __init__(self, start, calendar, seed):
        self.start, self.calendar, self.random = start, calendar, random.Random(seed)
        self.player = start()
        self.player.menu("Counts")  # No search for advice is needed, and reviews are cut short.
        self.finished, self.past, self.results = {}, [], {}

    @property
    def games(self):
        return self.player.window.workspace.profile.games.all()

    def invent(self, answers, opener=None):
        """The guesses of a game, which may be lost."""
        allowed = len(answers) + 5
        misses = self.random.sample([word for word in WORDS if word not in answers], allowed)
        guesses = [
            opener or self.random.choice(OPENERS),
            *misses[: self.random.choice([0, 1, 2, 3, 9])],
        ]
        return [*guesses, *answers][:allowed]

    def show(self, answers, guesses):
        """As rows, or as a picture."""
        if self.random.random() < 0.7:
            self.player.paste("\n".join(picture(answers, guesses).written_rows))
        elif len(answers) == 1:
            self.player.paste(draw_board(game(answers[0], " ".join(guesses)), tile=36))
        else:
            boards = games(" ".join(answers), " ".join(guesses))
            self.player.paste(draw_boards(boards, STYLES["dordle"], tile=36))

    def distract(self, answers):
        """Anything but the player's own next row."""
        day, player, choice = self.calendar.day, self.player, self.random.randrange(8)
        others = self.random.sample([word for word in WORDS if word not in answers], len(answers))
        if choice == 0:
            player.paste(share_text(answers, self.invent(answers), day, "Player B: "))
            if player.find_all("Someone else's") and self.random.random() < 0.7:
                player.click("Someone else's")
        elif choice == 1:
            self.show(others, self.invent(others, opener="CRANE"))
        elif choice == 2 and self.past:
            old_day, old_answers, guesses = self.random.choice(self.past)
            player.paste(share_text(old_answers, guesses, old_day))
        elif choice == 3 and self.past:
            self.show(*self.random.choice(self.past)[1:])
        elif choice == 4 and player.wordle.session.is_locked:
            player.click_tab("Wordle")
            player.press("Space", "Backspace", "Delete")
        elif choice == 5:
            assert player.window.close()
            self.player = self.start()
        self.check()

    def live_a_day(self):
        day = self.calendar.day
        answers = self.random.sample(WORDS, self.random.choice([1, 1, 1, 2]))
        guesses = self.invent(answers)
        stops = sorted({1, *self.random.sample(range(1, len(guesses) + 1), 2), len(guesses)})
        is_left_unfinished = self.random.random() < 0.2
        for stop in stops[: -1 if is_left_unfinished else None]:
            if self.random.random() < 0.5:
                self.distract(answers)
            if stop == len(guesses) and self.random.random() < 0.4:
                self.player.paste(share_text(answers, guesses, day))
            self.show(answers, guesses[:stop])
            self.check_own(answers, guesses[:stop])
            self.check()
        if not is_left_unfinished:
            self.past.append((day, answers, guesses))
            self.results[day] = picture(answers, guesses).written_rows
        self.distract(answers)
        self.calendar.turn()
        if self.random.random() < 0.5:
            self.player.come_back()

    def check_own(self, answers, guesses):
        page = self.player.wordle
        self.player.settle()
        assert page.session.game.puzzle_day == self.calendar.day
        assert page.state.written_rows == picture(answers, guesses).written_rows
        for answer, board in zip(answers, page.panel.latest.solution.boards, strict=True):
            assert answer in list(board.candidates.words)

    def check(self):
        self.player.settle()
        stored = {game.id: game for game in self.games}
        places = Counter(game.place for game in stored.values() if game.series)
        assert set(places.values()) <= {1}
        for each in stored.values():
            if each.state.is_over and not each.state.wants_words:
                self.finished.setdefault(each.id, each.version)
        assert {it: stored[it].version for it in self.finished} == self.finished


@pytest.mark.parametrize("seed", range(SEEDS))
def test_thirty_days(start, calendar, seed):
    first_day, life = calendar.day, Life(start, calendar, seed)
    for _ in range(30):
        life.live_a_day()
    own = {it.day: it.state.written_rows for it in life.games if it.series and it.state.is_over}
    assert own == life.results
    assert calendar.day == first_day + timedelta(30)
    assert not life.player.warning
