"""Gets a proved deal for the dealer, with a banner if the player has to wait for it."""

from collections.abc import Callable
from typing import TYPE_CHECKING, TypeVar

from solitaire_qt.coach.deals.grades import DealWish
from solitaire_qt.engine import Rules
from solitaire_qt.ui.shell.notices.banners import Notices
from solitaire_qt.ui.text.language import tr
from solitaire_qt.ui.text.wording import failure_note

if TYPE_CHECKING:
    from solitaire_qt.coach.guide.course import GuidedDeal
    from solitaire_qt.play.coaching.deals import DealFinder, SearchProgress

_Found = TypeVar("_Found")


class DealSearch:
    def __init__(self, notices: Notices, finder: Callable[[], "DealFinder"]) -> None:
        """`finder` is a function so that the coach need not be loaded before it is wanted."""
        self._notices = notices
        self._finder = finder
        self._is_looking = False

    def prepare(self, wish: DealWish | None) -> None:
        if not self._is_looking:
            self._finder().prepare(wish)

    def find(self, wish: DealWish, then: Callable[[int | None], None]) -> None:
        if number := self._finder().take(wish):
            then(number)
        elif not self._is_looking:
            self._look(wish, then)

    def find_daily(self, rules: Rules, day: str, then: Callable[[int], None]) -> None:
        on_reply = self._wait(tr("Finding the deal of the day"), then)
        self._finder().find_daily(rules, day, on_reply, self._tell_failure)

    def find_guided(
        self, rules: Rules, automatic: bool, then: Callable[["GuidedDeal"], None]
    ) -> None:
        on_reply = self._wait(tr("Choosing a deal to learn on"), then)
        self._finder().find_guided(rules, automatic, on_reply, self._tell_failure)

    def _wait(self, title: str, then: Callable[[_Found], None]) -> Callable[[_Found | None], None]:
        """Show a banner, and return the function that takes the search's reply."""

        def finish(found: _Found | None) -> None:
            self.stop()
            if found is None:
                self._notices.show(tr("No winnable deal was found"), "", self._cancel_button())
            else:
                then(found)

        self._notices.show(title, "", self._cancel_button(), is_busy=True)
        self._is_looking = True
        return finish

    def _tell_failure(self) -> None:
        self._notices.show(tr("The search failed"), failure_note(), self._cancel_button())

    def _cancel_button(self) -> dict[str, Callable[[], object]]:
        return {tr("Cancel"): self._notices.show_state}

    def stop(self) -> None:
        if self._is_looking:
            self._is_looking = False
            self._finder().cancel()

    def _look(self, wish: DealWish, then: Callable[[int | None], None]) -> None:
        def finish(number: int | None = None) -> None:
            self.stop()
            then(number)

        def show_tried(count: int) -> None:
            banner.set_text(tr("Deals tried: {count}", count=count))

        def follow(progress: "SearchProgress") -> None:
            if progress.deal is not None:
                finish(progress.deal)
            elif progress.has_failed:
                again = {tr("Keep Looking"): lambda: self._look(wish, then), **buttons}
                self._notices.show(tr("The search failed"), failure_note(), again)
            elif progress.is_over:
                text = tr(
                    "Deals tried: {count}. With these rules hardly any can be won.",
                    count=progress.deals_tried,
                )
                title = tr("No winnable deal was found")
                if wish.kind.grade:
                    title = tr("No deal of that difficulty was found")
                    text = tr("Deals tried: {count}", count=progress.deals_tried)
                self._notices.show(
                    title,
                    text,
                    {tr("Keep Looking"): lambda: self._look(wish, then), **buttons},
                )
            else:
                show_tried(progress.deals_tried)

        buttons = {tr("Cancel"): self._notices.show_state, tr("Take Any Deal"): finish}
        is_graded = wish.kind.grade is not None
        title = (
            tr("Looking for a deal of that difficulty")
            if is_graded
            else tr("Looking for a winnable deal")
        )
        banner = self._notices.show(title, "", buttons, is_busy=True)
        self._is_looking = True
        show_tried(0)
        self._finder().find(wish, follow)
