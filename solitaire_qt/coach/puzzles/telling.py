"""A puzzle in words: its task, the idea of its answer, and its trap."""

from collections import ChainMap
from dataclasses import replace
from itertools import chain

from solitaire_qt.coach.choices import effect
from solitaire_qt.coach.goals import STOCK_AIMS, Goal, is_counted
from solitaire_qt.coach.hints.hint import Hint, purpose_text
from solitaire_qt.coach.hints.purposes import first_hint
from solitaire_qt.coach.puzzles.links import links_to_goal
from solitaire_qt.coach.puzzles.puzzle import Judgement, Puzzle, actions_in
from solitaire_qt.coach.restating import moves_of, replay
from solitaire_qt.coach.review.reasons.claims import reason_text
from solitaire_qt.coach.wording import Voice, advice_text, join_sentences, move_text
from solitaire_qt.engine import Position, Rules
from solitaire_qt.engine.steps import Steps, trace


def hints_of(line: Steps) -> list[Hint]:
    """Each action of the line, with what it is for."""
    actions = actions_in(line)
    return [_plain_hint(tuple(chain(*actions[index:]))) for index in range(len(actions))]


def task_text(
    rules: Rules, goal: Goal | None, moves: int | None, is_by_chance: bool, voice: Voice
) -> str:
    """What to do, with so many moves left if there is a limit."""
    if goal is None:
        if is_by_chance:
            return voice.tr("Find a move that keeps your chances, on the cards seen.")
        return voice.tr("Find a move that keeps the win.")
    keep = voice.tr("Keep your chances.") if is_by_chance else voice.tr("Keep the win.")
    limit = (_limit_text(rules, moves, voice), _safe_moves_text(rules, voice)) if moves else ()
    return join_sentences(goal.text(voice), keep, *limit)


def _limit_text(rules: Rules, moves: int, voice: Voice) -> str:
    if not rules.has_waste:
        return voice.trn("You have %n move.", "You have %n moves.", moves)
    return voice.trn(
        "You have %n move, not counting turns of the stock.",
        "You have %n moves, not counting turns of the stock.",
        moves,
    )


def _safe_moves_text(rules: Rules, voice: Voice) -> str:
    if rules.whole_suits:
        return ""
    if rules.draw > 1:
        return voice.tr("Safe moves up are free, except from the waste.")
    return voice.tr("Safe moves up are free.")


def loss_text(judgement: Judgement, voice: Voice) -> str:
    """What a wrong move costs, if that is a chance, and why."""
    reason = reason_text(judgement.mistake.reason, voice) if judgement.mistake else ""
    if judgement.chances is None:
        return reason
    before, after = (5 * round(20 * chance) for chance in judgement.chances)
    fall = voice.tr(
        "Your chances fall from about {before} % to {after} %.", before=min(before, 95), after=after
    )
    return join_sentences(fall, reason)


def idea_and_trap_text(puzzle: Puzzle, line: Steps, voice: Voice) -> str:
    """The moves that `line`, which solves the puzzle, shares with the trap, and how they part."""
    start = line[0].before
    sound, trap = actions_in(line), actions_in(tuple(trace(start, puzzle.played)))
    fork = 0
    while fork < min(len(sound), len(trap)) - 1 and _gist(sound[fork]) == _gist(trap[fork]):
        fork += 1
    rest, end = tuple(chain.from_iterable(sound[fork:])), trap[-1][-1].after
    is_a_way = puzzle.limit and puzzle.goal and puzzle.goal.is_reached(start, end)
    wrong = join_sentences(
        voice.tr("The trap:"),
        *(_action_text(action, voice) for action in trap[fork:]),
        voice.tr("That reaches the goal too.") if is_a_way else "",
        "" if puzzle.chances else voice.tr("The game is then lost."),
        loss_text(Judgement(False, puzzle.mistake, puzzle.chances), voice),
    )
    shared = [_action_text(action, voice) for action in sound[:fork]]
    opening = [join_sentences(voice.tr("The start:"), *shared)] if shared else []
    return "\n\n".join([*opening, _idea_text(rest, start, puzzle.goal, end, voice), wrong])


def _idea_text(
    line: Steps, start: Position, goal: Goal | None, after_trap: Position, voice: Voice
) -> str:
    """What the key moves are for: the first move of cards, and the first that the trap rules out.

    With a goal, they are followed as far as that. If neither leads there, the line is told alone.
    """
    moves = [index for index, step in enumerate(line) if is_counted(step)]
    if not moves and line[0].is_draw:
        return voice.tr("The idea: leave the cards as they are, and go on with the stock.")
    blocked = replay(after_trap, line)[1]
    keys = [moves[0] if moves else 0, *(index for index in moves[1:] if line[index] == blocked)]
    if goal is None or goal.aim in STOCK_AIMS:
        uses = {key: purpose_text(first_hint(line[key:]), voice) for key in keys}
    else:
        uses = _uses_for_goal(line, keys, start, goal, voice)
    texts = [voice.tr("The idea:")]
    if not uses:
        return join_sentences(*texts, *(_action_text(each, voice) for each in actions_in(line)))
    told = sorted({keys[0], *uses})
    for index in told:
        follows = index == told[0] or index - 1 in told
        advice = advice_text(line[index].before, [line[index].move], voice)
        texts += ["" if follows else voice.tr("Later:"), advice, uses.get(index, "")]
    return join_sentences(*texts)


def _uses_for_goal(
    line: Steps, keys: list[int], start: Position, goal: Goal, voice: Voice
) -> dict[int, str]:
    """The steps by which the key ones lead to the goal, by index, each with what it is for."""
    ends = (count for count, step in enumerate(line, 1) if goal.is_reached(start, step.after))
    way = line[: next(ends, 0)]
    chains = [links_to_goal(way, key, goal, voice) for key in keys if key < len(way)]
    return dict(ChainMap(*chains))


def _plain_hint(line: Steps) -> Hint:
    """The line's first hint, without its count of moves, which may differ from the puzzle's."""
    return replace(first_hint(line), length=0)


def _gist(action: Steps) -> object:
    return len(action) if action[0].is_turn else effect(action[0])


def _action_text(action: Steps, voice: Voice) -> str:
    return move_text(action[0].before, moves_of(action), voice)
