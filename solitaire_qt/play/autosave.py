"""Keeps each game's round in progress, and the round that a new deal replaced."""

from functools import reduce
from typing import NamedTuple, Protocol

from solitaire_qt.engine import Game
from solitaire_qt.engine.games import rule_set_key
from solitaire_qt.play.round import Round
from solitaire_qt.play.same_deal import is_same_deal

_REMEMBERED_DEALS = 1000  # of each game; the list is written with every move


class Save(NamedTuple):
    """All that is stored for one game, such as FreeCell."""

    current: Round
    previous: Round | None = None  # the round that it replaced, while that can be taken back
    helped_deals: tuple[int, ...] = ()  # of this game, the latest last


class Saves(Protocol):
    """Where the saves are stored, one for each game."""

    def load(self, game: str) -> Save | None: ...

    def store(self, save: Save) -> None: ...


class Autosave:
    """Holds the save of the game on the table, and fetches those of the others."""

    def __init__(self, saves: Saves, save: Save) -> None:
        self._saves = saves
        self.save = save

    def write(self) -> None:
        self._saves.store(self.save)

    def save_of(self, game: str) -> Save | None:
        is_on_table = game == self.save.current.game_key
        return self.save if is_on_table else self._saves.load(game)

    def replace(self, round_: Round) -> Round | None:
        """Make this the current round of its game, and return the round that it replaces."""
        old = self.save_of(round_.game_key)
        if old is None:
            self.save = Save(round_)
            return None
        # A second slip in a row must not lose the game that the first one replaced.
        is_worth_keeping = old.current.has_moved or old.current.was_opened
        previous = old.current if is_worth_keeping else old.previous or old.current
        self._change(old, round_, previous)
        return old.current

    def take_back(self) -> None:
        if self.save.previous:
            self._change(self.save, self.save.previous, None)

    def forget_previous(self) -> None:
        self.save = self.save._replace(previous=None)

    def note_help(self) -> None:
        """Mark the current round and its deal as helped.

        A round that is already won stays as it was, so only later rounds of its deal are marked.
        """
        before, round_ = self.save, self.save.current
        self.save = before._replace(helped_deals=_with_deal(before.helped_deals, round_.game.deal))
        if self.save != before or not (round_.had_help or round_.has_won):
            round_.had_help |= not round_.has_won
            self.write()

    def note_help_with(self, game: Game) -> None:
        """Mark the deal of another game as helped, with any round of it that is in progress."""
        for save in self._saves_like(game):
            self._mark_helped(save, game)

    def is_playing(self, game: Game) -> bool:
        """Whether a round that counts, and is not yet won, has the deal of that game."""
        rounds = (save.current for save in self._saves_like(game))
        return any(
            each.counts and not each.has_won and is_same_deal(each.game, game) for each in rounds
        )

    def make_own_game(self, in_its_place: Round) -> None:
        """Move the current round to the player's own game of its rules. Leave another behind."""
        left = self.save._replace(current=in_its_place, previous=None)
        self.save.current.is_own_game = True
        self.forget_previous()
        self.write()
        self._saves.store(left)

    def _saves_like(self, game: Game) -> list[Save]:
        """The saves that might hold the deal of `game`.

        Those are the saves of its game and of its rules, and the one on the table, whose rules may
        deal the same way.
        """
        keys = {self.save.current.game_key, game.rules.game, rule_set_key(game.rules)}
        return [save for save in map(self.save_of, sorted(keys)) if save]

    def _mark_helped(self, save: Save, game: Game) -> None:
        deals = [game.deal] if game.rules.game == save.current.game.rules.game else []
        for round_ in (save.current, save.previous):
            if round_ and is_same_deal(round_.game, game):
                round_.had_help |= not round_.has_won
                deals.append(round_.game.deal)
        helped = save._replace(helped_deals=reduce(_with_deal, deals, save.helped_deals))
        if save is self.save:
            self.save = helped
        self._saves.store(helped)

    def _change(self, old: Save, round_: Round, previous: Round | None) -> None:
        helped = _with_deal(
            old.helped_deals, old.current.game.deal if old.current.had_help else None
        )
        round_.had_help |= round_.game.deal in helped and not round_.has_won
        self.save = Save(round_, previous, helped)


def _with_deal(helped_deals: tuple[int, ...], deal: int | None) -> tuple[int, ...]:
    """Add a deal to those that had help, so that dealing it again does not take a hint back."""
    if deal is None or deal in helped_deals:
        return helped_deals
    return (*helped_deals, deal)[-_REMEMBERED_DEALS:]
