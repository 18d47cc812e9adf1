import json
import zipfile
from contextlib import suppress
from datetime import date
from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st

from wordhive.errors import InputError
from wordhive.intake import past, sources
from wordhive.intake.text import Context
from wordhive.intake.wordle import chats
from wordhive.job import Job
from wordhive.wordle.rules import Rules
from wordhive.wordle.variants import VARIANTS
from wordhive.words.bundled import load_bundled

TODAY = date(2026, 3, 1)
CASES = Path(__file__).parents[1] / "fixtures" / "cases"


def drawn(text):
    return text.translate(str.maketrans("_@=+^~", "⬜🟩🟨🟦🟧🟪"))


def context():
    return Context(None, load_bundled("wordle"), Rules(), TODAY, TODAY)


def read(text):
    account = chats.read_chat(text, TODAY, Job())
    results = [
        (player, VARIANTS[len(share.grids)].number_on(share.day), *share.solved_in)
        for player, share, *_ in account.taken
    ]
    return sorted(results, key=str), [each.reason for each in account.skipped]


SAID = [
    ("Ann Lee", drawn("Wordle 1,690 2/6\n\n_=__@\n@@@@@")),
    ("Zoë", "Nice"),
    ("Zoë", drawn("not fair: see you at 7:30\nWordle 1.690 3/6*\n\n_____\n_@__@\n@@@@@")),
    ("Ann Lee", "Wordle 1 691 X/6"),
    ("Zoë", "Daily Quordle 1473\n5️⃣7️⃣\n4️⃣🟥\nm-w.com/games/quordle/"),
    ("Ann Lee", drawn("Connections\nPuzzle #970\n====\n@@@@\n++++\n~~~~")),
]
MEANT = (
    [("Ann Lee", 1690, 2), ("Ann Lee", 1691, None), ("Zoë", 1473, 5, 7, 4, None), ("Zoë", 1690, 3)],
    ["It is a result from Connections."],
)


@pytest.mark.parametrize(
    "heading",
    [
        "2/3/26, 8:01\u202fAM - {}: ",
        "03/02/2026 à 08:01 - {}: ",
        "3/2/26 8:01\xa0a.\xa0m. - {}: ",
        "3.2.2026 klo 8.01 - {}: ",
        "2026-02-03, 08 h 01 - {}: ",
        "2026/2/3 上午8:01 - {}: ",
        "2026. 2. 3. 오전 8:01 - {}: ",
        "٣\u200f/٢\u200f/٢٠٢٦، ٨:٠١ ص - \u200f{}: ",
        "\u200e[03.02.26, 08:01:10] ~\u202f{}: \u200e",
        "[8:01 AM, 2/3/2026] \u202a{}\u202c: ",
        "[2026-02-03 08:01] {}:\n",
        "2026-02-03 08:01:10 {}: ",
        "2/3/26, 8:01:10 AM: {}: ",
        "{}, [03.02.2026 08:01]\n",
        "{}, [3 Feb 2026 at 8:01:10 AM]:\n",
        "{} — Yesterday at 7:45 AM\n",
        "{} — 03/02/2026\n",
        "{}\n — 2/3/26, 8:01 AM\n",
        "{}\nOP\n — heute um 08:01 Uhr\n",
        "[2/3/2026 8:01 AM] {}\n",
        "{}\n  8:01 AM\n",
        "{}\n:palm_tree:  8:01 AM\n",
        "{}  [8:01 AM]\n",
        "{}\n8:01 AM\n",
        "{}, Feb 3, 8:01 AM\n",
        "{}, 8:01 AM\n",
        "{}, Tue 8:01 AM\n",
        "Feb 3, 2026, 8:01 AM - {}: ",
        "3 Feb 08:01 - {}: ",
        "Tue, Feb 3, 2026, 08:01:10 - {}: ",
        "2026년 2월 3일 오전 8:01, {} : ",
        "[{}] [오전 8:01] ",
        "[08:01] <{}> ",
        "{} (2026-02-03 08:01): ",
        "2026-02-03 08:01:10\t{}\t",
        "08:01\t{}\t",
        "From: {} (+15550100)\nType: incoming\nSent: Tue, 3 Feb 2026 08:01:10\n\n",
        "\nFeb 03, 2026  8:01:10 AM\n{}\n",
        "{}:\n\t",
        "> {}:\n",
        "Enter\n{}\n",
        "{}: ",
    ],
)
def test_senders_in_every_style(heading):
    assert read("\n".join(heading.format(name) + said for name, said in SAID)) == MEANT


