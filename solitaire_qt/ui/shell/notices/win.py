"""What the notice of a win says."""

from datetime import date
from functools import partial

from solitaire_qt.coach.wording import join_sentences
from solitaire_qt.play.round import Round
from solitaire_qt.stats.account import Account, Victory
from solitaire_qt.stats.totals import Best
from solitaire_qt.ui.dialogs.daily_deals import copy_result
from solitaire_qt.ui.shell.header.standing import Standing
from solitaire_qt.ui.table.banner import Buttons
from solitaire_qt.ui.text import wording
from solitaire_qt.ui.text.language import later, tr, trn
from solitaire_qt.ui.text.progress_wording import game_with_rules, score_text

_RECORDS = {
    Best.TIME: later("fastest win"),
    Best.MOVES: later("fewest moves"),
    Best.SCORE: later("highest score"),
    Best.STREAK: later("longest streak"),
    Best.UNAIDED_STREAK: later("longest streak without help"),
}


def win_notice(round_: Round, standing: Standing, account: Account) -> tuple[str, Buttons]:
    """Return the text of the notice, and the buttons that only this win has."""
    victory = account.victory(round_.id, round_.game.rules)
    score, balance = standing.score, standing.balance
    lines = [
        join_sentences(_effort(round_), _against_par(round_.game.move_count, standing.par)),
        "" if score is None else tr("Score: {score}.", score=score_text(score)),
        "" if balance is None else tr("In the bank: {score}.", score=score_text(balance)),
        _streak(victory, round_) if victory else tr("This game does not count in the statistics."),
    ]
    if victory and victory.result.no_undo:
        lines.append(tr("Won at the first try, with no undo."))
    if victory and victory.records:
        lines.append(_records(victory))
    buttons = {}
    if victory and round_.day:
        day = date.fromisoformat(round_.day)
        buttons[tr("Copy Result")] = partial(copy_result, day, victory.result)
    return "\n".join(filter(None, lines)), buttons


def _effort(round_: Round) -> str:
    moves, time = wording.moves_text(round_.game.move_count), wording.clock_text(round_.seconds)
    if round_.had_help:
        return tr("{moves} in {time}, with help.", moves=moves, time=time)
    return tr("{moves} in {time}.", moves=moves, time=time)


def _records(victory: Victory) -> str:
    names = ", ".join(tr(_RECORDS[best]) for best in victory.records)
    if victory.result.had_help:
        one = tr("A new record, set with help: {records}.", records=names)
        several = tr("New records, set with help: {records}.", records=names)
    else:
        one = tr("A new record: {records}!", records=names)
        several = tr("New records: {records}!", records=names)
    return one if len(victory.records) == 1 else several


def _against_par(moves: int, par: int | None) -> str:
    if par is None:
        return ""
    if moves == par:
        return tr("That is par.")
    if moves < par:
        return tr("Par is {par}: you beat it by {count}.", par=par, count=par - moves)
    return tr("Par is {par}: you took {count} more.", par=par, count=moves - par)


def _streak(victory: Victory, round_: Round) -> str:
    if victory.is_repeat:
        return tr("You had won this deal before, so it adds to no streak and breaks no record.")
    if victory.totals.current_streak < 2:
        return ""
    return trn(
        "{rules}: %n win in a row. Streak without help: {unaided}.",
        "{rules}: %n wins in a row. Streak without help: {unaided}.",
        victory.totals.current_streak,
        rules=game_with_rules(round_.game.rules),
        unaided=victory.totals.current_unaided_streak,
    )
