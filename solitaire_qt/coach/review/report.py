"""What a review has found, in words."""

from dataclasses import replace

from solitaire_qt.coach.advice import Mistake
from solitaire_qt.coach.review.findings import Findings
from solitaire_qt.coach.wording import Voice, facts_text, join_sentences, move_text, moves_text
from solitaire_qt.engine import Game, Position


def report(
    game: Game,
    findings: Findings,
    voice: Voice,
    *,
    is_thinking: bool = False,
    explains: bool = True,
) -> str:
    """Unless it `explains`, it gives no reason and keeps the better move to itself."""
    if not explains:
        findings = replace(findings, mistake=None)
    if findings.undecided:
        found = _bounds(game, findings, voice)
        if not is_thinking:
            found = join_sentences(found, _what_is_left(game, findings, voice))
    else:
        found = _conclusion(game, findings, voice)
    return join_sentences(
        found,
        voice.tr("Thinking…") if is_thinking else "",
        "" if game.rules.is_open else voice.tr("The review peeks at hidden cards."),
    )


def _conclusion(game: Game, findings: Findings, voice: Voice) -> str:
    if findings.is_won:
        return _comparison(game, findings, voice)
    if findings.first_lost == 0:
        return voice.tr("This game could not be won from the start. The loss is not your fault.")
    if (step := findings.losing_step) is None:
        return voice.tr("No mistake so far: the game can still be won.")
    mistake = findings.mistake
    return join_sentences(
        voice.tr("The game was lost at move {number}.", number=game.moves_at(step - 1) + 1),
        _explanation(game.position_at(step - 1), mistake, voice) if mistake else "",
    )


def _comparison(game: Game, findings: Findings, voice: Voice) -> str:
    yours = moves_text(game.moves_at(findings.last_step), voice)
    if not findings.solver_moves:
        return voice.tr("This game: {yours}.", yours=yours)
    its = moves_text(findings.solver_moves, voice)
    return voice.tr("This game: {yours}. The solver: {its}.", yours=yours, its=its)


def reason_text(mistake: Mistake, voice: Voice) -> str:
    luck = voice.tr("That was bad luck, not a mistake: the move was sound on the cards seen.")
    return join_sentences(luck if mistake.was_bad_luck else "", facts_text(mistake.reason, voice))


def _explanation(before: Position, mistake: Mistake, voice: Voice) -> str:
    better = move_text(before, mistake.better.moves, voice)
    return join_sentences(
        reason_text(mistake, voice),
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
