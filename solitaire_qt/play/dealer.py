"""Chooses what goes on the table next."""

from collections.abc import Callable, Container
from datetime import date
from itertools import count
from typing import Protocol

from solitaire_qt.coach.deals.grades import DealKind, DealWish
from solitaire_qt.engine import Game, Rules, rules_for
from solitaire_qt.engine.dealing import LAST_DEAL, random_deal
from solitaire_qt.play.round import Round
from solitaire_qt.play.session import Change, Session


class Options(Protocol):
    """What the player has chosen for each game's next deal."""

    def rules(self, game: str) -> Rules: ...

    def deal_kind(self, game: str) -> DealKind: ...


class WinnableDeals(Protocol):
    """Finds deals that the solver has proved winnable."""

    def prepare(self, wish: DealWish | None) -> None:
        """Get a deal ready in the background; None stops looking."""

    def find(self, wish: DealWish, then: Callable[[int | None], None]) -> None:
        """Call `then` with a deal, or with None if the player settles for any. May never call."""

    def find_daily(self, rules: Rules, day: str, then: Callable[[int], None]) -> None: ...


def daily_rules(own: Rules) -> Rules:
    """The rules of a daily deal: the defaults, with the player's strictness, draw and suits."""
    kept = ("draw", "suits", "redeals") if own.named_redeals else ("draw", "suits")
    return rules_for(own.game, **{name: getattr(own, name) for name in kept if name in own.options})


def new_round(rules: Rules, number: int | None = None) -> Round:
    return Round(game=Game.dealt(rules, number or random_deal()))


class Dealer:
    """Starts new rounds in the session, under the rules that the player has chosen."""

    def __init__(self, session: Session, options: Options, winnable: WinnableDeals) -> None:
        self._session = session
        self._options = options
        self._winnable = winnable

    @property
    def _game(self) -> str:
        return self._session.game.rules.game

    def start(self, rules: Rules, number: int | None = None) -> None:
        self._session.replace(new_round(rules, number), Change.DEALT)

    def new_deal(self, game: str | None = None) -> None:
        rules = self._options.rules(game or self._game)
        if wish := self._wish(rules.game):
            self._winnable.find(wish, lambda number: self.start(rules, number))
        else:
            self.start(rules)

    def start_number(self, number: int) -> None:
        self.start(self._options.rules(self._game), number)

    def start_next_number(self, skipping: Container[int] = ()) -> None:
        """Deal the next number that is not in `skipping`. After the last comes the first."""
        numbers = (before % LAST_DEAL + 1 for before in count(self._session.game.deal or 0))
        self.start_number(next(number for number in numbers if number not in skipping))

    def start_daily(self, game: str, day: date) -> None:
        """Deal that game's deal of that day, or go back to it if it is in progress."""
        rules, name = daily_rules(self._options.rules(game)), day.isoformat()

        def start(number: int) -> None:
            round_ = new_round(rules, number)
            round_.day = name
            self._session.replace(round_, Change.DEALT)

        saved = self._session.round_of(game)
        if saved and saved.day == name and saved.is_in_progress:
            self.switch_to(game)
        else:
            self._winnable.find_daily(rules, name, start)

    def start_guided(self, rules: Rules, number: int) -> None:
        """Deal a guided game, which counts as neither a win nor a loss."""
        round_ = new_round(rules, number)
        round_.was_opened = True
        self._session.replace(round_, Change.DEALT)

    def switch_to(self, game: str) -> None:
        """Go to another game: to its round in progress, or else to a new deal."""
        if game != self._game and not self._session.resume(game):
            self.new_deal(game)

    def open(self, game: Game) -> None:
        """A board or a record. A solution stands at its start, to be stepped through."""
        if game.position.is_won:
            game.go_to(0)
        self._session.replace(Round(game=game, was_opened=True), Change.RESUMED)

    def redeal_if_unproved(self, random_round: Round) -> None:
        """Replace the first deal if it is untouched and the player wants only winnable ones.

        The program opens on a random deal, so as not to wait for the solver.
        """
        is_untouched = random_round is self._session.round and not random_round.has_moved
        if is_untouched and self._wish(self._game):
            self.new_deal()

    def prepare_next(self) -> None:
        self._winnable.prepare(self._wish(self._game))

    def _wish(self, game: str) -> DealWish | None:
        """What the game's next deal must be like. None if any deal will do."""
        kind = self._options.deal_kind(game)
        return None if kind is DealKind.ANY else DealWish(self._options.rules(game), kind)
