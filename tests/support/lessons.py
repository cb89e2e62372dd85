"""A game with mistakes in it, and a coach that answers in the test's own process."""

from solitaire_qt.coach.client.agenda import Agenda
from solitaire_qt.coach.effort import QUICK_WORK
from solitaire_qt.coach.review.findings import Findings
from solitaire_qt.coach.study.choices import choices
from solitaire_qt.coach.study.study import Study
from solitaire_qt.coach.study.studying import StudyAnalysis
from solitaire_qt.coach.worker.protocol import decode_question, encode
from solitaire_qt.coach.worker.tasks import answer
from solitaire_qt.engine import Game, deal, rules_for
from solitaire_qt.engine.notation.moves import read_move
from solitaire_qt.engine.playing import play_all
from solitaire_qt.solver import Verdict, solve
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


def studied(game, work=5 * QUICK_WORK, **known):
    study = Study(Findings(len(game.actions)), **known)
    analysis = StudyAnalysis(game, study, Solver(game.start), work, automatic=True)
    while not study.is_finished:
        study = analysis.advance()
    return study


def check_puzzle(puzzle):
    """It can be won, the tempting move loses, and few moves do not."""

    def is_lost(position):
        return solve(position, seconds=None, nodes=5000).verdict is Verdict.UNWINNABLE

    game = puzzle.game()
    position = game.position
    assert play_all(position, puzzle.win).is_won
    assert is_lost(play_all(position, puzzle.played))
    steps = choices(position)
    assert sum(not is_lost(step.after) for step in steps) <= min(4, len(steps) // 2)
    assert puzzle.mistake.reason
    assert game.seen >= set(position.rules.deck) - position.hidden_cards()


class Desk:
    """An agenda whose questions are answered when the test says so."""

    def __init__(self):
        self.asked = []
        self.agenda = Agenda(self.asked.append)

    def answer_all(self, until=lambda: False):
        while not (self.agenda.is_idle or until()):
            number, question = decode_question(self.asked[-1])
            self.agenda.receive(encode(number, answer(question, lambda: False)))
