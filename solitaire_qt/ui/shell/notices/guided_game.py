"""Offers the guided game, and starts it."""

from functools import partial

from solitaire_qt.coach.guide.course import GuidedDeal
from solitaire_qt.coach.worker.queue import RequestQueue
from solitaire_qt.engine import Rules
from solitaire_qt.play.dealer import Dealer
from solitaire_qt.play.session import Session
from solitaire_qt.storage.stores import Stores
from solitaire_qt.ui.panels.guide.panel import GuidePanel
from solitaire_qt.ui.shell.notices.deal_search import DealSearch
from solitaire_qt.ui.shell.window import MainWindow
from solitaire_qt.ui.text import wording
from solitaire_qt.ui.text.language import tr


class GuidedGame:
    def __init__(
        self,
        session: Session,
        dealer: Dealer,
        search: DealSearch,
        queue: RequestQueue,
        window: MainWindow,
        stores: Stores,
    ) -> None:
        self.panel = GuidePanel(session, queue, window.view.marks, stores.preferences)
        window.statusBar().insertPermanentWidget(1, self.panel.leave_button)
        self._session = session
        self._dealer = dealer
        self._search = search
        self._messages = window.messages
        self._stores = stores
        self._offer_text = ""
        self.panel.left.connect(
            lambda: self._messages.say(tr("This game does not count in the statistics."))
        )

    def offer(self) -> None:
        """Once for each game, and not to somebody who has played it."""
        round_, preferences = self._session.round, self._stores.preferences
        rules = round_.game.rules
        if not round_.counts or self._messages.text():
            return
        offered = f"{preferences.values.guides_offered} {rules.game}"
        preferences.update(guides_offered=offered.strip())
        if not (round_.has_moved or self._stores.results.under(rules)):
            self._say_offer()

    def restate_offer(self, message: str) -> None:
        """If that message, which a change of language has wiped, was the offer."""
        if message and message == self._offer_text:
            self._say_offer()

    def _say_offer(self) -> None:
        self._offer_text = tr(
            "New to {game}? A guided game teaches the rules as you play.",
            game=wording.game_name(self._session.game.rules.game),
        )
        buttons = {tr("Teach Me"): self.start, tr("No, Thanks"): self._messages.clear_message}
        self._messages.say(self._offer_text, buttons)

    def start(self) -> None:
        rules = self._session.game.rules
        self._messages.clear_message()
        self._search.find_guided(rules, self._session.automatic, partial(self._begin, rules))

    def _begin(self, rules: Rules, found: GuidedDeal) -> None:
        self._dealer.start_guided(rules, found.number)
        self.panel.begin(found.plan)
