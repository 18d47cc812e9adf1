"""Whose game, and which day's."""

from dataclasses import replace
from datetime import timedelta

import pytest

from tests.games import bee_game, noon, written_game
from tests.intake.sightings import ANSWERS, TODAY, YESTERDAY, Games, picture, share, view
from wordhive.bee.game import BeeGame
from wordhive.bee.hive import Hive
from wordhive.errors import InputError
from wordhive.help_level import HelpLevel
from wordhive.intake.bee import seen as bee
from wordhive.intake.wordle.seen import Seen
from wordhive.profile.games import new_game, seated
from wordhive.wordle import moves
from wordhive.wordle.game import WordleGame
from wordhive.wordle.rules import Rules

LAST_WEEK = TODAY - timedelta(7)
OTHER_ANSWERS = "FETCH", "TIGER", "BLIMP", "QUEEN", "DWARF", "SPOON", "HUMID", "ZESTY"
OPENERS = ["CRANE", "SLOTH"]
SERIES = {1: "wordle", 2: "dordle", 4: "quordle", 8: "octordle"}


def game_of(seen, day):
    return written_game(day, " ".join(seen.written_rows))


def sources(boards):
    """What may arrive. The player's own game is of `mine`, and opens with the openers."""
    mine, other = ANSWERS[:boards], OTHER_ANSWERS[:boards]
    won, their_win = [*OPENERS, *mine], ["CRANE", "WHISK", "PUDGY", *other]
    return {
        "my next row": picture(mine, [*OPENERS, "PUDGY"]),
        "my win": picture(mine, won),
        "my squares": share(mine, won),
        "my share": share(mine, won, TODAY),
        "my old share": share(mine, won, LAST_WEEK),
        "another opening": picture(other, ["CRANE"]),
        "another win": picture(other, their_win),
        "another share": share(other, their_win, TODAY),
        "a friend's share": share(other, their_win, TODAY, "Player B"),
    }


# What the open game is: none; the openers or the win, of today, of yesterday or of last week.
# "same" adds to it or opens it; "mine" is a new game of today, "old" one of the share's day, and
# "other" one with no date; "ask" changes nothing.
STATES = ["none", "begun", "won", "begun yesterday", "won yesterday", "won last week"]
TABLE = {
    "my next row":      ["mine",  "same",  "other", "same",  "mine",  "mine"],
    "my win":           ["other", "same",  "same",  "same",  "same",  "same"],
    "my squares":       ["other", "same",  "same",  "same",  "same",  "same"],
    "my share":         ["mine",  "same",  "same",  "mine",  "mine",  "mine"],
    "my old share":     ["old",   "old",   "old",   "old",   "old",   "same"],
    "another opening":  ["mine",  "other", "other", "mine",  "mine",  "mine"],
    "another win":      ["other", "other", "other", "mine",  "other", "other"],
    "another share":    ["mine",  "ask",   "ask",   "mine",  "mine",  "mine"],
    "a friend's share": ["ask",   "ask",   "ask",   "ask",   "ask",   "ask"],
}  # fmt: skip


@pytest.mark.parametrize("boards", SERIES)
@pytest.mark.parametrize("source", TABLE)
def test_the_table(boards, source):
    outcomes = []
    for state in STATES:
        guesses = [*OPENERS, *ANSWERS[:boards]] if "won" in state else OPENERS
        day = YESTERDAY if "yesterday" in state else LAST_WEEK if "week" in state else TODAY
        before = game_of(picture(ANSWERS[:boards], guesses), day)
        games = Games.blank(WordleGame()) if state == "none" else Games(before)
        placed = games.see(sources(boards)[source])
        game = placed.game
        by_day = {TODAY: "mine", LAST_WEEK: "old", None: "other"}
        is_same = game.id == before.id
        outcomes.append(
            "ask" if placed.question else "same" if is_same else by_day[game.puzzle_day]
        )
        assert game.series in (None, SERIES[boards])
        if state != "none" and (before.state.is_over or not is_same):
            assert games.by_id[before.id] == before
    assert outcomes == TABLE[source]


IN_PROGRESS = "TARSE=BBBBB COLIN=BGYBB"
WON = "TARSE=BBBBB MOULD=GGGGG"
DORDLE = "CLASP=BGYBB,GGGGG"


