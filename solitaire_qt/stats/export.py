"""The statistics as rows for other programs."""

import csv
import io
from collections.abc import Iterable, Sequence
from datetime import datetime

from solitaire_qt.stats.results import Outcome, Result
from solitaire_qt.stats.totals import Totals, by_rule_set, totals_of


def summary_rows(results: Sequence[Result]) -> list[dict[str, object]]:
    """A row for each game and rule set, with the rules as an object."""
    return [
        {"game": game, "rules": _typed_options(options), **_rounded(totals_of(group))}
        for (game, options), group in by_rule_set(results).items()
    ]


def summary_csv(results: Sequence[Result]) -> str:
    """The same rows as CSV, with the rules as text."""
    rows = (
        (*key, *_rounded(totals_of(group)).values()) for key, group in by_rule_set(results).items()
    )
    return _csv(("game", "rules", *Totals._fields), rows, ",")


def history_csv(results: Sequence[Result], delimiter: str = ",") -> str:
    """A CSV row for each game played, dated in local time."""
    heading = (
        "date",
        "game",
        "rules",
        "deal",
        "result",
        "moves",
        "seconds",
        "cards_up",
        "help",
        "score",
        "undos",
        "restarts",
        "no_undo",
    )
    rows = (
        (
            datetime.fromtimestamp(result.ended_ms // 1000).isoformat(" "),
            *(result.game, result.options, result.deal, _outcome_text(result)),
            *(result.moves, result.seconds, result.cards_up, int(result.had_help)),
            *(result.score, result.undos, result.restarts, int(result.no_undo)),
        )
        for result in results
    )
    return _csv(heading, rows, delimiter)


def _outcome_text(result: Result) -> str:
    return Outcome.LOST if result.outcome is Outcome.UNDECIDED else result.outcome


def _typed_options(options: str) -> dict[str, int | str]:
    pairs = (option.partition("=") for option in options.split())
    return {name: int(text) if text.isdecimal() else text for name, _, text in pairs}


def _rounded(totals: Totals) -> dict[str, float | None]:
    return {name: value and round(value, 3) for name, value in totals._asdict().items()}


def _csv(heading: Sequence[str], rows: Iterable[Sequence[object]], delimiter: str) -> str:
    # Stored names are checked to start with a letter, so no cell can be taken for a formula.
    text = io.StringIO()
    csv.writer(text, delimiter=delimiter, lineterminator="\n").writerows([heading, *rows])
    return text.getvalue()
