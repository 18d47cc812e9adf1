"""Backing up and restoring from the window."""

import shutil

from PySide6.QtWidgets import QApplication

from wordhive.profile.backups import automatic_backups
from wordhive.ui.shell import window
from wordhive.ui.theme import theme


def click_in_file_menu(player, title):
    bar = player.window.menuBar()
    player.click_at(bar, bar.actionGeometry(bar.actions()[0]).center())
    player.wait_until(QApplication.activePopupWidget)
    player.choose_from_popup(title)


def test_a_backup_moves_a_player_to_another_computer(start, wordhive, home, tmp_path):
    (tmp_path / "mine.txt").write_text("cabin\nzebra\n")
    wordhive("lists", "add", tmp_path / "mine.txt")
    player = start()
    player.pick_letters("CBIEMNA")
    player.choose("Word list", "mine list")
    player.menu("Dark")
    click_in_file_menu(player, "&Back Up…")
    player.pick_file(tmp_path / "mine.zip")
    assert "Backed up 1 game, 1 word list" in player.message
    player.window.close()
    shutil.rmtree(home)

    player = start()
    for name, told in (("mine.txt", "cannot be restored"), ("mine.zip", "Restored 1 game")):
        click_in_file_menu(player, "&Restore…")
        player.pick_file(tmp_path / name)
        assert told in player.message
    assert (player.items("Words"), theme().is_dark) == (["CABIN"], True)


def test_the_window_backs_up_by_itself(bee, start, home, monkeypatch):
    bee.window.close()
    monkeypatch.setattr(window, "_MS_BEFORE_BACKING_UP", 0)
    start().wait_until(lambda: automatic_backups(home))
    assert automatic_backups(home)[0].name == "2026-03-02-daily.zip"
