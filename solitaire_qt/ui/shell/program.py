"""Builds the parts around the opened table, and connects them. No part subscribes itself."""

from functools import cached_property
from typing import TYPE_CHECKING

from PySide6.QtCore import QObject

from solitaire_qt.engine.errors import Refusal
from solitaire_qt.play.dealer import Dealer
from solitaire_qt.play.session import Change
from solitaire_qt.ui.art import theme
from solitaire_qt.ui.art.sounds import Sounds
from solitaire_qt.ui.panels.message_line import MessageLine
from solitaire_qt.ui.shell.coaching import Coaching
from solitaire_qt.ui.shell.error_reports import ErrorReports
from solitaire_qt.ui.shell.header.bar import Header
from solitaire_qt.ui.shell.header.standing import Standing
from solitaire_qt.ui.shell.menus import Menus
from solitaire_qt.ui.shell.notices.banners import Notices
from solitaire_qt.ui.shell.notices.deal_search import DealSearch
from solitaire_qt.ui.shell.opening import Opening
from solitaire_qt.ui.shell.rescue import Rescue
from solitaire_qt.ui.shell.side_panels import SidePanels
from solitaire_qt.ui.table.button_row import Buttons
from solitaire_qt.ui.text import language, wording
from solitaire_qt.ui.text.language import tr
from solitaire_qt.ui.text.option_wording import option_that_allows

if TYPE_CHECKING:
    from solitaire_qt.ui.shell.import_export import ImportExport


