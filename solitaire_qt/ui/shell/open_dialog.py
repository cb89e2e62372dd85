"""Gives each dialog the few things that it needs. Loading them late keeps the start quick."""

from solitaire_qt.engine import rules_for
from solitaire_qt.play.dealer import today
from solitaire_qt.play.results import DAY_FACT
from solitaire_qt.stats.account import days_won
from solitaire_qt.ui.shell.program import Program


def about(program: Program) -> None:
    from solitaire_qt.ui.dialogs.about import about_dialog

    about_dialog(program.window).open()


def calendar(program: Program) -> None:
    from solitaire_qt.ui.dialogs.daily_calendar import DailyCalendar

    game, stores = program.session.game.rules.game, program.stores
    won = days_won(program.account.under(rules_for(game)), stores.archive.facts(DAY_FACT))
    DailyCalendar(program.window, game, won, today(), program.dealer.start_daily).open()


def deal_map(program: Program) -> None:
    from solitaire_qt.ui.dialogs.deal_map import DealMap

    game, number = program.session.game.rules.game, program.session.game.deal or 0
    won = program.account.deals_won(program.preferences.rules(game))
    DealMap(program.window, game, won, number, program.dealer.start_number).open()


def deal_number(program: Program) -> None:
    from solitaire_qt.ui.dialogs.deal_number import DealNumberDialog

    DealNumberDialog(program.window, program.session.game.deal, program.dealer.start_number).open()


def game_chooser(program: Program) -> None:
    from solitaire_qt.ui.dialogs.game_chooser import GameChooser

    game = program.session.game.rules.game
    GameChooser(program.window, game, program.preferences, program.dealer.switch_to).open()


def options(program: Program) -> None:
    from solitaire_qt.ui.dialogs.options.dialog import OptionsDialog

    game = program.session.game.rules.game
    OptionsDialog(program.window, game, program.preferences, program.dealer.new_deal).open()


def shortcuts(program: Program) -> None:
    from solitaire_qt.ui.dialogs.shortcuts import shortcuts_dialog

    shortcuts_dialog(program.window, program.menus.shortcuts()).open()


def statistics(program: Program, *, shows_history: bool = False) -> None:
    from solitaire_qt.ui.dialogs.statistics.dialog import StatisticsDialog

    dialog = StatisticsDialog(
        program.window,
        program.session.game.rules,
        program.account,
        program.stores.results.reset,
        program.dealer.start,
        program.coaching.tutor,
    )
    dialog.finished.connect(lambda: program.standing.recount())  # they may have been reset
    if shows_history:
        dialog.tabs.setCurrentWidget(dialog.history)
        dialog.history.table.setFocus()
    dialog.open()


def past_games(program: Program) -> None:
    statistics(program, shows_history=True)


def practice(program: Program) -> None:
    program.coaching.tutor.practise(program.session.game.rules.game, None, program.window)
