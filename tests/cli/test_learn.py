import json
import subprocess
import sys
from datetime import date, timedelta
from pathlib import Path

import pytest

from tests.pages import ANSWERS, LETTERS

CASES = Path(__file__).parents[1] / "fixtures" / "cases"


@pytest.fixture
def puzzles(tmp_path):
    path = tmp_path / "bees.jsonl"
    puzzle = {"centerLetter": "c", "outerLetters": list("biemna"), "answers": ANSWERS}
    path.write_text(json.dumps({"printDate": "2026-01-05", **puzzle}))
    return path


def likely(wordhive):
    return {
        entry["word"]
        for entry in wordhive("bee", LETTERS, "--likely", "--json").records[0]["words"]
    }


def chance(wordhive, word):
    candidates = wordhive("wordle", "-p", word[:3], "--json").records[0]["candidates"]
    return next(entry["chance"] for entry in candidates if entry["word"] == word)


def test_past_bees_teach_what_is_accepted_and_refused(wordhive, puzzles):
    assert wordhive("learn", puzzles, "--json").records[0]["puzzles"] == 1
    assert set(ANSWERS) <= likely(wordhive)
    assert "ICEMEN" not in likely(wordhive)


def test_a_past_wordle_answer_becomes_less_likely(wordhive, tmp_path):
    (tmp_path / "answers.csv").write_text("date,word\n2025-10-05,puppy\n")
    before = chance(wordhive, "PUPPY")
    assert "1 Wordle answer, 1 new" in wordhive("learn", tmp_path / "answers.csv").out
    assert 0 < chance(wordhive, "PUPPY") < before


def test_one_bad_file_changes_nothing(wordhive, puzzles, tmp_path, home):
    (tmp_path / "notes.txt").write_text("To do: 42")
    assert wordhive("learn", puzzles, tmp_path / "notes.txt").refused("notes.txt")
    assert not home.exists()


def test_what_is_left_out_is_told(wordhive, tmp_path):
    (tmp_path / "answers.txt").write_text("cigar\nambience\nrebut")
    assert 'Line 2, "ambience", is left out' in wordhive("learn", tmp_path / "answers.txt").err
    outcome = wordhive("learn", tmp_path / "answers.txt", "--json")
    assert ([skip["line"] for skip in outcome.records[0]["skipped"]], outcome.err) == ([2], "")


def test_a_second_answer_for_a_day_is_named_and_left_out(wordhive):
    files = CASES / "answers-first.json", CASES / "answers-conflict.json"
    _, second = wordhive("learn", *files, "--json").records
    clash = {"line": 1, "text": "PSHAW", "reason": "2026-03-02 already has the answer PRUDE."}
    assert (second["answers"], second["new"], second["skipped"]) == (2, 0, [clash])
    assert clash["reason"] in wordhive("learn", files[1]).err


def test_a_bee_that_is_not_over_is_learned_only_if_asked(wordhive, puzzles, home):
    puzzles.write_text(puzzles.read_text().replace("2026-01-05", str(date.today() + timedelta(1))))
    outcome = wordhive("learn", puzzles)
    assert (outcome.status, "--today" in outcome.err, home.exists()) == (1, True, False)
    assert wordhive("learn", puzzles, "--today", "--json").records[0]["puzzles"] == 1


@pytest.mark.skipif(sys.platform == "win32", reason="Windows has no /dev/stdin")
def test_bees_come_through_a_pipe(puzzles):
    command = [sys.executable, "-m", "wordhive", "learn", "/dev/stdin", "--json"]
    assert json.loads(subprocess.check_output(command, input=puzzles.read_bytes()))["puzzles"] == 1
