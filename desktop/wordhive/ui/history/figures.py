"""The figures and charts above the calendar."""

from collections import Counter
from collections.abc import Sequence
from datetime import date
from statistics import fmean

from PySide6.QtWidgets import QGridLayout, QLabel, QSizePolicy, QWidget

from wordhive.bee.ranks import GENIUS, PERCENTAGES
from wordhive.phrases import counted
from wordhive.profile.figures import WordleFigures, bee_ranks, wordle_figures
from wordhive.profile.games import Summary
from wordhive.ui.history.charts import BarChart, ScoreChart
from wordhive.ui.widgets.controls import column, frame, label, row
from wordhive.wordle.colours import MAX_GUESSES

_RANKS_CHARTED = 5
_WORDS_CHARTED = 6
_LOWEST_CHART = 110


class _Card(QWidget):
    def __init__(self, chart: QWidget) -> None:
        super().__init__()
        self._headline: QLabel = label(role="heading", wrap=True, scale=1.1)
        self._detail = label(role="muted", wrap=True, scale=0.95)
        chart.setMinimumHeight(_LOWEST_CHART)
        panel = frame(
            column(self._headline, self._detail, (chart, 1), margin=12, spacing=4), "panel"
        )
        self.setLayout(row(panel))
        # All are as wide, whatever they hold.
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Preferred)

    def tell(self, headline: str, detail: str) -> None:
        self._headline.setText(headline)
        self._detail.setText(detail)


class Figures(QWidget):
    def __init__(self) -> None:
        super().__init__()
        self._spread = BarChart("Chart of Wordles by guesses", "green")
        self._scores = ScoreChart("Chart of skill and luck over time")
        self._ranks = BarChart("Chart of Bee ranks", "honey")
        self._missed = BarChart("Chart of the words most missed", "honey")
        self._wins_card, self._scores_card, self._bee_card, self._missed_card = self._cards = [
            _Card(chart) for chart in (self._spread, self._scores, self._ranks, self._missed)
        ]
        self._grid = QGridLayout(self)
        self._grid.setContentsMargins(0, 0, 0, 0)
        self._grid.setSpacing(10)

    def stand_abreast(self, count: int) -> None:
        for number, card in enumerate(self._cards):
            self._grid.removeWidget(card)
            self._grid.addWidget(card, *divmod(number, count))
            self._grid.setColumnStretch(number, int(number < count))

    def show_games(self, games: Sequence[Summary], today: date) -> None:
        wordles = wordle_figures(games, today)
        self._show_wins(wordles)
        self._show_scores(wordles)
        self._show_ranks(games)

    def show_missed(self, missed: Counter[str]) -> None:
        most = missed.most_common(_WORDS_CHARTED)
        detail = "In the Bee" if most else "Paste a Bee's answers the next day to see them."
        self._missed_card.tell("Most missed", detail)
        self._missed.show_counts(dict(most))

    def _show_wins(self, wordles: WordleFigures) -> None:
        won = wordles.wins.total()
        if wordles.played:
            streaks = f"Streak {wordles.streak:,}, longest {wordles.longest_streak:,}"
            self._wins_card.tell(f"{won:,} of {counted(wordles.played, 'Wordle')} won", streaks)
        else:
            self._wins_card.tell("Wordles won", "None is finished yet.")
        most = max([MAX_GUESSES, *wordles.wins])
        spread = {str(guesses): wordles.wins[guesses] for guesses in range(1, most + 1)}
        self._spread.show_counts(spread | {"Lost": wordles.played - won})

    def _show_scores(self, wordles: WordleFigures) -> None:
        skill = [outcome.skill or 0 for outcome in wordles.reviewed]
        luck = [outcome.luck or 0 for outcome in wordles.reviewed]
        if skill:
            over = (
                f"Your last {counted(len(skill), 'Wordle')}"
                if len(skill) > 1
                else "Your last Wordle"
            )
            self._scores_card.tell(f"Skill {fmean(skill):.0f}, luck {fmean(luck):.0f}", over)
        else:
            self._scores_card.tell("Skill and luck", "From each Wordle's review.")
        self._scores.show_scores(skill, luck)

    def _show_ranks(self, games: Sequence[Summary]) -> None:
        ranks = bee_ranks(games)
        highest_first = list(PERCENTAGES)[::-1]
        top = {rank: ranks[rank] for rank in highest_first[:_RANKS_CHARTED]}
        if ranks:
            geniuses = sum(ranks[rank] for rank in highest_first[: highest_first.index(GENIUS) + 1])
            best = next(rank for rank in highest_first if ranks[rank])
            detail = f"Genius or better in {geniuses:,}" if geniuses else f"Best rank: {best}"
            self._bee_card.tell(counted(ranks.total(), "Spelling Bee"), detail)
        else:
            self._bee_card.tell("Bee ranks", "From the words that you mark.")
        self._ranks.show_counts(top | {"Lower": ranks.total() - sum(top.values())})
