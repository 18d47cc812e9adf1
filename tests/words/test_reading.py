"""What a reading reports, other alphabets, frequencies, limits and junk."""

import gzip
import json
import unicodedata
from contextlib import suppress

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from tests.lexicons import lexicon_of
from wordhive.errors import InputError
from wordhive.job import CancelledError, Job
from wordhive.words.bundled import load_bundled
from wordhive.words.letters import capitals
from wordhive.words.reading import read_list, read_pasted_list, reader

SYSTEM = "Aaron\nAaron's\nabacus\nabacus's\nabbey\nBill\nbill\nNASA\nx-ray\nzebra\n"


def zipfs(reading):
    return dict(zip(reading.lexicon, reading.lexicon.facts["zipf"].tolist(), strict=True))


def test_the_report_gives_each_reason_with_examples(read):
    reading = read(f"My word list\n# note\n{SYSTEM}4x4\nice cream\n{'a' * 65}\n")
    assert list(reading.lexicon) == ["BILL", "NASA", "AARON", "ABBEY", "ZEBRA", "ABACUS"]
    assert reading.summary == "6 words taken, 9 lines left out."
    assert sorted(reading.details) == [
        'Comments: 1 ("# note")',
        'More than one word: 1 ("ice cream")',
        f'Over 64 letters: 1 ("{"a" * 40}…")',
        'Repeats: 1 ("BILL")',
        'Title or header: 1 ("My word list")',
        'With a digit: 1 ("4x4")',
        'With a hyphen: 1 ("x-ray")',
        'With an apostrophe: 2 ("Aaron\'s", "abacus\'s")',
    ]


def test_capitalised_entries_can_be_left_out(read):
    assert read(SYSTEM).capitalised == 3
    reading = read(SYSTEM, keep_capitalised=False)
    assert list(reading.lexicon) == ["BILL", "ABBEY", "ZEBRA", "ABACUS"]
    assert reading.capitalised == 3


@pytest.mark.parametrize("text", ["APPLE\nPEAR\nFIG", "Apple\nPear\nFig"])
def test_a_list_that_is_all_capitalised_loses_nothing(read, text):
    reading = read(text, keep_capitalised=False)
    assert (len(reading.lexicon), reading.capitalised) == (3, 0)


@pytest.mark.parametrize(
    ("file", "name"), [("My list.txt", "My list"), ("sv.v2.csv.gz", "sv.v2"), ("words", "words")]
)
def test_a_list_is_named_after_its_file(read, file, name):
    assert read("apple", file).lexicon.name == name


@pytest.mark.parametrize("form", ["NFC", "NFD"])
@pytest.mark.parametrize(
    ("text", "words"),
    [
        ("ocaso ñandú nariz", "NARIZ ÑANDÚ OCASO"),
        ("öga ära åka zon apa", "APA ZON ÅKA ÄRA ÖGA"),
        ("maße masse STRAẞE", "MAßE MASSE STRAßE"),
        ("жук ёрш ель йод иск", "ЕЛЬ ЁРШ ЖУК ИСК ЙОД"),
        ("λόγος γάτες", "ΓΆΤΕΣ ΛΌΓΟΣ"),
    ],
)
def test_other_alphabets_stay_themselves_in_their_own_order(read, form, text, words):
    reading = read(unicodedata.normalize(form, "\n".join(text.split())))
    assert list(reading.lexicon) == words.split()


def test_a_hunspell_dictionary_is_decoded_as_its_affix_file_says(read, tmp_path):
    data = "2\nпривет/A\nмир/B\n".encode("koi8-r")
    with pytest.raises(InputError, match="save it as UTF-8"):
        read(data, "ru.dic")
    (tmp_path / "ru.aff").write_text("# Russian\nSET KOI8-R\n")
    assert list(read(data, "ru.dic").lexicon) == ["МИР", "ПРИВЕТ"]


def test_letters_past_the_largest_alphabet(read):
    strange = [chr(0x4E00 + number) * 2 for number in range(300)]
    with pytest.raises(InputError, match="300 different letters"):
        read("\n".join(strange))
    reading = read("\n".join([*load_bundled("wordle"), *strange]))
    assert len(reading.lexicon) == 14_855 + 255 - 26
    assert reading.details[0].startswith("With a letter too rare for the list's alphabet: 71")


@pytest.mark.parametrize(
    "text",
    [
        "the 1000000\ncat 10000\naardvark 100",
        "1000000 the\n10000 cat\n100 aardvark",
        "1,the,1000000\n2,cat,10000\n3,aardvark,100",
        'aardvark,8,100\ncat,3,"10,000"\nthe,3,"1,000,000"',
        "the;1.000.000\ncat;10.000\naardvark;100",
        "the;1 000 000\ncat;10 000\naardvark;100",
        "word;share\nthe;0,5\ncat;0,005\naardvark;5e-5",
        "word\tyear\tcount\nthe\t1200\t10000\ncat\t1300\t100\naardvark\t1785\t1",
        "word,rank\nthe,1\ncat,100\naardvark,10000",
        "the\t-1\ncat\t-3\naardvark\t-5",
        "the 600000\nThe 400000\ncat 10000\naardvark 100",
        '{"the": 1000000, "cat": 10000, "aardvark": 100}',
        '[["the", 1e6], ["cat", 1e4], ["aardvark", 1e2]]',
        '{"the": {"freq": 10000}, "cat": {"freq": 100}, "aardvark": {"freq": 1}}',
    ],
)
def test_frequencies_come_out_on_the_zipf_scale(read, text):
    assert zipfs(read(text)) == pytest.approx({"THE": 7.7, "CAT": 5.7, "AARDVARK": 3.7}, abs=0.01)


