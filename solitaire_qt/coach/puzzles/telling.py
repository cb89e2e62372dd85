"""A puzzle in words: its task, its principle, the idea of its answer, and its trap."""

from dataclasses import replace
from itertools import chain

from solitaire_qt.coach.choices import effect
from solitaire_qt.coach.goals import STOCK_AIMS, Goal, is_counted, sequel_text
from solitaire_qt.coach.hints.hint import Hint, Purpose, purpose_text
from solitaire_qt.coach.hints.purposes import first_hint
from solitaire_qt.coach.puzzles.links import ForGoal, Link, last_goal, links_in
from solitaire_qt.coach.puzzles.principles import Contrast, Principle, contrast_of, parted
from solitaire_qt.coach.puzzles.puzzle import Judgement, Puzzle, actions_in
from solitaire_qt.coach.restating import moves_of
from solitaire_qt.coach.review.reasons.claims import reason_text
from solitaire_qt.coach.wording import Voice, advice_text, drawing_text, join_sentences, move_text
from solitaire_qt.engine import Rules
from solitaire_qt.engine.piles import WASTE
from solitaire_qt.engine.steps import Steps, trace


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
        unseen = set(start.rules.deck).difference(puzzle.seen)
        self._contrast = contrast_of(self._plan, self._trap, puzzle.goal, unseen)
        self._links = _rung_link(self._contrast, self._line) | links_in(self._plan, puzzle.goal)

    def text(self, played: Steps = ()) -> str:
        """The principle, the idea and the trap. `played` is the player's own right answer."""
        voice, goal = self._voice, self._puzzle.goal
        shared, _, detour = parted(self._line, self._trap)
        is_own_way = played and _choices(played) != _choices(self._line)
        opening = [_action_text(action, voice) for action in actions_in(shared)]
        paragraphs = [
            join_sentences(
                goal.done_text(voice) if goal else "",
                voice.tr("Your way is sound. Here is another.") if is_own_way else "",
            ),
            self.principle_text(),
            join_sentences(voice.tr("The start:"), *opening) if opening else "",
            self._idea_text(len(shared)),
            self._trap_text(detour),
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

    def _idea_text(self, first: int) -> str:
        """Each move from `first` that counts or leads to the goal, with what it is for."""
        voice, line, goal = self._voice, self._line, self._puzzle.goal
        told = [at for at in range(first, len(line)) if is_counted(line[at]) or at in self._links]
        if not told and line[first].is_draw:
            return voice.tr("The idea: leave the cards as they are, and go on with the stock.")
        texts = [voice.tr("The idea:")]
        for group in self._grouped(told or [first]):
            step = line[group[0]]
            draws = [each for each in line[first : group[0]] if each.is_draw]
            if draws and step.move.source == WASTE:
                texts.append(drawing_text(draws, step.card, voice))
                first = group[0]
            texts += self._group_texts(group)
        if goal and goal.aim in STOCK_AIMS and (last := actions_in(line)[-1][0]).is_draw:
            texts += [voice.tr("Then:"), advice_text(last.before, [last.move], voice)]
        if self._next_goal:
            texts += [voice.tr("That prepares the next goal:"), self._next_goal.text(voice)]
        else:
            texts.append(sequel_text(line, self._puzzle.plan()[len(line) :], voice))
        return join_sentences(*texts)

    def _grouped(self, told: list[int]) -> list[list[int]]:
        """The steps one by one, except that cards which follow each other up go together."""
        groups: list[list[int]] = []
        for index in told:
            step, link = self._line[index], self._links.get(index - 1)
            follows = link and link.sentence is Purpose.LETS_FOLLOW and step.goes_up
            if groups and link and follows and link.other == step.card:
                groups[-1].append(index)
            else:
                groups.append([index])
        return groups

    def _group_texts(self, group: list[int]) -> list[str]:
        voice, step = self._voice, self._line[group[0]]
        advice = advice_text(step.before, [step.move], voice)
        if group[1:]:
            cards = ", ".join(voice.name(self._line[index].card) for index in group)
            advice = voice.tr("Send up {cards}.", cards=cards)
        elif self._puzzle.limit and self._links and group[0] not in self._links:
            return [voice.tr("On the way:"), advice]
        return [advice, self._purpose_text(group[-1])]

    def _trap_text(self, detour: Steps) -> str:
        voice, puzzle = self._voice, self._puzzle
        start, end = self._line[0].before, detour[-1].after
        is_a_way = puzzle.limit and puzzle.goal and puzzle.goal.is_reached(start, end)
        return join_sentences(
            voice.tr("The trap:"),
            *(_action_text(action, voice) for action in actions_in(detour)),
            voice.tr("That reaches the goal too.") if is_a_way else "",
            loss_text(Judgement(False, puzzle.mistake, puzzle.chances), voice),
            "" if puzzle.chances else voice.tr("The game is then lost."),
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
