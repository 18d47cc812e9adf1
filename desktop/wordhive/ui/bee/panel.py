"""The Bee's panel: it has the hive solved, and marks, defines and judges the words in it."""

from dataclasses import replace
from functools import partial

from PySide6.QtCore import QPoint

from wordhive.bee.clues import clue
from wordhive.bee.entries import Ruling, judge_entry
from wordhive.bee.forecast import forecast
from wordhive.bee.game import EXAMPLE, BeeGame
from wordhive.bee.lessons import Verdicts
from wordhive.bee.solution import Solution, solve
from wordhive.help_level import HelpLevel
from wordhive.job import Job
from wordhive.profile.changes.lessons import MarkWord
from wordhive.profile.profile import Done
from wordhive.ui.bee.listing import Scene, with_texts
from wordhive.ui.bee.pad import Pad
from wordhive.ui.bee.results import Results
from wordhive.ui.game_panel import NO_DEFINITION, GamePanel
from wordhive.ui.message import Offer
from wordhive.ui.session import Session
from wordhive.ui.widgets.controls import button, pop_up, row, yielding
from wordhive.ui.workspace import Workspace

_LOWEST = 260


class BeePanel(GamePanel[BeeGame]):
    def __init__(self, session: Session[BeeGame], workspace: Workspace, pad: Pad) -> None:
        super().__init__(session, workspace)
        self._scene: Scene | None = None
        self._is_warm = False
        self._drawn = self._solved = session.game
        self._pad = pad
        pad.spelling_changed.connect(self._draw_results)
        pad.entered.connect(self._enter)
        self.results = Results(session, workspace)
        self.results.word_picked.connect(self._toggle_found)
        self.results.menu_wanted.connect(self._show_menu)
        self.results.card.definition_wanted.connect(self._define)
        self.results.card.judged.connect(self._judge)
        self._solving.slow.connect(self.results.set_dimmed)
        workspace.lessons_changed.connect(self.refresh)
        self._copy = button("Copy words", self.copy, "quiet")
        self._copy.hide()
        self.heading.append(self._copy)
        self.setLayout(row(self.results))
        self.results.hide()
        yielding(self, _LOWEST)

    @property
    def solution(self) -> Solution | None:
        return self._scene.solution if self._scene else None

    def refresh(self) -> None:
        game, level, is_past = self.state, self.session.game.level, self.session.is_past
        profile, day = self.workspace.profile, self.session.game.puzzle_day
        drawn, self._drawn = self._drawn, self.session.game
        hive = drawn.state.hive
        # At once, since the worker's answer would come too late to keep a secret.
        if hive != game.hive and not (hive and game.is_puzzle(hive)):
            self._looking_up.cancel()
            self.clear()
        elif drawn.level != level:
            self._looking_up.cancel()
            self._scene = self._scene and replace(self._scene, texts={})
            self._draw_results()
        self.setVisible(game.hive is not None)

        def work(_: Job) -> tuple[str, Scene | None]:
            lexicon, alphabet = profile.lexicon(game.list_name), profile.letters(game.list_name)
            if not (solution := solve(game, lexicon, profile.verdicts(), day)):
                return alphabet, None
            return alphabet, with_texts(Scene(solution, game, level, is_past, lexicon.as_spelled))

        self._solving.start(work, self._on_solved, self.report_failed_solve)
        if game.hive is None and not game.is_blank:
            self._warm_up()

    def clear(self) -> None:
        self._scene = None
        self._draw_results()

    def copy(self) -> None:
        if self._scene:
            solution, spell = self._scene.solution, self._scene.spell
            shown = solution.known if self.results.unfolded else solution.found | solution.missing
            words = shown if self.session.game.level == HelpLevel.ANSWERS else solution.found
            self.copy_words(map(spell, sorted(words, key=lambda word: (len(word), word))))

    def _warm_up(self) -> None:
        """Have the tables loaded while the letters are still being picked."""
        if not self._is_warm:
            self._is_warm = True
            self.workspace.task(self.workspace.reading, self).start(
                lambda _: forecast(EXAMPLE, Verdicts()), lambda _: None
            )

    def _on_solved(self, solved: tuple[str, Scene | None]) -> None:
        before = self.solution if self._solved.id == self.session.game.id else None
        self._solved = self.session.game
        alphabet, self._scene = solved
        self._pad.set_alphabet(alphabet)
        if self.solution and before and self.solution.has_milestone_since(before):
            self.results.headline.celebrate(self.solution)
            self._pad.hive.celebrate()
        self._draw_results()

    def _draw_results(self) -> None:
        self.results.setVisible(self.solution is not None)
        self._copy.setVisible(self.solution is not None)
        if self._scene:
            level, is_past = self.session.game.level, self.session.is_past
            scene = replace(self._scene, game=self.state, level=level, is_past=is_past)
            self.results.show_scene(scene, self._pad.spelling)
        else:
            self.results.clear()

    def _toggle_found(self, word: str) -> None:
        self._looking_up.cancel()
        game = self.state
        if word in game.found:
            self.session.change(game.without_found(word))
        elif self.solution and self.solution.counts(word):
            self.session.change(game.with_found([word]))

    def _define(self, word: str) -> None:
        show = partial(self.results.card.show_meaning, word)
        if self.session.game.level == HelpLevel.ANSWERS:
            self.look_up(word, show)
        elif solution := self.solution:
            self._looking_up.start(lambda _: clue(word, solution.unfound) or NO_DEFINITION, show)

    def _judge(self, word: str, accepted: bool) -> None:
        """Record what the Times said of a word, which the player has therefore tried.

        One Undo takes back the lesson and the move.
        """
        session, before = self.session, self.state
        session.change(before.with_found([word]) if accepted else before.without_found(word))
        after = self.state

        def tell(done: Done[int]) -> None:
            def undo() -> None:
                if before != after == self.state:
                    self.session.moves.undo()
                if done.undo:
                    self.workspace.apply(done.undo)

            verb = "accepts" if accepted else "refuses"
            self.workspace.say(f"Learned that the Times {verb} {word}.", undo=undo)

        mark = MarkWord(word, accepted, "".join(before.cells), session.game.day, session.today)
        self.workspace.apply(mark, tell)

    def _show_menu(self, word: str, where: QPoint) -> None:
        offers = [Offer("Define", partial(self._define, word))]
        if self.solution and self.solution.chances:
            offers.append(Offer("The Times accepted it", partial(self._judge, word, True)))
            offers.append(Offer("The Times refused it", partial(self._judge, word, False)))
        pop_up(self, where, *offers, Offer("Copy", partial(self.copy_words, [word])))

    def _enter(self, word: str) -> None:
        """Without a solution, as when keys outrun the worker, the player is believed."""
        ruling, told = judge_entry(word, self.state, self.solution)
        if ruling == Ruling.COUNTS:
            self.session.change(self.state.with_found([word]))
        if ruling == Ruling.DOUBTED:
            confirm = partial(self._judge, word, True)
            self.workspace.show_error(told, Offer("The Times accepted it", confirm))
        elif ruling == Ruling.NOT_ALLOWED:
            self.workspace.show_error(told)
        else:
            self.workspace.say(told)