@pytest.mark.parametrize(
    "text",
    [
        "word,zipf\ncat,4.5\ndog,5\nyak,",
        "word,per million\ncat,31.62\ndog,100\nyak,0",
        "cat 4.50\ndog 5.00\nyak 0.00",
    ],
)
def test_absolute_frequencies_are_kept(read, text):
    assert zipfs(read(text)) == pytest.approx({"CAT": 4.5, "DOG": 5, "YAK": 0}, abs=0.01)


@pytest.mark.parametrize(
    "text",
    [
        "1 apple\n2 fig\n3 pear",
        "apple 5\nfig 3\npear 4",
        "QUIZ 22\nFIG 7\nPEAR 6",
        "word,score\napple,50\nfig,25\npear,60",
        '{"apple": 1, "fig": 1, "pear": 1}',
        "".join(f"{letter * 3},{n * 7 % 12 + 1}\n" for n, letter in enumerate("abcdefghijkl")),
    ],
)
def test_numbers_that_are_not_frequencies_are_ignored(read, text):
    assert read(text).lexicon.facts == {}


def test_a_huge_word_is_skipped_and_widens_nothing(read):
    reading = read(f"apple\n{'z' * 3_000_000}\npear\n{'e' + chr(0x301) * 200_000}\nfig")
    assert list(reading.lexicon.blocks) == [3, 4, 5]
    assert reading.summary == '3 words taken, 2 lines left out. The first is "apple".'


def test_what_is_past_a_limit_is_refused(read, monkeypatch):
    for deep in ("[" * 21 + '"a"' + "]" * 21, "[" * 200_000, '{"a":' * 50_000):
        with pytest.raises(InputError, match="nested more than 20 deep"):
            read(deep)
    with pytest.raises(InputError, match="over 20,000,000 lines"):
        read(gzip.compress(b"\n" * 1_000_000) * 21)
    monkeypatch.setattr(reader, "MAX_ENTRIES", 1000)
    with pytest.raises(InputError, match="over 1,000 entries"):
        read("apple\n" * 1001)
    monkeypatch.setattr(reader, "MAX_BYTES", 2_000_000)
    with pytest.raises(InputError, match="over 2 MB unpacked"):
        read(gzip.compress(b"a" * 1_000_000) * 5000)


def test_progress_rises_to_one_and_a_cancel_stops_it(tmp_path):
    path = tmp_path / "big.txt"
    path.write_text("\n".join(load_bundled("sowpods")))
    fractions = []
    assert list(read_list(path, Job(fractions.append)).lexicon) == list(load_bundled("sowpods"))
    assert fractions == pytest.approx(sorted(fractions))
    assert (len(fractions) > 50, fractions[-1]) == (True, 1)
    job = Job(lambda done: done > 0.8 and job.cancel())
    with pytest.raises(CancelledError):
        read_list(path, job)


@given(st.lists(st.text("abzABñÑßёΣς", min_size=1, max_size=7), min_size=1, max_size=40))
def test_packing_agrees_with_the_plain_way(words):
    lexicon = read_pasted_list(json.dumps(words), "pasted", Job()).lexicon
    assert sorted(lexicon) == sorted(lexicon_of("plain", map(capitals, words)))
    assert lexicon.find(list(lexicon)).tolist() == list(range(len(lexicon)))


FRAGMENTS = st.sampled_from(
    [
        *"\n\n\n\t ,,;|:=\"'#/[]{}-.\0\\\u0301ñя",
        *("word", "count", "apple", "Pear", "FIG", "a", "the", "12", "1e999", "-3", "0", "nan"),
        *("sep=", "---", "1. ", " - ", "zipf", "rank", "9" * 400),
    ]
)
KEYS = st.sampled_from(["word", "words", "data", "count", "zipf", "a", "1", "pear", "a b", ""])
DOCUMENTS = st.recursive(
    KEYS | st.none() | st.floats() | st.integers(),
    lambda inner: st.lists(inner, max_size=4) | st.dictionaries(KEYS, inner, max_size=4),
)


@settings(max_examples=600)
@given(st.lists(FRAGMENTS, max_size=40).map("".join) | st.text() | DOCUMENTS.map(json.dumps))
def test_junk_gives_words_or_a_clear_error(text):
    with suppress(InputError):
        lexicon = read_pasted_list(text, "junk", Job()).lexicon
        assert len(lexicon) > 0
        assert all(word.isalpha() for word in lexicon)


def test_json_with_a_count_past_64_bits():
    text = f'{{"the": {2**64}, "cat": {2**63}, "gnu": 1.5e3}}'
    lexicon = read_pasted_list(text, "counts", Job()).lexicon
    zipf = dict(zip(lexicon, lexicon.facts["zipf"], strict=True))
    assert zipf["THE"] > zipf["CAT"] > zipf["GNU"]


@pytest.mark.parametrize(
    ("text", "ending"),
    [
        ("Animals\ndog\ncat\nhorse", 'The first line, "Animals", may be a title.'),
        ("Pets\nCat\nDog\nFish\nMouse", 'The first line, "Pets", may be a title.'),
        ("Dog\nCat\nHorse\nAnt\nMouse", 'The first is "Dog".'),
        ("3\ncat/S\ndog/S\nwalk/DG", "it gives stems, without their endings."),
    ],
)
def test_the_summary_tells_of_a_possible_title_and_of_stems(text, ending):
    assert read_pasted_list(text, "list", Job()).summary.endswith(ending)
