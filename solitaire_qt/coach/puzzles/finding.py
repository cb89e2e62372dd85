"""Finds puzzles in games that are played from new deals, by a player who slips now and then.

A position makes a puzzle if a goal can be reached soundly in a few moves, a tempting move on the
way goes wrong, and neither random play nor the weak player is likely to stumble on the answer.
Every move of the answer must have a purpose, and the trap must break a principle.
"""

import math
from collections.abc import Iterator, Sequence
from enum import Enum, auto
from functools import cache, partial
from itertools import chain, islice
from random import Random

from solitaire_qt.coach.chances.estimates import Line, best_lines, estimate
from solitaire_qt.coach.chances.playouts import SLIP_CHOICES, fair_game
from solitaire_qt.coach.chances.view import View
from solitaire_qt.coach.choices import effect
from solitaire_qt.coach.goals import (
    LENGTHS,
    STOCK_AIMS,
    Aim,
    Goal,
    counted_moves,
    goals_along,
    is_counted,
    ways_to,
)
from solitaire_qt.coach.hints.purposes import first_hint
from solitaire_qt.coach.puzzles.drafts import (
    WEAK_TRIES,
    Draft,
    Standard,
    is_too_easy,
    last_choice,
    pruned,
    rated,
    spoils,
    temptations,
)
from solitaire_qt.coach.puzzles.links import last_goal, links_in, side_moves
from solitaire_qt.coach.puzzles.marking import SMALL_LOSS, clear_gap
from solitaire_qt.coach.puzzles.principles import Contrast, contrast_of, parted, reason_for
from solitaire_qt.coach.puzzles.puzzle import RatedPuzzle
from solitaire_qt.coach.puzzles.shortcuts import has_shortcut, is_repairable
from solitaire_qt.coach.restating import moves_of
from solitaire_qt.coach.review.findings import Mistake
from solitaire_qt.coach.review.reasons.claims import Kind
from solitaire_qt.coach.weak_player import weak_game
from solitaire_qt.engine import Game, Move, Position, Rules, deal
from solitaire_qt.engine.assist.automatic import automatic_moves
from solitaire_qt.engine.assist.intent import distinct_moves
from solitaire_qt.engine.piles import STOCK, WASTE
from solitaire_qt.engine.steps import Steps, trace
from solitaire_qt.solver import Verdict, solve
from solitaire_qt.solver.budget import Cancel, never
from solitaire_qt.solver.build import IS_COMPILED
from solitaire_qt.solver.solving import glance

_GAMES = 12 if IS_COMPILED else 1  # looked through in one search
_TRAPS = 2  # tried on a line

# Where every card is open
_DEALS = 400 if IS_COMPILED else 20  # tried for one that can be won
_LOSABLE = 0.6  # of a win; after that much of it, a game can hardly be lost
_BEFORE_THE_LOSS = 4  # positions of a game that are looked at
_FEWEST_CHOICES = 3
_GOALS = 3  # tried in a position
_WAYS = 25  # tried to a goal

# Where cards are hidden
_SLIPS = 0.25
_HOPELESS = 0.02  # as a deal's chance
_HOPELESS_DEALS = 10 if IS_COMPILED else 2
_LONG = 4  # moves, in an answer that is better cut short at a goal on its way
_MOST_DRAWS = 24  # in a line
_PLAYOUTS = 120
_SURE_GAP = 0.4  # one so wide needs no second opinion

_USUAL = Standard(
    weak_solves=2,
    random_solves=2,
    weak_moves=30,
    least_chance=0.2,
    suspect_gap=0.06,
    clear_gap=0.15,
    dullness=0,
    side_moves=0,
)
_LOWER = Standard(
    weak_solves=WEAK_TRIES,
    random_solves=6,
    weak_moves=100,
    least_chance=0.1,
    suspect_gap=0.04,
    clear_gap=0.1,
    dullness=math.inf,
    side_moves=1,
)
# Later passes repair most slips of the first, so less is asked of its puzzles.
_FIRST_PASS = _USUAL._replace(weak_solves=4, suspect_gap=0.04, clear_gap=0.11)
_MISSES_BEFORE_LOWER = 5  # searches
# These would crowd out the other kinds, so a share of the searches passes each of them over.
_COMMON_KINDS, _WITHOUT_COMMON = (Kind.CELL, Kind.COLUMN, Kind.STOCK, Kind.TWIN), 0.55