class Program(QObject):
    def __init__(self, opening: Opening) -> None:
        super().__init__()
        self._opening = opening
        self.stores, self.session, self.window = opening.stores, opening.session, opening.window
        self.preferences = self.stores.preferences
        self.changed = opening.changed
        self.has_started = False
        self._is_closed = False
        self._language = self.preferences.values.language

        theme.apply(self.window)
        self.window.furnish(Header(self.session), MessageLine())
        log = self.stores.profile.state / "errors.log"
        self.error_reports = ErrorReports(self.window, self.session, log)
        self.panels = SidePanels(self.window, self.session, self.preferences)
        self.menus = Menus(self.window)
        self.notices = Notices(self.session, self.window, self.menus.buttons, self._describe_win)
        self.standing = Standing(self.session, self.stores, self.window.header)
        self._deal_search: DealSearch = DealSearch(self.notices, lambda: self.coaching.coach.finder)
        self.dealer = Dealer(self.session, self.preferences, self._deal_search)
        self.coaching = Coaching(opening, self.notices, self.panels, self.dealer, self._deal_search)
        self._sounds = Sounds(self.session)
        self._rescue = Rescue(
            self.window, self.notices, self.session, self.stores, lambda: self.import_export
        )
        self._connect()
        for trouble in opening.troubles:
            self.error_reports.report_trouble(*trouble)
        self._apply_preferences()
        self._tell_clock()

    def _connect(self) -> None:
        window, view = self.window, self.window.view
        self.changed.connect(view.on_change)
        self.changed.connect(window.on_change)
        self.changed.connect(self.menus.refresh)
        self.changed.connect(self._update_standing)
        self.changed.connect(self.notices.show_state)
        self.changed.connect(self._sounds.on_change)
        self.changed.connect(self.panels.on_change)
        self.changed.connect(self._on_change)
        self.changed.connect(self.coaching.on_change)
        self._opening.refused.connect(self._on_refusal)
        self._opening.lost.connect(self.coaching.on_loss)
        self._opening.streak_ended.connect(self.notices.tell_streak_end)
        self.stores.profile.troubled.connect(self.error_reports.report_trouble)
        self.preferences.changed.connect(self._apply_preferences)

        self.coaching.switched.connect(self.menus.refresh)
        self.coaching.switched.connect(self._tell_clock)
        self.notices.cleared.connect(self._deal_search.stop)
        self.notices.paused.connect(view.cover)
        self.notices.paused.connect(self.menus.refresh)
        self.notices.paused.connect(self._tell_clock)
        self.notices.dead_end_changed.connect(self._tell_clock)
        self.notices.dead_end_changed.connect(self.menus.refresh)

        view.resized.connect(self.notices.place)
        view.escaped.connect(self.notices.clear)
        view.woken.connect(self.notices.toggle_pause)
        view.picked_up.connect(self._sounds.on_pick)
        window.showing_changed.connect(self._tell_clock)
        window.recoloured.connect(lambda: theme.apply(window))
        window.recoloured.connect(self.menus.recolour)
        window.dropped.connect(lambda data: self.import_export.receive(data))
        window.match_shortcut = self.menus.match_shortcut
        window.may_close = self._rescue.may_quit
        window.closing.connect(self._close)

    @cached_property
    def import_export(self) -> "ImportExport":
        from solitaire_qt.ui.shell.import_export import ImportExport

        return ImportExport(self.window, self.notices, self.session, self.dealer)

    def start(self) -> None:
        """What may wait until the whole window has been painted."""
        if self._is_closed:
            return
        self.has_started = True
        self.session.start()
        self.stores.check_in_background()
        if self.notices.banner is None:
            self.notices.show_state()
        self.preferences.update(last_game=self.session.game.rules.game)
        self.coaching.start()
        self.standing.start(self.coaching.coach.appraiser)
        self.coaching.coach.appraised.connect(self.standing.show)
        self._apply_preferences()
        if self._opening.random_round:
            self.dealer.redeal_if_unproved(self._opening.random_round)
        self.coaching.offer_guide()
        if self.stores.saves.is_second_copy:
            self.window.messages.warn(tr("Another copy is running. This one keeps its own games."))
        self.error_reports.check_own_art(self.preferences.values)
        self._rescue.offer_left_game()

    def _on_change(self, change: Change) -> None:
        if change.is_new_round and self.has_started:
            self.preferences.update(last_game=self.session.game.rules.game)
            self.dealer.prepare_next()

    def _update_standing(self, change: Change) -> None:
        if change.is_new_round:
            self.standing.update()
        elif change is Change.WON:
            self.standing.recount()

    def _describe_win(self) -> tuple[str, Buttons]:
        from solitaire_qt.ui.shell.notices.win import win_notice

        return win_notice(self.session.round, self.standing, self.stores)

    def _on_refusal(self, refusal: Refusal) -> None:
        name = wording.short_names(self.preferences.values.russian_indices)
        advice = option_that_allows(refusal.reason, self.session.game.rules)
        self.window.messages.say(f"{refusal.sentence(tr, name)} {advice}".rstrip())

    def _tell_clock(self) -> None:
        is_resting = self.notices.is_paused or self.notices.is_dead_end or self.coaching.is_teaching
        self.session.set_showing(self.window.is_showing and not is_resting)
        self.window.counters.refresh()

    def _apply_preferences(self) -> None:
        values = self.preferences.values
        self.session.automatic = values.automatic_moves
        self.window.view.apply(values)
        self.window.messages.words.four_colours = values.four_colours
        self.panels.refresh()
        if values.no_help != self.session.no_help:
            self.session.no_help = values.no_help
            self.coaching.withdraw_help()
        self.menus.refresh()
        if self.has_started:
            self._sounds.set_on(values.sounds)
            self.dealer.prepare_next()
        if values.language != self._language:
            self._language = values.language
            language.install(values.language)
            self.menus.retranslate()
            self.window.retranslate()
            self.notices.show_state()
        self.window.counters.set_shows_clock(values.show_clock)
        self.standing.update()

    def _close(self) -> None:
        if self._is_closed:
            return
        self._is_closed, self.has_started = True, False
        self.coaching.stop()
        self.window.view.let_go()
        self._sounds.set_on(False)
        self.session.set_showing(False)
        self.session.save()
        self.preferences.update(geometry=self.window.geometry_text)
        self.stores.close()
