"""What a review has found, in words."""

from solitaire_qt.coach.review import story
from solitaire_qt.coach.review.better_line import better_text
from solitaire_qt.coach.review.detours import Detour
from solitaire_qt.coach.review.findings import Findings, Moment, Review
from solitaire_qt.coach.review.history import is_undone, main_line, move_number
from solitaire_qt.coach.review.reasons.claims import reason_text
from solitaire_qt.coach.wording import (
    Voice,
    advice_text,
    join_sentences,
    move_text,
    moves_text,
    telling_twins_apart,
)
from solitaire_qt.engine import Game


def report(game: Game, review: Review, voice: Voice) -> str:
    """All that the review has to say of the main line, as one text."""
    if review.chances:
        main = set(main_line(game))
        mistakes = (each for each in review.mistakes if each.index in main)
        return join_sentences(
            summary_text(game, review, voice),
            *(_mistake_by_chance(game, each, voice) for each in mistakes),
            caveat_text(game, review, voice),
        )
    moment = review.losing_moment(game)
    explanation = _explanation(game, moment, voice) if moment else ""
    return join_sentences(summary_text(game, review, voice), explanation)


def summary_text(game: Game, review: Review, voice: Voice, *, is_thinking: bool = False) -> str:
    """Say how the game was won or lost."""
    findings, thinking = review.findings, voice.tr("Thinking…") if is_thinking else ""
    if chances := review.chances:
        if is_thinking or not chances.points:
            return voice.tr("Looking for mistakes…") if is_thinking else ""
        closing = story.closing_text(game, review, chances, voice)
        return join_sentences(closing, _shown_text(game, review, voice))
    if not findings.undecided:
        conclusion = _conclusion(game, review, voice)
        return join_sentences(conclusion, _shown_text(game, review, voice), thinking)
    return join_sentences(
        _bounds(game, findings, voice), thinking or _what_is_left(game, findings, voice)
    )


def _shown_text(game: Game, review: Review, voice: Voice) -> str:
    """How much of a win was not played at the table."""
    steps = [step for step in review.shown_steps if step <= len(game.actions)]
    if not (steps and game.position_at(len(game.actions)).is_won):
        return ""
    moves = sum(len(game.actions[step - 1].moves) for step in steps)
    return voice.trn(
        "%n move came from Show Me or the analysis board.",
        "%n moves came from Show Me or the analysis board.",
        moves,
    )


def progress_text(review: Review, voice: Voice) -> str:
    """What stands in place of the caveat while a review by chances is still being worked on."""
    if not (chances := review.chances):
        return ""
    if chances.is_done:
        return voice.tr("Still looking, now with every card known. The summary may change.")
    playouts = sum(each.deals for each in (*chances.move_trials, *chances.card_trials))
    return voice.tr("Deals played out so far: {count}.", count=playouts) if playouts else ""


def caveat_text(game: Game, review: Review, voice: Voice) -> str:
    """What comes second where cards are hidden: the hindsight, and whether chances are rough."""
    if not (chances := review.chances):
        return ""
    return join_sentences(
        story.hindsight_text(game, review.findings, chances, voice),
        voice.tr("These chances are rough: they are estimates, not played out.")
        if chances.is_rough
        else "",
    )


def _conclusion(game: Game, review: Review, voice: Voice) -> str:
    findings = review.findings
    if findings.is_won:
        return _comparison(game, review, voice)
    if findings.first_lost == 0:
        return voice.tr("This game could not be won from the start. The loss is not your fault.")
    if (step := findings.losing_step) is None:
        is_flawless = review.is_finished and not (review.kinds or review.lines_undecided)
        if is_flawless or len(game.history) == len(game.actions):
            return voice.tr("No mistake so far: the game can still be won.")
        return voice.tr("The game can still be won.")
    return voice.tr("The game was lost at move {number}.", number=game.moves_at(step - 1) + 1)


def _comparison(game: Game, review: Review, voice: Voice) -> str:
    yours = moves_text(game.moves_at(review.findings.last_step), voice)
    if not review.par:
        return voice.tr("This game: {yours}.", yours=yours)
    return voice.tr("This game: {yours}. Par: {par}.", yours=yours, par=review.par)


