"""What each level of help may show, with no window."""

import re
from dataclasses import replace

import pytest
from hypothesis import assume, given, settings
from hypothesis import strategies as st

from tests.games import written_game
from wordhive.help_level import HelpLevel
from wordhive.intake.wordle.seen import partial_turns
from wordhive.job import Job
from wordhive.wordle import moves
from wordhive.wordle.colours import colours_for
from wordhive.wordle.game import Letters, WordleGame
from wordhive.wordle.history import bundled_answers
from wordhive.wordle.rules import Rules
from wordhive.wordle.screen import Part, offered_colours, screen_for
from wordhive.wordle.solution import solve
from wordhive.wordle.tiles import Turn

PLAYING = "TRILL=BGGGG"
SLIPPED = "RIGOR=YGGGG"
LOST = "SLATE=GBGBG SHARE=GGGBG SHAPE=GGGBG SHADE=GGGBG SHAME=GGGBG CRANE=BBGBG"
WON = "CRANE=BBBBG TOILS=BGBBY HOUSE=BGGGG MOUSE=GGGGG"
ONE_LEFT = "AEONS=BYBGB MILKY=BYBBB DUTCH=BYBBB"
COUNTS, HINTS, ANSWERS = HelpLevel
WORDS = st.sampled_from(sorted(bundled_answers()))


def game_of(rows):
    return written_game("2026-03-02", rows).state


def screen(solver, game, level):
    return screen_for(solve(game_of(game) if isinstance(game, str) else game, solver), level)


def everything_on(shown, level, solver):
    """All that the screen's parts give a widget, with every hint taken."""
    job, boards = Job(), shown.game.open_boards
    said = [shown.note.text, shown.margins, shown.captions, shown.question, shown.answers_told]
    assert not shown.parts & {Part.ADVICE, Part.WORDS}
    if Part.COUNT in shown.parts:
        said += map(shown.count, boards)
    if Part.FIXES in shown.parts:
        said += [mend.lines for mend in shown.mends(job)]
    if Part.REVIEW in shown.parts:
        review, turn = shown.review(job), shown.at_turn(0)
        assert turn.parts == {Part.RETRY}
        said += [review.lesson.text, *(row.story for row in review.turns), turn.retry("", job)]
    for board in boards if Part.COACH in shown.parts else ():
        while (coached := shown.coach(board, job))[1]:
            shown = screen(solver, coached[1](shown.game), level)
        said += [coached[0], shown.hints_given(board)]
    return str(said)


@settings(max_examples=40)
@given(
    st.lists(WORDS, min_size=1, max_size=2, unique=True),
    st.lists(WORDS, max_size=4).map(lambda words: ["SLATE", *words]),
    st.sampled_from([COUNTS, HINTS]),
    st.sampled_from(["playing", "playing", "lost", "slipped"]),
)
def test_counts_and_hints_never_name_a_word_that_could_be_the_answer(
    common, answers, guesses, level, state
):
    assume(not set(answers) & set(guesses) and (state != "lost" or len(answers) == 1))
    turns = [Turn.given(guess, *(colours_for(guess, it) for it in answers)) for guess in guesses]
    if state == "slipped":
        turns.append(Turn.given(guesses[0], *["YGGGG"] * len(answers)))
    rules = Rules(len(answers), guesses=len(turns) if state == "lost" else 6)
    game = WordleGame(rules, tuple(turns))
    said = everything_on(screen(common, game, level), level, common)
    named = set(re.findall(r"\b[A-Z]{5}\b", said)) - set(guesses)
    assert not any(game.allows(board, word) for word in named for board in game.open_boards)
    assert not any(re.search(rf"\b{answer}\b", said) for answer in answers)
    assert not offered_colours(game, answers[0], level, common, is_typed=False)


