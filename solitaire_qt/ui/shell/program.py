"""Builds the parts around the opened table, and connects them. No part subscribes itself."""

from functools import cached_property
from typing import TYPE_CHECKING

from PySide6.QtCore import QObject, QTimer

from solitaire_qt.engine.errors import Refusal
from solitaire_qt.play.dealer import Dealer
from solitaire_qt.play.round import Round
from solitaire_qt.play.session import Change
from solitaire_qt.ui.art import theme
from solitaire_qt.ui.art.sounds import Sounds
from solitaire_qt.ui.panels.message_line import MessageLine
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
    from solitaire_qt.ui.panels.coach.coach import Coach
    from solitaire_qt.ui.panels.review.panel import ReviewPanel
    from solitaire_qt.ui.panels.study.tutor import Tutor
    from solitaire_qt.ui.shell.import_export import ImportExport
    from solitaire_qt.ui.shell.notices.guided_game import GuidedGame

LULL_MS = 4000  # with no move for so long, the coach turns to past games


class Program(QObject):
    def __init__(self, opening: Opening) -> None:
        super().__init__()
        self._opening = opening
        self.stores, self.session, self.window = opening.stores, opening.session, opening.window
        self.preferences = self.stores.preferences
        self.changed = opening.changed
        self.has_started = False
        self.is_hinting = False
        self._is_closed = False
        self._is_studying = self._is_tutoring = False
        self._lull = QTimer(self, singleShot=True, interval=LULL_MS)
        self._lull.timeout.connect(lambda: self.tutor.work())
        self._language = self.preferences.values.language

        theme.apply(self.window)
        self.window.furnish(Header(self.session), MessageLine())
        log = self.stores.profile.state / "errors.log"
        self.error_reports = ErrorReports(self.window, self.session, log)
        self.panels = SidePanels(self.window, self.session, self.preferences)
        self.menus = Menus(self.window)
        self.notices = Notices(self.session, self.window, self.menus.buttons, self._describe_win)
        self.standing = Standing(self.session, self.stores, self.window.header)
        self._deal_search = DealSearch(self.notices, lambda: self.coach.finder)
        self.dealer = Dealer(self.session, self.preferences, self._deal_search)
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
        self._opening.refused.connect(self._on_refusal)
        self._opening.lost.connect(self._on_loss)
        self._opening.streak_ended.connect(self.notices.tell_streak_end)
        self.stores.profile.troubled.connect(self.error_reports.report_trouble)
        self.preferences.changed.connect(self._apply_preferences)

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

    # These are loaded and connected on first use.

    @cached_property
    def coach(self) -> "Coach":
        from solitaire_qt.ui.panels.coach.coach import Coach

        coach = Coach(self.session, self.window.view.marks, self.window.messages, self.stores)
        for widget in (coach.demonstration.controls, coach.mark.longer, coach.mark):
            self.window.statusBar().addPermanentWidget(widget)
        coach.agenda.set_paused(not self.window.is_showing)
        self.window.showing_changed.connect(
            lambda: coach.agenda.set_paused(not self.window.is_showing)
        )
        self.changed.connect(coach.on_change)
        self.preferences.changed.connect(coach.mark.refresh)
        self.notices.paused.connect(coach.interrupt)
        self.window.view.escaped.connect(coach.interrupt)
        self.window.closing.connect(coach.close)
        coach.hinter.changed.connect(self._on_hinting)
        coach.mark.clicked.connect(self.toggle_review)
        coach.rewinder.review_wanted.connect(self._open_review)
        return coach

    @cached_property
    def review(self) -> "ReviewPanel":
        from solitaire_qt.ui.panels.review.panel import ReviewPanel

        coach, marks = self.coach, self.window.view.marks
        panel = ReviewPanel(self.session, coach.judge, coach.hinter, marks, self.preferences)
        panel.lesson_wanted.connect(lambda moment, line: self.tutor.teach(moment, line))
        self.changed.connect(panel.on_change)
        self.coach.learned.connect(panel.refresh)
        panel.studied.connect(self._on_studying)
        panel.unwanted.connect(self.toggle_review)
        return panel

    @cached_property
    def tutor(self) -> "Tutor":
        from solitaire_qt.ui.panels.study.tutor import Tutor

        tutor = Tutor(self.window, self.session, self.coach.judge, self.stores)
        self.changed.connect(tutor.on_change)
        self.window.closing.connect(tutor.close)
        tutor.studied.connect(self._on_tutoring)
        return tutor

    @cached_property
    def import_export(self) -> "ImportExport":
        from solitaire_qt.ui.shell.import_export import ImportExport

        return ImportExport(self.window, self.notices, self.session, self.dealer)

    @cached_property
    def guided_game(self) -> "GuidedGame":
        from solitaire_qt.ui.shell.notices.guided_game import GuidedGame

        guided = GuidedGame(
            self.session,
            self.dealer,
            self._deal_search,
            self.coach.agenda,
            self.window,
            self.stores,
        )
        self.changed.connect(guided.panel.on_change)
        self.preferences.changed.connect(guided.panel.retranslate)
        guided.panel.toggled.connect(self._on_guide_toggled)
        self.panels.guide_closed.connect(guided.panel.leave)
        return guided

    @property
    def is_guiding(self) -> bool:
        return self.panels.guide is not None

    @property
    def may_hint(self) -> bool:
        return self.session.allows_help and not self.is_guiding

    @property
    def may_look_back(self) -> bool:
        """With no help, the review waits until the game is over."""
        return self.session.allows_help or self.notices.is_dead_end

    def toggle_review(self) -> None:
        if self.review.isVisible() or self.coach.judge.can_review:
            self.notices.make_way()
            self.coach.hinter.dismiss()
            self.panels.toggle(self.review)
        else:
            self.window.messages.say(tr("This game is too long to review."))

    def _open_review(self) -> None:
        if not self.review.isVisible():
            self.toggle_review()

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
        self.coach.start()
        self.standing.start(self.coach.appraiser)
        self.coach.appraised.connect(self.standing.show)
        self._lull.start()
        self._apply_preferences()
        if self._opening.random_round:
            self.dealer.redeal_if_unproved(self._opening.random_round)
        self._offer_guide()
        if self.stores.saves.is_second_copy:
            self.window.messages.warn(tr("Another copy is running. This one keeps its own games."))
        self.error_reports.check_own_art(self.preferences.values)
        self._rescue.offer_left_game()

    def _on_change(self, change: Change) -> None:
        self._lull.start()
        if change.is_new_round and self.has_started:
            self.preferences.update(last_game=self.session.game.rules.game)
            self.dealer.prepare_next()
            self._offer_guide()
        if change.is_new_round:
            self._withdraw_help()

    def _update_standing(self, change: Change) -> None:
        if change.is_new_round:
            self.standing.update()
        elif change is Change.WON:
            self.standing.recount()

    def _describe_win(self) -> tuple[str, Buttons]:
        from solitaire_qt.ui.shell.notices.win import win_notice

        return win_notice(self.session.round, self.standing, self.stores)

    def _offer_guide(self) -> None:
        if self.session.game.rules.game not in self.preferences.values.guides_offered.split():
            self.guided_game.offer()

    def _on_guide_toggled(self) -> None:
        panel = self.guided_game.panel
        self.panels.guide = panel if panel.is_running else None
        self.panels.refresh()
        self.menus.refresh()

    def _withdraw_help(self) -> None:
        if self.has_started and not self.session.allows_help:
            self.coach.stop_helping()
            if self.review.isVisible():
                self.panels.toggle(self.review)

    def _on_refusal(self, refusal: Refusal) -> None:
        name = wording.short_names(self.preferences.values.russian_indices)
        advice = option_that_allows(refusal.reason, self.session.game.rules)
        self.window.messages.say(f"{refusal.sentence(tr, name)} {advice}".rstrip())

    def _on_loss(self, round_: Round) -> None:
        self.coach.left_deals.add(round_)
        if self.coach.judge.ledger.has_loss:
            self.tutor.hand_over(round_)

    def _on_studying(self, is_studying: bool) -> None:
        self._is_studying = is_studying
        self._tell_clock()

    def _on_tutoring(self, is_tutoring: bool) -> None:
        self._is_tutoring = is_tutoring
        self._lull.start()
        self._tell_clock()

    def _on_hinting(self, is_hinting: bool) -> None:
        self.is_hinting = is_hinting
        if is_hinting:
            self.notices.make_way()
        self.menus.refresh()

    def _tell_clock(self) -> None:
        is_resting = self.notices.is_paused or self.notices.is_dead_end or self._is_studying
        is_resting |= self._is_tutoring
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
            self._withdraw_help()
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
        self._lull.stop()
        self.window.view.let_go()
        self._sounds.set_on(False)
        self.session.set_showing(False)
        self.session.save()
        self.preferences.update(geometry=self.window.geometry_text)
        self.stores.close()