@pytest.mark.parametrize(
    "record",
    [
        lambda name, said: {"from": name, "text": ["", {"type": "bold", "text": said}]},
        lambda name, said: {"author": {"name": "handle", "nickname": name}, "content": said},
        lambda name, said: {"user": "U1", "user_profile": {"real_name": name}, "text": said},
        lambda *both: dict(
            zip(
                ("sender_name", "content"),
                (it.encode().decode("latin-1") for it in both),
                strict=True,
            )
        ),
    ],
)
def test_json_exports(record):
    assert read(json.dumps({"name": "Club", "messages": [record(*it) for it in SAID]})) == MEANT


def test_a_table():
    rows = "".join(f'"3/2/26","{name}","{said}"\n' for name, said in SAID)
    assert read(f"Date,Sender Name,Text\n{rows}") == MEANT


def test_telegrams_page():
    message = '<div class="from_name">\n{}\n </div>\n<div class="text">\n{}\n </div>'
    page = "\n".join(message.format(name, said.replace("\n", "<br>")) for name, said in SAID)
    assert read(f"<!DOCTYPE html>\n{page}") == MEANT


def test_the_cases():
    phone, desktop = ((CASES / f"chat-{it}.txt").read_text("utf-8") for it in ("phone", "desktop"))
    assert read(desktop) == ([("Player A", 1690, 2), ("Player B", 1691, 3)], [])
    own = [("Player A", 1473, 5, 7, 4, 8), ("Player A", 1690, 2), ("Player A", 1691, 4)]
    theirs = [("Player B", 1690, None), ("Player B", 1691, 3)]
    assert read(phone) == (own + theirs, ["It is a result from Connections."])


@pytest.mark.parametrize(
    "name", ["+44 7700 900123", "Mum ❤️", "Bob :)", "<b>J - P</b>", "小明", "User 1", "👩\u200d🍳"]
)
def test_names_stay_as_they_are(name):
    assert read(f"2/3/26, 8:01 AM - {name}: Wordle 9 4/6")[0] == [(name, 9, 4)]


@pytest.mark.parametrize(
    ("said", "result"),
    [
        ("Wordle #1690 4/6 <This message was edited>", (1690, 4)),
        ("*Wordle 1’690* x/6", (1690, None)),
        ("after 5/6 yesterday, wordle 1,000 🎉 2/6 _+___ ^^^^^", (1000, 2)),
        (f"Wordle 9 1/6\n{':large_green_square:' * 5}\nTermo 9 1/6\n@@@@@", (9, 1)),
        ("Wordle 9 1/6 #Wordle9\n@@@@@", (9, 1)),
        ("Daily Quordle 9\n1️⃣2️⃣\n3️⃣4️⃣\n😎 Daily Chill 5\n5️⃣6️⃣\n@@@@@ _____", (9, 1, 2, 3, 4)),
        ("phewWordle 9 4/6", (9, 4)),
        ('I began with "adieu"\nWordle 9 4/6', (9, 4)),
        (">:( Wordle 9 6/6", (9, 6)),
        ("Wordle 9 2/6 💛💛💛💛\n_=___\n@@@@@💚💚", (9, 2)),
        ("Wordle 9 2/6 _=___@@@@@", (9, 2)),
        ("Wordle 9 2/6\n_=___\n🎉🎉🎉🎉🎉", (9, 2)),
        ("Wordle 9 X/6\n__=__", (9, None)),
        ("Wordle 9 1/6\n@@@@@\nhttps://www.nytimes.com/games/wordle/index.html", (9, 1)),
        ("Wordle 9 1/6\n@@@@@\nhttps://gifs.example/view/party-123", (9, 1)),
        ("Wordle 9 1/6\n@@@@@\nnow try https://wordle.global/de", (9, 1)),
        ("Daily Quordle 9\n1️⃣2️⃣\n3️⃣4️⃣\n@@@@@ _=___\n⬛⬛⬛⬛⬛ @@@@@", (9, 1, 2, 3, 4)),
        ("Daily Dordle 0700 2&X/7", (700, 2, None)),
        (
            "Daily Dordle #0024 1&2/7\n@@@@@ _=___\n⬛⬛⬛⬛⬛ @@@@@\nzaratustra.itch.io/dordle",
            (24, 1, 2),
        ),
        ("🙂 Daily Quordle 12\n:four::six:\n:seven::five:", (12, 4, 6, 7, 5)),
        ("Daily Octordle #9\n8️⃣🕛\n🔟🟥\n5️⃣🕐\n🕚6️⃣\nScore: 79", (9, 8, 12, 10, None, 5, 13, 11, 6)),
    ],
)
def test_results_as_they_are_written(said, result):
    assert read(drawn(f"[3/2/26, 08:01] Ann: {said}"))[0] == [("Ann", *result)]


