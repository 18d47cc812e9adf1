"""The most that a list may hold, and how one is refused."""

from wordhive.errors import InputError

MAX_BYTES = 500_000_000
"""After unpacking."""
MAX_ENTRIES = 10_000_000
MAX_LINES = 2 * MAX_ENTRIES
"""Blank ones too."""
MAX_WORD_LENGTH = 64
MAX_JSON_DEPTH = 20
MOST_COLUMNS = 50
"""That are searched for words and frequencies."""


class UnreadableError(InputError):
    """Why a file is no use as a list. The message is a sentence that lacks only the file's name."""


class NoListError(UnreadableError):
    def __init__(self, cause: str) -> None:
        super().__init__(f"is not a word list: {cause}.")


class AmbiguousError(UnreadableError):
    def __init__(self, doubt: str, remedy: str) -> None:
        super().__init__(f"is ambiguous: {doubt}. {remedy}.")


class TooLargeError(UnreadableError):
    def __init__(self, limit: int, things: str) -> None:
        super().__init__(f"is too large: it has over {limit:,} {things}.")
