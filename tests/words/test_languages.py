"""The bundled lists in other languages."""

from dataclasses import replace
from datetime import date

import numpy as np
import pytest

from tests.games import bee_game
from tests.lexicons import lexicon_of
from wordhive.bee.game import BeeGame
from wordhive.bee.lessons import Verdicts
from wordhive.bee.solution import solve
from wordhive.profile.changes.backups import BackUp, Restore
from wordhive.profile.changes.games import SaveGame
from wordhive.profile.changes.lists import AddList, RemoveList, RenameList
from wordhive.profile.profile import Profile
from wordhive.wordle.clues import Clues
from wordhive.wordle.solver import Solver
from wordhive.words.bundled import load_bundled
from wordhive.words.letters import ENGLISH


@pytest.mark.parametrize(
    ("name", "words", "not_words", "extra_keys"),
    [
        ("spanish", "ÁRBOL SUEÑO NIÑAS COMIÓ PINGÜINO", "PÉREZ XVIII VERLO", "Ñ"),
        ("french", "CŒUR FORÊT LEÇON AIMÉES CHEVAUX", "ALAIN LILLE XVIII", ""),
        ("portuguese", "FOGÃO AÇÕES ÔNIBUS FACTO FALOU", "DILMA UFRGS XVIII", ""),
        ("dutch", "IJZER RUÏNE LIEPEN HUISJE GASTHEER", "VENLO JOOST VMBO", ""),
        ("german", "KÖNIG STRASSE HÄUSER GLATT JEDER", "MAINZ KLAUS NSDAP", "ÄÖÜ"),
    ],
)
def test_a_language_has_its_forms_accents_and_keys(profile, name, words, not_words, extra_keys):
    lexicon = profile.lexicon(name)
    played = profile.library.spelling(name).played
    assert lexicon.all_as_spelled(played(words).split()) == words.split()
    assert min(lexicon.find(played(words).split())) >= 0
    assert max(lexicon.find(played(not_words).split())) < 0
    assert set(profile.letters(name)) == set(ENGLISH + extra_keys)
    assert np.array_equal(lexicon.find(lexicon.words(np.arange(3000))), np.arange(3000))


@pytest.mark.parametrize(
    ("name", "base", "inflected", "rude"),
    [
        ("spanish", "CARTA", "SABES", "JODER"),
        ("french", "PRUNE", "LISEZ", "MERDE"),
        ("portuguese", "SAGAZ", "NEGOU", "PORRA"),
        ("dutch", "KRAAN", "ROEPT", "KLOOT"),
        ("german", "KERZE", "ZIEHT", "FOTZE"),
    ],
)
def test_base_forms_are_likeliest_and_rude_words_are_not_put_forward(name, base, inflected, rude):
    solver = Solver(load_bundled(name), 5)
    candidates = solver.candidates(Clues())
    chances = [candidates.chance_of(word) for word in (base, inflected, rude)]
    assert chances[0] > chances[1] > chances[2] > 0
    assert (candidates.is_likely(base), candidates.is_likely(rude)) == (True, False)
    assert [solver.vocabulary.is_everyday(word) for word in (base, rude)] == [True, False]


def test_a_bee_folds_rare_conjugations_away_until_they_are_found():
    game, lexicon = BeeGame(tuple("AIMERNT")).with_list("french"), load_bundled("french")
    solution = solve(game, lexicon, Verdicts())
    assert {"AIMER", "AIMAIT", "MATIN"} <= solution.missing
    assert "RAMAI" in solution.unlikely[5]
    assert solve(game.with_found(["RAMAI"]), lexicon, Verdicts()).counts("RAMAI")


def test_commands_take_a_language_with_or_without_accents(wordhive):
    for answer in ("fogão", "FOGAO"):
        (game,) = wordhive("play", answer, "--list", "Portuguese", "--json").records
        assert game["guesses"][-1] == "FOGÃO"


def test_a_word_that_is_spelled_like_an_english_one_has_no_english_clue(wordhive):
    assert "CINÉMA" in wordhive("bee", "CBIEMNA", "--list", "french", "--clues").lines


def own_spanish(profile, name):
    """A list and a game with it, as they were stored before Spanish was bundled."""
    profile.apply(AddList(lexicon_of("mine", ["CABIN", "NIÑO"])))
    game = bee_game(date(2026, 3, 1), "ABCEIMN", "CABIN")
    profile.apply(SaveGame(replace(game, state=game.state.with_list(name))))
    folder = profile.folder / "lists"
    (folder / "list-mine.words").rename(folder / f"list-{name}.words")


@pytest.mark.parametrize("name", ["spanish", "Spanish"])
def test_an_own_list_keeps_its_name_and_games_through_a_backup(profile, wordhive, tmp_path, name):
    own_spanish(profile, name)
    assert wordhive("bee", "ABCEIMN", "--list", "spanish").lines[1:] == ["CABIN"]
    listed = [it for it in wordhive("lists", "--json").records if it["name"].lower() == "spanish"]
    assert listed == [{"name": name, "words": 2, "bundled": False}]

    assert profile.apply(BackUp(tmp_path / "backup.zip")).result.lists == 1
    other = Profile(tmp_path / "other", pytest.fail)
    added = [other.apply(Restore(tmp_path / "backup.zip")).result.lists for _ in range(2)]
    (game,) = other.games.all()
    assert (added, game.state.list_name) == ([1, 0], name)
    assert list(other.lexicon(name)) == ["NIÑO", "CABIN"]


def test_renaming_or_removing_an_own_list_uncovers_the_bundled_one(profile):
    own_spanish(profile, "spanish")
    for change in (RenameList("spanish", "mine"), RemoveList("spanish")):
        undo = profile.apply(change).undo
        assert "ARBOL" in profile.lexicon("spanish")
        profile.apply(undo)
        assert len(profile.lexicon("spanish")) == 2
        assert profile.games.count_with_list("spanish") == 1


def test_importing_a_file_named_after_a_language_says_what_it_replaces(wordhive, tmp_path):
    (path := tmp_path / "spanish.txt").write_text("cabin\nniño\n", "utf-8")
    added = wordhive("lists", "add", path)
    assert added.lines[0].startswith('Added "spanish": 2 words')
    assert "takes the place of the built-in" in added.out
    assert wordhive("bee", "ABCEIMN", "--list", "spanish").lines[1:] == ["CABIN"]
    assert wordhive("lists", "remove", "spanish").status == 0
    assert "CAMINA" in wordhive("bee", "ABCEIMN", "--list", "spanish").lines
    assert wordhive("lists", "remove", "spanish").refused("comes with Wordhive")
