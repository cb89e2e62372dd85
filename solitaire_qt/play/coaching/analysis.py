"""The analysis board: a session in which nothing counts, and the worker's judgement of each move.

Analysing a deal that is still being played counts as help with that game.
"""

from collections.abc import Callable
from contextlib import suppress
from itertools import takewhile

from msgspec.structs import replace

from solitaire_qt.coach.analysis.judgements import Analysis, Judgement
from solitaire_qt.coach.effort import USUAL_WORK, longer
from solitaire_qt.coach.worker.queue import Priority, RequestQueue
from solitaire_qt.coach.worker.requests import AdvanceAnalysis, GameText
from solitaire_qt.engine import (
    Game,
    IllegalMoveError,
    Move,
    Position,
    Rules,
    legal_moves,
    play,
    read_game,
)
from solitaire_qt.engine.assist.intent import gist, is_pointless
from solitaire_qt.engine.cards import Card
from solitaire_qt.engine.errors import Refusal
from solitaire_qt.engine.game import LONGEST_GAME
from solitaire_qt.engine.playing import play_all
from solitaire_qt.engine.steps import trace
from solitaire_qt.engine.tree import Node
from solitaire_qt.play.autosave import Autosave, Save
from solitaire_qt.play.round import Clock, Round
from solitaire_qt.play.session import Change, Listeners, Session
from solitaire_qt.stats.results import Outcome, Result


class BoardSession(Session):
    """Plays moves on the board. `table` is the session of the game in progress."""

    def __init__(
        self,
        game: Game,
        changed: Callable[[Change], object],
        refused: Callable[[Refusal], object],
        table: Session | None = None,
    ) -> None:
        nowhere = _Nowhere()
        listeners = Listeners(changed, refused, lambda _: None, lambda _: None)
        autosave = Autosave(nowhere, Save(Round(game=game)))
        super().__init__(autosave, nowhere, lambda: nowhere, Clock(), listeners)
        self.peeks = False
        self.is_puzzle = False
        self._table = table

    @property
    def allows_help(self) -> bool:
        return not self.no_help

    @property
    def secret_cards(self) -> frozenset[Card]:
        """The unseen cards of a puzzle, or of a deal still being played until the player peeks."""
        is_in_play = self._table is not None and self._table.is_playing(self.game)
        is_secret = self.is_puzzle or (is_in_play and not self.peeks)
        return frozenset(self.game.rules.deck) - self.game.seen if is_secret else frozenset()

    def as_seen(self) -> Game:
        """The line up to here, without what later moves and other branches have shown."""
        game = self.game
        if game.rules.is_open or game.cursor > LONGEST_GAME:
            return game
        line = Game(game.start, game.deal, game.unknown)
        for action in game.actions[: game.cursor]:
            line.act(action.moves)
        return line

    def to_edit(self) -> Game:
        """The game to give to the editor, which shows every card that the game knows."""
        return read_game(self.board_text(), takes_unknown=True) if self.secret_cards else self.game

    def visit(self, node: Node) -> None:
        """Go to any point of the tree."""
        self.game.visit(node)
        self._settle(Change.TRAVELLED)

    def follow(self, other: Game) -> None:
        """Take the whole line of another game of this deal, and stand where that game does."""
        game = self.game
        pairs = zip(game.actions, other.actions, strict=False)
        game.go_to(sum(1 for _ in takewhile(lambda pair: pair[0].text == pair[1].text, pairs)))
        for action in other.actions[game.cursor :]:
            game.act(action.moves)
        game.go_to(other.cursor)
        self._settle(Change.TRAVELLED)


