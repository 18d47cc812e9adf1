import numpy as np

from wordhive.job import Job
from wordhive.screenshots.agreement import settle, spelling
from wordhive.screenshots.evidence import Evidence
from wordhive.wordle.colours import Row
from wordhive.words.letters import ENGLISH


def looks_like(letter, **rivals):
    """The costs of a tile that shows one letter, but might show others."""
    return np.array([({letter: 0} | rivals).get(other, 60) for other in ENGLISH], dtype=np.float32)


def tile(letter, colour, certainty=14, **rivals):
    colours = dict.fromkeys("BYG", certainty) | {colour: 0}
    return Evidence(looks_like(letter, **rivals), colours, suspect=False)


def seen(*rows):
    return [[tile(*pair) for pair in Row.parse(row).tiles] for row in rows]


def settled(board):
    rows, unsure = settle(board, Job())
    return " ".join(map(str, rows)), unsure


def test_the_word_list_settles_a_letter():
    board = seen("OUICK=BBGBB")
    board[0][0] = tile("O", "B", Q=1)
    assert settled(board) == ("QUICK=BBGBB", [])


def test_two_words_that_fit_alike_leave_the_letter_in_doubt():
    board = seen("FIGHT=BGBBB")
    board[0][0] = tile("F", "B", E=1)
    assert settled(board) == ("FIGHT=BGBBB", [(0, 0)])


def test_another_row_settles_a_letter():
    board = seen("FIGHT=YBBBB", "SPEND=GBGBB")
    board[0][0] = tile("F", "Y", E=1)
    board += seen("SWELL=GGGGG")
    assert settled(board) == ("EIGHT=YBBBB SPEND=GBGBB SWELL=GGGGG", [])


def test_another_row_settles_a_colour():
    board = seen("CHOIR=GBBBY", "CRIMP=GGGGG")
    board[0][3] = tile("I", "B", certainty=2)
    assert settled(board) == ("CHOIR=GBBYY CRIMP=GGGGG", [])


def test_a_letter_changed_against_the_pixels_is_doubted():
    board = seen("OUICK=BBGBB")
    board[0][0] = tile("O", "B", Q=6)
    assert settled(board) == ("QUICK=BBGBB", [(0, 0)])


def test_a_typed_row_becomes_a_word_only_if_it_might_be_one():
    rest = [looks_like(letter) for letter in "UICK"]
    assert spelling([looks_like("O", Q=1), *rest]) == "QUICK"
    assert spelling([looks_like("O"), *rest]) == "OUICK"
