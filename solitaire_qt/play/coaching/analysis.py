"""The board's session, of which nothing is counted, and what it means for the game in progress."""

from collections.abc import Callable
from itertools import takewhile

from solitaire_qt.engine import Game, Rules, read_game
from solitaire_qt.engine.cards import Card
from solitaire_qt.engine.errors import Refusal
from solitaire_qt.engine.game import LONGEST_GAME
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
        self._table = table

    @property
    def allows_help(self) -> bool:
        return not self.no_help

    @property
    def secret_cards(self) -> frozenset[Card]:
        """The unseen cards of a deal that is still being played, until the player peeks."""
        is_in_play = self._table is not None and self._table.is_playing(self.game)
        return (
            frozenset(self.game.rules.deck) - self.game.seen
            if is_in_play and not self.peeks
            else frozenset()
        )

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


def analysis_session(
    game: Game, changed: Callable[[Change], object], refused: Callable[[Refusal], object]
) -> Session:
    return BoardSession(game, changed, refused)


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
