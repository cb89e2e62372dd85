"""A session and its dealer with no window, and with memory in place of the disk and the time."""

from solitaire_qt.coach.deals.grades import DealKind
from solitaire_qt.engine import rules_for
from solitaire_qt.engine.notation.moves import read_move
from solitaire_qt.play.autosave import Autosave, Save
from solitaire_qt.play.dealer import Dealer, new_round
from solitaire_qt.play.round import Clock
from solitaire_qt.play.session import Listeners, Session
from solitaire_qt.stats.results import Outcome
from solitaire_qt.storage.save_format import decode, encode


class Sitting:
    """It is itself everything that they are given. `events` has what they did, in order."""

    def __init__(self):
        self.now = 0.0
        self.events = []
        self.files = {}
        self.results = {}
        self.archived = {}
        self.kind = DealKind.ANY
        self.prepared = self.waiting = None
        self.open(Save(new_round(rules_for("freecell"), 617)))

    def open(self, save):
        note = self.events.append
        listeners = Listeners(note, note, lambda _: note("lost"), lambda _: None)
        clock = Clock(lambda: self.now)
        self.session = Session(Autosave(self, save), self, lambda: self, clock, listeners)
        self.session.automatic = False
        self.session.start()
        self.events.clear()
        self.session.set_showing(True)
        self.dealer = Dealer(self.session, self, self)

    def quit_and_return(self):
        self.open(self.load(self.session.round.game_key))

    def play(self, words):
        for word in words.split():
            assert self.session.play([read_move(self.session.position, word)])

    def load(self, game):
        return decode(self.files[game]).contents if game in self.files else None

    def store(self, save):
        self.events.append("saved")
        self.files[save.current.game_key] = encode(save)

    def own_games(self):
        return {}

    def record(self, result):
        self.events.append("recorded")
        self.results[result.id] = result

    def amend(self, game_id, outcome):
        if game_id in self.results:
            self.events.append(outcome)
            self.results[game_id] = self.results[game_id]._replace(outcome=outcome)

    def keep(self, round_):
        self.archived[round_.id] = round_

    def withdraw(self, game_id):
        self.archived.pop(game_id, None)

    def under(self, rules):
        kept = (each for each in self.results.values() if each.outcome is not Outcome.WITHDRAWN)
        return [each for each in kept if each.rules == rules]

    def rules(self, game):
        return rules_for(game)

    def deal_kind(self, game):
        return self.kind

    def prepare(self, wish):
        self.prepared = wish

    def find_daily(self, rules, day, then):
        then(int(day[-2:]))

    def find(self, wish, then):
        self.waiting = then