class _Part(Enum):
    """The part of a game with counted passes to which a search keeps. Late traps abound."""

    FIRST_PASS = auto()
    FIRST_HALF = auto()
    ANY = auto()


_SHARES = {_Part.FIRST_PASS: 0.35, _Part.FIRST_HALF: 0.35, _Part.ANY: 0.3}
_EARLY_KINDS = (Kind.UP, Kind.BURIED, Kind.STOCK)  # the others are too rare to ask more of
_MORE_GAMES = {_Part.FIRST_PASS: 10, _Part.FIRST_HALF: 3, _Part.ANY: 1}  # times the usual number


def find_puzzle(
    rules: Rules,
    seed: int,
    kind: Kind | None,
    misses: int = 0,
    cancel: Cancel = never,
    *,
    is_urgent: bool = False,
) -> RatedPuzzle | None:
    """A puzzle, of that kind if one is given. None if a few games hold none.

    Some rules leave little to decide. So after several `misses`, an easier puzzle will do.
    One that `is_urgent` is the first that turns up, from any part of a game.
    """
    chance, part, kinds = Random(seed), _Part.ANY, set(Kind) if kind is None else {kind}
    standard = _USUAL if misses < _MISSES_BEFORE_LOWER else _LOWER
    if standard is _USUAL and IS_COMPILED and not is_urgent:
        if rules.redeals and rules.has_waste and not kinds.isdisjoint(_EARLY_KINDS):
            (part,) = chance.choices(list(_SHARES), list(_SHARES.values()))
        if part is _Part.FIRST_PASS:
            standard = _FIRST_PASS
        elif kind is None:
            kinds -= {each for each in _COMMON_KINDS if chance.random() < _WITHOUT_COMMON}
    searcher = _OpenSearch if rules.is_open else _HiddenSearch
    search = searcher(rules, chance, kinds, standard, part, cancel)
    games = _GAMES * _MORE_GAMES[part]
    found = (search.in_a_new_game() for _ in range(games) if not cancel())
    return next(filter(None, found), None)


class _Search:
    """What the searches in open and in hidden games have in common."""

    def __init__(
        self,
        rules: Rules,
        chance: Random,
        kinds: set[Kind],
        standard: Standard,
        part: _Part,
        cancel: Cancel,
    ) -> None:
        self._rules = rules
        self._chance = chance
        self._kinds = kinds
        self._standard = standard
        self._part = part
        self._cancel = cancel
        # A win takes longer to find where no card goes up before its whole suit.
        self._work = 5000 if rules.whole_suits or rules.decks > 1 else 1000
        self._verdict = cache(partial(glance, nodes=self._work, cancel=cancel))

    def _new_deal(self) -> int:
        return self._chance.randint(1, 1_000_000)

    def _contrast(self, draft: Draft) -> Contrast | None:
        """What the draft teaches. None if that is nothing, or of the wrong kind."""
        found = contrast_of(draft.line + draft.sequel, draft.trap, draft.goal, draft.view.unseen)
        return found if found and found.kind in self._kinds else None


def _mistake(draft: Draft, contrast: Contrast) -> Mistake:
    rest = parted(draft.line, draft.trap)[1] + draft.sequel
    after = View(draft.trap[-1].after, draft.view.unseen)
    return Mistake(first_hint(rest), contrast.kind, reason_for(contrast, rest, after))


