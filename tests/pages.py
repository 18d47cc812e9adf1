"""A hints page for a hive, as the Times lays one out."""

from collections import Counter

from wordhive.bee.hive import is_pangram, points

LETTERS = "CBIEMNA"
ANSWERS = "AMBIENCE ACME ACNE CAME CANE MICE NICE CABIN MINCE NIECE CINEMA MENACE".split()  # noqa: SIM905


def hints_page(letters=LETTERS, words=ANSWERS):
    lengths = sorted({len(word) for word in words})

    def line(label, members):
        counts = Counter(map(len, members))
        return "\t".join([label, *(str(counts[n] or "-") for n in lengths), str(len(members))])

    initials = sorted({word[0] for word in words})
    totals = len(words), sum(map(points, words)), sum(map(is_pangram, words))
    return "\n".join(
        [
            " ".join(letters),
            "WORDS: {}, POINTS: {}, PANGRAMS: {}".format(*totals),
            "\t".join([*map(str, lengths), "Σ"]),
            *(line(f"{c}:", [word for word in words if word[0] == c]) for c in initials),
            line("Σ:", words),
            "Two letter list:",
            " ".join(f"{s}-{n}" for s, n in sorted(Counter(word[:2] for word in words).items())),
        ]
    )
