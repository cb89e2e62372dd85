"""Chooses what goes on the table next."""

from collections.abc import Callable, Container
from datetime import date
from itertools import count
from typing import Protocol

from solitaire_qt.coach.deals.grades import DealKind, DealWish
from solitaire_qt.engine import Game, Rules, rules_for
from solitaire_qt.engine.dealing import LAST_DEAL, random_deal
from solitaire_qt.engine.games import GAMES, rule_set_key
from solitaire_qt.play.round import Round
from solitaire_qt.play.session import Change, Session


class Options(Protocol):
    """What the player has chosen for each game's next deal.

    A game is named as the command line names it, or, if it is the player's own, by `rule_set_key`.
    """

    def rules(self, game: str) -> Rules: ...

    def set_rules(self, rules: Rules) -> None: ...

    def deal_kind(self, game: str) -> DealKind: ...

    def own_games(self) -> Container[str]: ...

    def name_rules(self, rules: Rules, name: str) -> None: ...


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


def new_round(rules: Rules, number: int | None = None, game: str = "") -> Round:
    is_own = game == rule_set_key(rules)
    return Round(game=Game.dealt(rules, number or random_deal()), is_own_game=is_own)


class Dealer:
    """Starts new rounds in the session, under the rules that the player has chosen."""

    def __init__(self, session: Session, options: Options, winnable: WinnableDeals) -> None:
        self._session = session
        self._options = options
        self._winnable = winnable

    @property
    def _game(self) -> str:
        return self._session.round.game_key

    def start(self, rules: Rules, number: int | None = None, game: str = "") -> None:
        """Deal in that game: by default the player's own of these rules, if there is one."""
        round_ = new_round(rules, number, game or self._game_of(rules))
        self._session.replace(round_, Change.DEALT)

    def new_deal(self, game: str = "") -> None:
        game = game or self._game
        rules = self._options.rules(game)
        if wish := self._wish(game):
            self._winnable.find(wish, lambda number: self.start(rules, number, game))
        else:
            self.start(rules, None, game)

    def start_number(self, number: int) -> None:
        self.start(self._options.rules(self._game), number, self._game)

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
        if saved and saved.day == name and saved.is_unfinished:
            self.switch_to(game)
        else:
            self._winnable.find_daily(rules, name, start)

    def start_guided(self, rules: Rules, number: int) -> None:
        """Deal a guided game, which counts as neither a win nor a loss."""
        round_ = new_round(rules, number, self._game)
        round_.is_guided = True
        self._session.replace(round_, Change.DEALT)

    def switch_to(self, game: str) -> None:
        """Go to another game: to its round in progress, or else to a new deal."""
        if game != self._game and not self._session.resume(game):
            self.new_deal(game)

    def choose(self, game: str, rules: Rules) -> None:
        """Go to a game, with these rules from now on. If they are new, deal under them."""
        needs_deal = self.needs_new_deal(game, rules)
        if game in GAMES:
            self._options.set_rules(rules)
        if needs_deal:
            self.new_deal(game)
        else:
            self.switch_to(game)

    def needs_new_deal(self, game: str, rules: Rules) -> bool:
        saved = self._session.round_of(game)
        return rules != self._options.rules(game) and not (saved and saved.game.rules == rules)

    def name_game(self, rules: Rules, name: str) -> None:
        """Make these rules one of the player's own games, rename it, or with no name delete it.

        A new game takes the rules away from the game in which they were set, with its round.
        """
        key = rule_set_key(rules)
        is_new = key not in self._options.own_games()
        self._options.name_rules(rules, name)
        if not name and self._game == key:
            self.switch_to(rules.game)
        elif name and is_new:
            if self._options.rules(rules.game) == rules:
                self._options.set_rules(GAMES[rules.game])
            if self._game == rules.game and self._session.game.rules == rules:
                self._session.make_own_game(new_round(self._options.rules(rules.game)))

    def deal_in_place_of_opened(self) -> None:
        """Put a new deal where an opened round was, once that has gone to the analysis board."""
        fresh = new_round(self._options.rules(self._game))
        self._session.discard_for(fresh)

    def redeal_if_unproved(self, random_round: Round) -> None:
        """Replace the first deal if it is untouched and the player wants only winnable ones.

        The program opens on a random deal, so as not to wait for the solver.
        """
        is_untouched = random_round is self._session.round and not random_round.has_moved
        if is_untouched and self._wish(self._game):
            self.new_deal()

    def prepare_next(self) -> None:
        self._winnable.prepare(self._wish(self._game))

    def _game_of(self, rules: Rules) -> str:
        key = rule_set_key(rules)
        return key if key in self._options.own_games() else rules.game

    def _wish(self, game: str) -> DealWish | None:
        """What the game's next deal must be like. None if any deal will do."""
        kind = self._options.deal_kind(game)
        return None if kind is DealKind.ANY else DealWish(self._options.rules(game), kind)
