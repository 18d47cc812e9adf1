import random
import re
from dataclasses import replace

import pytest

from tests.bee.days import ANSWERS, COHO_DAY, HIVE, page_text
from wordhive.bee.chips import Secret
from wordhive.bee.game import BeeGame
from wordhive.bee.hive import Hive
from wordhive.bee.lessons import Verdicts, lesson_from_answers
from wordhive.bee.progress import to_go
from wordhive.bee.scene import Scene
from wordhive.bee.solution import Selection, solve
from wordhive.help_level import HelpLevel
from wordhive.intake.bee.hints import parse_hints
from wordhive.words.bundled import load_bundled

GAME = BeeGame().with_hive(HIVE)
HINTED = GAME.with_hints(parse_hints(page_text(HIVE, ANSWERS)))
SECRETIVE = [HelpLevel.COUNTS, HelpLevel.HINTS]


def scene_of(game, level=HelpLevel.HINTS, lessons=(), *, is_past=False):
    return Scene(solve(game, load_bundled(game.list_name), Verdicts(lessons)), game, level, is_past)


def everything_in(scene):
    chips = [group.chip(item) for group in scene.groups for item in group.items]
    chips += [chip for table in scene.tables or () for row in table for chip in row]
    texts = [*scene.headline[:2], scene.card.text, scene.sheet, *scene.words, to_go(scene.solution)]
    texts += [f"{line.chip.spoken} {line.text}" for line in scene.lines]
    return " ".join([*texts, *(f"{chip.text} {chip.spoken}" for chip in chips)])


@pytest.mark.parametrize("seed", range(40))
def test_counts_and_hints_name_no_unfound_word_whatever_is_asked(seed):
    chance = random.Random(seed)
    game = chance.choice([GAME, HINTED, GAME.with_list("sowpods")])
    game = game.with_found(chance.sample(sorted(ANSWERS), chance.randrange(len(ANSWERS))))
    game = replace(game, extra_letters=tuple(chance.choices(sorted(ANSWERS), k=60)))
    lessons = [lesson_from_answers(HIVE, ANSWERS, None)] * chance.randrange(2)
    scene = scene_of(game, HelpLevel.ANSWERS, lessons, is_past=chance.random() < 0.5)
    words = sorted(scene.solution.known)
    scene = scene.picking(chance.choice(words)).asking(meaning=True).looked_up()
    for _ in range(10):
        word = chance.choice(words)
        scene = scene.at_level(chance.choice(SECRETIVE))
        flag = chance.choice(["meaning", "extendable", "unlikely", "counts", "hides_found"])
        scene = chance.choice(
            [
                scene.picking(word),
                scene.picking(Secret(word)),
                scene.with_next_clue(),
                scene.selecting(Selection(word[: chance.randrange(3)])),
                scene.asking(**{flag: True}),
            ]
        ).looked_up()
        # The letters that were asked for may happen to spell a shorter word.
        text = re.sub(r"\w+(\s_)+|\w+, \d+ letters", "", everything_in(scene))
        named = set(re.findall("[A-Z]+", text.upper())) & scene.solution.unfound
        assert named <= {"NICE"}  # Which is also a rank.


@pytest.mark.parametrize("level", SECRETIVE)
@pytest.mark.parametrize("game", [GAME, HINTED], ids=["estimated", "hinted"])
@pytest.mark.parametrize("way", ["beginning", "spelling"])
def test_a_missing_word_gets_the_answer_that_a_non_word_does(level, game, way):
    scene = scene_of(game, level)

    def answer(typed):
        return everything_in(scene.asking(**{way: typed})).replace(typed, "…")

    for word, nonsense in (("CINEMA", "CINEMB"), ("NIECE", "NIECM"), ("AMBIENCE", "AMBIENCM")):
        assert answer(word) == answer(nonsense)


@pytest.mark.parametrize(
    ("game", "start", "answer"),
    [
        (HINTED, "CA", "Yes"),
        (HINTED, "BA", "No"),
        (HINTED, "AMBI", "Yes"),
        (HINTED.with_found(["BECAME"]), "BE", "No"),
        (GAME, "CIN", "Yes"),
        (GAME, "CCC", "No, as far as Wordhive knows"),
        (GAME, "ZO", "No"),
        (GAME.with_list("sowpods"), "CCC", "No"),
    ],
)
def test_a_beginning(game, start, answer):
    assert scene_of(game).asking(beginning=start).card.text.endswith(f"{start}? {answer}.")


def test_a_beginning_that_only_a_doubtful_word_has_is_doubtful():
    hive = Hive("OCGHIMN")
    game = BeeGame().with_hive(hive).with_hints(parse_hints(page_text(hive, COHO_DAY)))
    assert scene_of(game).asking(beginning="COH").card.text.endswith("? Perhaps.")


def test_only_the_counts_that_are_forecast_look_doubtful():
    def marks(game):
        tables = scene_of(game, HelpLevel.COUNTS).tables
        return [{"~" in chip.text for row in table for chip in row} for table in tables]

    assert marks(GAME) == [{False, True}] * 2
    assert marks(HINTED) == [{False}] * 2


def test_a_pair_with_nothing_left_steps_back():
    _, pairs = scene_of(HINTED.with_found(["BECAME"]), HelpLevel.COUNTS).tables
    assert [chip.text for row in pairs for chip in row if chip.ink == "faint"] == ["BE-0"]
