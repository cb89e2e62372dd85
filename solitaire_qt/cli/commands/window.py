"""`solitaire-qt` with no command: the window."""

import gc
from argparse import Namespace

from solitaire_qt.cli.arguments import rules_from
from solitaire_qt.cli.complaints import require_display, require_qt

# Python collects after every 700 new objects, which is a twentieth of the start for nothing.
_OBJECTS_BETWEEN_COLLECTIONS = 10_000


def run_window(arguments: Namespace) -> int:
    # Bad arguments are refused before any window opens or any game is replaced.
    record = None
    if arguments.file is not None:
        from solitaire_qt.cli.inputs import record_from

        record = record_from(arguments, can_ask=True)
    opened = record.to_game() if record else None
    wants_deal = opened is None and (arguments.deal is not None or bool(arguments.rule))
    rules = rules_from(arguments) if wants_deal or arguments.game is not None else None

    gc.set_threshold(_OBJECTS_BETWEEN_COLLECTIONS)
    require_qt("QtWidgets")
    require_display()
    from solitaire_qt.ui.shell.app import Request, run_application  # Qt is known to load

    return run_application(
        Request(
            game=rules.game if rules and not opened else None,
            rules=rules if wants_deal else None,
            deal=arguments.deal,
            opened=opened,
            warnings=record.warnings if record else (),
        )
    )
