"""A saved game as JSON: its moves, and what its result depends on.

Every field of `Round` is saved under its own name. A new one needs only a type that msgspec knows,
and a default for the files that were written without it.
"""

import dataclasses
import re
import zlib
from collections.abc import Iterator
from datetime import date
from typing import Annotated, Any, TypeAlias

import msgspec
from msgspec import Meta, Struct

from solitaire_qt import engine
from solitaire_qt.engine import Game, Position, Rules
from solitaire_qt.engine.dealing import LAST_DEAL
from solitaire_qt.engine.notation.moves import read_moves
from solitaire_qt.engine.notation.words import read_card, rules_from_text
from solitaire_qt.engine.notation.writing import write_start
from solitaire_qt.play.autosave import Save
from solitaire_qt.play.round import Round
from solitaire_qt.storage.guarded import Condition, Reading

FORMAT = 2
_LANDMARK_EVERY = 500  # actions; the most that are replayed to show any position
_CHECKSUM = b', "checksum": "'
_FAULTS = (msgspec.DecodeError, ValueError, TypeError, LookupError, RecursionError)

_Step: TypeAlias = Annotated[int, Meta(ge=1)]
_Count: TypeAlias = Annotated[int, Meta(ge=0, lt=10**9)]
_Action: TypeAlias = tuple[_Step, str, list[int]]  # its number, its moves, the cards newly seen
_Landmark: TypeAlias = tuple[int | None, int | None, list[int], list[str]]


class _StoredRound(Struct):
    """The fields that make up a round's game, and those of `Round` that have limits."""

    start: str
    actions: list[Any]  # checked one by one, so that a game is rescued up to a bad one
    cursor: int
    seen: list[int]
    id: Annotated[str, Meta(pattern=r"\A[0-9a-f]{16}\Z")]
    seconds: Annotated[float, Meta(ge=0, lt=10**9)]
    shown_steps: list[_Step]
    undos: _Count = 0
    restarts: _Count = 0
    day: date | None = None
    landmarks: list[_Landmark] = []


def encode(save: Save) -> bytes:
    fields = {
        "format": FORMAT,
        "current": _round_fields(save.current),
        "previous": save.previous and _round_fields(save.previous),
        "helped_deals": save.helped_deals,
    }
    body = msgspec.json.format(msgspec.json.encode(fields), indent=0).removesuffix(b"}")
    return b'%s%s%08x"}\n' % (body, _CHECKSUM, zlib.crc32(body))


def decode(data: bytes) -> Reading[Save]:
    """As much as can be read: everything, the game up to a bad move, or nothing."""
    body, has_checksum, checksum = data.rpartition(_CHECKSUM)
    is_intact = bool(has_checksum) and checksum.startswith(b"%08x" % zlib.crc32(body))
    save, version = None, 0
    try:
        fields = msgspec.json.decode(data)
        version = msgspec.convert(fields["format"], int)
        current, is_whole = _read_round(fields["current"], version, is_intact)
        save = Save(current)
        if version > 1:
            deals = tuple[Annotated[int, Meta(ge=1, le=LAST_DEAL)], ...]
            save = save._replace(helped_deals=msgspec.convert(fields["helped_deals"], deals))
        if fields.get("previous") is not None:
            previous, is_previous_whole = _read_round(fields["previous"], version, is_intact)
            save, is_whole = save._replace(previous=previous), is_whole and is_previous_whole
    except _FAULTS:
        is_whole = False
    if version > FORMAT:
        return Reading(Condition.NEWER, data, save)
    is_whole = is_whole and version >= 1 and (is_intact or not has_checksum)
    return Reading(Condition.WHOLE if is_whole else Condition.DAMAGED, data, save)


def _round_fields(round_: Round) -> dict[str, object]:
    game = round_.game
    marked = game.history[_LANDMARK_EVERY::_LANDMARK_EVERY]
    fields = {field.name: getattr(round_, field.name) for field in dataclasses.fields(round_)} | {
        "game": None,
        "seconds": round(float(round_.seconds), 3),
        "start": write_start(game),
        "actions": list(_actions(game)),
        "cursor": round_.own_cursor,
        "looked_from": None,
        "seen": sorted(game.seen),
        "landmarks": [_landmark(action.after) for action in marked] or None,
    }
    return {name: value for name, value in fields.items() if value is not None}


def _actions(game: Game) -> Iterator[_Action]:
    known: frozenset[int] = frozenset()
    for action in game.history:
        news = [] if action.seen_before is known else sorted(action.seen_before - known)
        yield action.number, action.text, news
        known = action.seen_before


def _landmark(position: Position) -> _Landmark:
    piles = [bytes(position.cards(pile)).hex() for pile in position.rules.piles]
    face_down = list(map(position.face_down, position.rules.column_piles))
    return position.base, position.redeals_left, face_down, piles


def _position(rules: Rules, landmark: _Landmark) -> Position:
    base, redeals, face_down, piles = landmark
    cards = dict(zip(rules.piles, map(bytes.fromhex, piles), strict=True))
    return Position.build(rules, cards, base=base, redeals_left=redeals, face_down=face_down)


def _read_round(fields: Any, version: int, is_intact: bool) -> tuple[Round, bool]:
    """The round, and whether all of its actions could be played."""
    if version == 1:
        fields = _from_version_1(fields)
    stored = msgspec.convert(fields, _StoredRound)
    game = _read_start(stored.start)
    if is_whole := is_intact and version == FORMAT and bool(stored.landmarks):
        _restore(game, stored)
    else:
        is_whole = all(_replay(game, action) for action in stored.actions)
    game.go_to(stored.cursor)
    _remember(game, stored.seen)
    return msgspec.convert(
        fields | {"game": game}, Round
    ), is_whole and game.cursor == stored.cursor


def _from_version_1(fields: Any) -> Any:
    """Version 1 had one line of play, and named the cards seen by its end without saying when."""
    return fields | {
        "actions": [[number, text, []] for number, text in enumerate(fields["actions"], start=1)],
        "seen": [read_card(word, None) for word in msgspec.convert(fields["seen"], str).split()],
    }


def _read_start(text: str) -> Game:
    """A numbered deal needs none of the notation's readers, which would slow the start."""
    if dealt := re.fullmatch("Game: (.+)\n(?:Rules: (.+)\n)?Deal: ([0-9]{1,10})\n", text):
        number = int(dealt[3])
        return Game(engine.deal(rules_from_text(dealt[1], dealt[2] or ""), number), number)
    return engine.read_game(text)


def _restore(game: Game, stored: _StoredRound) -> None:
    """Take in a long game's actions without playing them, since its checksum holds."""
    positions = {
        index * _LANDMARK_EVERY: _position(game.rules, landmark)
        for index, landmark in enumerate(stored.landmarks, start=1)
    }
    for index, (number, text, seen) in enumerate(stored.actions):
        if seen:
            game.remember(seen)
        game.restore(number, text, positions.get(index))


def _replay(game: Game, action: object) -> bool:
    """Play a stored action, and return whether that could be done."""
    try:
        number, text, seen = msgspec.convert(action, _Action)
        moves = read_moves(game.position_at(number - 1), text.split())
        _remember(game, seen)
    except _FAULTS:
        return False
    if moves:
        game.go_to(number - 1)
        game.act(moves)
    return bool(moves)


def _remember(game: Game, cards: list[int]) -> None:
    if not all(card in game.rules.deck for card in cards):
        raise ValueError("a card is not in the deck")
    game.remember(cards)
