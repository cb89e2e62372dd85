"""The game on the table. Every move comes through here."""

from collections.abc import Callable, Sequence
from enum import Enum, auto
from itertools import takewhile
from typing import NamedTuple

from solitaire_qt.engine import Game, IllegalMoveError, Move, Position, write_board
from solitaire_qt.engine.cards import Card
from solitaire_qt.engine.errors import Refusal, Refused
from solitaire_qt.play.autosave import Autosave
from solitaire_qt.play.help import Aid, is_help
from solitaire_qt.play.results import Archive, Results, result_of
from solitaire_qt.play.round import Clock, Round
from solitaire_qt.stats.results import Outcome

_SAVING_SECONDS = 15  # the most of a long think that a kill can take off the clock


class Change(Enum):
    """What has just happened on the table."""

    MOVED = auto()
    WON = auto()  # the move with which the player first wins
    SHOWN = auto()  # a move that the program made for show
    TRAVELLED = auto()  # through the history
    RETRACTED = auto()  # a half-typed move has been erased
    DEALT = auto()
    RESUMED = auto()  # another game, as it stood

    @property
    def is_move(self) -> bool:
        return self in (Change.MOVED, Change.WON, Change.SHOWN)

    @property
    def is_new_round(self) -> bool:
        return self in (Change.DEALT, Change.RESUMED)


class Unasked(Enum):
    """Help that a player may get without knowing that it is help."""

    UNDO = auto()  # after the verdict said Lost
    REVIEW = auto()


_UNASKED = {Aid.WARNING: Unasked.UNDO, Aid.TURNING_POINT: Unasked.REVIEW}


class Listeners(NamedTuple):
    """The functions through which the session reports."""

    changed: Callable[[Change], object]  # by then the change is timed, recorded and saved
    refused: Callable[[Refusal], object]  # a move was illegal
    lost: Callable[[Round], object]  # that round was given up for another deal
    helped: Callable[[Unasked | None], object]  # the round on the table is now one with help


