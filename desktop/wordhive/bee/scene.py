"""All that the Bee's panel shows. It alone decides what a level of help may reveal."""

from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass, field, replace
from enum import StrEnum
from itertools import filterfalse
from typing import Any, NamedTuple, Self

from wordhive.bee import chips, progress
from wordhive.bee.chips import WHOLE_ROW, Chip, Group, Line, Secret, Table, caption, facts
from wordhive.bee.clues import clue
from wordhive.bee.forecast import Gap
from wordhive.bee.game import PAIR, BeeGame
from wordhive.bee.hive import is_pangram
from wordhive.bee.solution import EVERY_WORD, SURE, ByLength, Selection, Solution
from wordhive.help_level import HelpLevel
from wordhive.phrases import counted
from wordhive.words.definitions import ENGLISH_ONLY, define

FOLD = object()
"""The value of the chip that shows and hides the unlikely words."""

_GAP_WIDTH = 10
_MOST_TO_EXTEND = 8
_NUMBERS = dict(enumerate(["One", "Two", "Three", "Four", "Five", "Six", "Seven"], start=1))


class Act(StrEnum):
    """What the card may offer, by its label."""

    DEFINE = "Define"
    ACCEPT = "Accepted"
    REFUSE = "Refused"
    UNMARK = "Not found"
    LETTER = "One more letter"
    REFUSE_CLUE = "The game refused it"
    WHICH = "Which?"
    NEXT_CLUE = "Next clue"
    CLUES = "Show clues"
    CHECK = "Does anything start so?"


class Card(NamedTuple):
    """What stands under the list."""

    text: str = ""
    acts: tuple[Act, ...] = ()
    is_a_tip: bool = False


@dataclass(frozen=True)
class Asked:
    """What the player has asked to see. The level may not allow it."""

    selection: Selection = EVERY_WORD
    picked: str | Secret | None = None
    last_clue: str = ""
    meaning: bool = False
    extendable: bool = False
    unlikely: bool = False
    counts: bool = False
    hides_found: bool = False
    spelling: str = ""
    """The start of a word that is being spelled on the hive."""
    beginning: str = ""
    """The one that was typed in order to check it."""