class _OpenSearch(_Search):
    """Finds puzzles in open games, where the solver says which moves lose.

    The best trap is the direct way to the goal, where that loses.
    """

    _noise = 1.0  # of the weak player; it grows under rules that make a game hard to lose

    def in_a_new_game(self) -> RatedPuzzle | None:
        if (game := self._lost_game()) is None:
            return None
        steps = range(game.cursor, 0, -1)
        winnable = (each for each in steps if self._wins(game.position_at(each)))
        for step in sorted(islice(winnable, _BEFORE_THE_LOSS)):
            game.go_to(step)
            for goal in self._goals(game.position):
                for draft in () if self._cancel() else self._drafts(game.position, goal):
                    if puzzle := self._puzzle(game, draft):
                        return puzzle
        return None

    def _wins(self, position: Position) -> bool:
        return self._verdict(position) is Verdict.WINNABLE

    def _loses(self, position: Position) -> bool:
        return self._verdict(position) is Verdict.UNWINNABLE

    def _may_win(self, line: Steps) -> bool:
        return not self._loses(line[-1].after)

    def _win_from(self, position: Position) -> tuple[Move, ...]:
        return solve(position, seconds=None, nodes=4 * self._work, cancel=self._cancel).moves

    def _lost_game(self) -> Game | None:
        """A game that is played well for a while, and then by the weak player until it is lost."""
        numbers = (self._new_deal() for _ in range(_DEALS) if not self._cancel())
        number = next((each for each in numbers if self._wins(deal(self._rules, each))), None)
        if number is None:
            return None
        game = Game.dealt(self._rules, number)
        win = self._win_from(game.position)
        share = self._chance.random() ** 2 * _LOSABLE
        for move in win[: int(share * len(win))]:
            game.play(move)
        if safe := automatic_moves(game.position):
            game.act(safe)
        longest = self._standard.weak_moves
        for action in weak_game(game.position, number, self._cancel, longest, self._noise).actions:
            game.act(action.moves)
            if self._loses(game.position):
                return game
        self._noise *= 1.5
        return None

    def _goals(self, position: Position) -> list[Goal]:
        """A few of the goals that a player would think of, each some moves away."""
        if automatic_moves(position) or len(distinct_moves(position)) < _FEWEST_CHOICES:
            return []
        rules = position.rules
        buried = [card for pile in rules.column_piles for card in position.cards(pile)[:-1]]
        goals = [Goal(Aim.FREE, card) for card in buried if position.is_needed(card)]
        goals += [Goal(Aim.EMPTY_COLUMN)] * (not position.empty_columns or rules.whole_suits)
        if rules.whole_suits:
            tops = [cards[-1] for cards in map(position.cards, rules.column_piles) if cards]
            fitting = ((card, top) for top in tops for card in rules.joining[top])
            goals += [Goal(Aim.JOIN, card, top) for card, top in fitting if card in buried]
        near = [goal for goal in goals if min(goal.obstacles(position).values(), default=0) <= 4]
        return self._chance.sample(near, min(len(near), _GOALS))

    def _drafts(self, position: Position, goal: Goal) -> Iterator[Draft]:
        """The shortest way to the goal that wins, with each trap: shorter ways, then slips.

        If a shorter way loses, the player will want to know why. So no slip will do then.
        """
        lost: list[Steps] = []
        for way in islice(ways_to(position, goal, effort=120), _WAYS):
            if not self._wins(way[-1].after):
                lost.append(way)
                continue
            if counted_moves(way) in LENGTHS and not side_moves(way, goal):
                shorter = filter(None, map(self._until_lost, lost[:_TRAPS]))
                tempting = (each for each in temptations(way, goal) if self._loses(each[-1].after))
                is_long_way = any(counted_moves(each) < counted_moves(way) for each in lost)
                traps = shorter if is_long_way else chain(shorter, tempting)
                yield from (Draft(View(position, frozenset()), goal, way, trap) for trap in traps)
            return

    def _until_lost(self, way: Steps) -> Steps | None:
        """The way as far as the action that is proved to lose, if there is one."""
        ends = [index for index, step in enumerate(way) if index and is_counted(step)] + [len(way)]
        end = next((end for end in ends if not self._wins(way[end - 1].after)), len(way))
        return way[:end] if self._loses(way[end - 1].after) else None

    def _puzzle(self, game: Game, draft: Draft) -> RatedPuzzle | None:
        if (contrast := self._contrast(draft)) is None:
            return None
        if is_too_easy(draft, self._may_win, self._standard, self._chance, self._cancel):
            return None
        mistake = _mistake(draft, contrast)
        rest = self._win_from(draft.line[-1].after) if mistake.reason else ()
        return rated(game, draft, mistake, (*moves_of(draft.line), *rest)) if rest else None


