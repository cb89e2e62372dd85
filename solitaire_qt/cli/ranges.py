"""Works through `--deals A-B`: a line for each deal, and a summary."""

import os
import sys
import time
from argparse import Namespace
from collections import Counter
from collections.abc import Iterable, Iterator
from contextlib import closing
from typing import NamedTuple

from solitaire_qt.cli.arguments import CommandError
from solitaire_qt.cli.pool import Work, map_in_order
from solitaire_qt.solver.budget import never

_QUIET_SECONDS = 0.5  # a short range needs no progress bar


class DealReport(NamedTuple):
    outcome: str
    line: str


def print_deals(
    arguments: Namespace, verb: str, work: Work[DealReport], outcomes: Iterable[str]
) -> None:
    """For a command that takes either one deal or a range."""
    if (arguments.deal is None) == (arguments.deals is None):
        raise CommandError(f"give one thing to {verb}: --deal N or --deals A-B")
    if arguments.deals is None:
        print(work(arguments.deal, never).line)
    else:
        print_range(arguments, work, outcomes)


def print_range(arguments: Namespace, work: Work[DealReport], outcomes: Iterable[str]) -> None:
    """A line for each deal, in order, and then the share of each outcome."""
    deals: range = arguments.deals
    total = deals.stop - deals.start
    jobs = min(arguments.jobs or _cores(), total)
    tally: Counter[str] = Counter()
    started = time.monotonic()
    is_watched = sys.stderr is not None and sys.stderr.isatty()
    with closing(map_in_order(work, deals, jobs)) as reports:
        for report in _with_progress(reports, total) if is_watched else reports:
            tally[report.outcome] += 1
            print(report.line, flush=True)

    shares = ", ".join(f"{tally[each]} {each} ({tally[each] / total:.1%})" for each in outcomes)
    summary = f"{counted(total, 'deal')} in {time.monotonic() - started:.1f} s: {shares}."
    if not arguments.json:
        print(summary)
    elif is_watched:
        print(summary, file=sys.stderr)


def _with_progress(reports: Iterable[DealReport], total: int) -> Iterator[DealReport]:
    from tqdm import tqdm  # late: it takes longer to load than many a deal to solve

    shares_terminal = sys.stdout is not None and sys.stdout.isatty()
    with tqdm(total=total, unit=" deals", delay=_QUIET_SECONDS, leave=False, miniters=1) as bar:
        for report in reports:
            if shares_terminal:
                bar.clear()  # the report's line takes its place
            yield report
            bar.update()


def counted(number: int, noun: str) -> str:
    return f"{number:,} {noun}{'s' * (number != 1)}"


def _cores() -> int:
    if sys.platform == "linux":
        return len(os.sched_getaffinity(0))
    return os.cpu_count() or 1
