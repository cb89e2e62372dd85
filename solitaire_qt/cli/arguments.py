"""The commands and their flags."""

import argparse
import math
from collections.abc import Callable, Sequence
from typing import NamedTuple, NoReturn

from solitaire_qt import __version__
from solitaire_qt.engine import Rules
from solitaire_qt.engine.games import FREECELL, GAMES, OPTION_VALUES
from solitaire_qt.engine.notation.words import read_deal_number, rules_from_text


class CommandError(Exception):
    """Bad arguments or unreadable input: a line on standard error, and exit status 2."""


class _Parser(argparse.ArgumentParser):
    def error(self, message: str) -> NoReturn:
        raise CommandError(f"{message}\nSee '{self.prog} --help'.")


class _Version(argparse.Action):
    def __call__(self, parser: argparse.ArgumentParser, *_: object, **__: object) -> NoReturn:
        from solitaire_qt.coach.wording import Voice, build_text

        print(f"solitaire-qt {__version__}\n{build_text(Voice())}")
        parser.exit()


def parse_arguments(argv: Sequence[str]) -> argparse.Namespace:
    """The result's `module` and `function` name what does the job, in `commands`."""
    if not argv:  # the usual start, which a parser would only slow
        return argparse.Namespace(
            module="window", function="run_window", file=None, game=None, deal=None, rule=[]
        )
    for word in argv:
        if word.endswith("=--"):  # older argparse turns this value into an empty list, unchecked
            raise CommandError(f"{word!r} has no value")
    flags, rest = _split_after_flags(argv)
    if rest and rest[0] in _COMMANDS and "--" not in flags:
        return _command_parser(rest[0]).parse_args([*flags, *rest[1:]])
    return _window_parser().parse_args(argv)


def rules_from(arguments: argparse.Namespace) -> Rules:
    game = FREECELL.game if arguments.game is None else arguments.game
    return rules_from_text(game, *arguments.rule)


def _split_after_flags(argv: Sequence[str]) -> tuple[Sequence[str], Sequence[str]]:
    """The first word that is no flag or value is a command or a file: sub-parsers allow no file."""
    parser = _Parser(prog="solitaire-qt", add_help=False, allow_abbrev=False)
    _add_game_flags(parser)
    _add_range_flags(parser)
    _add_seconds_flag(parser, "")
    parser.add_argument("rest", nargs=argparse.REMAINDER)
    rest = parser.parse_known_args(argv)[0].rest
    return argv[: len(argv) - len(rest)], rest


def _command_parser(command: str) -> _Parser:
    module, add_flags, summary = _COMMANDS[command]
    parser = _Parser(prog=f"solitaire-qt {command}", description=summary)
    add_flags(parser)
    parser.set_defaults(module=module, function=f"run_{command}".replace("-", "_"))
    return parser


def _window_parser() -> _Parser:
    commands = (f"  {name:12}{each.summary}" for name, each in _COMMANDS.items() if each.summary)
    parser = _Parser(
        prog="solitaire-qt",
        description="Play FreeCell, Chameleon and their relatives.",
        epilog="\n".join(["commands (each has its own --help):", *commands]),
        formatter_class=argparse.RawDescriptionHelpFormatter,
    )
    parser.add_argument("file", nargs="?", metavar="FILE", help="a board or a record to open")
    _add_game_flags(parser)
    parser.add_argument("--version", action=_Version, nargs=0, help="print the version and exit")
    parser.set_defaults(module="window", function="run_window")
    return parser


def _add_game_flags(parser: argparse.ArgumentParser, *, needs_deal: bool = False) -> None:
    games = ", ".join(GAMES)
    parser.add_argument("--game", type=str.lower, metavar="G", help=f"{games} (default: freecell)")
    parser.add_argument(
        "--deal", type=_deal_number, metavar="N", required=needs_deal, help="1 to 8589934591"
    )
    parser.add_argument(
        "--rule",
        action="append",
        default=[],
        metavar="NAME=VALUE",
        help=f"{', '.join(OPTION_VALUES)}; may be repeated",
    )


def _add_json_flag(parser: argparse._ActionsContainer) -> None:
    parser.add_argument("--json", action="store_true", help="print one JSON object a line")


