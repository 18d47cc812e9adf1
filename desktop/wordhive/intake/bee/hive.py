"""A hive as people type it."""

import re
from contextlib import suppress

from wordhive.bee.hive import Hive
from wordhive.errors import InputError
from wordhive.words.letters import capitals

MARKED_CENTRE = re.compile(r"[(\[*]([^\W\d_])[)\]*]")
_LONGEST = 100
_PUNCTUATION = re.compile(r"[\s,;.:/|*\"'()\[\]-]")


def parse_hive(text: str) -> Hive | None:
    """Seven letters, the centre first unless one is in brackets or between stars."""
    if not (letters := letters_of(text)):
        return None
    centre = "".join(MARKED_CENTRE.findall(capitals(text))[:1])
    is_phrase = not centre and sum(len(token) > 1 for token in _PUNCTUATION.split(text)) > 1
    with suppress(InputError):
        return None if is_phrase else Hive.parse(centre + letters.replace(centre, "", 1))
    return None


def letters_of(text: str) -> str:
    """Without their punctuation. Nothing, if the text is long or has anything else."""
    letters = _PUNCTUATION.sub("", capitals(text[:_LONGEST]))
    return letters if letters.isalpha() and len(text) <= _LONGEST else ""
