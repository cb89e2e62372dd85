"""Asks which card a move has turned up, in a game of real cards."""

from collections import Counter
from collections.abc import Callable

from PySide6.QtCore import Qt
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QWidget

from solitaire_qt.engine import Game
from solitaire_qt.engine.cards import Card, face_of
from solitaire_qt.ui.art import theme
from solitaire_qt.ui.art.deck import DeckStyle
from solitaire_qt.ui.dialogs.base import Button, Dialog
from solitaire_qt.ui.dialogs.editor.deck import CardTyping, DeckGrid
from solitaire_qt.ui.text import wording
from solitaire_qt.ui.text.language import tr
from solitaire_qt.ui.text.screen_reader import announce


def with_certain_cards_named(game: Game) -> Game:
    """The game with each turned card named that can be only one."""
    while game.cards_to_name and len(faces := set(map(face_of, game.unknown))) == 1:
        game = game.with_card_named(game.cards_to_name[0], faces.pop())
    return game


class CardPicker(Dialog):
    """Asks for each of `game.cards_to_name`, and then gives `on_named` the game that knows them.

    It is `rejected` if the player would rather take the move back.
    """

    def __init__(
        self, parent: QWidget, game: Game, style: DeckStyle, on_named: Callable[[Game], None]
    ) -> None:
        super().__init__(parent, tr("Which Card Is It?"), Button.Cancel)
        self._games = [game]  # the last has every answer so far
        self._name = wording.short_names(style.russian_indices)
        self._on_named = on_named
        self._typing = CardTyping()
        self.question = theme.label(type_=theme.Type.HEADING)
        self.advice = theme.label(is_muted=True)
        self.deck = DeckGrid(style)
        self.deck.chosen.connect(self._choose)
        self.buttons.button(Button.Cancel).setText(tr("Take the Move Back"))
        self.buttons.button(Button.Cancel).setAutoDefault(False)
        self.add(self.question, self.deck, self.advice)
        self.setFocus()
        self._refresh()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() == Qt.Key.Key_Backspace:
            if self._typing.rank is None and self._games[1:]:
                self._games.pop()
            self._typing.cancel()
        elif (face := self._typing.press(event)) is not None:
            self._choose(face)
            return
        else:
            super().keyPressEvent(event)
        self._refresh()

    def _choose(self, face: Card) -> None:
        game = self._games[-1]
        self._typing.cancel()
        if face not in map(face_of, game.unknown):
            self._refresh()
            card = self._name(face)
            self.advice.setText(
                tr("{card} is elsewhere already.", card=card)
                if face in map(face_of, game.rules.deck)
                else tr("This game's deck has no {card}.", card=card)
            )
            announce(self, self.advice.text())
            return
        game = with_certain_cards_named(game.with_card_named(game.cards_to_name[0], face))
        if game.cards_to_name:
            self._games.append(game)
            self._refresh()
            announce(self, self.question.text())
        else:
            self.accept()
            self._on_named(game)

    def _refresh(self) -> None:
        game = self._games[-1]
        pile = wording.pile_name(game.rules, game.position.locate(game.cards_to_name[0])[0])
        number = len(self._games)
        total = number - 1 + len(game.cards_to_name)
        self.question.setText(
            tr("{pile}: which card was turned up?", pile=pile)
            if total == 1
            else tr(
                "{pile}: which is new card {number} of {total}?",
                pile=pile,
                number=number,
                total=total,
            )
        )
        self.setAccessibleDescription(self.question.text())
        self.advice.setText(tr("Click it, or type it: 7s is the seven of spades."))
        left = dict.fromkeys(map(face_of, game.rules.deck), 0) | Counter(map(face_of, game.unknown))
        self.deck.show_left(left, self._typing.rank)
