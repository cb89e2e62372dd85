"""A game's history as a tree of lines. An action is named by its index in `Game.history`."""

from collections.abc import Sequence

from solitaire_qt.engine import Game
from solitaire_qt.engine.action import Action


def path_to(game: Game, index: int) -> list[int]:
    """The actions that lead from the start to the one at `index`, that one included."""
    history, path = game.history, [index]
    for earlier in range(index - 1, -1, -1):
        if history[earlier].number == history[path[-1]].number - 1:
            path.append(earlier)
    return path[::-1]


def main_line(game: Game) -> list[int]:
    """The actions of the line that ends with the last move made."""
    return path_to(game, len(game.history) - 1) if game.history else []


def fork_of(game: Game, index: int) -> int:
    """The step at which the way to that action leaves the main line, or ends if it is on it."""
    return len(set(path_to(game, index)) & set(main_line(game)))


def move_number(action: Action) -> int:
    """The number that the player is shown for the action: that of its first move."""
    return action.moves_so_far - len(action.moves) + 1


def is_undone(game: Game, index: int) -> bool:
    action = game.history[index]
    return not any(each is action for each in game.actions[action.number - 1 : action.number])


def side_line_ends(game: Game) -> list[int]:
    """The last action of each line that was undone."""
    history = game.history
    return [
        index
        for index in range(len(history) - 1)
        if history[index + 1].number <= history[index].number
    ]


def game_along(game: Game, path: Sequence[int]) -> Game:
    """A copy of the game that has only the actions on `path`."""
    line = Game(game.start, game.deal)
    for index in path:
        action = game.history[index]
        line.remember(action.seen_before)
        line.restore(action.number, action.text, action.after)
    return line
