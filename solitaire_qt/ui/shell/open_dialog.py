"""Gives each dialog the few things that it needs. Loading them late keeps the start quick."""

from collections import Counter

from solitaire_qt.engine.games import GAMES, MAIN_GAMES
from solitaire_qt.play.results import is_loss
from solitaire_qt.play.round import now_ms
from solitaire_qt.stats.account import days_won
from solitaire_qt.ui.shell.program import Program
from solitaire_qt.ui.text.language import tr


def about(program: Program) -> None:
    from solitaire_qt.ui.dialogs.help import about_dialog

    about_dialog(program.window).open()


def daily_deals(program: Program) -> None:
    from solitaire_qt.ui.dialogs.daily_deals import DailyDeals

    results, session = program.account.all(), program.session
    played = [game for game, _ in Counter(result.game for result in results).most_common()]
    games = dict.fromkeys((session.game.rules.game, *played, *MAIN_GAMES))
    rules = [program.preferences.rules(game) for game in games if game in GAMES]
    won = days_won(results)
    DailyDeals(program.window, rules, won, session.round_of, program.dealer.start_daily).open()


def deal_number(program: Program) -> None:
    from solitaire_qt.ui.dialogs.deal_number import DealNumberDialog

    game, dealer = program.session.game, program.dealer
    rules = program.preferences.rules(program.session.round.game_key)
    won = program.account.deals_won(rules)
    DealNumberDialog(
        program.window,
        rules,
        won,
        game.deal,
        dealer.start_number,
        lambda: dealer.start_next_number(won),
        leaves_loss=is_loss(program.session.round),
    ).open()


def game_chooser(program: Program) -> None:
    from solitaire_qt.ui.dialogs.game_chooser import GameChooser

    odds = program.coaching.coach.odds
    GameChooser(program.window, program.session, program.preferences, program.dealer, odds).open()


def manual(program: Program, *, at_keys: bool = False) -> None:
    from solitaire_qt.ui.dialogs.help import manual_dialog

    manual_dialog(program.window, program.menus.shortcuts(), at_keys=at_keys).open()


def options(program: Program) -> None:
    from solitaire_qt.ui.dialogs.options.dialog import OptionsDialog

    game, odds = program.session.round.game_key, program.coaching.coach.odds
    OptionsDialog(program.window, game, program.preferences, program.dealer, odds).open()


def reset_bank(program: Program) -> None:
    from solitaire_qt.ui.dialogs.prompts import ask

    question = tr("Reset the bank to zero? Your games stay in the statistics.")
    answers = {tr("Reset"): lambda: program.preferences.update(bank_reset_ms=now_ms())}
    ask(program.window, question, answers, is_risky=True)


def shortcuts(program: Program) -> None:
    manual(program, at_keys=True)


def statistics(program: Program, *, shows_history: bool = False) -> None:
    from solitaire_qt.ui.dialogs.statistics.dialog import StatisticsDialog

    dialog = StatisticsDialog(
        program.window,
        program.session.game.rules,
        program.account,
        program.stores.results.reset,
        program.dealer.start,
        program.coaching.boards,
    )
    dialog.finished.connect(lambda: program.standing.recount())  # they may have been reset
    if shows_history:
        dialog.tabs.setCurrentWidget(dialog.history)
        dialog.history.table.setFocus()
    dialog.open()


def past_games(program: Program) -> None:
    statistics(program, shows_history=True)


def practice(program: Program) -> None:
    program.coaching.boards.practise(program.session.game.rules.game, None, program.window)
