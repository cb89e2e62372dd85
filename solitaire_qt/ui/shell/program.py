"""Builds the parts of the program, and connects them. No part subscribes itself."""

from functools import cached_property
from pathlib import Path
from typing import TYPE_CHECKING

from PySide6.QtCore import QObject, Qt, QTimer, Signal

from solitaire_qt.engine.errors import Refusal
from solitaire_qt.engine.games import FREECELL, GAMES
from solitaire_qt.play.autosave import Autosave, Save
from solitaire_qt.play.dealer import Dealer, new_round
from solitaire_qt.play.round import Clock, Round
from solitaire_qt.play.session import Change, Listeners, Session
from solitaire_qt.stats.account import Account
from solitaire_qt.storage.profile import Profile, Trouble
from solitaire_qt.storage.stores import Stores
from solitaire_qt.ui.art.own.copies import BackgroundCopying
from solitaire_qt.ui.art.sounds import Sounds
from solitaire_qt.ui.shell.coaching import Coaching
from solitaire_qt.ui.shell.error_reports import ErrorReports
from solitaire_qt.ui.shell.header.standing import Standing
from solitaire_qt.ui.shell.menus import Menus
from solitaire_qt.ui.shell.notices.banners import Notices
from solitaire_qt.ui.shell.notices.deal_search import DealSearch
from solitaire_qt.ui.shell.notices.remarks import Remarks
from solitaire_qt.ui.shell.rescue import Rescue
from solitaire_qt.ui.shell.side_panels import SidePanels
from solitaire_qt.ui.shell.tips import Tips
from solitaire_qt.ui.shell.window import MainWindow
from solitaire_qt.ui.table.banner import Buttons
from solitaire_qt.ui.text import language, wording
from solitaire_qt.ui.text.language import tr
from solitaire_qt.ui.text.option_wording import option_that_allows

if TYPE_CHECKING:
    from solitaire_qt.ui.shell.import_export import ImportExport

_UNPAINTED_START_MS = 1000  # a window that opens out of sight is never painted


