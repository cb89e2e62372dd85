"""The models of Yukon and Scorpion, which prove a loss from cards that can never be parted.

A card stays on the one under it until it moves itself. The test marks each card that might ever
move, as if no move spoiled another. Any card that is left unmarked is stuck for good.
"""

from solitaire_qt.engine import Rules
from solitaire_qt.solver.piles import coding
from solitaire_qt.solver.piles.moves import FaceUpModel
from solitaire_qt.solver.piles.ratings import PilesRating
from solitaire_qt.solver.search import bits

RANK, FACE_DOWN, GROUND, ROOM = coding.RANK, coding.FACE_DOWN, coding.GROUND, coding.ROOM


class TwoHoldersModel(FaceUpModel):
    """Yukon: a card leaves for a foundation, for one of its holders, or for an empty column."""

    def __init__(self, rules: Rules, rating: PilesRating) -> None:
        FaceUpModel.__init__(self, rules, rating)
        self._under = [0] * 64  # by face: the set of the one card that it lies on, or the ground

    def is_hopeless(self) -> bool:
        piles, left, face_up = self.piles, 0, 0
        for column in range(piles.columns):
            for index in range(column * ROOM + 1, piles.tops[column] + 1):
                face = piles.cards[index] & ~FACE_DOWN
                self._under[face] = bits.only(piles.cards[index - 1] & ~FACE_DOWN)
                left |= bits.only(face)
                face_up |= bits.only(face) if piles.cards[index] == face else 0
        bare = piles.top_faces() | (bits.only(GROUND) if piles.spaces() else 0)
        ready, stuck, before = piles.ready(), left, 0
        while bare != before:
            before = bare
            while ready & bare & left:
                going = ready & bare & left
                ready, left = ready ^ going | going << 1, left ^ going
            faces = stuck & (face_up | bare)
            while faces:
                face = bits.lowest(faces)
                places = piles.holders[face]
                places |= bits.only(GROUND) if face & RANK >= self._least_to_space else 0
                if places & bare & ~self._under[face] or not left >> face & 1:
                    stuck ^= bits.only(face)
                    bare |= self._under[face]
                faces &= faces - 1
        return left != 0


class OneHolderModel(FaceUpModel):
    """Scorpion: a card can move only onto the next of its suit, and all but the kings must."""

    def __init__(self, rules: Rules, rating: PilesRating) -> None:
        FaceUpModel.__init__(self, rules, rating)
        self._places = [0] * 64  # by face: its index in the piles, or 0 if it is in none

    def is_hopeless(self) -> bool:
        piles, stuck, before = self.piles, 0, 0
        for face in range(FACE_DOWN):
            self._places[face] = 0
        for column in range(piles.columns):
            for index in range(column * ROOM + 1, piles.tops[column] + 1):
                face = piles.cards[index] & ~FACE_DOWN
                self._places[face] = index
                if piles.cards[index - 1] != face + 1:
                    stuck |= bits.only(face)
        while stuck != before:
            before = faces = stuck
            while faces:
                if self._might_move(bits.lowest(faces), stuck):
                    stuck ^= faces & -faces
                faces &= faces - 1
        return stuck != 0

    def _might_move(self, face: int, stuck: int) -> bool:
        """Whether the card might turn up, and its holder come to the end of another column."""
        place, holder = self._places[face], self._places[face + 1]
        if self.piles.cards[place] >= FACE_DOWN and self._is_covered(place, stuck):
            return False
        if not holder:  # a king, or the holder is in the stock
            return True
        if self._is_covered(holder, stuck):
            return False
        if holder < place or holder // ROOM != place // ROOM:
            return True
        while place < holder and self._is_stuck_on(place, stuck):
            place += 1
        return place < holder

    def _is_covered(self, index: int, stuck: int) -> bool:
        piles = self.piles
        has_card = index < piles.tops[index // ROOM]
        return has_card and stuck >> (piles.cards[index + 1] & ~FACE_DOWN) & 1 != 0

    def _is_stuck_on(self, index: int, stuck: int) -> bool:
        """Whether the next card stays there: it is stuck, or it is where it belongs."""
        piles = self.piles
        is_home = piles.cards[index] == piles.cards[index + 1] + 1 < FACE_DOWN
        return is_home or self._is_covered(index, stuck)
