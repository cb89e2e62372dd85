"""Connects the coach, the review, the board and the guide. Each loads on first use."""

from collections.abc import Sequence
from functools import cached_property, partial
from typing import TYPE_CHECKING

from PySide6.QtCore import QObject, QTimer, Signal, SignalInstance

from solitaire_qt.coach.deals.grades import DealKind
from solitaire_qt.engine import Game
from solitaire_qt.engine.errors import InputMessage
from solitaire_qt.play.dealer import Dealer
from solitaire_qt.play.round import Round
from solitaire_qt.play.session import Change, Session
from solitaire_qt.storage.stores import Stores
from solitaire_qt.ui.shell.notices.banners import Notices
from solitaire_qt.ui.shell.notices.deal_search import DealSearch
from solitaire_qt.ui.shell.side_panels import SidePanels
from solitaire_qt.ui.shell.window import MainWindow
from solitaire_qt.ui.table.banner import Buttons
from solitaire_qt.ui.text.language import tr

if TYPE_CHECKING:
    from solitaire_qt.coach.review.findings import Moment
    from solitaire_qt.ui.panels.review.panel import ReviewPanel
    from solitaire_qt.ui.shell.boards import Boards
    from solitaire_qt.ui.shell.coach import Coach
    from solitaire_qt.ui.shell.notices.guided_game import GuidedGame

LULL_MS = 4000  # with no move for so long, the coach turns to past games and puzzles
_SOONER = 8  # times, before the first move of a deal: the player may go straight to Practice


