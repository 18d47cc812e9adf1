"""The Bee's panel: it has the hive solved, draws the Scene, and turns clicks into moves."""

from dataclasses import replace
from functools import partial
from typing import Any

from PySide6.QtCore import QPoint
from PySide6.QtWidgets import QAbstractItemView

from wordhive.bee.chips import Secret
from wordhive.bee.entries import Ruling, judge_entry
from wordhive.bee.forecast import forecast
from wordhive.bee.game import EXAMPLE, BeeGame
from wordhive.bee.lessons import Verdicts
from wordhive.bee.progress import some_of
from wordhive.bee.ranks import NOTHING_SHOWN
from wordhive.bee.scene import FOLD, Act, Scene
from wordhive.bee.solution import Selection, Solution, solve
from wordhive.errors import InputError
from wordhive.help_level import HelpLevel
from wordhive.intake.bee.rank import parse_rank
from wordhive.intake.bee.seen import merge
from wordhive.job import Job
from wordhive.profile.changes.lessons import MarkWord
from wordhive.ui.bee.pad import Pad
from wordhive.ui.bee.results import Results
from wordhive.ui.game_panel import GamePanel
from wordhive.ui.message import Message, Offer
from wordhive.ui.session import Session
from wordhive.ui.widgets.controls import button, pop_up, row, yielding
from wordhive.ui.widgets.side_window import choose_path, export
from wordhive.ui.workspace import Workspace

_LOWEST = 220
_Scroll = QAbstractItemView.ScrollHint