def test_hints_gives_rivals_the_same_verdict(daily):
    shown = screen(daily, "ADIEU=BBYBB STORY=BYBYB BIRTH=BGGGG", HINTS)
    assert len({shown.verdict(word, Job()) for word in ("GIRTH", "MIRTH")}) == 1


@pytest.mark.parametrize(("level", "confirms"), [(COUNTS, False), (HINTS, False), (ANSWERS, True)])
def test_only_answers_offers_to_turn_an_uncoloured_word_green(classic, level, confirms):
    shown = screen(classic, moves.type_letters(game_of(ONE_LEFT), "URINE"), level)
    assert shown.parts == {Part.FIXES if confirms else Part.COUNT}
    assert any(margin.is_problem for margin in shown.margins.values()) == confirms
    assert any(mend.move(shown.game).is_won for mend in shown.mends(Job())) == confirms


@pytest.mark.parametrize(
    ("rows", "counts", "hints", "answers"),
    [
        (PLAYING, {Part.COUNT}, {Part.COUNT, Part.COACH}, {Part.ADVICE, Part.WORDS}),
        (SLIPPED, {Part.FIXES}, {Part.FIXES}, {Part.FIXES}),
        (LOST, {Part.REVIEW}, {Part.REVIEW}, {Part.REVIEW}),
    ],
)
def test_each_level_has_its_parts(daily, rows, counts, hints, answers):
    assert [screen(daily, rows, level).parts for level in HelpLevel] == [counts, hints, answers]


def test_a_trap_is_told_unasked_and_is_no_hint(daily):
    shown = screen(daily, "BATCH=BGGGG", HINTS)
    warning, give = shown.coach(0, Job())
    assert "differ only in the first letter" in warning
    assert give(shown.game).hints[0].text != warning
    assert shown.count(0)[0].endswith("likely words, 5 guesses left")


def test_a_caption_puts_no_offensive_word_forward(common):
    shown = screen(common, "SHORE=BGGGG,BBBBB", ANSWERS)
    assert "WHORE" in shown.listing(0).candidates.words
    assert shown.captions[0].words == ("CHORE",)


def test_a_won_game_opens_its_turns_at_any_level(daily):
    turn = screen(daily, WON, COUNTS).at_turn(1)
    assert (turn.game.guesses, turn.played) == (("CRANE",), "TOILS")
    assert turn.parts == {Part.RETRY, Part.WORDS}
    assert turn.retry("", Job()).text.startswith("This was the advice.")


def test_a_lost_game_names_words_once_it_is_told_the_answer(daily):
    def stories(game):
        return " ".join(row.story for row in screen(daily, game, HINTS).review(Job()).turns)

    lost = game_of(LOST)
    assert screen(daily, lost, HINTS).question == (0, "What was the answer?", [])
    assert "Another word could have won" in stories(lost)
    for told in (moves.reveal(lost, 0, "SHAVE"), replace(lost, letters=Letters(answer="SHAVE"))):
        shown = screen(daily, told, HINTS)
        assert (shown.question, shown.answers_told) == (None, "The answer was SHAVE.")
        assert re.search("SHA[KV]E could have won", stories(told))


def test_no_colours_are_offered_for_a_mistyped_winning_word(classic):
    shown = screen(classic, "CRANE=BBBGB MOUND=BGGGG HOUMD=GGGGG", ANSWERS)
    assert (shown.parts, shown.mends(Job())) == ({Part.FIXES}, [])


def test_a_played_word_has_probably_won_a_board_that_is_out_of_view(common):
    rows = "STRIP=BBBBB,BBYBY LUCKY=BBBBB,BBBBY MOPED=BYBBB,BBGGB HYPER=BBBBB,?????"
    game = WordleGame(Rules().with_boards(2), partial_turns(rows.split()))
    shown = screen(common, game, ANSWERS)
    assert list(shown.solution.boards[1].candidates.words)[:2] == ["HYPER", "RYPER"]
    assert list(shown.solution.choice.boards) == [0]