@pytest.mark.parametrize(
    ("before", "text", "after", "is_another"),
    [
        (IN_PROGRESS, "mould=bgggg", f"{IN_PROGRESS} MOULD=BGGGG", False),
        (IN_PROGRESS, "colin=bgybb mould=ggggg", f"{IN_PROGRESS} MOULD=GGGGG", False),
        (IN_PROGRESS, "tarse colin mould", f"{IN_PROGRESS} MOULD=?????", False),
        (IN_PROGRESS, "tarse=bbbbb", IN_PROGRESS, False),
        (IN_PROGRESS, "⬜🟨⬜⬜⬜\n🟩🟩⬜⬜⬜", "?????=BYBBB ?????=GGBBB", True),
        (IN_PROGRESS, "crane ⬜🟨⬜⬜🟩\nhorse 🟩🟩🟩🟩🟩", "CRANE=BYBBG HORSE=GGGGG", True),
        (IN_PROGRESS, "crane=bybbg moist=gbbbb", "CRANE=BYBBG MOIST=GBBBB", True),
        (IN_PROGRESS, "moists=bbbbbb,bybbbb", "MOISTS=BBBBBB,BYBBBB", True),
        (WON, WON, WON, False),
        (WON, "tarse=bbbbb", "TARSE=BBBBB", True),
        (WON, "crane", "CRANE=?????", True),
        (WON, "⬜🟨⬜⬜⬜\n🟩🟩🟩🟩🟩", "?????=BYBBB ?????=GGGGG", True),
        (DORDLE, "moist=bybbg,-", f"{DORDLE} MOIST=BYBBG,-", False),
        ("CRANE=BBGBB,GBGBB", DORDLE, f"CRANE=BBGBB,GBGBB {DORDLE}", False),
        (DORDLE, "slate=bbbbb", "SLATE=BBBBB", True),
    ],
    ids=range(15),
)
def test_a_paste_continues_a_game_or_starts_another(before, text, after, is_another):
    games = Games(first := written_game(TODAY, before))
    games.paste(text)
    assert (games.rows, games.open.id != first.id) == (after, is_another)


@pytest.mark.parametrize("rows", ["CRANE=BBBGB HOUND=GGGGG", "CRANE=BBBBB", "HOUND=BBBBB"])
def test_an_opener_alone_does_not_make_it_yesterdays(rows):
    typed = new_game(moves.type_letters(WordleGame(), "CRANE"), "answers", noon(YESTERDAY))
    games = Games(typed)
    games.paste(rows)
    assert (games.rows, games.open.day, games.by_id[typed.id]) == (rows, TODAY, typed)


@pytest.mark.parametrize("day", [TODAY, None])
def test_a_share_settles_a_last_guess_that_was_only_typed(day):
    guesses = ["CRANE", "SLOTH", "PUDGY", "WHISK", "FJORD", "MURKY"]
    games = Games(game_of(picture(["MURKY"], guesses[:5]), TODAY))
    games.move(moves.type_letters, "MURKY")
    assert games.open.state.is_lost
    games.see(share(["MURKY"], guesses, day))
    assert [(game.state.guesses, game.state.is_won) for game in games.played] == [
        (tuple(guesses), True)
    ]


@pytest.mark.parametrize("day", [TODAY, None])
def test_a_lost_game_of_yesterday_stays_lost(day):
    words = "CRANE SLOTH PUDGY WHISK FJORD GLOAT CLASP USAGE BONGO"
    state = moves.type_letters(WordleGame(Rules().with_boards(4)), words.replace(" ", ""))
    games = Games(lost := new_game(state, HelpLevel.ANSWERS, noon(YESTERDAY)))
    games.see(share(ANSWERS[:4], words.split(), day))
    assert games.by_id[lost.id] == lost != games.open


def test_a_share_gives_a_day_to_the_picture_that_came_before_it():
    games, guesses = Games.blank(WordleGame()), [*OPENERS, "MURKY"]
    games.see(picture(["MURKY"], guesses))
    games.see(share(["MURKY"], guesses, TODAY))
    assert [(game.puzzle_day, game.state.guesses) for game in games.played] == [
        (TODAY, tuple(guesses))
    ]


def test_a_picture_gives_its_words_to_the_share_that_came_before_it():
    games, guesses = Games.blank(WordleGame()), [*OPENERS, "MURKY"]
    assert "Type their words" in games.see(share(["MURKY"], guesses, TODAY)).told
    games.see(picture(["MURKY"], guesses))
    assert [game.state.guesses for game in games.played] == [tuple(guesses)]


def test_a_friends_squares_do_not_take_my_rows():
    games = Games.blank(WordleGame())
    games.take(games.see(share(["MURKY"], [*OPENERS, "MURKY"], TODAY, "Player B")).if_not_mine)
    games.paste("crane=bybbb")
    games.paste("crane=bybbb sloth=bbbbb")
    assert [(it.series, it.state.guesses) for it in games.played] == [
        (None, ()),
        ("wordle", tuple(OPENERS)),
    ]


