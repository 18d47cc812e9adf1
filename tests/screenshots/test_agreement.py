import numpy as np

from wordhive.job import Job
from wordhive.screenshots.boards.agreement import settle
from wordhive.screenshots.boards.evidence import Evidence
from wordhive.wordle.colours import Row
from wordhive.words.bundled import load_bundled
from wordhive.words.letters import ENGLISH


def looks_like(letter, **rivals):
    """The costs of a tile that shows one letter, but might show others."""
    return np.array([({letter: 0} | rivals).get(other, 60) for other in ENGLISH], dtype=np.float32)


def tile(letter, colour, certainty=14, **rivals):
    colours = np.array([0 if other == colour else certainty for other in "BYG"], dtype=np.float32)
    return Evidence(looks_like(letter, **rivals), colours, is_plain=True)


def seen(*rows):
    return [[tile(*pair) for pair in Row.parse(row).tiles] for row in rows]


def settled(*boards):
    reading = settle(boards, ENGLISH, load_bundled("wordle"), Job())
    return " ".join(reading.written_rows), [tile[1:] for tile in reading.unsure]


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


def test_one_boards_colours_settle_a_letter_for_all():
    boards = seen("FIGHT=BBBBB", "SPOON=GGGGG"), seen("FIGHT=YBBBB", "SPOON=GGBBB")
    boards[0].append([Evidence()] * 5)
    boards[1].extend(seen("SPELL=GGGGG"))
    for board, colour in zip(boards, "BY", strict=True):
        board[0][0] = tile("F", colour, E=1)
    assert settled(*boards) == ("EIGHT=BBBBB,YBBBB SPOON=GGGGG,GGBBB SPELL=?????,GGGGG", [])


def test_a_colour_that_is_not_seen_is_not_made_up():
    board = seen("CHOIR=GBBYY", "CRIMP=GGGGG")
    board[0][3] = Evidence()
    assert settled(board) == ("CHOIR=GBB?Y CRIMP=GGGGG", [(0, 3)])
