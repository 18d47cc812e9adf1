import shutil
import zipfile
from dataclasses import replace

import pytest
from PIL import Image

from tests.games import wordle_game, written_game
from tests.intake.test_chats import CASES, drawn
from tests.intake.test_statistics import BARS, HEAD, SPREAD
from tests.screenshots.drawing import draw_board, game
from wordhive.bee.game import BeeGame
from wordhive.days import system_clock
from wordhive.help_level import HelpLevel
from wordhive.profile.changes.games import SaveGame
from wordhive.profile.changes.results import RemoveFriend, RenameFriend
from wordhive.profile.games import new_game
from wordhive.profile.profile import Profile
from wordhive.profile.reports import as_csv, as_json_lines, reports

CHAT = CASES / "chat-phone.txt"


@pytest.fixture
def bring(wordhive, tmp_path):
    def run(source, *options):
        if isinstance(source, str):
            (tmp_path / "note.txt").write_text(drawn(source), "utf-8")
            source = tmp_path / "note.txt"
        return wordhive("history", "import", source, "--json", *options)

    return run


def own(wordhive):
    keys = "series", "date", "result", "guesses"
    return [tuple(map(record.get, keys)) for record in wordhive("history", "--json").records]


def test_a_name_may_be_given_as_the_file_has_it(bring, wordhive, tmp_path):
    me, friend = "~\u202fJo", "\u202a+44\xa07700\xa0900123\u202c"
    chat = tmp_path / "chat.txt"
    chat.write_text(f"[8:01] {me}: Wordle 9 3/6\n[8:02] {friend}: Wordle 9 5/6", "utf-8")
    bring(chat, "--me", me)
    for name, mean in ((me, 3), (friend, 5)):
        assert wordhive("stats", "--player", name, "--json").records[0]["mean"] == mean


def test_it_asks_who_you_are_once(bring, wordhive, profile):
    assert bring(CHAT).refused('"Player A" and "Player B"')
    assert bring(CHAT, "--me", "Nobody").refused("No result there")
    assert own(wordhive) == []
    (record,) = bring(CHAT, "--me", "player a").records
    players = [{"name": "Player A", "results": 3}, {"name": "Player B", "results": 2}]
    assert (record["players"], record["added"], len(record["skipped"])) == (players, 5, 1)
    assert own(wordhive) == [
        ("quordle", "2026-02-05", "won", 8),
        ("wordle", "2026-02-04", "won", 4),
        ("wordle", "2026-02-03", "won", 2),
    ]
    assert sorted(it[3:] for it in profile.friends.results()) == [(False, 6), (True, 3)]
    again = bring(CHAT)
    assert (again.status, again.records[0]["added"]) == (0, 0)
    assert b"not fair" not in profile.database.path.read_bytes()


def test_a_renamed_or_removed_friend_stays_so(bring, profile):
    bring(CHAT, "--me", "Player A")
    profile.apply(RenameFriend("Player B", "Bo"))
    assert bring("Player B: Wordle 9 3/6").records[0]["added"] == 1
    assert {result.player for result in profile.friends.results()} == {"Bo"}
    profile.apply(RemoveFriend("Bo"))
    assert "removed" in bring(CHAT).records[0]["skipped"][-1]["reason"]
    assert profile.friends.results() == []


def test_a_game_played_here_stays_and_one_begun_here_is_finished(bring, wordhive, profile):
    played = [wordle_game(f"2021-06-2{n}", "CRANE MOIST") for n in (0, 1)]
    for each in (*played, written_game("2021-06-22", "CRANE=BBBBB")):
        profile.apply(SaveGame(each))
    (record,) = bring("Wordle 1 2/6\nWordle 2 5/6\nWordle 3 2/6\n_____\n@@@@@").records
    assert (record["added"], [it["line"] for it in record["skipped"]]) == (1, [2])
    finished, *others = profile.games.all()
    assert (finished.state.written_rows, others) == (["CRANE=BBBBB", "?????=GGGGG"], played[::-1])


def test_squares_fill_in_a_score_and_a_score_survives_the_export(bring, wordhive, profile, home):
    bring("Wordle 1 2/6\nWordle 2 X/6\nDaily Dordle 0001 X&3/7")
    wordhive("backup", backup := home.with_name("backup.zip"))
    assert bring("Wordle 1 2/6\n_=___\n@@@@@").records[0]["added"] == 1
    assert profile.games.all()[-1].state.written_rows == ["?????=BYBBB", "?????=GGGGG"]
    assert wordhive("restore", backup, "--json").records[0]["games"] == 0
    before = own(wordhive)
    assert [row[2:] for row in before] == [("lost", 7), ("lost", 6), ("won", 2)]
    export = as_csv(reports(profile.games.all(), []))
    shutil.rmtree(home)
    (path := home.with_name("games.csv")).write_text(export, "utf-8")
    assert (bring(path).records[0]["added"], own(wordhive)) == (3, before)