@dataclass(frozen=True)
class Scene:
    solution: Solution
    game: BeeGame
    level: HelpLevel
    is_past: bool = False
    spell: Callable[[str], str] = str
    """Gives a word its accents back, in a list that folds them."""
    asked: Asked = field(default_factory=Asked)
    texts: Mapping[str, str] = field(default_factory=dict)
    """The meanings or clues that have been looked up."""
    has_reached_rank: bool = False
    """Whether the last words that were found reached Genius or Queen Bee."""

    # From one scene to the next.

    def after(self, before: "Scene") -> Self:
        """This newly solved scene, with what was asked of the last one."""
        now, then, picked = self.solution, before.solution, before.asked.picked
        scene, changed = replace(self, asked=before.asked), now.found ^ then.found
        if isinstance(picked, Secret) and picked.word in self.game.refused and not changed:
            successors = sorted(now.missing - then.missing)
            alike = [word for word in successors if word[:PAIR] == picked.word[:PAIR]]
            scene = scene.picking(next(map(Secret, alike or successors), picked))
        elif changed - {picked}:
            scene = scene.picking(None)
        has_reached = now.has_milestone_since(then) if changed else before.has_reached_rank
        is_as_secret = now.unfound == then.unfound and self.level == before.level
        return replace(
            scene, has_reached_rank=has_reached, texts=before.texts if is_as_secret else {}
        )

    def at_level(self, level: HelpLevel) -> Self:
        if level == self.level:
            return self
        return replace(self.picking(None).asking(counts=False), level=level, texts={})

    def asking(self, **asked: Any) -> Self:
        return replace(self, asked=replace(self.asked, **asked))

    def picking(self, value: str | Secret | None) -> Self:
        last = value.word if isinstance(value, Secret) else self.asked.last_clue
        fresh = self.asking(meaning=False, extendable=False, beginning="")
        return fresh.asking(picked=value, last_clue=last)

    def selecting(self, part: Selection) -> Self:
        """A second click on a count shows every word again."""
        selection = EVERY_WORD if part == self.asked.selection else part
        return self.picking(None).asking(selection=selection, counts=False)

    def with_next_clue(self) -> Self:
        """The sure words come first, and the shortest. Only Hints has clues."""

        def place(word: str) -> tuple[bool, int, str]:
            return self.solution.is_doubtful(word), len(word), word

        missing, last = self.solution.missing, self.asked.last_clue
        words = sorted(self._shown(missing) or missing, key=place)
        if not (words and self.level == HelpLevel.HINTS):
            return self
        later = (word for word in words if last and place(word) > place(last))
        return self.picking(Secret(next(later, words[0]))).asking(counts=False)

    @property
    def lacking_texts(self) -> list[str]:
        """The words whose meanings or clues are to be shown, and have yet to be looked up."""
        wanted = [self.word] if self.word and (self.asked.meaning or self._is_clue_open) else []
        if self.looks_back:
            wanted += self.solution.found | self.solution.missing
        return [word for word in wanted if word not in self.texts]

    def looked_up(self) -> Self:
        """With the texts that were lacking. It is slow."""

        def text(word: str) -> str:
            if not self.solution.has_meanings:
                return ENGLISH_ONLY if self.asked.meaning else counted(len(word), "letter")
            if self._names_all:
                return entry.text if (entry := define(word)) else "not in the dictionary"
            return clue(word, self.solution.unfound) or "the dictionary has nothing for it"

        return replace(self, texts={**self.texts, **{it: text(it) for it in self.lacking_texts}})

    # What is shown.

    @property
    def looks_back(self) -> bool:
        """Whether the day is over, and the panel tells what was missed."""
        is_over = self.is_past and self.solution.is_settled and bool(self.solution.found)
        return is_over and self._names_all

    @property
    def lists_missing(self) -> bool:
        """Whether each missing word has a place in the list, by name or as blanks."""
        return self.level != HelpLevel.COUNTS

    @property
    def marks_by_click(self) -> bool:
        """Elsewhere a slip of the mouse would make a found word vanish."""
        return self._names_all and not self.looks_back

    @property
    def takes_correction(self) -> bool:
        """Whether the game's own rank could tell anything."""
        return self.game.has_times_rules and not self.solution.is_settled

    @property
    def word(self) -> str:
        """The word that the card is about, if any."""
        picked = self.asked.picked
        if isinstance(picked, Secret):
            return picked.word if self._is_clue_open else ""
        return picked if picked and (self._names_all or picked in self.solution.found) else ""

    @property
    def headline(self) -> progress.Headline:
        if self.solution.is_queen_bee or (self.has_reached_rank and not self.looks_back):
            return progress.moment(self.solution)
        return progress.what_is_left(self.solution, is_over=self.looks_back)

    @property
    def tables(self) -> tuple[Table, Table] | None:
        """The grid and the pairs, if they stand in the place of the list."""
        is_shown = self.asked.counts or not self.lists_missing
        return chips.count_tables(self.solution, self.asked.selection) if is_shown else None

    @property
    def groups(self) -> list[Group]:
        """The list of words, or the reason why it is empty."""
        solution = self.solution
        if not self.lists_missing:
            return self._grouped("✓", sorted(filter(self.asked.selection.holds, solution.found)))
        groups = self._grouped("★", self._listed(solution.pangrams), margin=2)
        groups += self._by_length(solution.others)
        if gaps := list(filter(self.asked.selection.may_hold, solution.gaps)):
            groups.append(Group("?", gaps, _gap_chip, _GAP_WIDTH))
        if not self._names_all:
            groups += self._grouped("✓", sorted(self._shown(solution.found)))
        groups = groups or [_alone(caption(self._why_empty))]
        unlikely = self._by_length(solution.unlikely) if self._names_all else []
        if count := sum(len(group.items) for group in unlikely):
            verb, mark = ("Hide", "▴") if self.asked.unlikely else ("Show", "▾")
            kind = "refused word" if solution.is_settled else "unlikely word"
            text = f"{verb} {counted(count, kind)}"
            groups.append(_alone(Chip(text, text, FOLD, mark, ground="hover")))
        return groups + unlikely if self.asked.unlikely else groups

    @property
    def lines(self) -> list[Line]:
        """Looking back, the words with their meanings: the missed first, led by the pangrams."""
        found = self.solution.found
        words = self._shown(found | self.solution.missing) if self.looks_back else []
        words.sort(key=lambda word: (word in found, not is_pangram(word), word))
        return [Line(self._chip(word), self.texts.get(word, ""), word in found) for word in words]

    @property
    def card(self) -> Card:
        asked, solution = self.asked, self.solution
        if asked.beginning:
            return Card(self._about_beginning)
        if self.word:
            return self._clue_card if self._is_clue_open else self._word_card
        if asked.selection and not self.lists_missing:
            count = asked.selection.count(solution.missing_counts)
            perhaps = "perhaps " if solution.is_count_doubtful(asked.selection) else ""
            text = f"{asked.selection} · {perhaps}{counted(count, 'word')} to find"
            return Card(text, (Act.CLUES,) if count else ())
        if asked.spelling and not self._names_all:
            return Card(asked.spelling, (Act.CHECK,))
        if self.looks_back:
            return Card()
        tip = self._tip
        if self.level == HelpLevel.HINTS and solution.missing:
            gift = "its clue" if solution.has_meanings else "more of its letters"
            text = tip.text or f"Click a word's blanks for {gift}."
            return Card(text, (*tip.acts, Act.NEXT_CLUE))
        return tip

    @property
    def words(self) -> list[str]:
        """Those that a copy takes."""
        solution = self.solution
        listed = solution.known if self.asked.unlikely else solution.found | solution.missing
        words = listed if self._names_all else solution.found
        return [self.spell(word) for word in sorted(words, key=lambda word: (len(word), word))]

    @property
    def sheet(self) -> str:
        """The whole list as text, to print or to save. Its tables need a fixed-width font."""
        whole = replace(self, asked=Asked(unlikely=self.asked.unlikely, counts=True))
        hive, (answer, details, _) = self.solution.hive, whole.headline
        parts = [f"Spelling Bee: {hive.letters}, with {hive.centre} in the centre"]
        parts.append(f"{answer}\n{details}")
        for table in whole.tables or ():
            rows = [[chip.text + chip.mark for chip in row] for row in table]
            width = 2 + max((len(text) for row in rows for text in row), default=0)
            parts.append("\n".join("".join(it.ljust(width) for it in row).rstrip() for row in rows))
        for title, items, chip, _ in whole.groups:
            texts = ", ".join(chip(item).marked_text for item in items)
            parts += [f"{title}: {texts}"] if title else []
        return "\n\n".join(parts).replace("\N{THIN SPACE}", " ") + "\n"

    @property
    def _names_all(self) -> bool:
        return self.level == HelpLevel.ANSWERS

    @property
    def _is_clue_open(self) -> bool:
        picked, is_hinting = self.asked.picked, self.level == HelpLevel.HINTS
        return is_hinting and isinstance(picked, Secret) and picked.word in self.solution.missing

    def _chip(self, word: str) -> Chip:
        if self._names_all or word in self.solution.found:
            chip = chips.word_chip(self.solution, word, self.spell(word))
            return chip if self._names_all else chip._replace(mark="")  # Its group has the tick.
        chip = chips.secret_chip(self.solution, word, self.game.start_shown(word))
        return chip._replace(ground="line", is_bold=True) if word == self.word else chip

    def _shown(self, words: Iterable[str]) -> list[str]:
        hidden = self.solution.found if self.asked.hides_found else frozenset()
        # Below Answers, narrowing by what is spelled would give words away a letter at a time.
        start, part = self.asked.spelling if self._names_all else "", self.asked.selection
        if start or part:
            words = (word for word in words if word.startswith(start) and part.holds(word))
        return list(filterfalse(hidden.__contains__, words))

    def _listed(self, words: Iterable[str]) -> list[str]:
        """Among blanks, a found word would tell where they come in the alphabet."""
        shown = self._shown(words)
        return shown if self._names_all else [w for w in shown if w not in self.solution.found]

    def _grouped(self, title: str, words: list[str], margin: int = 0) -> list[Group]:
        """`margin` is for bold letters, which are wider."""
        return [Group(title, words, self._chip, max(map(len, words)) + margin)] if words else []

    def _by_length(self, words: ByLength) -> list[Group]:
        groups = (Group(str(n), self._listed(same), self._chip, n) for n, same in words.items())
        return [group for group in groups if group.items]

    @property
    def _why_empty(self) -> str:
        if self._names_all and self.asked.spelling:
            return f"Nothing starts with {self.asked.spelling}. Esc clears it."
        return "Nothing is left here." if self.solution.known else "These letters make no word."

    @property
    def _about_beginning(self) -> str:
        """Below Answers it tells only of longer words, so that it never confirms a whole one."""
        start = self.asked.beginning
        is_longer = not self._names_all and len(start) >= self.game.min_length
        answer = progress.about_beginning(self.solution, start, len(start) + is_longer)
        return f"Does a {'longer ' if is_longer else ''}missing word start with {start}? {answer}."

    @property
    def _clue_card(self) -> Card:
        word, solution = self.word, self.solution
        acts = [Act.LETTER] if self.game.has_letter_to_give(word) else []
        if solution.chances.get(word, 1) < SURE:
            acts.append(Act.REFUSE_CLUE)
        doubt = " (doubtful)" if solution.is_doubtful(word) else ""
        text = f"{self._chip(word).text}{doubt} · {self.texts.get(word, '…')}"
        return Card(text, (*acts, Act.NEXT_CLUE))

    @property
    def _word_card(self) -> Card:
        word, solution = self.word, self.solution
        acts = [Act.ACCEPT, Act.REFUSE] if solution.chances and not self.looks_back else []
        if not self._names_all:
            acts.append(Act.UNMARK)
        if self.asked.meaning:
            return Card(f"{word} · {self.texts.get(word, '…')}", tuple(acts))
        said = facts(solution, word) + ([] if solution.counts(word) else ["not counted"])
        defining = [Act.DEFINE] if solution.has_meanings else []
        return Card(f"{word} · {', '.join(said)}", (*defining, *acts))

    @property
    def _tip(self) -> Card:
        solution, words = self.solution, self.solution.extendable
        if not solution.found:
            mark = "Click a word to mark it found, or copy" if self._names_all else "Copy"
            return Card(f"{mark} your found words in the game and press Paste.", is_a_tip=True)
        if words and self.asked.extendable:
            return Card(f"Try making {progress.some_of(words, _MOST_TO_EXTEND)} longer.")
        if words:
            have = "has a longer form" if len(words) == 1 else "have longer forms"
            count = _NUMBERS.get(len(words), len(words))
            return Card(f"{count} of your words {have}.", (Act.WHICH,))
        return Card()


def _alone(chip: Chip) -> Group:
    return Group("", [chip.value], lambda _: chip, WHOLE_ROW)


def _gap_chip(gap: Gap) -> Chip:
    return Chip(str(gap), f"{gap}: the hints call for it, but no list has it", ink="muted")