def tally_text(game: Game, review: Review, voice: Voice) -> str:
    """Count the review's findings; where cards are hidden, the skill and luck."""
    if chances := review.chances:
        return story.skill_text(game, review, chances, voice) if chances.is_done else ""
    mistakes, undecided = len(review.mistakes), review.lines_undecided
    narrow = sum(bool(each.traps) for each in review.moments)
    only = len(review.moments) - mistakes - narrow
    wasted = sum(each.saving for each in review.detours or ())
    # Of a game that goes on, the summary has said it.
    is_clean = review.is_finished and review.findings.is_won and not review.findings.undecided
    trn = voice.trn
    return join_sentences(
        trn("%n mistake.", "%n mistakes.", mistakes) if mistakes else "",
        voice.tr("No mistakes.") if is_clean and not (mistakes or undecided) else "",
        trn(
            "You found the only winning move once.",
            "You found the only winning move %n times.",
            only,
        )
        if only
        else "",
        trn("%n narrow place passed.", "%n narrow places passed.", narrow) if narrow else "",
        trn("Shorter ways save %n move.", "Shorter ways save %n moves.", wasted) if wasted else "",
        trn("%n undone line is undecided.", "%n undone lines are undecided.", undecided)
        if undecided
        else "",
    )


def placed_text(game: Game, moment: Moment, voice: Voice) -> str:
    """`moment_text`, for a table that may show another position: a reason first names its move."""
    text, action = moment_text(game, moment, voice), game.history[moment.index]
    if not (moment.mistake and moment.mistake.reason):
        return text
    number, is_gone = move_number(action), is_undone(game, moment.index)
    return join_sentences(
        voice.tr("Move {number}, since undone:", number=number)
        if is_gone
        else voice.tr("Move {number}:", number=number),
        move_text(action.before, action.moves, voice),
        # Or the reason's "now" would seem to be said of a table on which the move is not made.
        voice.tr("Here is what it led to.") if is_gone or game.cursor < action.number else "",
        text,
    )


def moment_text(game: Game, moment: Moment, voice: Voice) -> str:
    """Say why a move mattered. The better line is given away only where there is no reason."""
    action = game.history[moment.index]
    move = move_text(action.before, action.moves, voice)
    if moment.traps:
        praise = voice.trn(
            "Well found: %n other move would have lost the game.",
            "Well found: %n other moves would have lost the game.",
            moment.traps,
        )
        return join_sentences(move, praise)
    if moment.mistake is None:
        return join_sentences(move, voice.tr("Well found: there was no win without this move."))
    reason = reason_text(moment.mistake.reason, telling_twins_apart(action.after, voice))
    if game.rules.is_open:
        loss = "" if reason else join_sentences(move, voice.tr("After it, no way of playing wins."))
    else:
        loss = story.fall_text(moment, voice)
    return join_sentences(reason, loss, "" if reason else better_text(action.before, moment, voice))


def detour_text(game: Game, detour: Detour, voice: Voice) -> str:
    """Say which moves were wasted, and how few would have done."""
    first, last = game.moves_at(detour.start) + 1, game.moves_at(detour.end)
    if not detour.way:
        return voice.tr(
            "Moves {first} to {last} led back to the same table.", first=first, last=last
        )
    card = voice.name(detour.restless_card(game))
    return join_sentences(
        voice.tr("Moves {first} to {last} went the long way round.", first=first, last=last),
        voice.tr("{card} was moved more often than it had to be.", card=card),
        voice.trn(
            "%n move leads to the same table.", "%n moves lead to the same table.", len(detour.way)
        ),
    )


def _mistake_by_chance(game: Game, moment: Moment, voice: Voice) -> str:
    number = move_number(game.history[moment.index])
    return join_sentences(
        voice.tr("Move {number} was a mistake.", number=number), _explanation(game, moment, voice)
    )


def _explanation(game: Game, moment: Moment, voice: Voice) -> str:
    """Both the reason and the better line."""
    has_reason = moment.mistake and moment.mistake.reason
    better = better_text(game.history[moment.index].before, moment, voice) if has_reason else ""
    return join_sentences(moment_text(game, moment, voice), better)


def _bounds(game: Game, findings: Findings, voice: Voice) -> str:
    winnable, lost = findings.last_winnable, findings.first_lost
    parts = []
    if winnable == 0:
        parts.append(voice.tr("The game could be won from the start."))
    elif winnable is not None:
        number = game.moves_at(winnable)
        parts.append(voice.tr("The game could still be won after move {number}.", number=number))
    if lost is not None:
        parts.append(voice.tr("By move {number} the game was lost.", number=game.moves_at(lost)))
    return join_sentences(*parts)


def _what_is_left(game: Game, findings: Findings, voice: Voice) -> str:
    if findings.last_winnable is None:
        return voice.tr("The solver has not decided whether the game could be won at all.")
    first, last = (
        game.moves_at(findings.undecided[0] - 1) + 1,
        game.moves_at(findings.undecided[-1]),
    )
    opening = advice_text(game.position_at(findings.last_winnable), findings.win, voice)
    return join_sentences(
        voice.tr("Move {number} is undecided.", number=first)
        if first == last
        else voice.tr("Moves {first} to {last} are undecided.", first=first, last=last),
        voice.tr("The known win begins: {move}", move=opening),
    )
