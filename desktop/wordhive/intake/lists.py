"""Reading a word list that was opened or pasted, and keeping it."""

from pathlib import Path
from typing import Any, NamedTuple

from wordhive.errors import quoted
from wordhive.job import Job
from wordhive.profile.changes.lists import AddList
from wordhive.profile.profile import Done, Profile
from wordhive.words.folding import accented_examples, suggested_spellings
from wordhive.words.reading import ListReading, read_list, read_pasted_list
from wordhive.words.spelling import Spelling


class ImportedList(NamedTuple):
    reading: ListReading
    done: Done[str]
    spellings: list[Spelling]
    """Other ways to play its accents, unless one has been chosen."""
    examples: list[str]

    @property
    def headline(self) -> str:
        name = self.done.result
        return f"Imported {quoted(name)}: {self.reading.summary}{AddList.caveat(name)}"


def import_list(source: Path | str, profile: Profile, job: Job, **options: Any) -> ImportedList:
    """It takes the options of `read_list`."""
    if isinstance(source, Path):
        reading = read_list(source, job, **options)
    else:
        reading = read_pasted_list(source, "Pasted", job, **options)
    spellings = [] if "spelling" in options else suggested_spellings(reading.lexicon)
    examples = accented_examples(reading.lexicon) if spellings else []
    return ImportedList(reading, profile.apply(AddList(reading.lexicon), job), spellings, examples)
