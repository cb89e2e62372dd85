"""A puzzle in words: its task, its principle, the idea of its answer, and its trap."""

from dataclasses import replace
from itertools import chain

from solitaire_qt.coach.choices import effect
from solitaire_qt.coach.goals import STOCK_AIMS, Goal, is_counted, sequel_text
from solitaire_qt.coach.hints.hint import Hint, Purpose, purpose_text
from solitaire_qt.coach.hints.purposes import first_hint
from solitaire_qt.coach.puzzles.links import ForGoal, Link, last_goal, links_in
from solitaire_qt.coach.puzzles.principles import Contrast, Principle, contrast_in, depth_of, parted
from solitaire_qt.coach.puzzles.puzzle import Judgement, Puzzle, actions_in
from solitaire_qt.coach.restating import moves_of
from solitaire_qt.coach.review.reasons.claims import reason_text
from solitaire_qt.coach.wording import Voice, advice_text, drawing_text, join_sentences, move_text
from solitaire_qt.engine import PileKind, Rules
from solitaire_qt.engine.piles import WASTE
from solitaire_qt.engine.steps import Step, Steps, trace

_SEQUEL_TOLD = range(2, 5)  # moves to the next goal; one is plain to see, and more are too many


def hints_of(line: Steps) -> list[Hint]:
    """Each action of the line, with what it is for."""
    actions = actions_in(line)
    return [_plain_hint(tuple(chain(*actions[index:]))) for index in range(len(actions))]


def task_text(
    rules: Rules, goal: Goal | None, moves: int | None, is_by_chance: bool, voice: Voice
) -> str:
    """What to do, with so many moves left if there is a limit."""
    if goal is None:
        if is_by_chance:
            return voice.tr("Find a move that keeps your chances, on the cards seen.")
        return voice.tr("Find a move that keeps the win.")
    keep = voice.tr("Keep your chances.") if is_by_chance else voice.tr("Keep the win.")
    limit = (_limit_text(rules, moves, voice), _safe_moves_text(rules, voice)) if moves else ()
    return join_sentences(goal.text(voice), keep, *limit)


def _limit_text(rules: Rules, moves: int, voice: Voice) -> str:
    if not rules.has_waste:
        return voice.trn("You have %n move.", "You have %n moves.", moves)
    return voice.trn(
        "You have %n move, not counting turns of the stock.",
        "You have %n moves, not counting turns of the stock.",
        moves,
    )


def _safe_moves_text(rules: Rules, voice: Voice) -> str:
    if rules.whole_suits:
        return ""
    if rules.draw > 1:
        return voice.tr("Safe moves up are free, except from the waste.")
    return voice.tr("Safe moves up are free.")


def loss_text(judgement: Judgement, voice: Voice) -> str:
    """Why a move is wrong, and what it costs if that is a chance."""
    reason = reason_text(judgement.mistake.reason, voice) if judgement.mistake else ""
    if judgement.chances is None:
        return reason
    before, after = (5 * round(20 * chance) for chance in judgement.chances)
    fall = voice.tr(
        "Your chances fall from about {before} % to {after} %.", before=min(before, 95), after=after
    )
    return join_sentences(reason, fall)


