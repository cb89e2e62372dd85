"""The review of a game with hidden cards, in words: what decided it, and then the hindsight."""

from collections.abc import Set

from solitaire_qt.coach.choices import has_place
from solitaire_qt.coach.review.chances import Chances, Luck
from solitaire_qt.coach.review.findings import Findings, Moment, Review
from solitaire_qt.coach.review.history import main_line, move_number
from solitaire_qt.coach.wording import Voice, join_sentences
from solitaire_qt.engine import Game, Position
from solitaire_qt.engine.assist.intent import distinct_steps

_HOPELESS = 0.05  # with less than this, and than a quarter of the first chance, a game is over
_POOR_START = 0.15
_MANY_SLIPS = 0.25  # lost by moves of which none is a mistake by itself
_UNEXPLAINED = 0.6  # when such moves lose more, the figures for skill and luck would mislead
_SMALL_LUCK = 0.03  # a card that does less harm does not lengthen a run of bad luck


def percent(chance: float) -> int:
    """Round to the nearest 5, as nothing is measured more finely; but never to a false 0 or 100."""
    rounded = 5 * round(20 * chance)
    return min(max(rounded, 1), 99) if 0 < chance < 1 else rounded


def points(change: float) -> int:
    return 5 * round(20 * change)


def shown_change(change: Moment | Luck) -> int:
    """The change of the chance in points, such that it agrees with the two rounded chances."""
    return points((percent(change.after) - percent(change.before)) / 100)


def size_of(change: Moment | Luck) -> tuple[int, float]:
    """For ranking changes: by the figure that is shown, and among equals by the exact one."""
    return abs(shown_change(change)), abs(change.after - change.before)


def signed(change: int) -> str:
    return f"{change:+}".replace("-", "\N{MINUS SIGN}") if change else "0"


def _main_mistakes(game: Game, review: Review) -> list[Moment]:
    main = set(main_line(game))
    return [each for each in review.mistakes if each.index in main]


def closing_text(game: Game, review: Review, chances: Chances, voice: Voice) -> str:
    """One sentence on what decided the game, by the cards that the player had seen."""
    mistakes = _main_mistakes(game, review)
    start, end = chances.points[0], chances.points[-1]
    if not (chances.is_done or mistakes):
        return voice.tr(
            "Your chances went from about {before} % to {after} %, but there was no time to "
            "judge every move.",
            before=percent(start),
            after=percent(end),
        )
    if game.position_at(len(game.actions)).is_won:
        return _of_win(game, review, chances, mistakes, voice)
    if end == 0 or end < min(_HOPELESS, start / 4):
        return _of_loss(game, review.findings, chances, mistakes, voice)
    if mistakes and percent(end) > _worst(game, mistakes)["after"]:
        return voice.tr(
            "Move {number} cut your chances from about {before} % to {after} %, but later cards "
            "have raised them to {now} %.",
            now=percent(end),
            **_worst(game, mistakes),
        )
    if mistakes:
        return voice.tr(
            "Your chances stand at about {now} %, after move {number} cut them from about "
            "{before} % to {after} %.",
            now=percent(end),
            **_worst(game, mistakes),
        )
    if start - end + chances.net_luck >= _MANY_SLIPS:
        return voice.tr(
            "No one move stands out, but small slips have brought your chances down to about "
            "{now} %.",
            now=percent(end),
        )
    if review.mistakes:
        return voice.tr("Your chances stand at about {now} %.", now=percent(end))
    return voice.tr("No mistake so far: your chances stand at about {now} %.", now=percent(end))


def _of_win(
    game: Game, review: Review, chances: Chances, mistakes: list[Moment], voice: Voice
) -> str:
    if mistakes:
        return voice.tr(
            "The game was won in spite of move {number}, which cut your chances from about "
            "{before} % to {after} %.",
            **_worst(game, mistakes),
        )
    if review.mistakes:
        return voice.tr("The game was won once its mistakes had been undone.")
    if lucky := [each for each in chances.luck if each.gain > 0]:
        return voice.tr(
            "Luck helped to win the game: at move {number} your chances rose from about "
            "{before} % to {after} %.",
            **_greatest(game, lucky),
        )
    return voice.tr(
        "The game was won with no mistake found, from chances of about {start} % at the start.",
        start=percent(chances.points[0]),
    )


def _of_loss(
    game: Game, findings: Findings, chances: Chances, mistakes: list[Moment], voice: Voice
) -> str:
    """Blame the greatest of three: the mistakes, the cards, and the slips too small to name."""
    start = chances.points[0]
    thrown_away, bad_luck = sum(each.cost for each in mistakes), -chances.net_luck
    slips = start - chances.points[-1] - thrown_away - bad_luck
    if mistakes and thrown_away >= bad_luck:
        worst = _worst(game, mistakes)
        lost = findings.first_lost
        if slips > thrown_away or (lost is not None and game.moves_at(lost) < worst["number"]):
            return voice.tr(
                "On the cards seen, move {number} did the most harm: your chances fell from "
                "about {before} % to {after} %.",
                **worst,
            )
        if len(mistakes) > 1:
            return voice.tr(
                "Mistakes decided the game, most of all move {number}: your chances fell from "
                "about {before} % to {after} %.",
                **worst,
            )
        return voice.tr(
            "A mistake at move {number} decided the game: your chances fell from about "
            "{before} % to {after} %.",
            **worst,
        )
    for each in mistakes:
        if each.after < _HOPELESS and game.history[each.index].number == findings.losing_step:
            return voice.tr(
                "Bad luck had left you chances of about {before} %, and a mistake at move "
                "{number} threw them away.",
                **_worst(game, [each]),
            )
    if max(chances.points) < _POOR_START or not game.actions:
        return voice.tr("The deal decided the game: it never gave you much of a chance.")
    if slips >= max([bad_luck, *(-each.gain for each in chances.luck)]):
        return voice.tr("No one move decided the game: your chances slipped away bit by bit.")
    first, last = _unluckiest_steps(chances, {game.history[each.index].number for each in mistakes})
    if chances.points[2 * first - 1] - chances.points[2 * last] < bad_luck / 2:
        return voice.tr("No one move or card decided the game: your chances fell bit by bit.")
    fields = {
        "first": move_number(game.actions[first - 1]),
        "last": move_number(game.actions[last - 1]),
        "before": percent(chances.points[2 * first - 1]),
        "after": percent(chances.points[2 * last]),
    }
    if first == last:
        return voice.tr(
            "Bad luck decided the game, most of all at move {first}: your chances fell from "
            "about {before} % to {after} %.",
            **fields,
        )
    return voice.tr(
        "Bad luck decided the game: the cards that showed in moves {first} to {last} took your "
        "chances from about {before} % to {after} %.",
        **fields,
    )


