import json

import pytest
from PySide6.QtCore import QMimeData, QPointF, Qt, QUrl
from PySide6.QtGui import QDragEnterEvent, QDropEvent, QImage
from PySide6.QtWidgets import QApplication, QLabel

from tests.pages import ANSWERS
from tests.screenshots.drawing import draw_board, draw_hive
from wordhive.bee.hive import Hive
from wordhive.intake.bee.seen import Seen as BeeSeen
from wordhive.intake.wordle.seen import Seen
from wordhive.profile.changes.lists import RemoveList
from wordhive.screenshots.readings import BoardsReading
from wordhive.wordle.colours import Row

ROWS = ["AEONS=BYBGB", "MILKY=BYBBB"]
GERMAN = "käfig\nkönig\nkugel\ngröße\nfänge\nwiese\nstraße\nBerlin\nflügel\nx-ray\n"


def drop(player, path):
    data = QMimeData()
    data.setUrls([QUrl.fromLocalFile(path)])
    rest = Qt.DropAction.CopyAction, data, Qt.MouseButton.LeftButton, Qt.NoModifier
    QApplication.sendEvent(player.window, QDragEnterEvent(QPointF(99, 99), *rest))
    QApplication.sendEvent(player.window, QDropEvent(QPointF(99, 99), *rest))
    player.settle()


def use_list(player, path):
    drop(player, path)
    player.click("Use it")
    player.settle()


def doubted(*columns):
    unsure = tuple((0, 0, column) for column in columns)
    return Seen.of_picture(
        BoardsReading(("CRANE",), (("BYBBB",),), unsure=unsure, guesses_allowed=6)
    )


@pytest.fixture
def german(tmp_path):
    path = tmp_path / "Wörter & co.txt"
    path.write_text(GERMAN, "cp1252")
    return path


def test_a_pasted_board_turns_the_page_and_one_undo_takes_it_back(player):
    player.paste(draw_board([Row.parse(row) for row in ROWS], typed="DUT"))
    assert (player.window.page, player.rows) == (player.wordle, ROWS)
    assert player.message.startswith("Read 2 rows")
    player.press("Ctrl+Z")
    assert player.rows == []


def test_a_dropped_hive(wordle, tmp_path):
    draw_hive("EXLINGC").save(str(tmp_path / "hive.jpg"))
    drop(wordle, tmp_path / "hive.jpg")
    assert "EXCELLING" in wordle.items("Words")


def test_open_takes_a_file(player, tmp_path):
    (tmp_path / "game.txt").write_text("\n".join(ROWS))
    player.click("Open")
    player.pick_file(tmp_path / "game.txt")
    assert player.rows == ROWS


def test_a_picture_with_no_puzzle_says_so(bee):
    image, before = QImage(300, 300, QImage.Format.Format_RGB32), bee.bee.state
    image.fill(Qt.GlobalColor.darkCyan)
    bee.paste(image)
    assert "no Wordle board" in bee.message
    assert bee.bee.state == before


def test_a_shared_result_asks_for_its_words(player):
    player.paste("Wordle 1,349 2/6*\n\n⬛🟨⬛🟩⬛\n🟩🟩🟩🟩🟩")
    assert "Type their words" in player.message
    assert player.find("Row 1, letter 4, empty, green")
    player.press(*"AEONSURINE")
    assert player.rows == ["AEONS=BYBGB", "URINE=GGGGG"]
    assert player.find("Hard mode").isChecked()


@pytest.mark.parametrize(
    ("choice", "centre", "found"), [("A new hive", "P", ()), ("Words I found", "L", ("PLAUDIT",))]
)
def test_a_paste_that_could_be_two_things_asks_in_place(player, choice, centre, found):
    player.paste("ladiptu")
    player.paste("plaudit")
    player.click(choice)
    assert (player.bee.state.cells[0], player.bee.state.found) == (centre, found)


def test_markup_stays_text(player):
    player.paste("<b>bold</b> <img src=x>")
    shown = player.window.messages.findChild(QLabel)
    assert "<b>bold</b>" in shown.text()
    assert shown.textFormat() == Qt.TextFormat.PlainText


def test_dropped_puzzles_are_previewed_learned_and_exported(player, tmp_path):
    puzzle = {"centerLetter": "c", "outerLetters": list("biemna"), "answers": ANSWERS}
    (tmp_path / "bees.json").write_text(json.dumps([puzzle]))
    drop(player, tmp_path / "bees.json")
    player.click("Learn this")
    player.menu("What the Bee Has Learned")
    player.click("Export")
    player.pick_file(tmp_path / "out.jsonl")
    assert json.loads((tmp_path / "out.jsonl").read_text())["accepted"] == sorted(ANSWERS)


def test_a_dropped_list_brings_its_alphabet_and_advice(wordle, german):
    drop(wordle, german)
    assert "9 words" in wordle.message
    assert wordle.wordle.state.list_name == "wordle"
    wordle.click("Use it")
    wordle.settle()
    wordle.click_row(1, "KÄFIG", "GBBGG")
    assert wordle.recommended() == "KÖNIG"
    wordle.choose("Word length", "6 letters")
    wordle.click("Others")
    assert "STRAßE" in wordle.items("Best guesses", 0)


