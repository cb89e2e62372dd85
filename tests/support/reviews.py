"""A game with mistakes in it, and a coach that answers in the test's own process."""

from solitaire_qt.coach.effort import QUICK_WORK
from solitaire_qt.coach.review.driver import ReviewDriver
from solitaire_qt.coach.review.findings import Findings, Review
from solitaire_qt.coach.worker.jobs import answer
from solitaire_qt.coach.worker.queue import RequestQueue
from solitaire_qt.coach.worker.requests import decode_request, encode_reply
from solitaire_qt.engine import Game, deal, rules_for
from solitaire_qt.engine.notation.moves import read_move
from solitaire_qt.solver.solving import Solver

# FreeCell 1941, with automatic moves. Next, `43` loses; so does `2d` after `16`, but not `8d`.
OPENING = "42 87 1a 1b 15 3c b5 3b 3d 37 d3 2h 5h 15"


def played(words, game=None):
    """`<` is Undo."""
    game = game or Game(deal(rules_for("freecell"), 1941), 1941)
    for word in words.split():
        if word == "<":
            game.undo()
        else:
            game.play(read_move(game.position, word), automatic=True)
    return game


def reviewed(game, work=5 * QUICK_WORK, *, automatic=True, **known):
    review = Review(Findings(len(game.actions)), **known)
    driver = ReviewDriver(game, review, Solver(game.start), work, automatic=automatic)
    while not driver.advance().is_finished:
        pass
    return driver.review


def losing_moment(game, work, *, automatic=True):
    review = Review(Findings(len(game.actions)))
    driver = ReviewDriver(game, review, Solver(game.start), work, automatic=automatic)
    return driver.finish_main_line().losing_moment(game)


class Worker:
    """A queue whose requests are answered in this process, when the test says so."""

    def __init__(self):
        self.lines = []
        self.queue = RequestQueue(self.lines.append)

    @property
    def request(self):
        return decode_request(self.lines[-1])[1]

    def reply(self, reply=...):
        number, request = decode_request(self.lines[-1])
        reply = answer(request, lambda: False) if reply is ... else reply
        self.queue.receive(encode_reply(number, reply))

    def answer_all(self):
        while self.queue.awaits_reply:
            self.reply()

    def fail(self):
        for _ in range(3):
            self.queue.note_death()
