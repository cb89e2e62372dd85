"""A moment in words. The better move is not given away."""

from solitaire_qt.coach.review.report import reason_text
from solitaire_qt.coach.study.study import Moment
from solitaire_qt.coach.wording import Voice, join_sentences, move_text
from solitaire_qt.engine import Game


def moment_text(game: Game, moment: Moment, voice: Voice) -> str:
    action = game.history[moment.index]
    move = move_text(action.before, action.moves, voice)
    if moment.mistake is None:
        return join_sentences(move, voice.tr("Well found: there was no win without this move."))
    return reason_text(moment.mistake, voice) or join_sentences(
        move, voice.tr("After it, no way of playing wins.")
    )
