"""`solitaire-qt hint`."""

import json
from argparse import Namespace

from solitaire_qt.cli.inputs import record_from
from solitaire_qt.coach.hints.hint import reply_text
from solitaire_qt.coach.hints.policy import HintPolicy
from solitaire_qt.coach.wording import Voice
from solitaire_qt.engine import Game, write_moves
from solitaire_qt.solver.solving import Solver


def run(arguments: Namespace) -> int:
    moves, text = _hint(record_from(arguments).to_game(), peeks=arguments.peek)
    if arguments.json:
        print(json.dumps({"moves": moves, "text": text}))
    else:
        print(f"{text}\n{' '.join(moves)}".rstrip())
    return 0


def _hint(game: Game, *, peeks: bool) -> tuple[list[str], str]:
    if game.position.is_won:
        return [], "The game is won."
    # A record has every move written out, so none is left to be made for the player.
    policy = HintPolicy(Solver(game.start), automatic=False)
    if peeks or game.rules.is_open:
        policy.recall(game)
    reply = policy.hint(game, peeks=peeks)
    moves = write_moves(game.position, reply.hint.moves) if reply.hint else []
    return moves, reply_text(game.position, reply, Voice())