class Coaching(QObject):
    switched = Signal()  # a hint, a review, a board or the guide has begun or ended

    def __init__(
        self,
        session: Session,
        window: MainWindow,
        stores: Stores,
        changed: SignalInstance,
        notices: Notices,
        panels: SidePanels,
        dealer: Dealer,
        deal_search: DealSearch,
    ) -> None:
        super().__init__()
        self._session, self._window, self._stores = session, window, stores
        self._preferences, self._changed = stores.preferences, changed
        self._notices, self._panels = notices, panels
        self._dealer, self._deal_search = dealer, deal_search
        self.is_hinting = False
        self._has_started = self._is_reading = self._has_board = self._is_editing = False
        self._lull = QTimer(self, singleShot=True)
        self._lull.timeout.connect(lambda: self.boards.work())

    def start(self) -> None:
        self._has_started = True
        self.coach.start()
        self._move_opened_round()
        self._lull.start(LULL_MS // _SOONER)

    def stop(self) -> None:
        self._has_started = False
        self._lull.stop()
        if self._has_board:
            self.boards.close()  # while the stores are still open

    def on_change(self, change: Change) -> None:
        is_fresh = change.is_new_round and self._has_started
        self._lull.start(LULL_MS // _SOONER if is_fresh else LULL_MS)
        if is_fresh:
            self.offer_guide()
            self.withdraw_help()
            QTimer.singleShot(0, self, self._move_opened_round)

    @cached_property
    def coach(self) -> "Coach":
        from solitaire_qt.ui.shell.coach import Coach

        coach = Coach(self._session, self._window, self._stores)
        self._changed.connect(coach.on_change)
        self._notices.paused.connect(coach.interrupt)
        self._window.view.escaped.connect(coach.interrupt)
        self._window.closing.connect(coach.close)
        self._notices.loss_shown.connect(self._check_deal)
        coach.hint.after_hopeless = self._after_hopeless
        coach.hint.changed.connect(self._on_hinting)
        coach.hint.review_wanted.connect(self._open_review)
        for mark in (coach.mark, coach.chance):
            mark.clicked.connect(self.toggle_review)
        return coach

    @cached_property
    def review(self) -> "ReviewPanel":
        from solitaire_qt.ui.panels.review.panel import ReviewPanel

        panel = ReviewPanel(self._session, self.coach, self._window.view.marks, self._preferences)
        panel.retry_wanted.connect(self._try_again)
        panel.way_wanted.connect(lambda game: self.boards.show_way(game))
        self._changed.connect(panel.on_change)
        panel.reading_changed.connect(self._on_reading)
        panel.unwanted.connect(self.toggle_review)
        return panel

    @cached_property
    def boards(self) -> "Boards":
        from solitaire_qt.ui.shell.boards import Boards

        boards = Boards(
            self._window, self._session, self.coach.queue, self._stores, self.deal_number
        )
        self._changed.connect(boards.on_change)
        self._window.closing.connect(boards.close)
        self._window.showing_changed.connect(self._keep_worker_for_board)
        boards.toggled.connect(self._on_board_toggled)
        boards.analyses.editing_changed.connect(self._on_editing)
        return boards

    @cached_property
    def guided_game(self) -> "GuidedGame":
        from solitaire_qt.ui.shell.notices.guided_game import GuidedGame

        guided = GuidedGame(
            self._session,
            self._dealer,
            self._deal_search,
            self.coach.queue,
            self._window,
            self._stores,
        )
        self._changed.connect(guided.panel.on_change)
        self._preferences.changed.connect(guided.panel.retranslate)
        guided.panel.toggled.connect(self._on_guide_toggled)
        self._panels.guide_closed.connect(guided.panel.leave)
        return guided

    @property
    def is_teaching(self) -> bool:
        return self._is_reading or self._has_board or self._is_editing

    @property
    def is_guiding(self) -> bool:
        return self._panels.guide is not None

    @property
    def may_hint(self) -> bool:
        return self._session.allows_help and not self.is_guiding

    @property
    def may_look_back(self) -> bool:
        """With no help, the review waits until the game is over."""
        return self._session.allows_help or self._notices.is_dead_end

    def receive(self, game: Game, warnings: Sequence[InputMessage] = ()) -> None:
        """Put a game that was opened, pasted or dropped on the analysis board."""
        self.boards.analyses.receive(self._window, game, warnings)

    def deal_number(self, number: int) -> None:
        """Deal a number that was pasted by itself, on the table and not on the board."""
        from solitaire_qt.ui.shell.import_export import ask_before_replacing

        if self._has_board and self.boards.board:
            self.boards.board.reject()
        deal = partial(self._dealer.start_number, number)
        ask_before_replacing(self._window, self._session, self._session.round.game_key, deal)

    def reopen_board(self) -> None:
        """Bring the board back, if it was open when the program last ended."""
        if not self._has_board and any(each.is_open for each in self._stores.analyses.all()[:1]):
            self.boards.analyses.reopen_latest(self._window)

    def _move_opened_round(self) -> None:
        """The first release played an opened record on the table. Now it goes to the board."""
        replaced = self._session.replaced_round  # a deal may have been asked for before it showed
        if replaced and replaced.was_opened:
            self.boards.analyses.adopt(self._window, replaced.game)
            self._session.discard_replaced()
            self.switched.emit()
        if self._session.round.was_opened:
            self.boards.analyses.adopt(self._window, self._session.game)
            self._dealer.deal_in_place_of_opened()

    def _keep_worker_for_board(self) -> None:
        """Some systems call the window out of sight when the board covers it."""
        if self._has_board:
            self.coach.queue.set_paused(self._window.isMinimized())

    def toggle_review(self) -> None:
        if self.review.isVisible() or self.review.live.can_open:
            self._notices.make_way()
            self.coach.hint.dismiss()
            self._panels.toggle(self.review)
        else:
            self._window.messages.say(tr("This game is too long to review."))

    def _check_deal(self) -> None:
        self.coach.verdict.check_deal(lambda: self._notices.show_hopeless(self._after_hopeless()))

    def _after_hopeless(self) -> Buttons:
        """New Deal, and for a player who takes any deal, the offer of winnable ones."""
        game = self._session.round.game_key

        def deal_winnable() -> None:
            self._preferences.set_deal_kind(game, DealKind.WINNABLE)
            self._dealer.new_deal()

        takes_any = self._preferences.deal_kind(game) is DealKind.ANY
        offer = {tr("Only Winnable Deals"): deal_winnable} if takes_any else {}
        return {tr("New Deal"): self._dealer.new_deal, **offer}

    def _open_review(self) -> None:
        if not self.review.isVisible():
            self.toggle_review()

    def offer_guide(self) -> None:
        if self._session.game.rules.game not in self._preferences.values.guides_offered.split():
            self.guided_game.offer()

    def _on_guide_toggled(self) -> None:
        panel = self.guided_game.panel
        self._panels.guide = panel if panel.is_running else None
        self._panels.refresh()
        self.switched.emit()

    def withdraw_help(self) -> None:
        if self._has_started and not self._session.allows_help:
            self.coach.stop_helping()
            if self.review.isVisible():
                self._panels.toggle(self.review)

    def on_loss(self, round_: Round) -> None:
        known = self.coach.verdict.known
        self.coach.left_deals.add(round_, known)
        if known.has_loss:
            self.boards.past.note_left(round_, known)

    def _try_again(self, moment: "Moment", shows_line: bool) -> None:
        if puzzle := self.review.live.try_again(moment):
            self.boards.try_again(puzzle, shows_line)

    def _on_reading(self, is_reading: bool) -> None:
        self._is_reading = is_reading
        if self._has_started:
            self._notices.set_under_review(is_reading)
        self.switched.emit()

    def _on_editing(self, is_editing: bool) -> None:
        self._is_editing = is_editing
        self.switched.emit()

    def _on_board_toggled(self, has_board: bool) -> None:
        self._has_board = has_board
        self._lull.start(LULL_MS)
        self.switched.emit()

    def _on_hinting(self, is_hinting: bool) -> None:
        self.is_hinting = is_hinting
        if is_hinting:
            self._notices.make_way()
        self.switched.emit()
