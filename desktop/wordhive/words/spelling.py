"""How a list's language turns what is written into the letters that are played."""

import unicodedata
from dataclasses import dataclass

from wordhive.phrases import listed
from wordhive.words.letters import capitals

_DOTTED_I = "İ"
# Unicode does not take these apart.
_PLAIN_FORMS = {"Œ": "OE", "Æ": "AE", "Ø": "O", "Ł": "L", "Đ": "D"}


@dataclass(frozen=True)
class Spelling:
    folds_accents: bool = False
    """Whether É is played as E."""
    kept: str = ""
    """The capitals that stay as they are when the rest fold, such as Spanish Ñ."""
    is_turkish: bool = False
    """Whether i and ı are two letters, whose capitals are İ and I."""

    @property
    def title(self) -> str:
        """For offering it in place of the words as written."""
        if self.is_turkish:
            return "Turkish: i is not ı"
        return f"Ignore all but {listed(self.kept)}" if self.kept else "Ignore accents"

    @property
    def notes(self) -> list[str]:
        """What the report on an import says of it."""
        notes = ["It is read as Turkish: i and ı are two letters."] if self.is_turkish else []
        if self.folds_accents:
            but = f", except on {listed(self.kept)}" if self.kept else ""
            notes.append(f"Accents are ignored in play{but}.")
        return notes

    def capitals(self, text: str) -> str:
        if self.is_turkish:
            text = unicodedata.normalize("NFC", text).replace("i", _DOTTED_I)
        return capitals(text)

    def played(self, text: str) -> str:
        """The text as tiles show it. A ligature makes it longer: cœur is COEUR."""
        letters = self.capitals(text)
        return "".join(map(self._folded, letters)) if self.folds_accents else letters

    def _folded(self, letter: str) -> str:
        if letter in self.kept or (self.is_turkish and letter == _DOTTED_I):
            return letter
        base, *marks = list(unicodedata.normalize("NFD", letter))
        # Korean syllables come apart too, but not into a letter and its accents.
        return _PLAIN_FORMS.get(base, base) if all(map(unicodedata.combining, marks)) else letter


class GermanSpelling(Spelling):
    """For a list that has SS for ß, as German capitals do."""

    def played(self, text: str) -> str:
        return super().played(text).replace("ß", "SS")


AS_WRITTEN = Spelling()
