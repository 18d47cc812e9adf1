"""The one spelling in which words are compared: composed capitals."""

import unicodedata

from wordhive.errors import InputError, quoted

ENGLISH = "ABCDEFGHIJKLMNOPQRSTUVWXYZ"


def capitals(text: str) -> str:
    """Text in capitals, one character a letter: Å is composed, and ß does not become SS."""
    if text.isascii():
        return text.upper()
    composed = unicodedata.normalize("NFC", text).replace("ẞ", "ß")
    return "".join(upper if len(upper := char.upper()) == 1 else char for char in composed)


def parse_letters(text: str, also: str = "") -> str:
    """Typed letters in capitals. Anything but a letter, or one of `also`, is refused."""
    letters = capitals(text)
    for char in letters:
        if not char.isalpha() and char not in also:
            raise InputError(f"{quoted(char)} in {quoted(text)} is not a letter.")
    return letters
