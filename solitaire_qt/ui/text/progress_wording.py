"""Grades, days and scores in the player's language."""

from datetime import date

from PySide6.QtCore import QDate, QLocale

from solitaire_qt.coach.deals.grades import DealKind, Grade
from solitaire_qt.engine import Rules
from solitaire_qt.engine.rules import Scoring
from solitaire_qt.stats.results import Result
from solitaire_qt.ui.text import wording
from solitaire_qt.ui.text.language import later, tr
from solitaire_qt.ui.text.option_wording import notable_rules

_KINDS: dict[str, str] = {
    DealKind.ANY: later("Any"),
    DealKind.WINNABLE: later("Proved Winnable"),
    DealKind.EASY: later("Easy"),
    DealKind.MEDIUM: later("Medium"),
    DealKind.HARD: later("Hard"),
    DealKind.EXPERT: later("Expert"),
}


def kind_name(kind: DealKind | Grade) -> str:
    return tr(_KINDS[kind])


def game_with_rules(rules: Rules) -> str:
    """Name the rules that a figure is for: "FreeCell", or "Chameleon (Strict)"."""
    name, notable = wording.game_name(rules.game), notable_rules(rules)
    return f"{name} ({notable})" if notable else name


def score_text(score: int) -> str:
    return str(score).replace("-", "−")


def scoring_text(rules: Rules) -> str:
    """How the game is scored. Nothing if it has no score."""
    match rules.scoring:
        case Scoring.NONE:
            return ""
        case Scoring.VEGAS:
            return tr("The deal costs 52 points, and each card up scores 5.")
        case Scoring.SUITS:
            return tr("You start with 500 points. A move costs 1, and a finished suit scores 100.")
        case Scoring.STANDARD:
            cards = tr(
                "A card up scores 10 points; one from the waste to a column, or turned face up, 5. "
                "A card taken down costs 15."
            )
            has_cost = rules.draw == 1 and rules.redeals != 0
            redeal = tr("A redeal costs 100, but the score never falls below 0.")
            return f"{cards} {redeal}" if has_cost else cards


def day_text(day: date) -> str:
    return QLocale().toString(QDate(day.year, day.month, day.day), "d MMM")


def share_line(day: date, win: Result) -> str:
    """A daily deal's result as one line to send to a friend. It gives no move away."""
    rules = win.rules
    return tr(
        "Solitaire Qt, {game}, deal of the day {day}: {moves} in {time}, {help}.",
        game=game_with_rules(rules) if rules else win.game,
        day=day.isoformat(),
        moves=wording.moves_text(win.moves),
        time=wording.clock_text(win.seconds),
        help=tr("with help") if win.had_help else tr("without help"),
    )
