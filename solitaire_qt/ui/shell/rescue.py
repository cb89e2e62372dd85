"""Games that would otherwise be lost: unsaved at quitting, or left in another copy."""

from collections.abc import Callable
from typing import TYPE_CHECKING

from solitaire_qt.play.round import Round
from solitaire_qt.play.session import Change, Session
from solitaire_qt.storage.saves import LeftGame
from solitaire_qt.storage.stores import Stores
from solitaire_qt.ui.shell.notices.banners import Notices
from solitaire_qt.ui.shell.window import MainWindow
from solitaire_qt.ui.text import wording
from solitaire_qt.ui.text.language import tr

if TYPE_CHECKING:
    from solitaire_qt.ui.shell.import_export import ImportExport


class Rescue:
    def __init__(
        self,
        window: MainWindow,
        notices: Notices,
        session: Session,
        stores: Stores,
        files: Callable[[], "ImportExport"],
    ) -> None:
        """`files` is a function so that the dialogs need not be loaded before they are wanted."""
        self._window = window
        self._notices = notices
        self._session = session
        self._stores = stores
        self._files = files

    def may_quit(self) -> bool:
        """Whether nothing would be lost by quitting now. If something would, ask the player."""
        self._stores.flush()
        rounds = self._stores.saves.unsaved_rounds()
        if not (rounds or self._stores.has_unsaved_work):
            return True
        self._warn_of(rounds)
        return False

    def offer_left_game(self) -> None:
        if left := self._stores.saves.find_left_game():
            buttons = {
                tr("Continue It"): lambda: self._continue(left),
                tr("Not Now"): self._notices.show_state,
                tr("Forget It"): lambda: self._put_away(left),
            }
            title, text = (
                tr("A game was left in another window"),
                wording.game_title(left.round.game),
            )
            self._notices.show_below(title, text, buttons)

    def _warn_of(self, rounds: list[Round]) -> None:
        from solitaire_qt.ui.dialogs.prompts import ask

        def go_on() -> None:
            if rounds[1:]:
                self._warn_of(rounds[1:])
            else:
                self._window.close_regardless()

        answers: dict[str, Callable[[], object]] = {}
        text = tr(
            "Your latest results or settings could not be saved, and will be lost if you quit."
        )
        if rounds:
            game = rounds[0].game
            answers[tr("Save As…")] = lambda: self._files().save_as(game, then=go_on)
            text = tr(
                "Your game could not be saved, and will be lost if you quit: {title}.",
                title=wording.game_title(game),
            )
        ask(self._window, text, answers | {tr("Quit Anyway"): self._window.close_regardless})

    def _continue(self, left: LeftGame) -> None:
        from solitaire_qt.ui.shell.import_export import ask_before_replacing

        def put_on_table() -> None:
            self._session.replace(left.round, Change.RESUMED)
            if left.round not in self._stores.saves.unsaved_rounds():
                self._put_away(left)

        ask_before_replacing(self._window, self._session, left.round.game_key, put_on_table)

    def _put_away(self, left: LeftGame) -> None:
        self._notices.show_state()
        if self._stores.saves.put_away(left):
            self.offer_left_game()