class _HiddenSearch(_Search):
    """Finds puzzles in games with hidden cards, where moves are compared by their chances.

    The answer is the fair player's line, and the trap is a tempting move that leaves it.
    """

    def in_a_new_game(self) -> RatedPuzzle | None:
        game, slips = self._hopeful_game()
        deck = frozenset(self._rules.deck)
        position, unseen, moves = game.start, deck - game.seen, list[Move]()
        while len(unseen) > 1 and not self._is_past(position) and not self._cancel():
            view = View.of(position, deck - unseen)
            count = 1 + SLIP_CHOICES * (self._chance.random() < slips)
            if not (lines := best_lines(view, count, cancel=self._cancel)):
                break
            for opening, draft in self._drafts(view, lines[0]):
                if puzzle := self._puzzle(game, (*moves, *moves_of(opening)), draft):
                    return puzzle
            for step in trace(position, self._chance.choice(lines[1:] or lines).moves):
                moves.append(step.move)
                position = step.after
                if not step.is_draw or position.top(WASTE) in unseen:
                    unseen &= position.hidden_cards()
        return None

    def _is_past(self, position: Position) -> bool:
        """Whether the game has left the part that is searched."""
        if self._part is _Part.ANY:
            return False
        passes, left = (self._rules.redeals or 0) + 1, position.redeals_left or 0
        return left < (passes - 1 if self._part is _Part.FIRST_PASS else (passes + 1) // 2)

    def _hopeful_game(self) -> tuple[Game, float]:
        """A new game, and how often to slip in it. Where few are won, the longest of many."""
        game = Game.dealt(self._rules, self._new_deal())
        if estimate(View.of(game.start, game.seen)) >= _HOPELESS:
            return game, _SLIPS
        games = (Game.dealt(self._rules, self._new_deal()) for _ in range(_HOPELESS_DEALS))
        return max(games, key=lambda each: len(fair_game(each.start, cancel=self._cancel))), 0

    def _drafts(self, view: View, best: Line) -> Iterator[tuple[Steps, Draft]]:
        """Drafts from the fair player's line, the worst trap first, each after the steps to skip.

        The line's side moves are left out if it is about as good without them.
        """
        if best.chance < self._standard.least_chance or len(best.moves) < LENGTHS[0]:
            return
        line = tuple(trace(view.position, best.moves))
        if not (counted_moves(line) and (traps := self._traps(view, line, best.chance))):
            return
        if (goal := last_goal(line)) and (short := pruned(view, line, goal)) and short != line:
            chance = estimate(view, moves_of(short))
            if chance >= best.chance - SMALL_LOSS / 2:
                line, traps = short, self._traps(view, short, chance)
        for trap in traps:
            cuts = [_near_its_trap, _part_way]
            is_long = counted_moves(line[last_choice(trap) :]) >= _LONG
            if is_long and not line[-1].turns_up:  # to turn up a card is the plainest of goals
                cuts.reverse()
            yield from filter(None, (cut(view, line, trap) for cut in (_before_redeal, *cuts)))

    def _traps(self, view: View, line: Steps, chance: float) -> list[Steps]:
        """The tempting moves that spoil the line, and seem to cost most. A draw comes last."""
        offers = map(view.until_news, temptations(line, None, self._standard.dullness))
        traps = (it for it in offers if Kind.STOCK in self._kinds or not it[-1].is_draw)
        gaps = [
            (chance - estimate(view, moves_of(trap)), trap) for trap in traps if not self._cancel()
        ]
        gaps.sort(key=lambda each: (each[1][-1].is_draw, -each[0]))
        suspects = (trap for gap, trap in gaps if gap >= self._standard.suspect_gap)
        return list(islice((trap for trap in suspects if spoils(trap, line)), _TRAPS))

    def _puzzle(self, game: Game, opening: Sequence[Move], draft: Draft) -> RatedPuzzle | None:
        view, line = draft.view, moves_of(draft.line)
        if self._is_past(view.position) or (contrast := self._contrast(draft)) is None:
            return None
        has_aim = draft.goal.aim not in STOCK_AIMS
        if has_aim and side_moves(draft.line, draft.goal) > self._standard.side_moves:
            return None
        is_sound = partial(_may_be_sound, draft)
        is_easy = partial(is_too_easy, draft, is_sound, self._standard, self._chance, self._cancel)
        if is_easy() or has_shortcut(draft) or is_repairable(draft):
            return None
        least, trap = self._standard.clear_gap, moves_of(draft.trap)
        measure = partial(clear_gap, view, line, trap, least, _PLAYOUTS, self._cancel)
        # Of many drafts, some pass once by luck. So a narrow gap, and the ease, are tested again.
        if (chances := measure()) and chances[0] - chances[1] < _SURE_GAP:
            chances = measure(first_deal=_PLAYOUTS)
        if chances is None or is_easy():
            return None
        for move in opening:
            game.play(move)
        plan = line + moves_of(draft.sequel)
        return rated(game, draft, _mistake(draft, contrast), plan, chances)


def _near_its_trap(view: View, line: Steps, trap: Steps) -> tuple[Steps, Draft] | None:
    """Start a puzzle as near to its trap as leaves a goal of a few moves.

    Returns the steps to skip, and the draft that begins after them.

    A trap at the last move catches nobody, since the goal names the card to be moved.
    """
    fork = last_choice(trap)
    for start in range(fork, -1, -1):
        later, rest = View(line[start].before, view.unseen), line[start:]
        if counted_moves(rest) > LENGTHS[-1] or sum(step.is_draw for step in rest) > _MOST_DRAWS:
            break
        if not automatic_moves(later.position) and (goal := _goal_of(later, rest)):
            is_given_away = goal.named and counted_moves(line[fork:]) == 1
            draft = Draft(later, goal, rest, trap[start:])
            return None if is_given_away else (line[:start], draft)
    return None


def _part_way(view: View, line: Steps, trap: Steps) -> tuple[Steps, Draft] | None:
    """The same, but the goal is one on the way to the line's own."""
    fork = last_choice(trap)
    later, rest = View(line[fork].before, view.unseen), line[fork:]
    if automatic_moves(later.position) or (end := last_goal(rest)) is None:
        return None
    useful = links_in(rest, end)
    for count, goal in goals_along(rest[:_MOST_DRAWS]):
        way, is_useful = rest[:count], count - 1 in useful and is_counted(rest[count - 1])
        is_part = is_useful and count < len(rest)
        if is_part and counted_moves(way) in LENGTHS and not side_moves(way, goal):
            return line[:fork], Draft(later, goal, way, trap[fork:], rest[count:])
    return None


def _before_redeal(view: View, line: Steps, trap: Steps) -> tuple[Steps, Draft] | None:
    """The same, if the trap comes when the stock is empty: the goal is then to redeal well."""
    fork = last_choice(trap)
    if line[fork].before.cards(STOCK) or not line[fork].before.redeals_left:
        return None
    turns = [index for index, step in enumerate(line) if step.is_turn]
    start = max((index + 1 for index in turns if index < fork), default=0)
    end = min((index + 1 for index in turns if index >= fork), default=0)
    later, rest = View(line[start].before, view.unseen), line[start:end]
    if not rest or automatic_moves(later.position) or counted_moves(rest) + 1 not in LENGTHS:
        return None
    return line[:start], Draft(later, Goal(Aim.REDEAL), rest, trap[start:], line[end:])


def _may_be_sound(draft: Draft, steps: Steps) -> bool:
    """Whether a try that reaches the goal might pass. Estimates are too rough to be strict with.

    But any try can turn the stock, so there they must decide.
    """
    wrong = draft.trap[last_choice(draft.trap)]
    if not wrong.is_turn and effect(wrong) in map(effect, steps):
        return False
    gap = estimate(draft.view, moves_of(draft.line)) - estimate(draft.view, moves_of(steps))
    return gap < (SMALL_LOSS if draft.goal.aim in STOCK_AIMS else _SURE_GAP)


def _goal_of(view: View, line: Steps) -> Goal | None:
    """What a fair line is for. None unless it takes a few moves."""
    last, length = line[-1], counted_moves(line)
    if length in LENGTHS and (goal := last_goal(line)):
        return goal
    is_first_turn = last.is_turn and not any(step.is_turn for step in line[:-1])
    is_final = last.is_deal or last.before.redeals_left is not None  # else nothing is left behind
    if is_first_turn and is_final and view.is_news(last) and length + last.is_draw in LENGTHS:
        return Goal(Aim.DEAL if last.is_deal else Aim.DRAW)
    return None
