"""`solitaire-qt stats`."""

import json
from argparse import Namespace
from pathlib import Path

from solitaire_qt.cli.complaints import complain, require_qt
from solitaire_qt.stats.account import Account
from solitaire_qt.stats.export import summary_csv, summary_rows
from solitaire_qt.stats.results import Result
from solitaire_qt.stats.totals import by_rule_set, totals_of


def run_stats(arguments: Namespace) -> int:
    results = _load_results()
    if arguments.json:
        for row in summary_rows(results):
            print(json.dumps(row))
    elif arguments.csv:
        print(summary_csv(results), end="")
    else:
        print(_table(results) if results else "No games have been played yet.")
    return 0


def _load_results() -> list[Result]:
    require_qt("QtCore")
    from solitaire_qt.storage.preferences import PreferenceStore
    from solitaire_qt.storage.profile import Profile
    from solitaire_qt.storage.results import ResultStore

    def warn(_trouble: object, path: Path) -> None:
        complain(f"{path} is damaged or newer; using what can be read")

    profile = Profile()
    unjudged = PreferenceStore(profile).values.unjudged
    profile.troubled.connect(warn)
    return Account(ResultStore(profile), lambda: unjudged).all()


def _table(results: list[Result]) -> str:
    rows = [
        [
            "game",
            "played",
            "won",
            "rate",
            "streak",
            "best",
            "time",
            "moves",
            "score",
            "hours",
            "rules",
        ]
    ]
    for (game, options), group in by_rule_set(results).items():
        totals = totals_of(group)
        seconds = totals.best_seconds
        cells = (
            *(game, totals.played, totals.won, f"{totals.win_rate:.0%}"),
            *(totals.current_streak, totals.best_streak),
            "-" if seconds is None else f"{seconds // 60}:{seconds % 60:02}",
            totals.fewest_moves or "-",
            "-" if totals.best_score is None else totals.best_score,
            *(f"{totals.total_seconds / 3600:.1f}", options),
        )
        rows.append(list(map(str, cells)))
    width = max(len(game) for game, *_ in rows)
    return "\n".join(
        f"{game:{width}}{''.join(figure.rjust(8) for figure in figures)}  {options}"
        for game, *figures, options in rows
    )
