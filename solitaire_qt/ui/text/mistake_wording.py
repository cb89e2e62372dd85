"""The kinds of mistake, each with a line of advice."""

from solitaire_qt.coach.review.reasons.claims import Kind
from solitaire_qt.ui.text.language import later, tr

_KINDS = {
    Kind.CELL: (
        later("A free cell wasted"),
        later("Before you fill a cell, find the moves that will empty it again."),
    ),
    Kind.UP: (
        later("A card sent up too soon"),
        later("Before you send a card up, check whether a card one lower still needs it."),
    ),
    Kind.BURIED: (
        later("A needed card buried"),
        later("Before you cover a card, ask whether it must move or go up first."),
    ),
    Kind.COLUMN: (
        later("A column wasted"),
        later("Fill an empty column only with a card that you can build on or move again."),
    ),
    Kind.STOCK: (
        later("A stock card passed over"),
        later("Before you turn the stock, look for a place for the card that you are covering."),
    ),
    Kind.SHIFT: (
        later("The stock put out of step"),
        later("Before you take a card from the waste, work out what the next pass will show."),
    ),
    Kind.TWIN: (
        later("A place given to the wrong card"),
        later("When two cards fit one place, play the one that frees more."),
    ),
    Kind.ROW: (
        later("A row dealt too soon"),
        later("Before you deal a row, make every move that joins a suit or uses an empty column."),
    ),
    Kind.SUITS: (
        later("Suits mixed"),
        later("Put a card on another suit only when you can take it off again."),
    ),
    Kind.OTHER: (later("Another mistake"), ""),
}


def kind_name(kind: Kind) -> str:
    return tr(_KINDS[kind][0])


def kind_advice(kind: Kind) -> str:
    return tr(_KINDS[kind][1])