class BeePanel(GamePanel[BeeGame]):
    def __init__(self, session: Session[BeeGame], workspace: Workspace, pad: Pad) -> None:
        super().__init__(session, workspace)
        self._scene: Scene | None = None
        self._is_warm = False
        self._game_id = session.game.id
        self._note = Message()
        self._pad = pad
        pad.spelling_changed.connect(self._on_spelling)
        pad.entered.connect(self._enter)
        results = self.results = Results()
        results.picked.connect(self._pick)
        results.menu_wanted.connect(self._show_menu)
        results.card.acted.connect(self._act)
        results.rank.corrected.connect(self._correct)
        results.beginning.textChanged.connect(self._check)
        results.shows_counts.clicked.connect(lambda on: self._ask(counts=on))
        results.hides_found.clicked.connect(lambda on: workspace.configure(hides_found_words=on))
        self._solving.slow.connect(results.set_dimmed)
        workspace.settings_changed.connect(self._ask)
        workspace.lessons_changed.connect(self.refresh)
        self._copy = button("Copy words", self.copy, "quiet")
        self._copy.hide()
        self.heading.append(self._copy)
        self.setLayout(row(results))
        results.hide()
        yielding(self, _LOWEST)

    @property
    def solution(self) -> Solution | None:
        return self._scene.solution if self._scene else None

    def refresh(self) -> None:
        played, is_past, profile = self.session.game, self.session.is_past, self.workspace.profile
        game, scene = played.state, self._scene
        # At once, since the worker's answer would come too late to keep a secret.
        if scene and not (played.id == self._game_id and game.is_puzzle(scene.solution.hive)):
            self.clear()
        elif scene and (at_level := scene.at_level(played.level)) is not scene:
            self.results.words.scrollToTop()
            self._show(at_level)
        self._game_id = played.id
        self.setVisible(game.hive is not None)

        def work(_: Job) -> tuple[str, Scene | None]:
            lexicon, alphabet = profile.lexicon(game.list_name), profile.letters(game.list_name)
            if not (solution := solve(game, lexicon, profile.verdicts(), played.puzzle_day)):
                return alphabet, None
            return alphabet, Scene(solution, game, played.level, is_past, lexicon.as_spelled)

        self._solving.start(work, self._on_solved, self.report_failed_solve)
        if game.hive is None and not game.is_blank:
            self._warm_up()

    def clear(self) -> None:
        self._show(None)

    def copy(self) -> None:
        if self._scene:
            self.copy_words(self._scene.words)

    def give_hint(self) -> None:
        """Open the next clue, if the level has clues."""
        if self._scene:
            self._show(self._scene.with_next_clue())
            self.results.words.scroll_to_item(self._scene.word, _Scroll.PositionAtCenter)

    def save_list(self) -> None:
        if scene := self._scene_to_list():
            save = partial(export, self.workspace, lambda: scene.sheet)
            choose_path(self, "Save List", save, save_as=f"bee-{scene.solution.hive.letters}.txt")

    def print_list(self) -> None:
        from wordhive.ui.bee.printing import print_text

        if scene := self._scene_to_list():
            print_text(self, scene.sheet)

    def _scene_to_list(self) -> Scene | None:
        if not self._scene:
            self.workspace.say("There is no list until the seven letters are set.")
        return self._scene

    def _warm_up(self) -> None:
        """Have the tables loaded while the letters are still being picked."""
        if not self._is_warm:
            self._is_warm = True
            self.workspace.task(self.workspace.reading, self).start(
                lambda _: forecast(EXAMPLE, Verdicts()), lambda _: None
            )

    def _on_solved(self, solved: tuple[str, Scene | None]) -> None:
        (alphabet, scene), before = solved, self._scene
        self._pad.set_alphabet(alphabet)
        if scene and before:
            scene = scene.after(before)
            if scene.solution.has_milestone_since(before.solution):
                self._pad.hive.celebrate()
        self._show(scene)

    def _show(self, scene: Scene | None) -> None:
        hides_found, spelling = self.workspace.settings.hides_found_words, self._pad.spelling
        drawn = self._scene
        scene = self._scene = scene and scene.asking(hides_found=hides_found, spelling=spelling)
        self._looking_up.cancel()
        if scene:
            if scene != drawn:
                self.results.show_scene(scene)
            if scene.lacking_texts:
                self._looking_up.start(lambda _: scene.looked_up(), self._show)
        else:
            self.results.clear()
        self.results.setVisible(scene is not None)
        self._copy.setVisible(scene is not None)
        note = self._note_on(scene.solution) if scene else Message()
        if note.text != self._note.text:
            self._note = note
            self.noticed.emit(note)

    def _note_on(self, solution: Solution) -> Message:
        if words := solution.rests_on:
            rank, named = solution.standing.rank, some_of(words)
            took = Offer("Yes", lambda: self.session.change(self.state.with_found(words)))
            refused = Offer("No", partial(self._judge, words[0], accepted=False))
            text = f"{rank} rests on {named}. Did the game take {'them' if words[1:] else 'it'}?"
            return Message(text, (took,) if words[1:] else (took, refused))
        if solution.doubts_shown:
            text = "The game's rank or score does not fit the words here. Paste your found words."
            return Message(text, (Offer("Forget it", self._forget_shown),))
        return Message()

    def _ask(self, **asked: Any) -> None:
        if self._scene:
            self._show(self._scene.asking(**asked))

    def _on_spelling(self) -> None:
        if self._scene and self._scene.asked.spelling != self._pad.spelling:
            self._ask(beginning="")

    def _check(self, typed: str) -> None:
        spelling = self.workspace.profile.library.spelling(self.state.list_name)
        beginning = "".join(filter(str.isalpha, spelling.played(typed)))
        if self._scene and beginning != self._scene.asked.beginning:
            self._ask(beginning=beginning)

    def _pick(self, value: object) -> None:
        if not (scene := self._scene):
            return
        if value is FOLD:
            self._ask(unlikely=not scene.asked.unlikely)
            self.results.words.scroll_to_item(FOLD, _Scroll.PositionAtTop)
        elif isinstance(value, Selection):
            self.results.words.scrollToTop()
            self._show(scene.selecting(value))
        elif isinstance(value, str | Secret):
            self._show(scene.picking(value))
            if scene.marks_by_click and isinstance(value, str):
                self._toggle_found(value)

    def _act(self, act: Act) -> None:
        word, game = self._scene.word if self._scene else "", self.state
        match act:
            case Act.DEFINE:
                self._define(word)
            case Act.ACCEPT | Act.REFUSE:
                self._judge(word, accepted=act == Act.ACCEPT)
            case Act.UNMARK:
                self._toggle_found(word)
            case Act.LETTER:
                self.session.change(game.with_extra_letter(word))
            case Act.REFUSE_CLUE:
                self.session.change(game.with_refused(word))
                self.workspace.say("That clue's word is left out.", undo=self.session.moves.undo)
            case Act.NEXT_CLUE:
                self.give_hint()
            case Act.WHICH:
                self._ask(extendable=True)
            case Act.CLUES:
                self.session.set_level(HelpLevel.HINTS)
            case Act.CHECK:
                self._check(self._pad.spelling)

    def _toggle_found(self, word: str) -> None:
        game = self.state
        if word in game.found:
            self.session.change(game.without_found(word))
        elif self.solution and self.solution.counts(word):
            self.session.change(game.with_marked(word))

    def _define(self, word: str) -> None:
        if self._scene:
            self._show(self._scene.picking(word).asking(meaning=True))

    def _correct(self, text: str) -> None:
        try:
            seen, before = parse_rank(text), self.state
        except InputError as error:
            self.workspace.report(error)
            return
        self.session.change(merge(seen, before) or before)
        undo = self.session.moves.undo if self.state != before else None
        self.workspace.say(seen.told(before, self.state), undo=undo)

    def _forget_shown(self) -> None:
        self.session.change(replace(self.state, shown=NOTHING_SHOWN))

    def _judge(self, word: str, *, accepted: bool) -> None:
        """Record what the Times said of a word, which the player has therefore tried.

        One Undo takes back the lesson and the move.
        """
        session, before = self.session, self.state
        session.change(before.with_found([word]) if accepted else before.without_found(word))
        after = self.state

        def undo_move() -> None:
            if before != after == self.state:
                session.moves.undo()

        told = f"Learned that the Times {'accepts' if accepted else 'refuses'} {word}."
        mark = MarkWord(word, accepted, "".join(before.cells), session.game.day, session.today)
        self.workspace.apply(mark, partial(self.workspace.tell, text=told, undo_move=undo_move))

    def _show_menu(self, word: str, where: QPoint) -> None:
        offers = [Offer("Define", partial(self._define, word))]
        if self.solution and self.solution.chances:
            offers.append(Offer("The Times accepted it", partial(self._judge, word, accepted=True)))
            offers.append(Offer("The Times refused it", partial(self._judge, word, accepted=False)))
        pop_up(self, where, *offers, Offer("Copy", partial(self.copy_words, [word])))

    def _enter(self, word: str) -> None:
        """Without a solution, as when keys outrun the worker, the player is believed."""
        ruling, told = judge_entry(word, self.state, self.solution)
        if ruling == Ruling.COUNTS:
            self.session.change(self.state.with_marked(word))
        if ruling == Ruling.DOUBTED:
            confirm = partial(self._judge, word, accepted=True)
            self.workspace.show_error(told, Offer("The Times accepted it", confirm))
        elif ruling == Ruling.NOT_ALLOWED:
            self.workspace.show_error(told)
        else:
            self.workspace.say(told)
