"""A saved game as JSON: its record, and what a record leaves out."""

import json
import re
import zlib
from collections.abc import Container, Iterator
from datetime import date
from typing import Any, NamedTuple, TypeVar

from solitaire_qt import engine
from solitaire_qt.engine import Game, Position, Rules
from solitaire_qt.engine.dealing import LAST_DEAL
from solitaire_qt.engine.notation.moves import read_moves
from solitaire_qt.engine.notation.words import read_card, rules_from_text
from solitaire_qt.engine.notation.writing import write_start
from solitaire_qt.play.autosave import Save
from solitaire_qt.play.round import Round

FORMAT = 2
_LANDMARK_EVERY = 500  # actions; the most that are replayed to show any position
_FLAGS = ("was_opened", "has_moved", "has_won", "had_help", "was_shown")
_Field = TypeVar("_Field")


class Reading(NamedTuple):
    """What could be read of a file: all of it, the game up to a bad move, or nothing."""

    save: Save | None
    is_whole: bool
    is_newer: bool = False


def encode(save: Save) -> bytes:
    fields = {
        "format": FORMAT,
        "current": _round_fields(save.current),
        "previous": save.previous and _round_fields(save.previous),
        "helped_deals": save.helped_deals,
    }
    data = json.dumps(fields).encode()
    if any(
        each and len(each.game.history) > _LANDMARK_EVERY for each in (save.current, save.previous)
    ):
        return data[:-1] + _checksum_field(data[:-1])
    return data + b"\n"


def decode(data: bytes) -> Reading:
    is_newer = False
    length = len(_checksum_field(b""))
    is_intact = data[-length:] == _checksum_field(data[:-length])
    try:
        fields = json.loads(data)
        version = _field(fields, "format", int)
        is_newer = version > FORMAT
        current, is_whole = _read_round(_field(fields, "current", dict), version, is_intact)
    except (ValueError, TypeError, LookupError, RecursionError):
        return Reading(None, False, is_newer)
    save = Save(current)
    try:
        if version > 1:
            deals = _numbers(_field(fields, "helped_deals", list), range(1, LAST_DEAL + 1))
            save = save._replace(helped_deals=tuple(deals))
        if fields.get("previous") is not None:
            previous, is_previous_whole = _read_round(fields["previous"], version, is_intact)
            save, is_whole = save._replace(previous=previous), is_whole and is_previous_whole
    except (ValueError, TypeError, LookupError):
        is_whole = False
    return Reading(save, is_whole and 1 <= version <= FORMAT, is_newer)


def _checksum_field(before: bytes) -> bytes:
    return b', "checksum": "%08x"}\n' % zlib.crc32(before)


def _round_fields(round_: Round) -> dict[str, object]:
    game = round_.game
    marked = game.history[_LANDMARK_EVERY::_LANDMARK_EVERY]
    landmarks = [_landmark(action.after) for action in marked]
    return {
        "id": round_.id,
        "start": write_start(game),
        "actions": list(_action_fields(game)),
        "cursor": game.cursor,
        "seen": sorted(game.seen),
        "seconds": round(float(round_.seconds), 3),
        "shown_steps": round_.shown_steps,
        **{flag: getattr(round_, flag) for flag in _FLAGS},
        **({"day": round_.day} if round_.day else {}),
        **({"was_told_lost": True} if round_.was_told_lost else {}),
        **({"landmarks": landmarks} if landmarks else {}),
    }


def _landmark(position: Position) -> list[object]:
    piles = [bytes(position.cards(pile)).hex() for pile in position.rules.piles]
    face_down = list(map(position.face_down, position.rules.column_piles))
    return [position.base, position.redeals_left, face_down, piles]


def _position(rules: Rules, landmark: Any) -> Position:
    base, redeals, face_down, piles = landmark
    cards = dict(zip(rules.piles, map(bytes.fromhex, piles), strict=True))
    return Position.build(rules, cards, base=base, redeals_left=redeals, face_down=face_down)


def _action_fields(game: Game) -> Iterator[tuple[object, ...]]:
    """Each action's number and moves, and the cards that were seen since the one before."""
    known: frozenset[int] = frozenset()
    for action in game.history:
        news = () if action.seen_before is known else sorted(action.seen_before - known)
        yield action.number, action.text, news
        known = action.seen_before


def _from_version_1(fields: Any) -> Any:
    """It had one line, and named the cards seen by the end without saying when."""
    actions = enumerate(_field(fields, "actions", list), start=1)
    return fields | {
        "actions": [[number, text, []] for number, text in actions],
        "seen": [read_card(word, None) for word in _field(fields, "seen", str).split()],
    }


def _read_round(fields: Any, version: int, is_intact: bool) -> tuple[Round, bool]:
    if version == 1:
        fields = _from_version_1(fields)
    game = _read_start(_field(fields, "start", str))
    actions = _field(fields, "actions", list)
    if is_whole := is_intact and version == FORMAT and "landmarks" in fields:
        _restore(game, actions, fields["landmarks"])
    else:
        is_whole = all(_replay(game, action) for action in actions)
    game.go_to(cursor := _field(fields, "cursor", int))
    game.remember(_numbers(_field(fields, "seen", list), game.rules.deck))
    game_id, seconds = _field(fields, "id", str), _field(fields, "seconds", float)
    if not re.fullmatch("[0-9a-f]{16}", game_id) or not 0 <= seconds < 10**9:
        raise ValueError("the id or the clock is damaged")
    flags = {flag: _field(fields, flag, bool) for flag in _FLAGS}
    shown = _numbers(_field(fields, "shown_steps", list), range(1, 10**9))
    flags["was_told_lost"] = fields.get("was_told_lost") is True
    day = date.fromisoformat(_field(fields, "day", str)).isoformat() if "day" in fields else None
    round_ = Round(game=game, id=game_id, seconds=seconds, day=day, shown_steps=shown, **flags)
    return round_, is_whole and game.cursor == cursor


def _read_start(text: str) -> Game:
    """A numbered deal needs none of the notation's readers, which would slow the start."""
    if dealt := re.fullmatch("Game: (.+)\n(?:Rules: (.+)\n)?Deal: ([0-9]{1,10})\n", text):
        number = int(dealt[3])
        return Game(engine.deal(rules_from_text(dealt[1], dealt[2] or ""), number), number)
    return engine.read_game(text)


def _restore(game: Game, actions: list[Any], landmarks: list[Any]) -> None:
    """The file is as it was written, so a long game need not be replayed to be trusted."""
    positions = {
        index * _LANDMARK_EVERY: _position(game.rules, landmark)
        for index, landmark in enumerate(landmarks, start=1)
    }
    for index, (number, text, seen) in enumerate(actions):
        if seen:
            game.remember(seen)
        game.restore(number, text, positions.get(index))


def _replay(game: Game, action: object) -> bool:
    match action:
        case [int(number), str(text), list(seen)] if 0 < number <= len(game.actions) + 1:
            try:
                cards = _numbers(seen, game.rules.deck)
                moves = read_moves(game.position_at(number - 1), text.split())
            except ValueError:
                return False
            if moves:
                game.go_to(number - 1)
                game.remember(cards)
                game.act(moves)
                return True
    return False


def _numbers(values: list[Any], allowed: Container[int]) -> list[int]:
    if not all(type(value) is int and value in allowed for value in values):
        raise ValueError("a list of numbers is damaged")
    return values


def _field(fields: Any, name: str, kind: type[_Field]) -> _Field:
    value = fields.get(name) if isinstance(fields, dict) else None
    if not isinstance(value, kind):
        raise ValueError(f"{name} is damaged")
    return value
