"""What a review has found, in words."""

from solitaire_qt.coach.review.findings import Findings, Mistake, Moment, Review
from solitaire_qt.coach.review.reasons.facts import facts_text
from solitaire_qt.coach.wording import Voice, join_sentences, move_text, moves_text
from solitaire_qt.engine import Game, Position


def report(
    game: Game,
    review: Review,
    voice: Voice,
    *,
    is_thinking: bool = False,
    explains: bool = True,
) -> str:
    """Sum the game up. Unless it `explains`, it leaves out the reason and the better move."""
    findings = review.findings
    if findings.undecided:
        found = _bounds(game, findings, voice)
        if not is_thinking:
            found = join_sentences(found, _what_is_left(game, findings, voice))
    else:
        found = _conclusion(game, review, voice, explains)
    return join_sentences(
        found,
        voice.tr("Thinking…") if is_thinking else "",
        "" if game.rules.is_open else voice.tr("The review peeks at hidden cards."),
    )


def _conclusion(game: Game, review: Review, voice: Voice, explains: bool) -> str:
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
    moment = review.losing_moment(game) if explains else None
    mistake = moment.mistake if moment else None
    return join_sentences(
        voice.tr("The game was lost at move {number}.", number=game.moves_at(step - 1) + 1),
        _explanation(game.position_at(step - 1), mistake, voice) if mistake else "",
    )


def _comparison(game: Game, review: Review, voice: Voice) -> str:
    yours = moves_text(game.moves_at(review.findings.last_step), voice)
    if not review.par:
        return voice.tr("This game: {yours}.", yours=yours)
    return voice.tr("This game: {yours}. Par: {par}.", yours=yours, par=review.par)


def tally_text(review: Review, voice: Voice) -> str:
    """Count the review's mistakes, strokes of bad luck and only moves."""
    mistakes = len(review.kinds)
    only = sum(moment.mistake is None for moment in review.moments)
    unlucky, undecided = len(review.moments) - mistakes - only, review.lines_undecided
    is_clean = review.is_finished and review.was_winnable and not review.findings.undecided
    trn = voice.trn
    return join_sentences(
        trn("%n mistake.", "%n mistakes.", mistakes) if mistakes else "",
        voice.tr("No mistakes.") if is_clean and not (mistakes or undecided) else "",
        trn("%n stroke of bad luck.", "%n strokes of bad luck.", unlucky) if unlucky else "",
        trn("%n only move found.", "%n only moves found.", only) if only else "",
        trn("%n undone line is undecided.", "%n undone lines are undecided.", undecided)
        if undecided
        else "",
    )


def moment_text(game: Game, moment: Moment, voice: Voice) -> str:
    """Say why a move mattered, without giving the better move away."""
    action = game.history[moment.index]
    move = move_text(action.before, action.moves, voice)
    if moment.mistake is None:
        return join_sentences(move, voice.tr("Well found: there was no win without this move."))
    return _reason_text(moment.mistake, voice) or join_sentences(
        move, voice.tr("After it, no way of playing wins.")
    )


def _reason_text(mistake: Mistake, voice: Voice) -> str:
    luck = voice.tr("That was bad luck, not a mistake: the move was sound on the cards seen.")
    return join_sentences(luck if mistake.was_bad_luck else "", facts_text(mistake.reason, voice))


def _explanation(before: Position, mistake: Mistake, voice: Voice) -> str:
    better = move_text(before, mistake.better.moves, voice)
    return join_sentences(
        _reason_text(mistake, voice),
        voice.tr("This would have kept the win: {move}", move=better),
    )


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
    opening = move_text(game.position_at(findings.last_winnable), findings.win, voice)
    return join_sentences(
        voice.tr("Move {number} is undecided.", number=first)
        if first == last
        else voice.tr("Moves {first} to {last} are undecided.", first=first, last=last),
        voice.tr("The known win begins: {move}", move=opening),
    )
