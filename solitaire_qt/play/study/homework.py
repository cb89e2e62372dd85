"""What the coach does in the background: it studies the latest games, then makes a puzzle."""

from typing import Protocol

from solitaire_qt.coach.client.agenda import Agenda, Topic
from solitaire_qt.coach.client.studier import Studier
from solitaire_qt.coach.review.findings import Findings
from solitaire_qt.coach.study.study import Study
from solitaire_qt.engine import Game
from solitaire_qt.play.round import Round
from solitaire_qt.play.study.practice import Practice

LATEST_GAMES = 20  # an older one is studied when it is opened


class Rounds(Protocol):
    def load(self, game_id: str) -> Round | None: ...


class Studies(Protocol):
    def load(self, game_id: str) -> Study | None: ...

    def store(self, game_id: str, game: Game, study: Study) -> None: ...

    def unfinished(self, latest: int) -> list[str]: ...


def first_study(round_: Round, findings: Findings | None = None) -> Study:
    known = findings or Findings(len(round_.game.actions))
    return Study(known, shown_steps=tuple(round_.shown_steps))


class Homework:
    """`resume` and `pause` may be called at any time. Each game is studied once, within a bound."""

    def __init__(self, rounds: Rounds, studies: Studies, agenda: Agenda) -> None:
        self._rounds = rounds
        self._studies = studies
        self._agenda = agenda
        self._studier = Studier(agenda, Topic.ARCHIVE, self._learn)
        self._in_hand: tuple[Round, Study] | None = None
        self._tried: set[str] = set()  # so that a full disk or a dying worker means no more work
        self._practice: Practice | None = None
        self._automatic = True

    def resume(self, practice: Practice, *, automatic: bool) -> None:
        self._practice, self._automatic = practice, automatic
        self._go_on()

    def pause(self) -> None:
        self._studier.stop()
        self._agenda.drop(Topic.NEXT_PUZZLE)

    def put_down(self) -> None:
        """Store how far it has got, for another part to go on from."""
        self.pause()
        if self._in_hand:
            (round_, study), self._in_hand = self._in_hand, None
            self._studies.store(round_.id, round_.game, study)

    def _go_on(self) -> None:
        while held := self._in_hand or self._take_next():
            self._in_hand = held
            self._studier.start(held[0].game, held[1], automatic=self._automatic)
            if self._studier.is_working:
                return
            self._tried.add(held[0].id)
            self._in_hand = None
        if self._practice:
            self._practice.prepare()

    def _take_next(self) -> tuple[Round, Study] | None:
        for game_id in self._studies.unfinished(LATEST_GAMES):
            if game_id not in self._tried and (round_ := self._rounds.load(game_id)):
                return round_, self._studies.load(game_id) or first_study(round_)
        return None

    def _learn(self, study: Study) -> None:
        if self._in_hand:
            round_ = self._in_hand[0]
            self._in_hand = round_, study
            if not self._studier.is_working:
                self._tried.add(round_.id)
                self.put_down()
                self._go_on()

    def forget(self, game_id: str) -> None:
        """That game has been taken up again, so what is known of it no longer fits."""
        self._tried.discard(game_id)
        if self._in_hand and self._in_hand[0].id == game_id:
            self.pause()
            self._in_hand = None
