"""The better line of a mistake, as advice in words."""

from collections.abc import Iterator, Sequence

from solitaire_qt.coach.choices import is_idle
from solitaire_qt.coach.goals import Aim, is_counted, sequel_text
from solitaire_qt.coach.hints.hint import purpose_text
from solitaire_qt.coach.hints.purposes import first_hint
from solitaire_qt.coach.restating import moves_of
from solitaire_qt.coach.review.findings import Moment
from solitaire_qt.coach.wording import Voice, advice_text, drawing_text, join_sentences
from solitaire_qt.engine import Position
from solitaire_qt.engine.piles import WASTE
from solitaire_qt.engine.steps import Step


def better_text(before: Position, moment: Moment, voice: Voice) -> str:
    """The line with the goal that it reaches, or else up to its first real choice, and why."""
    line, plan = moment.line(before), moment.plan(before)
    moves = [index for index, step in enumerate(line) if not step.is_draw]
    moves = [index for index in moves if is_counted(line[index])] or moves[:1]
    goal = moment.mistake.goal if moment.mistake else None
    if not moves:
        texts = [advice_text(before, moves_of(line), voice)] if line else []
    elif goal is None:
        last = next((index for index in moves if not is_idle(line[index])), moves[0])
        texts = [*_advice(line[: last + 1], voice), purpose_text(first_hint(plan[last:]), voice)]
    else:
        is_plain = goal.aim in (Aim.SEND_UP, Aim.FROM_STOCK)  # the last move has said so
        texts = [*_advice(line, voice), "" if is_plain else goal.done_text(voice)]
        texts.append(sequel_text(line, plan[len(line) :], voice))
    return join_sentences(voice.tr("Better:"), *texts)


def _advice(line: Sequence[Step], voice: Voice) -> Iterator[str]:
    """Each move of cards, after the draws that lead to it, but no safe move up on the way."""
    draws: list[Step] = []
    for step in line:
        if step.is_draw:
            draws.append(step)
            continue
        if not is_counted(step) and step is not line[-1]:
            continue
        if draws and step.move.source == WASTE:
            yield drawing_text(draws, step.card, voice)
        elif draws:
            yield advice_text(draws[0].before, moves_of(draws), voice)
        yield advice_text(step.before, [step.move], voice)
        draws = []
