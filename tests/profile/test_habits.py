import random
from dataclasses import replace

import pytest

from tests import players
from tests.games import wordle_game, written_game
from wordhive.bee import habits as bee
from wordhive.days import Series
from wordhive.help_level import HelpLevel
from wordhive.job import Job
from wordhive.profile.changes.games import SaveGame
from wordhive.profile.habits import findings, habits_of, missing_reviews
from wordhive.wordle import habits as wordle
from wordhive.wordle.game import Outcome, Played
from wordhive.words.bundled import load_bundled


def save(profile, count, guesses, start=0, **changes):
    for number in range(start, start + count):
        game = wordle_game(players.link(number).day, guesses)
        profile.apply(SaveGame(replace(game, **changes)))


def made_up_game(number, habit, chance):
    """One guess in six is weak, and one weak guess in five has a grey letter."""
    turns = [Played("SLATE", 99, [], False)]
    for turn in range(1, chance.randint(3, 5)):
        is_trap = chance.random() < 0.1
        is_careless = {"traps": is_trap, "third guess": turn == 2}.get(habit)
        is_weak = chance.random() < (0.75 if is_careless else 1 / 6)
        is_grey = is_weak and chance.random() < (1 if habit == "grey" else 0.2)
        skill = chance.randint(20, 84) if is_weak else chance.randint(85, 99)
        turns.append(Played(f"{number}", skill, ["GREY"] * is_grey, is_trap))
    return wordle.Reviewed(players.link(number), Outcome(True, len(turns), 1, turns=turns))


def told(found):
    return [{habit.kind for habit in habits} - {""} for habits in found]


@pytest.mark.parametrize("habit", ["", "grey", "traps", "third guess"])
def test_a_wordle_habit_is_told_only_to_those_who_have_it(habit):
    chance, solver = random.Random(1), players.wordle_table()[0]
    histories = ([made_up_game(n, habit, chance) for n in range(100)] for _ in range(60))
    kinds = told(wordle.habits(games, solver, Job()) for games in histories)
    assert sum(habit in each for each in kinds) >= 54 if habit else sum(map(bool, kinds)) <= 3


@pytest.mark.parametrize("habit", ["", "long words", "words with a double letter"])
def test_a_bee_habit_is_told_only_to_those_who_have_it(habit):
    chance, lexicon = random.Random(1), load_bundled("standard")
    histories = (players.play_bees(habit, 50, chance) for _ in range(20))
    kinds = told(bee.habits(days, lexicon, bool) for days in histories)
    assert sum(habit in each for each in kinds) >= 18 if habit else sum(map(bool, kinds)) <= 1


def test_a_bee_habit_names_no_secret_word():
    days, lexicon = players.play_bees("long words", 50, random.Random(1)), load_bundled("standard")
    assert "such as" in bee.habits(days, lexicon, lambda _: False)[0].text
    assert "such as" not in bee.habits(days, lexicon, lambda _: True)[0].text


def test_real_games_show_their_lapse_their_pair_and_their_worst_turns(profile):
    save(profile, 10, "SLATE LLAMA MOIST")
    lapse, weak_turn, opener, skill, *worst = habits_of(profile, Series.WORDLE, Job())
    assert lapse.text.startswith("You play letters that are already grey: 10 of your 20")
    assert weak_turn.text.startswith("Your second guess is your weakest")
    assert skill.text.startswith("Your skill on each guess, where 99 is best: first 99, ")
    assert opener.text.startswith("You opened 10 games with SLATE and LLAMA, and won 10, in 3.0")
    assert [link.turn for habit in worst for link in habit.links] == [1, 1, 1]
    assert not list(missing_reviews(profile, Series.WORDLE, Job()))


def test_a_trap_is_noted_where_it_could_be_left(profile):
    save(profile, 1, "SLATE MIGHT FIGHT NIGHT RIGHT TIGHT")
    habits_of(profile, Series.WORDLE, Job())
    turns = profile.games.summaries()[0].outcome.turns
    assert [turn.is_trap for turn in turns][:3] == [False, False, True]
    assert not turns[-1].is_trap


def test_games_with_answers_shown_or_without_words_are_left_out(profile):
    save(profile, 4, "SLATE STALE", most_help=HelpLevel.HINTS)
    save(profile, 6, "SLATE STALE", start=4, most_help=HelpLevel.ANSWERS)
    shared = written_game("2025-01-01", "SLATE=BBBBB MOUND=GGGGG")
    turns = tuple(replace(turn, letters="     ") for turn in shared.state.turns)
    profile.apply(SaveGame(replace(shared, state=replace(shared.state, turns=turns))))
    assert habits_of(profile, Series.WORDLE, Job()) == []
    assert findings(profile, Series.WORDLE, [], Job()).note == (
        "Habits need 6 more games with words. Left out: 6 in which Answers was shown."
    )


def test_the_help_that_a_game_had_survives_a_backup(profile, wordhive, tmp_path):
    save(profile, 1, "SLATE STALE", level=HelpLevel.COUNTS, most_help=HelpLevel.HINTS)
    wordhive("backup", str(tmp_path / "backup.zip"))
    with profile.database.write() as connection:
        connection.execute("DELETE FROM games")
    wordhive("restore", str(tmp_path / "backup.zip"))
    assert [game.most_help for game in profile.games.all()] == [HelpLevel.HINTS]
