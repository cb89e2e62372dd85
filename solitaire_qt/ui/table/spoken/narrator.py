"""Says what happens on the table."""

from PySide6.QtWidgets import QWidget

from solitaire_qt.coach.wording import move_text
from solitaire_qt.engine import Move
from solitaire_qt.engine.piles import STOCK_MOVE, WASTE
from solitaire_qt.play.session import Change, Session
from solitaire_qt.ui.table.draw.scene import Grip
from solitaire_qt.ui.text import wording
from solitaire_qt.ui.text.language import tr, trn
from solitaire_qt.ui.text.screen_reader import announce


class Narrator:
    def __init__(self, table: QWidget, session: Session) -> None:
        self._table = table
        self._session = session

    def on_selection(self, grip: Grip) -> None:
        card = wording.spoken_name(self._session.position.cards(grip.pile)[-grip.size])
        announce(
            self._table,
            tr("Picked up: {card}, {cards}.", card=card, cards=wording.cards_text(grip.size)),
        )

    def on_hint(self, move: Move) -> None:
        """The coach names the cards; this is what the arrow adds."""
        if move != STOCK_MOVE:
            rules = self._session.position.rules
            source, target = (wording.pile_name(rules, pile) for pile in (move.source, move.target))
            announce(self._table, tr("From: {source}. To: {target}.", source=source, target=target))

    def on_change(self, change: Change) -> None:
        if change.is_new_round:
            announce(self._table, f"{wording.game_title(self._session.game)}.")
        elif change.is_move:
            announce(self._table, self._tell_action())
        else:
            self.say_place()

    def say_place(self) -> None:
        game = self._session.game
        total = game.moves_at(len(game.actions))
        announce(
            self._table, tr("Now at move {number} of {total}.", number=game.move_count, total=total)
        )

    def _tell_action(self) -> str:
        game = self._session.game
        before, after = game.position_at(game.cursor - 1), game.position
        moves = game.actions[game.cursor - 1].moves
        parts = [move_text(before, moves, wording.voice(wording.spoken_name))]
        if after.rules.whole_suits:
            if suits := (after.cards_up - before.cards_up) // 13:
                parts.append(trn("%n suit is finished.", "%n suits are finished.", suits))
        elif followed := sum(move != STOCK_MOVE for move in moves[1:]):
            parts.append(trn("%n more card goes up.", "%n more cards go up.", followed))
        turned = before.hidden_cards() - after.hidden_cards()
        shown = {*turned} - {*after.cards(WASTE)[: -after.rules.draw]}
        if names := [wording.spoken_name(card) for card in sorted(shown, key=after.locate)]:
            parts.append(tr("Turned up: {cards}.", cards=", ".join(names)))
        return " ".join(parts)