class Session:
    """Plays moves in the current round, and keeps its clock, result and save up to date."""

    def __init__(
        self,
        autosave: Autosave,
        results: Results,
        archive: Callable[[], Archive],  # opened on first use
        clock: Clock,
        listeners: Listeners,
    ) -> None:
        self.automatic = True  # whether safe cards go up by themselves
        self.no_help = False  # whether the player has switched the coach off
        self.no_undo = False  # whether the player has switched undo and restart off
        self.peeks: bool | None = None  # whether the coach sees hidden cards; None: as preferred
        self.clock = clock
        self._autosave = autosave
        self._results = results
        self._archive = archive
        self._listeners = listeners
        self._is_showing = False

    @property
    def round(self) -> Round:
        return self._autosave.save.current

    @property
    def game(self) -> Game:
        return self.round.game

    @property
    def position(self) -> Position:
        return self.game.position

    def as_seen(self) -> Game:
        """The game with the cards that a fair hint may know."""
        return self.game

    # Playing

    def play(self, moves: Sequence[Move], change: Change = Change.MOVED) -> bool:
        """Make `moves` as one action. If one is illegal, report the refusal and return False.

        A move from an earlier position that is being looked at takes the game back there.
        """
        goes_back = self.game.cursor < self.round.own_cursor
        if goes_back and not self.allows_undo:
            self.refuse(Refusal(Refused.NO_UNDO))
            return False
        try:
            self.game.act(moves, automatic=self.automatic)
        except IllegalMoveError as error:
            self.refuse(error.refusal)
            return False
        self.round.looked_from = None
        self.round.undos += goes_back
        if goes_back and self.round.was_told_lost:
            self.note_help(Aid.WARNING)
        if self.no_undo and len(self.game.history) == 1:
            self.round.no_undo = self._is_first_try
        if change is not Change.SHOWN:
            self._autosave.forget_previous()
        is_win = self.round.note_action(is_shown=change is Change.SHOWN)
        self._settle(Change.WON if is_win else change)
        return True

    def refuse(self, refusal: Refusal) -> None:
        self._listeners.refused(refusal)

    def correct(self, move: Move) -> None:
        """Play `move` in place of the last action, which was played before it was fully typed.

        That action leaves no trace in the history, unless it showed a new card.
        """
        cursor = self.game.cursor - 1
        if self.game.actions[cursor].seen_before == self.game.seen:
            self.game.retract()
            self._settle(Change.RETRACTED)
        elif not self.go_to(cursor):
            return
        self.play([move])

    # Going back and forth

    @property
    def allows_undo(self) -> bool:
        """Whether moves may be taken back. With undo switched off, only once the game is won."""
        round_ = self.round
        return round_.has_won or round_.is_guided or not (self.no_undo or round_.no_undo)

    @property
    def can_go_back(self) -> bool:
        return self.game.can_undo and self.allows_undo

    @property
    def can_undo(self) -> bool:
        """Whether `undo` would take back a move, or else a new deal."""
        return self.can_go_back or self._undoes_deal

    def undo(self) -> None:
        if self._undoes_deal:
            self.take_back()
        elif self.is_looking:
            self.step(-1)
        else:
            self.round.undos += self.can_go_back
            self._travel(self.game.cursor - 1)

    def restart(self) -> None:
        self.stop_looking()
        self.round.restarts += self.can_go_back
        self._travel(0)

    def go_to(self, cursor: int) -> bool:
        """Take the game to the position after that many actions. Returns whether that was allowed.

        A trip back from the latest move counts as one undo, however it wanders from there.
        """
        self.stop_looking()
        is_new_trip = 0 <= cursor < self.game.cursor and not self.game.can_redo
        self.round.undos += is_new_trip and self.allows_undo
        return self._travel(cursor)

    def step(self, actions: int) -> None:
        (self.look_at if self.is_looking else self.go_to)(self.game.cursor + actions)

    @property
    def is_looking(self) -> bool:
        return self.round.looked_from is not None

    def look_at(self, cursor: int) -> None:
        """Show the position after that many actions, while the game itself stays where it is."""
        if 0 <= cursor <= len(self.game.actions) and cursor != self.game.cursor:
            own = self.round.own_cursor
            self.round.looked_from = None if cursor == own else own
            self.game.go_to(cursor)
            self._listeners.changed(Change.TRAVELLED)

    def stop_looking(self) -> None:
        self.look_at(self.round.own_cursor)

    def _travel(self, cursor: int) -> bool:
        if not 0 <= cursor <= len(self.game.actions):
            return False
        if cursor < self.game.cursor:
            if not self.allows_undo:
                self.refuse(Refusal(Refused.NO_UNDO))
                return False
            if self.round.was_told_lost:
                self.note_help(Aid.WARNING)
        if cursor != self.game.cursor:
            self.game.go_to(cursor)
            self._settle(Change.TRAVELLED)
        return True

    # Help

    def note_help(self, aid: Aid) -> None:
        if is_help(aid, self.game.rules):
            had_help = self.round.had_help
            self._autosave.note_help()
            if self.round.had_help and not had_help:
                self._listeners.helped(_UNASKED.get(aid))

    @property
    def secret_cards(self) -> frozenset[Card]:
        """The cards that have not been seen, for as long as the game counts."""
        counts = self.round.counts and not self.round.has_won
        return frozenset(self.game.rules.deck) - self.game.seen if counts else frozenset()

    def board_text(self, *, tells_secrets: bool = False) -> str:
        """The position as a board, with `??` for the secret cards. Naming them is help."""
        secret = self.secret_cards
        if secret and tells_secrets and self.allows_help:
            self.note_help(Aid.HIDDEN_CARDS)
            secret = frozenset()
        return write_board(self.position, secret | self.game.unknown)

    def note_told_lost(self) -> None:
        """Record that the verdict said Lost. From now on, an undo counts as help."""
        if not (self.round.was_told_lost or self.round.has_won):
            self.round.was_told_lost = True
            self._autosave.write()

    @property
    def allows_help(self) -> bool:
        return not self.no_help or self.round.has_won

    def is_playing(self, game: Game) -> bool:
        return self._autosave.is_playing(game)

    def note_help_with(self, past: Game) -> None:
        had_help = self.round.had_help
        self._autosave.note_help_with(past)
        if self.round.had_help and not had_help:
            self._listeners.helped(None)

    def follow(self, other: Game) -> None:
        """Play on to the position of another game of this deal. Its moves count as shown."""
        wanted = other.actions[: other.cursor]
        pairs = zip(self.game.actions, wanted, strict=False)
        shared = sum(1 for _ in takewhile(lambda pair: pair[0].text == pair[1].text, pairs))
        if self.go_to(shared):
            for action in wanted[shared:]:
                self.play(action.moves, Change.SHOWN)

    # Changing the round

    def round_of(self, game: str) -> Round | None:
        save = self._autosave.save_of(game)
        return save and save.current

    def resume(self, game: str) -> bool:
        """Put that game's saved round on the table. Returns False if it has none."""
        if (save := self._autosave.save_of(game)) is None:
            return False
        self.stop_looking()
        self.save()
        self._autosave.save = save
        self._settle(Change.RESUMED)
        return True

    def make_own_game(self, in_its_place: Round) -> None:
        """Move the round on the table to the game that the player has just made of its rules."""
        self.stop_looking()
        self._autosave.make_own_game(in_its_place)
        self._settle(Change.RESUMED)

    def replace(self, round_: Round, change: Change) -> None:
        """Put a new round on the table, and record the round of that game which it replaces."""
        self.stop_looking()
        self.save()
        left = self._autosave.replace(round_)
        if left and left.is_in_progress:
            self._archive().keep(left)
        if left and not left.has_won and (result := result_of(left)):
            self._results.record(result)
            if result.outcome is Outcome.LOST:
                self._listeners.lost(left)
        self._settle(change)

    def discard_for(self, round_: Round) -> None:
        """Put a new round on the table, and keep nothing of the one that is there."""
        self._autosave.save = self._autosave.save._replace(current=round_)
        self._settle(Change.DEALT)

    @property
    def replaced_round(self) -> Round | None:
        """The round that the last new deal replaced, while that can be taken back."""
        return self._autosave.save.previous

    def discard_replaced(self) -> None:
        self._autosave.forget_previous()
        self._autosave.write()

    @property
    def can_take_back(self) -> bool:
        return self.replaced_round is not None

    def take_back(self) -> None:
        """Bring back the round that the last new deal replaced, and withdraw its loss."""
        if self.can_take_back:
            self._autosave.take_back()
            self._settle(Change.RESUMED)

    # Time and saving

    def start(self) -> None:
        """Do the first writes to disk, which can wait until the table has been drawn."""
        self.save()
        self._withdraw_loss()

    def set_showing(self, is_showing: bool) -> None:
        """Say whether the player is at the table. The clock runs only then."""
        self._is_showing = is_showing
        self._read_clock()

    def tick(self) -> None:
        """Advance the clock, and save now and then. Call it each second while the clock runs."""
        self._read_clock()
        if int(self.round.seconds) % _SAVING_SECONDS == 0:
            self._autosave.write()

    def save(self) -> None:
        self._read_clock()
        self._autosave.write()

    def _settle(self, change: Change) -> None:
        """Follow a change with the clock, the result, the save and the listeners, in that order.

        A result is written before the save that follows from it, and withdrawn after. So a kill
        in between leaves at worst a round in progress with a loss on record, which is withdrawn
        when that round next comes to the table.
        """
        self._read_clock()
        if change is Change.WON:
            self._archive().keep(self.round)
            if result := result_of(self.round):
                self._results.record(result)
        self._autosave.write()
        if change is Change.RESUMED:
            self._withdraw_loss()
        self._listeners.changed(change)

    def _read_clock(self) -> None:
        self.clock.watch(self.round if self._is_showing else None)

    def _withdraw_loss(self) -> None:
        self._results.amend(self.round.id, Outcome.WITHDRAWN)
        if self.round.is_in_progress:
            self._archive().withdraw(self.round.id)

    @property
    def _is_first_try(self) -> bool:
        """Whether the deal has no result yet. Dealing it again is a restart by another way."""
        return all(each.deal != self.game.deal for each in self._results.under(self.game.rules))

    @property
    def _undoes_deal(self) -> bool:
        """Whether Undo would bring back the previous deal.

        Never once a move has been made, so that a held key stops at the start.
        """
        previous = self.replaced_round
        return previous is not None and previous.has_moved and not self.game.actions
