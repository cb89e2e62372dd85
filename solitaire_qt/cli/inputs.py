"""Turns the flags that commands share into rules and records."""

import sys
from argparse import Namespace
from pathlib import Path

from solitaire_qt.cli.arguments import CommandError
from solitaire_qt.engine import InputError
from solitaire_qt.engine.notation.reading import Record, read_record
from solitaire_qt.engine.notation.words import MAX_BYTES, read_options


def record_from(
    arguments: Namespace, *, must_be_legal: bool = True, can_ask: bool = False
) -> Record:
    """The record in the FILE argument, where `-` is standard input.

    A command that has `--peek` goes by the cards seen without it, so then it takes `??`. So does
    the window, which `can_ask` for a card that the last move turns up.
    """
    takes_unknown = can_ask or not getattr(arguments, "peek", True)
    name = "standard input" if arguments.file == "-" else arguments.file
    options = read_options(arguments.rule)
    try:
        data = _read(arguments.file)
        record = read_record(
            data,
            game=arguments.game,
            deal=arguments.deal,
            options=options,
            takes_unknown=takes_unknown,
        )
        record.refuse_unnamed_cards(but_last=can_ask)
        if record.error and must_be_legal:
            raise record.error
    except OSError as error:
        raise CommandError(f"{name}: {error.strerror}") from None
    except InputError as error:
        raise CommandError(f"{name}: {error}") from None
    for warning in record.warnings:
        print(f"solitaire-qt: {name}: {warning}", file=sys.stderr)
    return record


def _read(file: str) -> bytes:
    # One byte past the limit is enough to refuse, however long the input is.
    if file == "-":
        return sys.stdin.buffer.read(MAX_BYTES + 1) if sys.stdin else b""
    with Path(file).open("rb") as stream:
        return stream.read(MAX_BYTES + 1)