class Program(QObject):
    # The session reports through these signals.
    changed = Signal(object)
    refused = Signal(object)
    lost = Signal(object)
    helped = Signal(object)

    started = Signal()  # the window is on the screen, and the coach is ready

    def __init__(self, game: str | None, wanted: Round | None) -> None:
        """Open on the saved round of `game`, else on a new deal. `wanted` replaces either."""
        super().__init__()
        self.has_started = False
        self._is_closed = False

        profile = Profile()
        early_troubles: list[tuple[Trouble, Path]] = []  # met before there is a place to say so
        noting = profile.troubled.connect(lambda *trouble: early_troubles.append(trouble))
        self.stores = Stores(profile)
        self.preferences = self.stores.preferences
        self.account = Account(self.stores.results, lambda: self.preferences.values.unjudged)
        self._language = self.preferences.values.language
        language.install(self._language)

        game = game or self.preferences.values.last_game
        wording.set_own_names(own_games := self.preferences.own_games())
        game = game if game in GAMES or game in own_games else FREECELL.game
        saved = self.stores.saves.load(game)
        first = saved or Save(wanted or new_round(self.preferences.rules(game), game=game))
        self._random_round = None if saved or wanted else first.current
        self.session = Session(
            Autosave(self.stores.saves, first),
            self.stores.results,
            lambda: self.stores.archive,
            Clock(),
            Listeners(self.changed.emit, self.refused.emit, self.lost.emit, self.helped.emit),
        )
        self.window = MainWindow(self.session, self.preferences.values)
        self._build_parts()
        self._connect()

        QObject.disconnect(noting)
        for trouble in early_troubles:
            self.error_reports.report_trouble(*trouble)
        self._apply_preferences()
        if saved and wanted:
            self.session.replace(wanted, Change.DEALT)

    def _build_parts(self) -> None:
        log = self.stores.profile.state / "errors.log"
        self.error_reports = ErrorReports(self.window, self.session, log)
        self.panels = SidePanels(self.window, self.session, self.preferences)
        self.menus = Menus(self.window)
        self.notices = Notices(
            self.session,
            self.account,
            self.window,
            self.menus.buttons,
            self._describe_win,
            self._is_deal_winnable,
        )
        self.standing = Standing(self.session, self.account, self.preferences, self.window.header)
        self._deal_search: DealSearch = DealSearch(self.notices, lambda: self.coaching.coach.finder)
        self.dealer = Dealer(self.session, self.preferences, self._deal_search)
        self.coaching = Coaching(
            self.session,
            self.window,
            self.stores,
            self.changed,
            self.notices,
            self.panels,
            self.dealer,
            self._deal_search,
        )
        self.tips = Tips(self.window.messages.tip, self.session, self.preferences)
        self._remarks = Remarks(self.window.messages, self.session, self.standing)
        self._sounds = Sounds(self.session)
        self._own_art = BackgroundCopying()
        self._rescue = Rescue(
            self.window, self.notices, self.session, self.stores, lambda: self.import_export
        )

    def _connect(self) -> None:
        window, view = self.window, self.window.view
        self.changed.connect(view.on_change)
        self.changed.connect(window.on_change)
        self.changed.connect(self.menus.refresh)
        self.changed.connect(self._update_standing)
        self.changed.connect(self.notices.show_state)
        self.changed.connect(self._sounds.on_change)
        self.changed.connect(self.panels.on_change)
        self.changed.connect(self.tips.on_change)
        self.changed.connect(self._remarks.on_change)
        self.changed.connect(self._on_change)
        self.changed.connect(self.coaching.on_change)
        self.refused.connect(self._on_refusal)
        self.lost.connect(self.coaching.on_loss)
        self.lost.connect(self.notices.on_loss)
        self.helped.connect(lambda: self.standing.show())
        self.helped.connect(self._remarks.on_help)
        self.stores.profile.troubled.connect(self.error_reports.report_trouble)
        self.preferences.changed.connect(self._apply_preferences)
        self._own_art.copied.connect(self._apply_preferences)
        self._own_art.refused.connect(self.error_reports.report_unusable_art)
        self.preferences.changed.connect(self.notices.check_streak)

        self.coaching.switched.connect(self.menus.refresh)
        self.coaching.switched.connect(self._tell_clock)
        self.notices.cleared.connect(self._deal_search.stop)
        self.notices.paused.connect(view.pause)
        self.notices.paused.connect(self.menus.refresh)
        self.notices.paused.connect(self._tell_clock)
        self.notices.streak_ended.connect(self.standing.recount)
        self.notices.dead_end_changed.connect(self._tell_clock)
        self.notices.dead_end_changed.connect(self.menus.refresh)

        view.resized.connect(self.notices.place)
        view.escaped.connect(self.notices.clear)
        view.woken.connect(self.notices.toggle_pause)
        view.picked_up.connect(self._sounds.on_pick)
        window.showing_changed.connect(self._tell_clock)
        window.recoloured.connect(self.menus.recolour)
        window.dropped.connect(lambda data: self.import_export.receive(data))
        window.match_shortcut = self.menus.match_shortcut
        window.may_close = self._rescue.may_quit
        window.closing.connect(self._close)

    @cached_property
    def import_export(self) -> "ImportExport":
        from solitaire_qt.ui.shell.import_export import ImportExport

        return ImportExport(
            self.window,
            self.window.messages,
            self.session,
            self.coaching.receive,
            self.coaching.deal_number,
        )

    def show(self) -> None:
        self.window.view.painted.connect(self._start, Qt.ConnectionType.QueuedConnection)
        QTimer.singleShot(_UNPAINTED_START_MS, self, self._start)
        self.window.show()
        self.window.activateWindow()

    def _start(self) -> None:
        """Start what can wait until the window is on the screen: the coach, sounds and saving."""
        if self.has_started or self._is_closed:
            return
        self.has_started = True
        self.session.start()
        self.stores.check_in_background()
        if self.notices.banner is None:
            self.notices.show_state()
        self.preferences.update(last_game=self.session.round.game_key)
        self.coaching.start()
        self.standing.start(self.coaching.coach.grade_and_par)
        self.coaching.coach.graded.connect(self.standing.show)
        self._apply_preferences()
        if self._random_round:
            self.dealer.redeal_if_unproved(self._random_round)
        self.coaching.offer_guide()
        self.tips.start(self.menus.actions)
        if self.stores.saves.is_second_copy:
            self.window.messages.warn(tr("Another copy is running. This one keeps its own games."))
        self._rescue.offer_left_game()
        self._tell_clock()
        self.started.emit()

    def _on_change(self, change: Change) -> None:
        if change.is_new_round and self.has_started:
            self.preferences.update(last_game=self.session.round.game_key)
            self.dealer.prepare_next()

    def _update_standing(self, change: Change) -> None:
        if change.is_new_round:
            self.standing.update()
        elif change is Change.WON:
            self.standing.recount()

    def _describe_win(self) -> tuple[str, Buttons]:
        from solitaire_qt.ui.shell.notices.win import win_notice

        return win_notice(self.session.round, self.standing, self.account)

    def _is_deal_winnable(self) -> bool:
        if not self.has_started:
            return False
        return bool(self.standing.par) or self.coaching.coach.verdict.is_deal_winnable

    def _on_refusal(self, refusal: Refusal) -> None:
        name = wording.short_names(self.preferences.values.russian_indices)
        advice = option_that_allows(refusal.kind, self.session.game.rules)
        self.window.messages.say(f"{refusal.sentence(tr, name)} {advice}".rstrip())

    def _tell_clock(self) -> None:
        is_resting = self.notices.is_paused or self.notices.is_dead_end or self.coaching.is_teaching
        is_at_table = self.window.is_showing and not self.window.is_under_dialog
        self.session.set_showing(self.has_started and is_at_table and not is_resting)
        self.window.counters.refresh()

    def _apply_preferences(self) -> None:
        values = self.preferences.values
        self.session.automatic = values.automatic_moves
        lifts_no_undo = self.session.no_undo and not values.no_undo
        self.session.no_undo = values.no_undo
        if lifts_no_undo and not self.session.allows_undo:
            self.window.messages.say(
                tr("This game was begun with no undo. Undo comes back with the next deal.")
            )
        wording.set_own_names(self.preferences.own_games())
        self.window.apply(values)
        self.panels.refresh()
        if values.no_help != self.session.no_help:
            self.session.no_help = values.no_help
            self.coaching.withdraw_help()
        self.menus.refresh()
        if self.has_started:
            self._sounds.set_on(values.sounds)
            self._own_art.copy_what_is_new(values)
            self.dealer.prepare_next()
        if values.language != self._language:
            self._language, message = values.language, self.window.messages.text()
            language.install(values.language)
            self.menus.retranslate()
            self.window.retranslate()
            self.tips.clear()
            if message:
                self.coaching.guided_game.restate_offer(message)
            self.notices.show_state()
        self.standing.update()

    def _close(self) -> None:
        if self._is_closed:
            return
        self.session.stop_looking()
        self._is_closed, self.has_started = True, False
        self.coaching.stop()
        self.window.view.let_go()
        self.window.view.keep_pictures()
        self._sounds.set_on(False)
        self._own_art.stop()
        self.session.set_showing(False)
        self.session.save()
        self.preferences.update(geometry=self.window.geometry_text)
        self.stores.close()
