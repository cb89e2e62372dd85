"""Everything in the menus, in one table."""

from collections.abc import Callable
from functools import partial

from PySide6.QtGui import QAction

from solitaire_qt.coach.deals.grades import DealKind
from solitaire_qt.engine.games import FAMILIES, VEGAS, Family
from solitaire_qt.storage.preferences import Language, TextSize
from solitaire_qt.ui.art import theme
from solitaire_qt.ui.shell import open_dialog
from solitaire_qt.ui.shell.menus import Choices, Command, Entry, OwnGames
from solitaire_qt.ui.shell.program import Program
from solitaire_qt.ui.text import wording
from solitaire_qt.ui.text.language import later, tr
from solitaire_qt.ui.text.progress_wording import kind_name

_Role = QAction.MenuRole

TOOLBAR = (
    {"chooser": later("Games"), "new": later("New Deal"), "restart": later("Restart")},
    {"undo": later("Undo"), "redo": later("Redo")},
    {"hint": later("Hint"), "rewind": later("Rewind"), "review": later("Review")},
)
_RANKS = {None: lambda: tr("None")} | {
    rank: partial(wording.rank_title, rank) for rank in range(13)
}
_DEAL_KINDS = {kind: partial(kind_name, kind) for kind in DealKind}
# A language is named in itself, so that it can be found from any other.
_LANGUAGES = {
    Language.SYSTEM: lambda: tr("As the System"),
    Language.ENGLISH: lambda: "English",
    Language.RUSSIAN: lambda: "Русский",
}


