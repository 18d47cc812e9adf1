"""A hints page for a hive, as the Times lays one out."""

from tests.bee.days import page_text
from wordhive.bee.hive import Hive

LETTERS = "CBIEMNA"
ANSWERS = "AMBIENCE ACME ACNE CAME CANE MICE NICE CABIN MINCE NIECE CINEMA MENACE".split()  # noqa: SIM905


def hints_page(letters=LETTERS, words=ANSWERS):
    return page_text(Hive(letters), words)