def as_resaved_csv(games):
    return as_csv(games).replace("min_length", "Min Length").replace(",3\r\n", ",3.0\r\n")


@pytest.mark.parametrize("as_text", [as_csv, as_resaved_csv, as_json_lines])
def test_the_rules_and_the_help_survive_the_export(bring, profile, home, as_text):
    bring("Wordle 1 2/6*\n_=___\n@@@@@")
    bee = BeeGame(tuple("CBIEMNA"), found=("ACE",), min_length=3)
    played = new_game(bee, HelpLevel.COUNTS, system_clock())
    profile.apply(SaveGame(replace(played, most_help=HelpLevel.ANSWERS)))
    export = as_text(reports(profile.games.all(), []))
    shutil.rmtree(home)
    (path := home.with_name("games.txt")).write_text(export, "utf-8")
    bring(path)
    bee_again, wordle = Profile(home, print).games.all()
    assert (bee_again.state, bee_again.most_help) == (bee, HelpLevel.ANSWERS)
    assert (wordle.state.rules.hard, wordle.most_help) == (True, None)


def test_a_zip_of_screenshots_is_refused_with_what_to_do(bring, tmp_path):
    with zipfile.ZipFile(path := tmp_path / "pictures.zip", "w") as archive:
        for name in ("1.png", "2.png"):
            archive.writestr(name, b"\x89PNG")
    refusal = bring(path)
    assert (refusal.status, "unpack it first" in refusal.err) == (2, True)


def test_a_folder_of_screenshots(bring, wordhive, tmp_path, qapp):
    (folder := tmp_path / "pictures").mkdir()
    for name, answer, guesses in [
        ("Screenshot 2025-03-01 at 08.01.10.png", "MONTH", "RAISE MONTH"),
        ("IMG_1.png", "TOXIN", "CRANE TOXIC TOXIN"),
        ("IMG_2.png", "CLASP", "PUDGY WHISK FJORD CLASP"),
        ("IMG_3.png", "MOIST", "BLAND"),
    ]:
        draw_board(game(answer, guesses), tile=36).save(str(folder / name))
    (exif := Image.Exif()).get_ifd(0x8769)[0x9003] = "2025:03:02 08:01:10"
    Image.open(folder / "IMG_1.png").convert("RGB").save(folder / "IMG_1.png", exif=exif.tobytes())
    (record,) = bring(folder).records
    assert [it["text"] for it in record["skipped"]] == ["IMG_3.png"]
    assert "IMG_2.png" in record["notes"][0]
    days = [row[1::2] for row in own(wordhive)]
    assert days == [(None, 4), ("2025-03-02", 3), ("2025-03-01", 2)]
    assert bring(folder).records[0]["added"] == 0


def test_the_times_statistics(bring, profile):
    assert bring(HEAD + BARS).records[0]["added"] == 1
    start = profile.starts()["wordle"]
    assert (start.spread, start.day) == (SPREAD, system_clock().date())


def test_bad_input(bring, wordhive, tmp_path):
    assert bring(tmp_path / "gone.txt").refused("no file")
    assert bring("").refused("empty")
    assert wordhive("history", "import").refused("Name a file")
    assert bring("Just talk.").status == 1


def test_another_name_for_the_player_corrects_the_first(bring, wordhive):
    bring(CHAT, "--me", "Player B")
    assert bring(CHAT, "--me", "Player A").records[0]["skipped"][1:] == []
    assert [row[2:] for row in own(wordhive) if row[0] == "wordle"] == [("won", 4), ("won", 2)]
    assert wordhive("stats", "--player", "Player B", "--json").records[0]["played"] == 2


def test_statistics_that_cannot_be_right_are_refused_with_the_cause(bring):
    refusal = bring("100 Played 95 Win % 40 Current Streak 30 Max Streak")
    assert (refusal.status, "longer than the best" in refusal.err) == (2, True)


def test_one_picture_under_two_dates_is_one_game(bring, tmp_path, qapp):
    (folder := tmp_path / "pictures").mkdir()
    for name, guesses in (("01", "RAISE MONTH"), ("02", "PUDGY MONTH"), ("03", "RAISE MONTH")):
        draw_board(game("MONTH", guesses)).save(str(folder / f"2025-03-{name}.png"))
    (record,) = bring(folder).records
    assert (record["added"], [it["text"] for it in record["skipped"]]) == (2, ["2025-03-03.png"])