def test_a_board_that_is_cut_off_is_known_again_or_says_so():
    guesses = [*OPENERS, "PUDGY", "MURKY"]
    games = Games(game_of(picture(["MURKY"], guesses[:3]), TODAY))
    games.see(view(["MURKY"], guesses, first=1))
    assert [game.state.last_turn for game in games.played] == [4]
    assert "may lack a row" in Games.blank(WordleGame()).see(view(["MURKY"], guesses, first=1)).told


def test_hard_mode_changes_only_where_a_score_tells_of_it():
    games = Games.blank(moves.type_letters(WordleGame(Rules(hard=True)), "CRANE"))
    games.paste("⬜🟨⬜⬜⬜")
    assert (games.rows, games.open.state.rules.hard) == ("CRANE=BYBBB", True)
    games.paste("Wordle 1,720 2/6\n⬜🟨⬜⬜⬜\n🟩🟩🟩🟩🟩")
    assert not games.open.state.rules.hard


def test_seven_guesses_are_a_quordles_rows():
    games = Games.blank(WordleGame(Rules().with_boards(4)))
    games.paste("crane sloth pudgy whisk fjord gloat clasp")
    assert (len(games.open.state.guesses), games.open.series) == (7, "quordle")


def test_other_rules_make_another_game():
    six_letters = Games.blank(WordleGame()).paste("planet=bbybbb").game
    assert (six_letters.series, six_letters.state.list_name) == (None, "standard")
    assert Games(six_letters).paste("crane=bybbb").game.series == "wordle"
    assert Games.blank(WordleGame().with_list("sowpods")).paste("crane=bybbb").game.series is None


def test_a_typed_game_is_mine_until_the_day_has_a_result():
    typed = new_game(moves.type_letters(WordleGame(), "S"), HelpLevel.ANSWERS, noon(TODAY))
    assert seated(typed, [written_game(TODAY, IN_PROGRESS)]).series == "wordle"
    assert seated(typed, [written_game(YESTERDAY, WON)]).series == "wordle"
    assert seated(typed, [written_game(TODAY, WON)]).series is None


def test_too_many_boards_or_rows_say_why():
    with pytest.raises(InputError, match=r"16 boards.*plays 1, 2, 4 or 8"):
        Games.blank(WordleGame()).see(Seen((), boards=16))
    with pytest.raises(InputError, match="7 rows"):
        Games.blank(WordleGame()).paste("crane=bbbbb " * 7)


@pytest.mark.parametrize(
    ("days_ago", "letters", "is_same", "is_dated"),
    [
        (0, "CANMEIB", True, True),
        (0, "EXLINGC", False, False),
        (1, "EXLINGC", False, True),
        (9, "CBIEMNA", True, True),
        (900, "CBIEMNA", False, True),
    ],
)
def test_a_hive(days_ago, letters, is_same, is_dated):
    stored = bee_game(TODAY - timedelta(days_ago), "CBIEMNA", "CABIN")
    game = Games.blank(BeeGame(), stored).see(bee.Seen(Hive(letters))).game
    assert (game == stored, bool(game.series)) == (is_same, is_dated)


def test_found_words_wait_for_their_hive():
    games = Games.blank(BeeGame())
    assert "Set the seven letters" in games.see(bee.Seen(found=("CABIN", "MANIC"))).told
    games.see(bee.Seen(Hive("CBIEMNA")))
    assert games.played == [replace(games.open, series="bee")]
    assert games.open.state.words_found == ["CABIN", "MANIC"]


def test_a_game_in_hand_is_taken_up_after_midnight_though_a_word_was_tried_and_another_opened():
    begun = game_of(picture(ANSWERS[:4], OPENERS), YESTERDAY)
    games = Games(written_game(TODAY, "RAISE=BBBBB"), begun)
    tried = moves.type_letters(begun.state, "HELLO")
    games.by_id[begun.id] = replace(begun, state=tried, played=games.now.timestamp() - 240)
    games.see(picture(ANSWERS[:4], [*OPENERS, "PUDGY"]))
    assert (games.open.id, games.open.state.guesses) == (begun.id, (*OPENERS, "PUDGY"))


@pytest.mark.parametrize("rows", ["SLATE=????? MOUND=BGGGG", "?????=BYBBB MOUND=BGGGG"])
def test_pasted_rows_keep_what_is_not_known(rows):
    games = Games.blank(WordleGame())
    games.paste(rows.replace(" ", "\n"))
    assert games.rows == rows


def test_pasted_rows_keep_their_unseen_boards():
    games = Games.blank(WordleGame())
    games.paste(rows := "TRAIN=BBYBB,BBBBB,BBBBB,BYBBB,?????,?????,?????,B??BB")
    assert (games.rows, games.open.series) == (rows, "octordle")