def _unluckiest_steps(chances: Chances, mistakes: Set[int]) -> tuple[int, int]:
    """The first and last step of the run, with no mistake inside it, where luck was worst."""
    best, first, harm = (-1.0, 1, 1), 1, 0.0
    for step in range(1, len(chances.curve)):
        if harm <= 0 or step in mistakes:
            first, harm = step, 0.0
        if fall := chances.points[2 * step - 1] - chances.points[2 * step]:
            harm += fall - _SMALL_LUCK
            best = max(best, (harm, first, step))
    return best[1:]


def _worst(game: Game, mistakes: list[Moment]) -> dict[str, int]:
    worst = max(mistakes, key=size_of)
    return {"number": move_number(game.history[worst.index]), **_fields(worst)}


def _greatest(game: Game, luck: list[Luck]) -> dict[str, int]:
    greatest = max(luck, key=size_of)
    return {"number": move_number(game.actions[greatest.step - 1]), **_fields(greatest)}


def _fields(change: Moment | Luck) -> dict[str, int]:
    return {"before": percent(change.before), "after": percent(change.after)}


def hindsight_text(game: Game, findings: Findings, chances: Chances, voice: Voice) -> str:
    """What the solver has proved lost by looking at every card, if anything."""
    if (lost := findings.first_lost) is None:
        return ""
    if lost == 0:
        return voice.tr("In hindsight, with every card known, this deal could not be won at all.")
    if findings.losing_step:
        proof = voice.tr(
            "In hindsight, with every card known, there was a way to win until move {number}.",
            number=move_number(game.actions[lost - 1]),
        )
    else:
        proof = voice.tr(
            "In hindsight, with every card known, the game was lost by move {number}.",
            number=game.moves_at(lost),
        )
    if not chances.points or chances.curve[lost] < _POOR_START:
        return proof
    # Or the curve, which stays high, would seem to deny it.
    unseen = voice.tr(
        "On the cards seen, your chances after that move were still about {chance} %.",
        chance=percent(chances.curve[lost]),
    )
    return join_sentences(proof, unseen)


def skill_text(game: Game, review: Review, chances: Chances, voice: Voice) -> str:
    """Share out the change from the first chance to the last, so that the figures add up.

    There is no text if nothing changed, or if small slips leave most of the game unexplained.
    """
    start, end = percent(chances.points[0]), percent(chances.points[-1])
    mistakes = sum(map(shown_change, _main_mistakes(game, review)))
    rest = points((end - start) / 100) - mistakes
    slips = min(rest - points(chances.net_luck), 0)
    if -slips > 100 * _UNEXPLAINED or not (mistakes or slips or rest):
        return ""
    return voice.tr(
        "From {start} % to {end} %: mistakes {mistakes}, small slips {slips}, luck {luck}.",
        start=start,
        end=end,
        mistakes=signed(mistakes),
        slips=signed(slips),
        luck=signed(rest - slips),
    )


def fall_text(moment: Moment, voice: Voice) -> str:
    return voice.tr("Your chances fell from about {before} % to {after} %.", **_fields(moment))


def luck_name(luck: Luck, voice: Voice) -> str:
    if len(luck.cards) != 1:
        return voice.tr("Lucky cards") if luck.gain > 0 else voice.tr("Unlucky cards")
    card = voice.name(luck.cards[0])
    if luck.gain > 0:
        return voice.tr("Lucky {card}", card=card)
    return voice.tr("Unlucky {card}", card=card)


def luck_text(game: Game, luck: Luck, voice: Voice) -> str:
    cards, fields = ", ".join(map(voice.name, luck.cards)), _fields(luck)
    number = move_number(game.actions[luck.step - 1])
    return join_sentences(
        _card_text(game.position_at(luck.step), luck, voice)
        or voice.tr("Move {number} showed {cards}.", number=number, cards=cards),
        voice.tr("That was luck: your chances rose from about {before} % to {after} %.", **fields)
        if luck.gain > 0
        else voice.tr(
            "That was bad luck: your chances fell from about {before} % to {after} %.", **fields
        ),
    )


def _card_text(table: Position, luck: Luck, voice: Voice) -> str:
    """What is plainly good or bad about a single card, if anything."""
    card, *others = luck.cards
    name = voice.name(card)
    if others:
        return ""
    if luck.gain > 0:
        is_playable = table.is_up(card) or has_place(table, card)
        return voice.tr("{card} showed, and had a place at once.", card=name) if is_playable else ""
    if has_place(table, card) or table.empty_columns:
        return ""
    tables = (table, *(step.after for step in distinct_steps(table)))
    if all(card in map(each.top, table.rules.reserve_piles) for each in tables):
        return voice.tr("{card} showed, and blocked the reserve: it had nowhere to go.", card=name)
    return ""
