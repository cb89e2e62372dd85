"""Fills the header with how the player stands: the kind of deal, the score and the streak."""

from datetime import date
from typing import TYPE_CHECKING

from PySide6.QtCore import QTimer

from solitaire_qt.coach.deals.grades import LEVELS, may_show_grade
from solitaire_qt.engine import Rules
from solitaire_qt.engine.games import VEGAS
from solitaire_qt.engine.rules import Scoring
from solitaire_qt.play.results import result_of
from solitaire_qt.play.scores import score_of
from solitaire_qt.play.session import Session
from solitaire_qt.stats.account import Account, Bank
from solitaire_qt.stats.totals import Totals
from solitaire_qt.storage.preferences import PreferenceStore
from solitaire_qt.ui.shell.header.bar import Header
from solitaire_qt.ui.shell.header.counters import Reading
from solitaire_qt.ui.text.language import tr
from solitaire_qt.ui.text.option_wording import notable_rules
from solitaire_qt.ui.text.progress_wording import (
    day_text,
    game_with_rules,
    kind_name,
    score_text,
    scoring_text,
)

if TYPE_CHECKING:
    from solitaire_qt.play.coaching.deals import GradeAndPar

_RECOUNT_AFTER_MS = 600  # years of results must not hold up the dealing
_LONGEST_RULES_NAME = 14  # in a caption; a longer one is left to the title and the tooltip


class Standing:
    """Keeps the header's title and its first counters up to date. The win notice shares them."""

    def __init__(
        self, session: Session, account: Account, preferences: PreferenceStore, header: Header
    ) -> None:
        self._session = session
        self._account = account
        self._preferences = preferences
        self._header = header
        self._grade_and_par: GradeAndPar | None = None
        self._totals: Totals | None = None
        self._first_wins: dict[int, str] = {}
        self._bank: Bank | None = None  # only in Vegas
        self._counted_rules: Rules | None = None
        self._recounting = QTimer(header, singleShot=True, interval=_RECOUNT_AFTER_MS)
        self._recounting.timeout.connect(self.recount)
        header.counters.more = self._readings

    def start(self, grade_and_par: "GradeAndPar") -> None:
        """Begin to use the statistics and the solver, once the window has been painted."""
        self._grade_and_par = grade_and_par

    def update(self) -> None:
        """Catch up with a new round, or with a change of preferences."""
        if self._grade_and_par:
            game = self._session.game
            if game.rules == self._counted_rules and not self._bank:  # a bank must not lag
                self._recounting.start()
            else:
                self.recount()
            self._grade_and_par.find(game, wants_grade=self._has_grade, wants_par=self._has_par)
        self.show()

    def recount(self) -> None:
        self._counted_rules = self._session.game.rules
        self._totals = self._account.totals(self._counted_rules)
        self._first_wins = self._account.first_wins(self._counted_rules)
        reset_ms = self._preferences.values.bank_reset_ms
        self._bank = self._account.bank(reset_ms) if self._counted_rules in VEGAS else None
        self.show()

    def show(self) -> None:
        round_ = self._session.round
        grade = (
            self._grade_and_par.grade(round_.game)
            if self._grade_and_par and self._has_grade
            else None
        )
        day = round_.day and day_text(date.fromisoformat(round_.day))
        self._header.show_game(
            round_.game,
            tr("Deal of the day, {day}", day=day) if day else "",
            kind_name(grade) if grade in LEVELS else "",
            tr("Won before") if self.is_replay else "",
            tr("With help") if round_.had_help else "",
            tr("Coach off") if round_.had_help and self._session.no_help else "",
            tr("No help") if self._session.no_help and not round_.had_help else "",
            "" if self._session.allows_undo else tr("No undo"),
        )
        self._header.counters.refresh()

    @property
    def score(self) -> int | None:
        return score_of(self._session.game) if self._preferences.values.show_score else None

    @property
    def balance(self) -> int | None:
        """What is in the Vegas bank, with the game on the table once it has a move in it."""
        if self._bank is None:
            return None
        if result := result_of(self._session.round):
            return self._bank.with_game(self._session.game.rules, result.deal, result.score or 0)
        return self._bank.balance

    @property
    def par(self) -> int | None:
        if not (self._grade_and_par and self._has_par):
            return None
        return self._grade_and_par.par(self._session.game)

    @property
    def is_replay(self) -> bool:
        """Whether the deal on the table was won in an earlier game."""
        round_ = self._session.round
        return round_.counts and self._first_wins.get(round_.game.deal or 0, round_.id) != round_.id

    @property
    def _has_grade(self) -> bool:
        preferences, rules = self._preferences, self._session.game.rules
        may_show = may_show_grade(rules, preferences.deal_kind(self._session.round.game_key))
        return preferences.values.show_grade and may_show

    @property
    def _has_par(self) -> bool:
        return self._preferences.values.show_score and self._session.game.rules.is_open

    def _readings(self) -> list[Reading]:
        readings = []
        if totals := self._totals:
            readings.append(_streak(totals, self._session.game.rules))
        if (score := self.score) is not None:
            rules = self._session.game.rules
            is_staked = rules.scoring is Scoring.VEGAS  # it starts below zero, which needs a word
            note = tr("stake 52") if is_staked else ""
            readings.append(Reading(score_text(score), tr("Score"), scoring_text(rules), note))
        if (balance := self.balance) is not None:
            explanation = tr(
                "Your Vegas scores added up, with this game's from its first move. A deal that "
                "you play again changes nothing."
            )
            readings.append(Reading(score_text(balance), tr("Bank"), explanation))
        if par := self.par:
            explanation = tr("Par is the shortest win that the solver has found.")
            readings.append(Reading(str(par), tr("Par"), explanation))
        return readings


def _streak(totals: Totals, rules: Rules) -> Reading:
    wins, unaided = totals.current_streak, totals.current_unaided_streak
    explanation = tr(
        "{rules}. Wins in a row: {all}. Streak without help: {unaided}.",
        rules=game_with_rules(rules),
        all=wins,
        unaided=unaided,
    )
    name = notable_rules(rules)
    notes = [name] if 0 < len(name) <= _LONGEST_RULES_NAME else []
    if wins != unaided:
        notes.append(tr("{count} without help", count=unaided))
    return Reading(str(wins), tr("Streak"), explanation, ", ".join(notes))
