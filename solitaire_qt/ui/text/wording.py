"""Games, cards, piles and moves in the player's language."""

import re
from collections.abc import Callable, Mapping
from typing import TYPE_CHECKING

from solitaire_qt.coach.hints.hint import Remark
from solitaire_qt.engine import Game, Pile, PileKind, Position, Rules
from solitaire_qt.engine.cards import RANKS, Card, rank_of, suit_of
from solitaire_qt.engine.games import Family, rule_set_key
from solitaire_qt.engine.notation.moves import pile_key
from solitaire_qt.engine.notation.words import RUSSIAN_RANKS, SUIT_SIGNS, read_card
from solitaire_qt.ui.text.language import later, tr, trn
from solitaire_qt.ui.text.russian_cases import declined

if TYPE_CHECKING:
    from solitaire_qt.coach.wording import Voice

CardNamer = Callable[[Card], str]

_GAMES = {
    "freecell": later("FreeCell"),
    "chameleon": later("Chameleon"),
    "bakers": later("Baker's Game"),
    "kansas": later("Kansas"),
    "canfield": later("Canfield"),
    "storehouse": later("Storehouse"),
    "duchess": later("Duchess"),
    "klondike": later("Klondike"),
    "eight-off": later("Eight Off"),
    "seahaven": later("Seahaven Towers"),
    "forty-thieves": later("Forty Thieves"),
    "yukon": later("Yukon"),
    "scorpion": later("Scorpion"),
    "spider": later("Spider"),
    "simple-simon": later("Simple Simon"),
}
FAMILY_NAMES = {
    Family.HEADLINE: later("Main Games"),
    Family.FREECELL: later("Like FreeCell"),
    Family.CANFIELD: later("Like Chameleon"),
    Family.KLONDIKE: later("Klondike and Its Kin"),
    Family.SPIDER: later("Spider and Its Kin"),
}
_RANKS = (
    *(later("ace"), later("two"), later("three"), later("four"), later("five"), later("six")),
    *(later("seven"), later("eight"), later("nine"), later("ten")),
    *(later("jack"), later("queen"), later("king")),
)
_OF_SUIT = (
    later("{rank} of clubs"),
    later("{rank} of diamonds"),
    later("{rank} of hearts"),
    later("{rank} of spades"),
)
_RUSSIAN_INDICES = {rank: letter for letter, rank in RUSSIAN_RANKS.items()}


_own_names: dict[str, str] = {}


def set_own_names(names: Mapping[str, str]) -> None:
    """From now on, call the player's own games by these names, which are given by key."""
    _own_names.clear()
    _own_names.update(names)


def own_name(rules: Rules) -> str:
    """The name that the player has given these rules, if any. It must be shown as plain text."""
    return _own_names.get(rule_set_key(rules), "")


def game_name(game: str) -> str:
    return tr(_GAMES[game]) if game in _GAMES else _own_names.get(game, game.capitalize())


def family_name(family: Family) -> str:
    return tr(FAMILY_NAMES[family])


def game_title(game: Game) -> str:
    name = own_name(game.rules) or game_name(game.rules.game)
    if game.deal is None:
        return tr("{game}, opened board", game=name)
    return tr("{game}, deal {deal}", game=name, deal=game.deal)


def rank_name(rank: int) -> str:
    return tr(_RANKS[rank])


def rank_title(rank: int) -> str:
    return rank_name(rank).capitalize()


def rank_index(rank: int, russian: bool) -> str:
    """The rank as the cards' corners show it."""
    latin = RANKS[rank].replace("T", "10")
    return _RUSSIAN_INDICES.get(rank, latin) if russian else latin


def short_names(russian: bool) -> CardNamer:
    # The selector keeps a suit from turning into an emoji.
    return lambda card: f"{rank_index(rank_of(card), russian)}{SUIT_SIGNS[suit_of(card)]}\ufe0e"


def spoken_name(card: Card) -> str:
    return tr(_OF_SUIT[suit_of(card)], rank=rank_name(rank_of(card)))


def spell_out_cards(text: str) -> str:
    """A screen reader makes little of "Q♥"."""
    return re.sub(
        f"((?:10|\\w)[{SUIT_SIGNS}])\ufe0e",
        lambda name: declined(spoken_name(read_card(name[1], None)), text[: name.start()]),
        text,
    )


def has_homes(rules: Rules) -> bool:
    """Russian has its own word for the foundations of FreeCell and its kin."""
    return rules.is_open and not rules.whole_suits


def pile_name(rules: Rules, pile: Pile) -> str:
    key = pile_key(rules, pile)
    match pile.kind:
        case PileKind.COLUMN:
            return tr("Column {key}", key=pile.number + 1)
        case PileKind.CELL:
            return tr("Free cell {key}", key=key)
        case PileKind.RESERVE:
            return tr("Fan {key}", key=key) if rules.fans else tr("Reserve")
        case PileKind.STOCK:
            return tr("Stock")
        case PileKind.WASTE:
            return tr("Waste")
        case PileKind.FOUNDATION:
            name = tr("Home foundation") if has_homes(rules) else tr("Foundation")
            return tr(_OF_SUIT[rules.foundation_suits[pile.number]], rank=name)


def voice(name: CardNamer) -> "Voice":
    from solitaire_qt.coach.wording import Voice  # late: the first picture has no coach

    return Voice(tr, trn, name)


def table_voice(russian_indices: bool) -> "Voice":
    """It names cards as their corners do."""
    return voice(short_names(russian_indices))


def peek_note(rules: Rules) -> str:
    """What must go with anything that the solver says of a game with hidden cards."""
    return "" if rules.is_open else tr(Remark.PEEKS.text)


def failure_note() -> str:
    """What to say when the worker has died on a request."""
    return tr(Remark.FAILED.text)


def suits_text(position: Position) -> str:
    total = len(position.rules.foundation_piles)
    return tr("Suits finished: {count} of {total}", count=position.cards_up // 13, total=total)


def pass_text(position: Position) -> str:
    if position.rules.deals_to:
        deals = position.deals_left
        return trn("%n deal left", "%n deals left", deals) if deals else tr("No deals left")
    redeals, left = position.rules.redeals, position.redeals_left
    if redeals is None or left is None:
        return tr("redeals: ∞")
    return tr("pass {number} of {total}", number=redeals - left + 1, total=redeals + 1)


def cards_text(count: int) -> str:
    return trn("%n card", "%n cards", count)


def moves_text(count: int) -> str:
    return trn("%n move", "%n moves", count)


def clock_text(seconds: float) -> str:
    minutes, second = divmod(int(seconds), 60)
    hours, minute = divmod(minutes, 60)
    return f"{hours}:{minute:02}:{second:02}" if hours else f"{minute}:{second:02}"