def test_an_imported_list_in_the_bee_shows_no_times_chances(player, german):
    use_list(player, german)
    player.pick_letters("ÄKFIGNE")
    assert player.items("Words") == ["FÄNGE", "KÄFIG"]
    player.click_item("Words", "KÄFIG")
    assert "likely" not in player.text()


def test_one_undo_takes_an_import_back(player, german):
    drop(player, german)
    player.click_top("Undo")
    player.settle()
    assert "Wörter & co" not in player.window.workspace.list_names
    assert player.bee.state.list_name == "standard"


def test_capitalised_entries_can_be_left_out(player, german):
    drop(player, german)
    player.click("Leave out capitalised")
    assert "8 words" in player.message
    assert player.window.workspace.profile.library.imported_names() == ["Wörter & co"]


def test_lists_are_renamed_removed_and_restored(player, german):
    use_list(player, german)
    player.pick_letters("ÄKFIGNE")
    player.menu("Word Lists")
    assert "x-ray" in player.find("The last import").toPlainText()
    player.click_item("Word lists", "Wörter & co")
    player.find("New name").setText("<i>Deutsch</i>")
    player.click("Rename")
    player.click_item("Word lists", "<i>Deutsch</i>")
    assert player.bee.state.list_name == "<i>Deutsch</i>"
    player.click("Remove")
    assert "1 game cannot be solved without it" in player.message
    assert 'list, "<i>Deutsch</i>", is gone' in player.text()
    assert not player.find_all("Words")
    player.click("Undo")
    assert player.items("Words") == ["FÄNGE", "KÄFIG"]


@pytest.mark.parametrize(
    ("content", "cause"),
    [(b"", "empty"), (bytes(range(256)) * 9, "binary")],
    ids=["empty", "binary"],
)
def test_a_file_that_is_no_list_changes_nothing(player, tmp_path, content, cause):
    (tmp_path / "file.txt").write_bytes(content)
    drop(player, tmp_path / "file.txt")
    assert cause in player.message
    assert not player.window.workspace.profile.library.imported_names()


def test_a_stray_word_does_not_replace_a_game_unasked(bee):
    bee.click_item("Words", "CABIN")
    bee.paste("Holiday")
    assert bee.bee.state.found == ("CABIN",)
    bee.click("A new hive")
    assert bee.find("Centre cell, H")


def test_a_drop_after_midnight_leaves_yesterday_alone(bee, calendar, tmp_path):
    (tmp_path / "hive.txt").write_text("exlingc")
    calendar.turn()
    drop(bee, tmp_path / "hive.txt")
    bee.click("Earlier game")
    assert bee.find("Centre cell, C")


def test_doubts_stay_marked_until_they_are_settled(start):
    player = start()
    player.window.inbox.take_items([BeeSeen(Hive("EXLINGO"), unsure="O")])
    player.window.inbox.take_items([doubted(0, 1)])
    player.window.close()

    player = start()
    player.click("Row 1, letter 1")
    player.settle()
    assert player.find("Row 1, letter 2").accessibleDescription()
    player.click("They are right")
    assert not player.find("Row 1, letter 2").accessibleDescription()
    player.click_tab("Spelling Bee")
    assert player.find("Cell 6, O").accessibleDescription()
    player.click("Letter C")
    assert "EXCELLING" in player.items("Words")
    assert player.find("Shuffle")


def test_a_rename_reaches_every_game_and_can_be_undone(player, german):
    use_list(player, german)
    player.pick_letters("ÄKFIGNE")
    player.click("New puzzle")
    player.menu("Word Lists")
    player.click_item("Word lists", "Wörter & co")
    player.find("New name").setText("Deutsch")
    for step, name in (("Rename", "Deutsch"), ("Undo", "Wörter & co")):
        player.click(step)
        player.settle()
        (stored,) = player.window.workspace.profile.games.all()
        assert (player.bee.state.list_name, stored.state.list_name) == (name, name)


def test_undo_on_one_page_never_deletes_the_other_pages_list(player, tmp_path):
    path = tmp_path / "mine.txt"
    path.write_text("cabin\nzebras\n")
    drop(player, path)
    undo_first_import = player.window.messages.message.undo
    player.click_tab("Wordle")
    player.window.workspace.apply(RemoveList("mine"))
    player.settle()
    path.write_text("crane\nmoister\n")
    drop(player, path)
    player.click_tab("Spelling Bee")
    player.click_top("Undo")
    undo_first_import()
    player.settle()
    assert "nothing was undone" in player.message
    assert list(player.window.workspace.profile.lexicon("mine")) == ["CRANE", "MOISTER"]


def test_a_pasted_row_keeps_the_letters_and_the_doubts(wordle):
    wordle.window.inbox.take_items([doubted(1)])
    wordle.click("Known letters")
    wordle.press("U", "Escape")
    wordle.paste("moist=bbbbb")
    assert wordle.rows == ["CRANE=BYBBB", "MOIST=BBBBB"]
    assert wordle.find("Has").text() == "U"
    assert wordle.find("Row 1, letter 2").accessibleDescription()


def test_an_empty_board_takes_the_length_of_a_new_list(wordle, tmp_path):
    (tmp_path / "long.txt").write_text("information\ndevelopment\nenvironment\n")
    use_list(wordle, tmp_path / "long.txt")
    assert len(wordle.recommended()) == len("information")
