"""Checks each deal that the player has left: one that nobody could win breaks no streak."""

import re
from functools import partial

from solitaire_qt.coach.client.agenda import Topic
from solitaire_qt.coach.client.judge import Judge
from solitaire_qt.coach.worker.protocol import Answer, Question, Task
from solitaire_qt.engine import Game
from solitaire_qt.play.round import Round
from solitaire_qt.solver import Verdict
from solitaire_qt.stats.results import Outcome
from solitaire_qt.storage.stores import Stores

_GAME_ID = re.compile("[0-9a-f]{16}")


class LeftDeals:
    """Those that wait are stored, so that quitting in mid-search only puts the verdict off."""

    def __init__(self, judge: Judge, stores: Stores) -> None:
        self._judge = judge
        self._stores = stores

    @property
    def _waiting(self) -> list[str]:
        return _GAME_ID.findall(self._stores.preferences.values.unjudged)

    def add(self, round_: Round) -> None:
        self._judge.ledger.spread(round_.game)
        verdict = self._judge.ledger.verdict(round_.game.start)
        if verdict is Verdict.UNWINNABLE:
            self._stores.results.amend(round_.id, Outcome.UNWINNABLE)
        elif verdict is not Verdict.WINNABLE:
            self._stores.preferences.update(unjudged=" ".join([*self._waiting, round_.id]))
            self.judge_next()

    def judge_next(self) -> None:
        for game_id in self._waiting:
            result = self._stores.results.find(game_id)
            if result and (rules := result.rules):
                question = Question.about(Task.JUDGE, Game.dealt(rules, result.deal), 0)
                self._judge.agenda.ask(Topic.LEFT_DEAL, question, partial(self._note, game_id))
                return

    def _note(self, game_id: str, answer: Answer) -> None:
        if answer.has_failed:
            return  # it goes on waiting, for a worker that lives
        if answer.verdict is Verdict.UNWINNABLE:
            self._stores.results.amend(game_id, Outcome.UNWINNABLE)
        # Those before it have no result any more.
        later = self._waiting[self._waiting.index(game_id) + 1 :]
        self._stores.preferences.update(unjudged=" ".join(later))
        self.judge_next()
