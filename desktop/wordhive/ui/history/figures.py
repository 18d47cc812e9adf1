"""The figures and charts above the calendar."""

from collections import Counter
from collections.abc import Mapping, Sequence
from datetime import date
from statistics import fmean

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPaintEvent, QPen, QPolygonF
from PySide6.QtWidgets import QFrame, QSizePolicy, QWidget

from wordhive.bee.ranks import GENIUS, RANKS
from wordhive.phrases import counted
from wordhive.profile.figures import WordleFigures, bee_ranks, estimated_ranks, wordle_figures
from wordhive.profile.games import Summary
from wordhive.ui.theme import theme
from wordhive.ui.widgets.controls import column, grid, label, set_role
from wordhive.wordle.coach.skill import TOP_SCORE
from wordhive.wordle.colours import MAX_GUESSES

_RANKS_CHARTED = 5
_WORDS_CHARTED = 6
_LOWEST_CHART = 110
_GAP = 6
_LEFT = Qt.AlignmentFlag.AlignLeft | Qt.AlignmentFlag.AlignVCenter
_RIGHT = Qt.AlignmentFlag.AlignRight | Qt.AlignmentFlag.AlignVCenter


class _Card(QFrame):
    def __init__(self, name: str, chart: QWidget) -> None:
        super().__init__()
        set_role(self, "panel")
        self._headline = label(role="heading", wrap=True, scale=1.1)
        self._detail = label(role="muted", wrap=True, scale=0.95)
        chart.setAccessibleName(f"Chart of {name}")
        chart.setMinimumHeight(_LOWEST_CHART)
        chart.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Expanding)
        self.setLayout(column(self._headline, self._detail, (chart, 1), margin=12, spacing=4))
        # All are as wide, whatever they hold.
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Preferred)

    def tell(self, headline: str, detail: str) -> None:
        self._headline.setText(headline)
        self._detail.setText(detail)


class Figures(QWidget):
    def __init__(self) -> None:
        super().__init__()
        self._spread, self._scores = _BarChart("green"), _ScoreChart()
        self._ranks, self._missed = _BarChart("honey"), _BarChart("honey")
        self._wins_card = _Card("Wordles by guesses", self._spread)
        self._scores_card = _Card("skill and luck over time", self._scores)
        self._bee_card = _Card("Bee ranks", self._ranks)
        self._missed_card = _Card("the words most missed", self._missed)
        self._cards = self._wins_card, self._scores_card, self._bee_card, self._missed_card
        self._grid = grid(self, spacing=10)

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
            over = f"Your last {counted(len(skill), 'Wordle') if len(skill) > 1 else 'Wordle'}"
            self._scores_card.tell(f"Skill {fmean(skill):.0f}, luck {fmean(luck):.0f}", over)
        else:
            self._scores_card.tell("Skill and luck", "From each Wordle's review.")
        self._scores.show_scores(skill, luck)

    def _show_ranks(self, games: Sequence[Summary]) -> None:
        ranks = bee_ranks(games)
        highest_first = RANKS[::-1]
        top = {rank: ranks[rank] for rank in highest_first[:_RANKS_CHARTED]}
        if ranks:
            geniuses = sum(ranks[rank] for rank in highest_first[: highest_first.index(GENIUS) + 1])
            best = next(rank for rank in highest_first if ranks[rank])
            detail = f"Genius or better in {geniuses:,}" if geniuses else f"Best rank: {best}"
            if estimates := estimated_ranks(games):
                detail += f" · {counted(estimates, 'rank')} estimated"
            self._bee_card.tell(counted(ranks.total(), "Spelling Bee"), detail)
        else:
            self._bee_card.tell("Bee ranks", "From the words that you mark.")
        self._ranks.show_counts(top | {"Lower": ranks.total() - sum(top.values())})


class _BarChart(QWidget):
    """A labelled bar a line. `colour` is the name of one of the theme's."""

    def __init__(self, colour: str) -> None:
        super().__init__()
        self._colour = colour
        self._counts: Mapping[str, int] = {}

    def show_counts(self, counts: Mapping[str, int]) -> None:
        self._counts = counts
        self.setAccessibleDescription(", ".join(f"{name}: {n}" for name, n in counts.items()))
        self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        if not self._counts:
            return
        colours, metrics, most = theme(), self.fontMetrics(), max(*self._counts.values(), 1)
        line = min(self.height() / len(self._counts), 1.8 * metrics.height())
        start = max(map(metrics.horizontalAdvance, self._counts)) + _GAP
        room = self.width() - start - metrics.horizontalAdvance(f"{most:,}") - _GAP
        painter = QPainter(self)
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        for number, (name, count) in enumerate(self._counts.items()):
            top = number * line
            bar = QRectF(start, top + 0.18 * line, max(2, room * count / most), 0.64 * line)
            painter.setPen(colours.muted)
            painter.drawText(QRectF(0, top, start - _GAP, line), _RIGHT, name)
            if count:
                painter.setPen(colours.text)
                painter.drawText(QRectF(bar.right() + _GAP, top, room, line), _LEFT, f"{count:,}")
            painter.setPen(Qt.PenStyle.NoPen)
            painter.setBrush(QColor(getattr(colours, self._colour) if count else colours.line))
            painter.drawRoundedRect(bar, 2, 2)


class _ScoreChart(QWidget):
    """Skill and luck, game by game."""

    _skill: Sequence[int] = ()
    _luck: Sequence[int] = ()

    def show_scores(self, skill: Sequence[int], luck: Sequence[int]) -> None:
        self._skill, self._luck = skill, luck
        self.setAccessibleDescription(f"Skill: {list(skill)}. Luck: {list(luck)}.")
        self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        colours, metrics = theme(), self.fontMetrics()
        line, axis = metrics.height(), metrics.horizontalAdvance(str(TOP_SCORE))
        plot = QRectF(self.rect()).adjusted(axis + _GAP, line / 2, -_GAP, -line - 2 * _GAP)
        painter = QPainter(self)
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)

        def height_of(score: float) -> float:
            return plot.bottom() - plot.height() * score / TOP_SCORE

        for score in (0, 50, TOP_SCORE):
            level = height_of(score)
            painter.setPen(colours.line)
            painter.drawLine(QPointF(plot.left(), level), QPointF(plot.right(), level))
            painter.setPen(colours.muted)
            painter.drawText(QRectF(0, level - line / 2, axis, line), _RIGHT, str(score))
        key = QRectF(plot.left(), self.height() - line, plot.width(), line)
        for name, scores, colour in (
            ("Skill", self._skill, colours.green),
            ("Luck", self._luck, colours.focus),
        ):
            step = plot.width() / max(1, len(scores))
            points = [
                QPointF(plot.left() + (n + 0.5) * step, height_of(score))
                for n, score in enumerate(scores)
            ]
            painter.setPen(QPen(QColor(colour), 1.8))
            painter.drawPolyline(QPolygonF(points))
            painter.setBrush(QColor(colour))
            for point in [*points, QPointF(key.left() + 3, key.center().y())]:
                painter.drawEllipse(point, 2, 2)
            painter.setPen(colours.muted)
            painter.drawText(key.adjusted(2 * _GAP, 0, 0, 0), _LEFT, name)
            key.translate(metrics.horizontalAdvance(name) + 5 * _GAP, 0)
