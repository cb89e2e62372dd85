"""Puzzles from new deals, and a player who tries them with no window."""

from functools import cache

from solitaire_qt.coach.puzzles.finding import find_puzzle
from solitaire_qt.coach.puzzles.puzzle import actions_in
from solitaire_qt.engine.notation.moves import read_move
from solitaire_qt.play.coaching.analysis import BoardSession
from solitaire_qt.play.coaching.attempt import PuzzleAttempt
from support.reviews import Worker


@cache
def first_puzzle(rules):
    found = filter(None, (find_puzzle(rules, seed, None, misses=seed) for seed in range(60)))
    return next(found).puzzle


class Pupil(Worker):
    """Each way of playing returns the stage that the attempt has then reached."""

    def __init__(self, puzzle, *, needs_goal=True, automatic=True):
        super().__init__()
        self.session = BoardSession(puzzle.game(), lambda it: self.attempt.on_change(it), print)
        self.session.automatic = automatic
        self.attempt = PuzzleAttempt(
            puzzle, self.session, self.queue, lambda: None, needs_goal=needs_goal
        )

    def move(self, move):
        assert self.session.play([move])
        self.answer_all()
        return self.attempt.stage

    def play(self, words):
        return [self.move(read_move(self.session.position, word)) for word in words.split()][-1]

    def follow(self, steps):
        """Make a line's moves by hand, except those that were automatic."""
        for action in actions_in(steps):
            for step in action:
                if step.before == self.session.position:
                    self.move(step.move)
        return self.attempt.stage
