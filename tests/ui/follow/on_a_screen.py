"""Following another program's window. It needs an X server, so test_follow.py runs it on one."""

import pytest
from PIL.ImageQt import ImageQt
from PySide6.QtCore import QPoint, QRectF, QTimer

from tests.screenshots import bee_pages
from tests.screenshots.bee_pages import WORDS
from tests.screenshots.drawing import (
    DARK,
    STYLES,
    blank,
    draw_board,
    draw_boards,
    draw_hive,
    game,
    games,
    turning,
    with_message,
)
from tests.screenshots.test_text_page import ANSWERS
from tests.screenshots.test_text_page import HIVE as OTHER_HIVE
from tests.ui.follow.other_program import OtherProgram
from wordhive.intake import pictures as reader
from wordhive.ui.follow import grabbing

ROWS = game("MURKY", "CRANE TOURS BURLY MURKY")
BESIDE = QPoint(900, 60)


class Screen:
    """Wordhive on the left, and the game on the right."""

    def __init__(self, player, other):
        self.player, self.other = player, other
        self.switch = player.find("Follow my game")
        self._sightings = []
        self.switch.following.watcher.sighted.connect(self._sightings.append)

    def show(self, image, at=BESIDE):
        """Wait until Wordhive has made something of it."""
        self._sightings.clear()
        self.other.show(image, at)
        if not self.switch.isChecked():
            self.player.click("Follow my game")
        self.player.wait_until(lambda: self._sightings)
        self.player.settle()


@pytest.fixture(scope="module")
def other(application):
    program = OtherProgram()
    yield program
    program.close()


@pytest.fixture
def screen(start, other):
    other.show(blank(10, 10, "#ffffff"), BESIDE)
    player = start((860, 640))
    player.window.move(0, 0)
    return Screen(player, other)


def written(rows):
    return list(map(str, rows))


def test_a_game_from_its_empty_board_to_its_end(screen):
    player = screen.player
    assert not screen.switch.isChecked()
    screen.show(draw_board((), keyboard=True))
    assert player.window.page is player.wordle
    assert screen.switch.isChecked()
    assert "following" in player.window.windowTitle()

    screen.show(draw_board(ROWS[:1], typed="TOURS", keyboard=True))
    assert player.rows == written(ROWS[:1])
    assert player.message == "Took CRANE from your screen."
    watched = screen.switch.following.watcher.region.rect
    assert watched.contains(BESIDE + QPoint(270, 220))
    assert watched.width() < 550

    screen.other.show(turning(ROWS[:2], 3, keyboard=True), BESIDE)
    screen.show(draw_board(ROWS[:2], keyboard=True))
    player.wait_until(lambda: player.rows == written(ROWS[:2]))
    player.click("Row 1, letter 1")
    screen.show(draw_board(ROWS[:3], keyboard=True))
    assert player.rows == ["CRANE=YYBBB", *written(ROWS[1:3])]

    screen.show(draw_board(ROWS, keyboard=True))
    assert player.wordle.state.is_won
    screen.show(draw_board((), keyboard=True))
    screen.show(draw_board(game("GLOAT", "CRANE"), keyboard=True))
    assert [day for day, _ in player.stored] == ["2026-03-02", None]


def test_a_board_that_is_covered_and_then_moved(screen):
    board = draw_board(ROWS[:2], DARK)
    screen.show(board)
    screen.show(with_message(board, QRectF(0, 0, 400, 300), DARK))
    assert screen.player.rows == written(ROWS[:2])
    screen.show(draw_board(ROWS[:3], DARK, tile=40), QPoint(1150, 400))
    assert screen.player.rows == written(ROWS[:3])
    assert len(screen.player.stored) == 1


def test_its_own_board_is_left_out(screen):
    player = screen.player
    player.click_tab("Wordle")
    player.click_row(1, "SLATE", "BYGBB")
    player.settle()
    screen.show(draw_board(ROWS[:1], tile=24))
    assert player.rows == written(ROWS[:1])
    assert [rows for _, rows in player.stored] == ["SLATE=BYGBB", "CRANE=BYBBB"]


def test_from_a_hive_to_four_boards_and_back(screen):
    player = screen.player
    screen.show(draw_hive("CBIEMNA"))
    assert "AMBIENCE" in player.items("Words")
    boards = games("CRIMP CHOIR USAGE BONGO", "SLATE CHOIR")
    screen.show(draw_boards(boards, STYLES["quordle"], tile=40))
    assert player.window.page is player.wordle
    assert [player.wordle.state.clues(board).rows for board in range(4)] == boards
    screen.show(draw_hive("CANMEIB"))
    assert player.window.page is player.bee
    assert len(player.stored) == 2


def test_a_bees_words_from_the_desktop_the_opened_list_and_the_next_morning(screen):
    def show(sheet):
        screen.show(ImageQt(sheet.image).copy())

    player = screen.player
    show(bee_pages.phone("Tide Inlet", typed="TREND"))
    assert set(player.bee.state.found) == {"TIDE", "INLET"}
    show(bee_pages.phone("Letter Tide Inlet"))
    assert player.message == "Took LETTER from your screen."
    show(bee_pages.opened(WORDS))
    assert sorted(player.bee.state.found) == WORDS
    show(bee_pages.yesterdays(OTHER_HIVE, ANSWERS, veil="#00000088"))
    player.click("Learn from them")
    assert player.items("Accepted words") == ANSWERS
    assert len(player.stored) == 1


def test_it_reads_only_what_changes_and_nothing_once_it_is_off(screen, monkeypatch, home):
    player, grabs, reads = screen.player, [], []
    screen.show(draw_board(ROWS[:1]))
    grab, find = grabbing.grab, reader.find_puzzle
    monkeypatch.setattr(grabbing, "grab", lambda region: grabs.append(region) or grab(region))
    monkeypatch.setattr(reader, "find_puzzle", lambda *given: reads.append(1) or find(*given))
    player.wait_until(lambda: len(grabs) >= 3)
    assert not reads
    assert all(region == screen.switch.following.watcher.region for region in grabs)

    player.click("Follow my game")
    assert screen.switch.following.watcher.region is None
    assert not any(timer.isActive() for timer in screen.switch.findChildren(QTimer))
    assert {path.suffix for path in home.rglob("*") if path.is_file()} <= {".sqlite3", ".zip"}