def menus_of(program: Program) -> dict[str, list[Entry]]:
    session, dealer, window = program.session, program.dealer, program.window
    preferences, coaching, marks = program.preferences, program.coaching, window.view.marks

    def is_playable() -> bool:
        return not (session.position.is_won or program.notices.is_paused)

    def games(family: Family) -> Choices:
        names = {game: partial(wording.game_name, game) for game in FAMILIES[family]}
        title = "" if family is Family.HEADLINE else wording.FAMILY_NAMES[family]
        return Choices(names, lambda: session.round.game_key, dealer.switch_to, title)

    def may_hint() -> bool:
        return is_playable() and coaching.may_hint

    def sends_cards_up() -> bool:
        return not session.game.rules.whole_suits

    def dialog(open_: Callable[[Program], None]) -> Callable[[], None]:
        return partial(open_, program)

    def switch(name: str, text: str, keys: str = "") -> Command:
        """Turns the preference of that name on and off."""

        def is_on() -> bool:
            return bool(getattr(preferences.values, name))

        return Command(
            name, text, lambda: preferences.update(**{name: not is_on()}), keys, is_on=is_on
        )

    def toggle_large_print() -> None:
        """The text grows with the cards, so that the options can be read."""
        is_on, size = not preferences.values.large_print, preferences.values.text_size
        if size is not TextSize.LARGEST and not (is_on and theme.is_large()):
            size = TextSize.LARGE if is_on else TextSize.NORMAL
        preferences.update(large_print=is_on, text_size=size)

    # fmt: off
    return {
        later("&Game"): [
            Command("new", later("&New Deal"), dealer.new_deal, "Ctrl+N; F2", "new"),
            Command("next", later("Ne&xt Number"), dealer.start_next_number, "Ctrl+Shift+N",
                    in_menu=False),
            Command("number", later("Deal by Nu&mber…"), dialog(open_dialog.deal_number),
                    "Ctrl+D; F3"),
            Command("daily", later("Deals of the &Day…"), dialog(open_dialog.daily_deals),
                    "Ctrl+Shift+D"),
            Choices(_DEAL_KINDS, lambda: preferences.deal_kind(session.round.game_key),
                    lambda kind: preferences.set_deal_kind(session.round.game_key, kind),
                    later("Di&fficulty of New Deals")),
            Command("restart", later("&Restart"), session.restart, "Ctrl+R", "restart",
                    when=lambda: session.can_go_back),
            Command("pause", later("Pa&use"), program.notices.toggle_pause, "Ctrl+P", "pause"),
            None,
            games(Family.HEADLINE),
            OwnGames(preferences.own_games, lambda: session.round.game_key, dealer.switch_to),
            *(games(family) for family in FAMILIES if family is not Family.HEADLINE),
            Command("chooser", later("&Choose a Game…"), dialog(open_dialog.game_chooser),
                    "Ctrl+G", "games"),
            None,
            Command("open", later("&Open…"), lambda: program.import_export.choose_file(), "Ctrl+O"),
            Command("save", later("Save &As…"), lambda: program.import_export.save_as(), "Ctrl+S"),
            None,
            Command("statistics", later("&Statistics"), dialog(open_dialog.statistics), "Ctrl+T",
                    "statistics"),
            Command("reset_bank", later("Reset the &Bank…"), dialog(open_dialog.reset_bank),
                    shown=lambda: session.game.rules in VEGAS),
            Command("options", later("Rules and O&ptions…"), dialog(open_dialog.options), "Ctrl+,",
                    "options", role=_Role.PreferencesRole),
            Command("quit", later("&Quit"), window.close, "Ctrl+Q", role=_Role.QuitRole),
        ],
        later("&Edit"): [
            Command("undo", later("&Undo"), session.undo, "Ctrl+Z", "undo",
                    when=lambda: session.can_undo),
            Command("redo", later("&Redo"), lambda: session.step(1), "Ctrl+Shift+Z; Ctrl+Y", "redo",
                    when=lambda: session.game.can_redo),
            Command("redo_all", later("Redo &All"),
                    lambda: session.go_to(len(session.game.actions)), "Ctrl+End",
                    when=lambda: session.game.can_redo, in_menu=False),
            Command("take_back", later("&Take Back the New Deal"), session.take_back,
                    shown=lambda: session.can_take_back),
            Command("send_up", later("&Send Safe Cards Up"),
                    window.view.controls.commands.send_up_safe_cards, "Ctrl+U", when=is_playable,
                    shown=sends_cards_up),
            Command("finish", later("Finish"), program.notices.finish, "Ctrl+F", when=is_playable,
                    in_menu=False),
            None,
            Command("copy", later("&Copy Position"), lambda: program.import_export.copy_board(),
                    "Ctrl+C"),
            Command("copy_all", later("Copy with &Hidden Cards"),
                    lambda: program.import_export.copy_board(tells_secrets=True),
                    when=lambda: session.allows_help, shown=lambda: not session.game.rules.is_open),
            Command("copy_record", later("Copy Recor&d"),
                    lambda: program.import_export.copy_record(), "Ctrl+Shift+C"),
            Command("paste", later("&Paste Position or Record"),
                    lambda: program.import_export.paste(), "Ctrl+V"),
        ],
        later("&Coach"): [
            # macOS keeps Command+H for hiding the program.
            Command("hint", later("&Hint"), lambda: coaching.coach.hint.request(), "Ctrl+H",
                    "hint", when=may_hint, mac_keys="Meta+H"),
            Command("play_hint", later("&Play the Hint"), lambda: coaching.coach.hint.hints.play(),
                    "Return; Enter", when=lambda: coaching.is_hinting, in_menu=False),
            Command("show", later("&Show Me"), lambda: coaching.coach.show_me.start(),
                    icon="play", when=may_hint),
            switch("show_chance", later("Show &My Chances"))._replace(
                shown=lambda: not session.game.rules.is_open),
            None,
            Command("rewind", later("&Back to the Last Winnable Position"),
                    lambda: coaching.coach.hint.rewind(), "Ctrl+B", "rewind",
                    when=lambda: session.can_go_back and is_playable()
                    and coaching.may_look_back),
            Command("review", later("&Review"), coaching.toggle_review, "Ctrl+E", "review",
                    when=lambda: coaching.may_look_back),
            Command("past", later("Past &Games"), dialog(open_dialog.past_games), "Ctrl+Shift+E"),
            Command("practice", later("Pra&ctice"), dialog(open_dialog.practice), "Ctrl+Shift+P"),
            None,
            Command("analyse", later("&Analyse This Position"),
                    lambda: coaching.boards.analyses.analyse_table(window), "Ctrl+Shift+A",
                    when=lambda: session.allows_help),
            Command("set_up", later("S&et Up a Position…"),
                    lambda: coaching.boards.analyses.edit(window, session.game.rules)),
            Command("board", later("&Last Analysis"),
                    lambda: coaching.boards.analyses.reopen_latest(window)),
            None,
            switch("no_help", later("&No Help Until the Game Is Over")),
            switch("no_undo", later("No &Undo and No Restart")),
        ],
        later("&View"): [
            switch("mark_needed", later("Mark the Cards &Needed Next"), "Ctrl+L")._replace(
                shown=sends_cards_up),
            Choices(_RANKS, lambda: marks.rank, lambda rank: marks.set(rank=rank),
                    later("Mark Every Card of a &Rank")),
            switch("show_seen_cards", later("Stock Cards &Seen"), "Ctrl+I")._replace(
                shown=lambda: session.game.rules.has_waste),
            switch("show_keys", later("Show the Piles' &Keys"), "Ctrl+K")._replace(in_menu=False),
            None,
            switch("large_print", later("Large &Print"))._replace(
                run=toggle_large_print, when=lambda: not preferences.values.deck_file),
            Command("full_screen", later("&Full Screen"), window.toggle_full_screen, "F11",
                    mac_keys="Ctrl+Meta+F", in_menu=False),
            Choices(_LANGUAGES, lambda: preferences.values.language,
                    lambda language: preferences.update(language=language), later("&Language")),
        ],
        later("&Help"): [
            Command("rules", later("&Rules"), lambda: program.panels.toggle(program.panels.rules),
                    "F1", "rules"),
            Command("guide", later("&Guided Game"), lambda: coaching.guided_game.start()),
            Command("manual", later("&Manual"), dialog(open_dialog.manual)),
            Command("shortcuts", later("&Keys and Mouse"), dialog(open_dialog.shortcuts),
                    "Shift+F1"),
            Command("about", later("&About Solitaire Qt"), dialog(open_dialog.about),
                    role=_Role.AboutRole),
        ],
    }
    # fmt: on