class LiveAnalysis:
    """The judgements of the position's moves so far. `on_news` is called when they change."""

    def __init__(
        self, session: Session, queue: RequestQueue, on_news: Callable[[], object]
    ) -> None:
        self.has_failed = False
        self._session = session
        self._channel = queue.channel(Priority.ANALYSIS)
        self._on_news = on_news
        self._analysis = Analysis()
        self._request: AdvanceAnalysis | None = None
        # So that a position shows the same figures, and at once, when the player comes back to it.
        self._finished: dict[tuple[GameText, bool], tuple[Analysis, int]] = {}
        self._work = USUAL_WORK
        self._wins: dict[Position, tuple[Move, ...]] = {}  # after the moves that were last judged

    @property
    def is_thinking(self) -> bool:
        return self._channel.is_waiting

    @property
    def can_think_longer(self) -> bool:
        return not self.is_thinking and (self._analysis.can_improve or self.has_failed)

    @property
    def judgements(self) -> list[Judgement]:
        """Best first, with one free cell or empty column standing for all."""
        position = self._session.position
        return [each for each in self._analysis.judgements if not is_pointless(position, each.move)]

    @property
    def for_every_place(self) -> list[Judgement]:
        """Best first, with a judgement for each of the free cells and empty columns."""
        position = self._session.position
        moves = [(gist(position, move), move) for move in legal_moves(position)]
        return [
            each._replace(move=move)
            for each in self.judgements
            for alike, move in moves
            if alike == gist(position, each.move)
        ]

    def start(self) -> None:
        """Turn to the position that is now on the board."""
        self.stop()
        session = self._session
        if not (session.position.is_won or session.game.cards_to_name):
            game, peeks = GameText.of(session.as_seen()), bool(session.peeks)
            self._request = AdvanceAnalysis(game, peeks, self._win_in_hand(), USUAL_WORK)
            self._analysis, self._work = self._finished.get((game, peeks), (Analysis(), USUAL_WORK))
            self._note_wins()
            if not self._analysis.is_finished:
                self._ask()
        self._on_news()

    def think_longer(self) -> None:
        self._work = self._work if self.has_failed else longer(self._work)
        self._ask()
        self._on_news()

    def stop(self) -> None:
        self._channel.cancel()
        self._analysis, self._request, self.has_failed = Analysis(), None, False

    def _note_wins(self) -> None:
        position, judgements = self._session.position, self._analysis.judgements
        self._wins = {play(position, each.move): each.rest for each in judgements if each.rest}

    def _win_in_hand(self) -> tuple[Move, ...]:
        """What is left of the win that was found for the move just made, if it still holds."""
        game = self._session.game
        if not game.cursor:
            return ()
        after = game.actions[game.cursor - 1].first_step.after
        # Automatic moves have sent some of its cards up early.
        steps = trace(after, self._wins.get(after, ()))
        rest = [each.move for each in steps if each.is_turn or not game.position.is_up(each.card)]
        with suppress(IllegalMoveError):
            if play_all(game.position, rest).is_won:
                return tuple(rest)
        return ()

    def _ask(self) -> None:
        if request := self._request:
            self.has_failed = False
            self._channel.ask(replace(request, work=self._work), self._hear, self._fail)

    def _hear(self, analysis: Analysis) -> None:
        self._analysis = analysis
        self._note_wins()
        if not analysis.is_finished:
            self._ask()
        elif self._request:
            self._finished[self._request.game, self._request.peeks] = analysis, self._work
        self._on_news()

    def _fail(self) -> None:
        self.has_failed = True
        self._on_news()


def lay_out(session: Session, game: Game) -> None:
    """Put a game, as it stands, on the board."""
    session.replace(Round(game=game), Change.RESUMED)


def admit(table: Session, game: Game) -> bool:
    """Whether `game` may be analysed. If it may, that is recorded as help with its deal."""
    if table.no_help and table.is_playing(game):
        return False
    table.note_help_with(game)
    return True


def copy_for_analysis(game: Game) -> Game:
    """A game with the same moves, in whose tree the present line is the main one."""
    copy = Game(game.start, game.deal)
    for action in game.history:
        copy.remember(action.seen_before)
        copy.restore(action.number, action.text, action.after)
    copy.remember(game.seen)
    for node in copy.node.path()[1:]:
        assert node.parent
        node.parent.children.remove(node)
        node.parent.children.insert(0, node)
    copy.go_to(game.cursor)
    return copy


class _Nowhere:
    """Stands in for the saves, the statistics and the archive, and keeps nothing."""

    def load(self, game: str) -> Save | None:
        return None

    def store(self, save: Save) -> None: ...

    def record(self, result: Result) -> None: ...

    def amend(self, game_id: str, outcome: Outcome) -> None: ...

    def under(self, rules: Rules) -> list[Result]:
        return []

    def keep(self, round_: Round) -> None: ...

    def withdraw(self, game_id: str) -> None: ...