def _add_range_flags(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--deals", type=_deal_range, metavar="A-B", help="a range of deals")
    parser.add_argument("--jobs", type=_jobs, metavar="J", help="processes (default: one a core)")


def _add_seconds_flag(parser: argparse.ArgumentParser, scope: str) -> None:
    parser.add_argument(
        "--seconds", type=_seconds, default=10.0, metavar="S", help=f"{scope} (default: 10)"
    )


def _deal_flags(parser: argparse.ArgumentParser) -> None:
    _add_game_flags(parser, needs_deal=True)
    parser.add_argument(
        "--bare", action="store_true", help="with no Game: or Rules: line, for Freecell Solver"
    )


def _solve_flags(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("file", nargs="?", metavar="FILE", help="a board or a record; - for stdin")
    _add_game_flags(parser)
    _add_range_flags(parser)
    _add_seconds_flag(parser, "for each deal")
    parser.add_argument("--shortest", action="store_true", help="spend the time on a shorter win")
    _add_json_flag(parser)


def _review_flags(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("file", metavar="FILE", help="a record; - for stdin")
    _add_game_flags(parser)
    _add_seconds_flag(parser, "in all")
    _add_json_flag(parser)


def _hint_flags(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("file", metavar="FILE", help="a board or a record; - for stdin")
    _add_game_flags(parser)
    parser.add_argument("--peek", action="store_true", help="look at the hidden cards")
    _add_json_flag(parser)


def _analyse_flags(parser: argparse.ArgumentParser) -> None:
    _hint_flags(parser)
    _add_seconds_flag(parser, "in all")


def _deals_flags(parser: argparse.ArgumentParser) -> None:
    _add_game_flags(parser)
    _add_range_flags(parser)
    _add_json_flag(parser)


def _verify_flags(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("file", metavar="FILE", help="a record, or with --deal moves; - for stdin")
    _add_game_flags(parser)
    _add_json_flag(parser)


def _stats_flags(parser: argparse.ArgumentParser) -> None:
    formats = parser.add_mutually_exclusive_group()
    _add_json_flag(formats)
    formats.add_argument("--csv", action="store_true", help="print a table for a spreadsheet")


def _menu_entry_flags(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("action", choices=("add", "remove"))


def _copy_art_flags(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("role")
    parser.add_argument("file")


class _Command(NamedTuple):
    module: str  # in `commands`; it has a function such as `run_menu_entry` for each of its own
    add_flags: Callable[[argparse.ArgumentParser], None] = lambda _: None
    summary: str = ""  # an internal command has none, and is not listed


_COMMANDS = {
    "deal": _Command("boards", _deal_flags, "Print a deal's board."),
    "solve": _Command(
        "solve", _solve_flags, "Say whether deals or a position can be won, and how."
    ),
    "verify": _Command("boards", _verify_flags, "Replay a record or a list of moves."),
    "review": _Command("coach", _review_flags, "Find where a recorded game was lost."),
    "hint": _Command("coach", _hint_flags, "Give the window's hint for a position."),
    "analyse": _Command("analyse", _analyse_flags, "Judge every legal move of a position."),
    "autoplay": _Command("coach", _deals_flags, "Play deals by hints alone."),
    "grade": _Command("coach", _deals_flags, "Say how hard deals are for a person."),
    "stats": _Command("stats", _stats_flags, "Print the statistics."),
    "menu-entry": _Command(
        "menu_entry", _menu_entry_flags, "Add the program to the desktop's menu, or remove it."
    ),
    "worker": _Command("children"),
    "copy-art": _Command("children", _copy_art_flags),
    "solve-pool": _Command("children"),
}


def _deal_number(text: str) -> int:
    try:
        return read_deal_number(text)
    except ValueError as error:
        raise argparse.ArgumentTypeError(str(error)) from None


def _deal_range(text: str) -> range:
    first, dash, last = text.replace("–", "-").partition("-")
    deals = range(_deal_number(first), _deal_number(last) + 1) if first and dash else None
    if not deals:
        raise argparse.ArgumentTypeError(f"{text!r} is not a rising range such as 1-100")
    return deals


def _seconds(text: str) -> float:
    try:
        seconds = float(text.replace(",", "."))
    except ValueError:
        seconds = math.nan
    if not 0 < seconds < math.inf:
        raise argparse.ArgumentTypeError(f"{text!r} is not a positive number of seconds")
    return seconds


def _jobs(text: str) -> int:
    if not (text.isdecimal() and len(text) < 5 and 1 <= int(text) <= 1024):
        raise argparse.ArgumentTypeError(f"{text!r} is not a number of processes from 1 to 1024")
    return int(text)