class Explanation:
    """A puzzle's answer in words: as a whole, or one action at a time."""

    def __init__(self, puzzle: Puzzle, voice: Voice) -> None:
        self._puzzle, self._voice, self._line = puzzle, voice, puzzle.line()
        start = self._line[0].before
        # A fair line is short, and what follows the goal shows why that is worth reaching.
        self._plan = puzzle.plan() if puzzle.chances else self._line
        self._next_goal = last_goal(self._plan) if self._plan != self._line else None
        self._trap = tuple(trace(start, puzzle.played))
        self._contrast = contrast_in(puzzle)
        self._links = _rung_link(self._contrast, self._line) | links_in(self._plan, puzzle.goal)

    def text(self, played: Steps = ()) -> str:
        """The principle, the idea and the trap. `played` is the player's own right answer."""
        voice, goal = self._voice, self._puzzle.goal
        shared, _, detour = parted(self._line, self._trap)
        is_own_way = played and _choices(played) != _choices(self._line)
        steps = self._steps(len(shared))
        paragraphs = [
            join_sentences(
                goal.done_text(voice) if goal else "",
                voice.tr("Your way is sound, though it differs from the one below.")
                if is_own_way
                else "",
            ),
            self.principle_text(),
            self._idea_text(steps),
            self._trap_text(detour, sum(step[0] < len(shared) for step in steps)),
        ]
        return "\n\n".join(filter(None, paragraphs))

    def principle_text(self) -> str:
        """The principle that the trap breaks. A mistake of the player's own may break none."""
        if self._contrast is None:
            return ""
        voice = self._voice
        return join_sentences(voice.tr("The principle:"), voice.tr(self._contrast.principle.text))

    def action_text(self, number: int) -> str:
        """The action of the line that comes after so many others, and what it is for."""
        actions = actions_in(self._line)
        action, index = actions[number], sum(map(len, actions[:number]))
        advice = advice_text(action[0].before, moves_of(action), self._voice)
        return join_sentences(advice, self._purpose_text(index))

    def _purpose_text(self, index: int) -> str:
        goal, step = self._puzzle.goal, self._line[index]
        if link := self._links.get(index):
            if link.sentence is ForGoal.REACHES and self._next_goal:
                link = links_in(self._plan, self._next_goal).get(index, link)
            return link.text(self._voice)
        if step.is_turn and goal and goal.is_reached(self._line[0].before, step.after):
            return ""
        return purpose_text(first_hint(self._plan[index:]), self._voice)

    def _steps(self, fork: int) -> list[list[int]]:
        """The moves that count or lead to the goal, by index, in the groups that are told as one.

        Cards that follow each other up go together, unless the trap comes between them.
        """
        groups: list[list[int]] = []
        for index, step in enumerate(self._line):
            link = self._links.get(index - 1)
            follows = link and link.sentence is Purpose.LETS_FOLLOW and step.goes_up
            if groups and link and follows and link.other == step.card and index != fork:
                groups[-1].append(index)
            elif is_counted(step) or index in self._links:
                groups.append([index])
        return groups

    def _idea_text(self, groups: list[list[int]]) -> str:
        """A numbered line for each step, with what it is for."""
        voice, line, goal = self._voice, self._line, self._puzzle.goal
        if not groups and line[0].is_draw:
            return voice.tr("The idea: leave the cards as they are, and go on with the stock.")
        steps, told, last_purpose = list[str](), 0, ""
        for group in groups or [[0]]:
            step, purpose = line[group[0]], self._group_purpose(group, groups)
            draws = [each for each in line[told : group[0]] if each.is_draw]
            drawing = ""
            if draws and step.move.source == WASTE:
                drawing, told = drawing_text(draws, step.card, voice), group[0]
            news = purpose if purpose != last_purpose else ""
            steps.append(join_sentences(drawing, self._group_advice(group), news))
            last_purpose = purpose
        if goal and goal.aim in STOCK_AIMS and (last := actions_in(line)[-1][0]).is_draw:
            steps.append(advice_text(last.before, [last.move], voice))
        if not steps[1:]:
            return join_sentences(voice.tr("The idea:"), *steps, self._sequel_text())
        numbered = (f"{number}. {text}" for number, text in enumerate(steps, start=1))
        return "\n".join(filter(None, (voice.tr("The idea:"), *numbered, self._sequel_text())))

    def _group_advice(self, group: list[int]) -> str:
        voice, step = self._voice, self._line[group[0]]
        if group[1:]:
            cards = ", ".join(voice.name(self._line[index].card) for index in group)
            return voice.tr("Send up {cards}.", cards=cards)
        if step.move.source.kind is PileKind.FOUNDATION and step.onto is not None:
            card, other = voice.name(step.card), voice.name(step.onto)
            return voice.tr("Take {card} back down onto {other}.", card=card, other=other)
        advice = advice_text(step.before, [step.move], voice)
        return join_sentences(voice.tr("On the way:") if self._is_aside(group) else "", advice)

    def _group_purpose(self, group: list[int], groups: list[list[int]]) -> str:
        """What the group is for, unless it only lets the card of the next step follow it up."""
        link = self._links.get(group[-1])
        following = next((self._line[each[0]] for each in groups if each[0] > group[0]), None)
        is_plain = link and link.sentence is Purpose.LETS_FOLLOW and following and following.goes_up
        return "" if is_plain or self._is_aside(group) else self._purpose_text(group[-1])

    def _is_aside(self, group: list[int]) -> bool:
        return bool(self._puzzle.limit and self._links and group[0] not in self._links)

    def _sequel_text(self) -> str:
        """What the goal is good for: the next goal with the moves to it, or a move it allows."""
        voice, reached = self._voice, len(self._line)
        if self._next_goal is None:
            return sequel_text(self._line, self._puzzle.plan()[reached:], voice)
        later = sorted(at for at in links_in(self._plan, self._next_goal) if at >= reached)
        moves = [_action_text(self._plan[at : at + 1], voice) for at in later]
        way = (voice.tr("The way there:"), *moves) if len(moves) in _SEQUEL_TOLD else ()
        goal = self._next_goal.text(voice)
        return join_sentences(voice.tr("That prepares the next goal:"), goal, *way)

    def _trap_text(self, detour: Steps, steps_before: int) -> str:
        voice, puzzle = self._voice, self._puzzle
        start, end = self._line[0].before, detour[-1].after
        is_a_way = puzzle.limit and puzzle.goal and puzzle.goal.is_reached(start, end)
        late = voice.tr("The trap, after step {number}:", number=steps_before)
        return join_sentences(
            late if steps_before else voice.tr("The trap:"),
            *(_action_text(action, voice) for action in actions_in(detour)),
            voice.tr("That reaches the goal too, but at a price.") if is_a_way else "",
            self._lure_text(detour[0]),
            loss_text(Judgement(False, puzzle.mistake, puzzle.chances), voice),
            "" if puzzle.chances else voice.tr("The game is then lost."),
        )

    def _lure_text(self, wrong: Step) -> str:
        """What the trap gains, where the principle weighs that against the answer's gain."""
        principle = self._contrast and self._contrast.principle
        if principle is Principle.CARD_BEFORE_SPACE:
            return self._voice.tr("That empties a column, but turns up no card.")
        if principle is not Principle.DEEPEST_COLUMN:
            return ""
        return self._voice.tr(
            "That turns up a card too, but its column has {few} face down, against {many} in "
            "the other.",
            few=depth_of(wrong),
            many=max(map(depth_of, self._plan)),
        )


def _rung_link(contrast: Contrast | None, line: Steps) -> dict[int, Link]:
    """The step that puts a card in a column for the reserve's sake, with that purpose."""
    if not (contrast and contrast.harm and contrast.principle is Principle.RUNG):
        return {}
    card, other = contrast.harm.card, contrast.harm.other
    built = (at for at, step in enumerate(line) if step.onto is not None and step.card == card)
    return dict.fromkeys(built, Link(Purpose.BUILDS_TO_RESERVE, other=other))


def _choices(line: Steps) -> set[object]:
    return {effect(step) for step in line if is_counted(step)}


def _plain_hint(line: Steps) -> Hint:
    """The line's first hint, without its count of moves, which may differ from the puzzle's."""
    return replace(first_hint(line), length=0)


def _action_text(action: Steps, voice: Voice) -> str:
    return move_text(action[0].before, moves_of(action), voice)
