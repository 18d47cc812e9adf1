"""Both games in a bundled language."""

from PIL.ImageQt import ImageQt

from tests.screenshots import bee_pages


def test_a_french_bee_gives_letters_and_no_english_meanings(bee):
    bee.choose("Word list", "French list")
    bee.click_item("Words", "CINÉMA")
    bee.settle()
    assert not bee.find_all("Define")
    bee.click("Hints")
    bee.click("Next clue")
    bee.settle()
    assert "· 4 letters" in bee.text()
    bee.click("One more letter")
    assert len(bee.bee.state.extra_letters) == 1


def test_a_spanish_wordle_has_its_key_and_no_english_meanings(wordle):
    wordle.choose("Word list", "Spanish list")
    assert wordle.find("Key Ñ")
    wordle.paste("pinta=ggggb")
    wordle.ask_for_menu("Possible answers", "PINTO")
    wordle.choose_from_popup("Define")
    wordle.settle()
    assert wordle.message == "PINTO · definitions are for English lists only"


def test_found_words_are_read_from_a_picture_in_the_bees_language(player):
    words = ["DENTIER", "DIRENT", "LIRENT", "NETTE", "TENIR", "TIRER"]
    player.pick_letters(bee_pages.HIVE)
    player.choose("Word list", "French list")
    player.paste(ImageQt(bee_pages.opened(words).image).copy())
    assert sorted(player.bee.state.found) == words


def test_a_file_does_not_replace_the_bundled_list_in_use(bee, tmp_path):
    bee.choose("Word list", "Spanish list")
    before = bee.items("Words")
    (path := tmp_path / "Spanish.txt").write_text("cabina\ncima\n", "utf-8")
    bee.window.lists.add(path)
    bee.settle()
    assert bee.message.startswith('Imported "Spanish 2"')
    assert bee.items("Words") == before
    bee.click("Use it")
    assert bee.items("Words") == ["CIMA", "CABINA"]


def test_an_opener_stays_with_its_list(wordle):
    wordle.paste("CRANE=BBBBB")
    wordle.click("New puzzle")
    wordle.choose("Word list", "German list")
    assert wordle.find("Your opener").text() == ""
    wordle.paste("MÖBEL=BBBBB")
    wordle.click("New puzzle")
    wordle.choose("Word list", "Wordle list")
    assert wordle.find("Your opener").text() == "CRANE"