@pytest.mark.parametrize(
    ("said", "reason"),
    [
        ("Wordle 9,999 3/6", "no Wordle of that number"),
        ("Wordle 123456789 3/6", "no Wordle of that number"),
        ("Wordle 9 7/6", "no score of 7/6"),
        ("Wordle 9 3/6\n__=__\n@@@@@", "has 2 rows"),
        ("Wordle 9 X/6\n__=__\n@@@@@", "last row won"),
        ("Wordle 9 2/6\n__=___\n@@@@@@", "another game"),
        ("Wordle 12 1/6\n@@@@@\nwordle.at", "another game"),
        ("Wordle #12 1/6\n@@@@@\n\nhttps://palabra.example/", "another game"),
        ("Daily Sedecordle #9\n" + "0️⃣4️⃣ 0️⃣5️⃣", "from Sedecordle"),
        ("I solved the 3/6/2023 New York Times Mini Crossword in 0:45!", "another game"),
        ("Free Dordle 4&6/7", "another game"),
        ("Wordle (ES) #750 1/6\n@@@@@", "another game"),
        ("Le Mot (WordleFR) #12 1/6\n@@@@@", "another game"),
        ("Wordle 12 1/6\n@@@@@\nhttps://wordle.global/de", "another game"),
        ("Taylordle 12 1/6\n@@@@@", "another game"),
        ("#Worldle #9 1/6 (100%)\n@@@@@🎉", "from Worldle"),
        ("Strands #9\n“A theme”\n💡🔵🔵🟡", "from Strands"),
        ("nerdlegame 9 1/6\n@@@@@@@@", "from Nerdle"),
        ("Daily Sequence Quordle 9\n4️⃣5️⃣\n6️⃣7️⃣", "not the daily Quordle"),
        ("Daily Quordle 9\n4️⃣4️⃣\n6️⃣7️⃣", "No Quordle can end"),
        ("Daily Quordle 9\n4️⃣5️⃣", "No Quordle can end"),
        ("Loved “Wordle 9 1/6\n\n@@@@@”", "quoted"),
        ("> Wordle 9 4/6\nwell done", "quoted"),
    ],
)
def test_what_is_left_out_says_why(said, reason):
    results, (told,) = read(drawn(f"[3/2/26, 08:01] Ann: {said}\n[3/2/26, 08:02] Bo: Wordle 9 4/6"))
    assert (results, reason in told) == ([("Bo", 9, 4)], True), told


@pytest.mark.parametrize(
    "heading", ["2/3/26, 8:01 - {}: ", "{}, [03.02.2026 08:01]\n", "{} — 2/3/26, 8:01 AM\n"]
)
def test_names_with_colons_and_dashes(heading):
    said = [(name, n) for name in ("Li - home", "Work: Bob", "Work: Cy") for n in (1, 2)]
    text = "\n".join(f"{heading.format(name)}Wordle {n} 3/6" for name, n in said)
    assert read(text) == ([(*each, 3) for each in said], [])


def test_a_clones_share_alone_has_no_day():
    share = drawn("Wordle 9 1/6\n@@@@@\n")
    seen = [sources.from_text(it, context(), Job())[0] for it in (share, f"{share}wordle.at")]
    assert [each.day for each in seen] == [date(2021, 6, 28), None]


