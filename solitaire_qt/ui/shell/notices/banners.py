"""The banner: a win, a loss, an offer to finish, a pause or a wait. One at a time."""

from collections.abc import Callable, Iterator

from PySide6.QtCore import QElapsedTimer, QObject, QTimer, Signal

from solitaire_qt.engine.assist.ending import Loss, finishing_moves, search_for_loss
from solitaire_qt.play.results import is_loss, result_of
from solitaire_qt.play.round import Round
from solitaire_qt.play.session import Session
from solitaire_qt.stats.account import Account
from solitaire_qt.ui.shell.window import MainWindow
from solitaire_qt.ui.table.banner import Banner, Buttons, LowBanner
from solitaire_qt.ui.text import wording
from solitaire_qt.ui.text.language import tr, trn

_SLICE_MS = 3
_FIRST_SLICE_AFTER_MS = 40


class Notices(QObject):
    cleared = Signal()
    dead_end_changed = Signal()
    loss_shown = Signal()
    paused = Signal(bool)
    streak_ended = Signal()

    def __init__(
        self,
        session: Session,
        account: Account,
        window: MainWindow,
        buttons: Callable[..., Buttons],
        describe_win: Callable[[], tuple[str, Buttons]],
        is_deal_winnable: Callable[[], bool],
    ) -> None:
        """`buttons` gives the toolbar's commands of the names that it is passed.

        `is_deal_winnable` says whether that has been proved of the deal on the table.
        """
        super().__init__(window)
        self.banner: Banner | None = None
        self.is_paused = False
        self.is_dead_end = False  # it stays so when the banner is put away
        self._is_under_review = False  # the review then tells how it ended, and needs the room
        self._session = session
        self._account = account
        self._lost: Round | None = None  # the last round given up, until its deal is judged
        self._view = window.view
        self._messages = window.messages
        self._buttons = buttons
        self._describe_win = describe_win
        self._is_deal_winnable = is_deal_winnable
        self._search: Iterator[Loss | None] = iter(())
        self._timer = QTimer(self, singleShot=True)
        self._timer.timeout.connect(self._search_a_little)
        self._celebration = self._view.controls.celebration
        self._celebration.made_way.connect(self._uncover)

    @property
    def is_searching(self) -> bool:
        return self._timer.isActive()

    def show(self, title: str, text: str, buttons: Buttons, *, is_busy: bool = False) -> Banner:
        """In the middle of the table. The first button stands out."""
        self.clear()
        self.banner = Banner(self._view, title, text, buttons, is_busy=is_busy)
        return self.banner

    def show_below(self, title: str, text: str, buttons: Buttons) -> Banner:
        """In the coach's place, where it hides no card."""
        self.clear()
        self.banner = LowBanner(self._messages, title, text, buttons)
        self._messages.hold(self.banner)
        return self.banner

    def show_state(self) -> None:
        """Whatever the game itself calls for, which is mostly nothing."""
        self.clear()
        self._note_dead_end(False)
        if self._session.position.is_won:
            self._show_win()
        else:
            self._search = self._look_for_the_end()
            self._timer.start(_FIRST_SLICE_AFTER_MS)

    def toggle_pause(self) -> None:
        """A pause lasts as long as its banner."""
        if self.is_paused:
            self.show_state()
        else:
            self.show(tr("Paused"), tr("The clock has stopped."), {tr("Resume"): self.toggle_pause})
            self.is_paused = True
            self.paused.emit(True)

    def clear(self) -> None:
        self._timer.stop()
        if self.is_paused:
            self.is_paused = False
            self.paused.emit(False)
        if self.banner:
            if self.banner.isAncestorOf(self._view.window().focusWidget()):
                self._view.setFocus()
            self.banner.hide()
            self.banner.deleteLater()
            self.banner = None
            self._messages.hold(None)
            self.cleared.emit()

    def on_loss(self, round_: Round) -> None:
        self._lost = round_
        self.check_streak()

    def check_streak(self) -> None:
        """Say that the last loss ended a streak, once the solver has judged its deal."""
        if self._lost:
            QTimer.singleShot(0, self, self._tell_streak_end)  # after the new deal has been laid

    def make_way(self) -> None:
        """For a hint or the review, which offer what the notice of a loss does."""
        if self._shows_loss:
            self.clear()

    def set_under_review(self, is_under_review: bool) -> None:
        """The notice of a win goes while the review is being read, and comes back after it."""
        has_ended = self._is_under_review and not is_under_review
        self._is_under_review = is_under_review
        if self._session.position.is_won and not self.is_paused:
            if is_under_review:
                self.clear()
            elif has_ended and self.banner is None:
                self._show_win()

    def finish(self) -> None:
        """Play the rest of the game as one action, if no decision is left in it."""
        if moves := finishing_moves(self._session.position, self._session.game.seen):
            self._session.play(moves)

    def show_hopeless(self, buttons: Buttons) -> None:
        """Replace the notice of a loss, now that it is known that the deal could not be won."""
        if self.banner and self._shows_loss:
            text = tr("This deal could not be won, however it was played.")
            if self._streak_at_stake:
                text += " " + tr("Your streak is safe.")
            self.show_below(self.banner.title.text(), text, {**buttons, **self._buttons("review")})

    def place(self) -> None:
        if self.banner:
            self.banner.place()

    @property
    def _shows_loss(self) -> bool:
        return self.is_dead_end and isinstance(self.banner, LowBanner)

    @property
    def _streak_at_stake(self) -> int:
        round_, game = self._session.round, self._session.game
        return self._account.streak_at_stake(game.rules, game.deal or 0) if is_loss(round_) else 0

    def _look_for_the_end(self) -> Iterator[Loss | None]:
        position, seen = self._session.position, self._session.game.seen
        if not finishing_moves(position, seen):
            yield from search_for_loss(position, seen)
        elif not self._is_under_review:
            text = tr("The rest is routine, and can be played for you.")
            self.show_below(tr("As good as won"), text, {tr("Finish"): self.finish})

    def _tell_streak_end(self) -> None:
        if self._lost is None:
            return
        wins = self._account.streak_ended_by(self._lost.id, self._lost.game.rules)
        if wins is None:
            return
        self._lost = None
        if wins and self._session.can_take_back:
            self.streak_ended.emit()
            loss = trn(
                "That loss ended your streak of %n win.",
                "That loss ended your streak of %n wins.",
                wins,
            )
            if wins == 1:
                loss = tr("The game that you left counts as a loss.")
            rescue = tr("Undo brings the game back, until you move in this deal.")
            self._messages.say(f"{loss} {rescue}")

    def _search_a_little(self) -> None:
        stopwatch = QElapsedTimer()
        stopwatch.start()
        for loss in self._search:
            if loss:
                self._show_loss(loss)
                return
            if stopwatch.hasExpired(_SLICE_MS):
                self._timer.start(1)
                return

    def _note_dead_end(self, is_dead_end: bool) -> None:
        if is_dead_end != self.is_dead_end:
            self.is_dead_end = is_dead_end
            self.dead_end_changed.emit()

    def _show_win(self) -> None:
        deals = ("new", "next") if self._session.round.counts else ("new",)
        buttons = self._buttons(*deals, "review", "undo")
        if self._session.round.has_won:
            text, own_buttons = self._describe_win()
            banner = self.show(tr("You won!"), text, {**own_buttons, **buttons})
        else:
            moves = wording.moves_text(self._session.game.move_count)
            text = tr("{moves}. This is not counted as your win.", moves=moves)
            round_, game = self._session.round, self._session.game
            if result_of(round_) and self._account.streak_at_stake(game.rules, game.deal or 0):
                text += "\n" + tr("Your streak stays as it was, but a streak without help ends.")
            banner = self.show(tr("Solved"), text, buttons)
        banner.setHidden(self._celebration.wants_the_table)

    def _uncover(self) -> None:
        if self.banner:
            self.banner.show()
            self.banner.place()

    def _show_loss(self, loss: Loss) -> None:
        title = tr("No moves left") if loss is Loss.NO_MOVES else tr("No way forward")
        text = tr("This game is lost as it stands.")
        if loss is Loss.CIRCLES:
            text = tr("Moves remain, but no more cards can go up.")
        if (streak := self._streak_at_stake) > 1:
            text += " " + self._stake_text(streak)
        self._note_dead_end(True)
        if not self._is_under_review:
            self.show_below(
                title, text, self._buttons("rewind", "review", "undo", "restart", "new")
            )
            self.loss_shown.emit()

    def _stake_text(self, streak: int) -> str:
        if not self._is_deal_winnable():
            return trn(
                "If this deal can be won at all, your streak of %n win is at stake.",
                "If this deal can be won at all, your streak of %n wins is at stake.",
                streak,
            )
        if self._session.allows_undo:
            return trn(
                "The deal can be won: go back and win it to keep your streak of %n win.",
                "The deal can be won: go back and win it to keep your streak of %n wins.",
                streak,
            )
        return trn(
            "With no undo, that ends your streak of %n win.",
            "With no undo, that ends your streak of %n wins.",
            streak,
        )
