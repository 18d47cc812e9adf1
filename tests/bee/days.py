"""Made-up puzzles, in the forms that the Times gives real ones."""

from collections import Counter

from wordhive.bee.hive import Hive, is_pangram, points

HIVE = Hive("CBIEMNA")
ANSWERS = frozenset(
    {
        *("ACME", "ACNE", "CAME", "CANE", "MACE", "MICA", "MICE", "NICE", "CABIN", "MANIC"),
        *("MIMIC", "NIECE", "ANEMIC", "BECAME", "CABANA", "CANINE", "CINEMA", "ICEMAN", "ICEMEN"),
        *("MANIAC", "MENACE", "AMBIANCE", "AMBIENCE", "EMINENCE", "IMMINENCE"),
    }
)
COHO_DAY = "COHO COIN COMIC CONCH GOING HONCHO ICON MOOCHING MOON ONION".split()  # noqa: SIM905
"""Of the hive OCGHIMN, in which COCO is likelier than COHO."""


def grid_text(words):
    lengths = sorted({len(word) for word in words})

    def row(label, members):
        counts = Counter(map(len, members))
        return "\t".join(
            [f"{label}:", *(str(counts[n] or "-") for n in lengths), str(len(members))]
        )

    firsts = sorted({word[0] for word in words})
    rows = [row(first, [word for word in words if word[0] == first]) for first in firsts]
    return "\n".join(["\t".join(["", *map(str, lengths), "Σ"]), *rows, row("Σ", words)])


def starts_text(words):
    starts = Counter(word[:2] for word in words)
    return "\n".join(
        " ".join(f"{start}-{starts[start]}" for start in sorted(starts) if start[0] == first)
        for first in sorted({start[0] for start in starts})
    )


def page_text(hive, words):
    pangrams = list(filter(is_pangram, words))
    perfect = sum(len(word) == 7 for word in pangrams)
    totals = f"WORDS: {len(words)}, POINTS: {sum(map(points, words))}, PANGRAMS: {len(pangrams)}"
    parts = [
        "Center letter is in bold.",
        " ".join(hive.letters),
        totals + (f" ({perfect} Perfect)" if perfect else ""),
        grid_text(words),
        "Two letter list:",
        starts_text(words),
    ]
    return "\n\n".join(parts) + "\n"


def puzzle_record(hive, words, day):
    return {
        "printDate": day and str(day),
        "centerLetter": hive.centre.lower(),
        "outerLetters": list(hive.letters[1:].lower()),
        "pangrams": [word.lower() for word in words if is_pangram(word)],
        "answers": sorted(word.lower() for word in words),
    }