def test_one_result_a_day():
    share = drawn("Wordle 9 2/6\n_=___\n@@@@@")
    said = ["Ann: Wordle 9 2/6", f"Ann: {share}", f"Ann: {share}", "Ann: Wordle 9 5/6"]
    said += [f"Bo: {share}", f"Cy: {share}", drawn("Cy: Wordle 9 1/6\n@@@@@")]
    said += ["Di: " + share.replace("\n", " "), "Ed: Wordle 9 was hard"]
    results, reasons = read("\n".join(f"[08:01] {each}" for each in said))
    assert results == [("Ann", 9, 2), ("Bo", 9, 2), ("Cy", 9, 1)]
    assert ["quoted" in reason for reason in reasons] == [False, False, True]


@pytest.mark.parametrize("above", ["", "Monday\n", "Feb 3\n", "3/2/26 - ", "so close\n", "Today: "])
def test_a_note_has_no_names(above):
    text = "My Wordles\n" + "".join(f"{above}Wordle {n} 3/6\n\n" for n in (1, 2))
    assert read(text) == ([(None, 1, 3), (None, 2, 3)], [])


def test_a_remark_under_a_name_is_no_name():
    text = "Ann\nWordle 1 3/6\nBo\nWordle 1 4/6\nWordle 2 4/6\nAnn\nPhew\nWordle 2 6/6"
    assert read(text)[0] == [("Ann", 1, 3), ("Ann", 2, 6), ("Bo", 1, 4), ("Bo", 2, 4)]


def test_a_name_that_ends_as_a_month_does():
    assert read("Amber\nWordle 1 3/6\nBo\nWordle 1 4/6")[0] == [("Amber", 1, 3), ("Bo", 1, 4)]


def test_handles_in_small_letters():
    assert read("ann_l\nWordle 1 3/6\nbo\nWordle 1 4/6")[0] == [("ann_l", 1, 3), ("bo", 1, 4)]


def test_several_players_with_no_names_are_not_taken_for_one():
    with pytest.raises(InputError, match="no names"):
        read("\n".join(f"Wordle {day} {score}/6" for day in (1, 2, 3) for score in (3, 4)))


@pytest.mark.parametrize(
    ("head", "player"),
    [
        ("Player B: ", "Player B"),
        ("[03.02.26, 08:03:44] Player B: not fair: no yellow\n\n", "Player B"),
        ("Player B — Yesterday at 7:45 AM\n", "Player B"),
        ("Ann, [03.02.2026 08:01]\n[Forwarded from Bo]\n", "Bo"),
        ("Ann Lee\n", "Ann Lee"),
        ("Look!\n", None),
        ("", None),
    ],
)
def test_one_share_goes_to_the_board_with_its_name(head, player):
    (seen,) = sources.from_text(drawn(f"{head}Wordle 9 1/6\n@@@@@"), context(), Job())
    assert (seen.kind, seen.player) == ("wordle", player)


def test_a_zip_with_media_and_the_limits(tmp_path, monkeypatch):
    with zipfile.ZipFile(path := tmp_path / "chat.zip", "w", zipfile.ZIP_DEFLATED) as archive:
        archive.write(CASES / "chat-phone.txt", "_chat.txt")
        archive.writestr("photo.jpg", b"\xff\xd8\xff")
    (item,) = sources.from_file(path, context(), Job())
    assert (item.players, len(item.account.skipped)) == ({"Player A": 3, "Player B": 2}, 1)
    for module, limit, cause in (
        (chats, "MAX_RESULTS", "over 3"),
        (past, "MAX_BYTES", "too large"),
    ):
        monkeypatch.setattr(module, limit, 3)
        (skipped,) = past.read_past([path], context(), Job()).account.skipped
        assert cause in skipped.reason


PARTS = ["Wordle 9 ", "Daily Quordle 9", "Dordle 9 ", "X&0/7", "1/6", "X/6", "\n", " ", "Ann: "]


@given(st.lists(st.sampled_from([*PARTS, "[8:01] ", *map(drawn, ["@@@@@", "_=+__"]), "0️⃣", "🟥"])))
def test_junk_gives_only_finished_games(parts):
    with suppress(InputError):
        for post in chats.read_chat("".join(parts), TODAY, Job()).taken:
            assert all(post.share.grids)
