cimport cython
from solitaire_qt.solver.piles.piles cimport Piles
from solitaire_qt.solver.rating.rating cimport Rating
from solitaire_qt.solver.search cimport bits
from solitaire_qt.solver.search.bits cimport word

cdef word RANK, KING, FACE_DOWN, GROUND, STOCK, ROOM, SUIT, EACH_SUIT

cdef class PilesRating(Rating):
    cdef readonly word disorder
    cdef word _deck, _dealt_stock

    cdef void weigh(self, Piles piles, word depth) noexcept

cdef class SuitRunsRating(PilesRating):
    @cython.locals(
        hidden=word, rising=word, kings=word, spaces=word, clean=word, one_break=word,
        two_breaks=word, last_runs=word, index=word,
    )
    cdef void weigh(self, Piles piles, word depth) noexcept

cdef class BuriedCardsRating(PilesRating):
    @cython.locals(
        crowned=word, built_over_suit=word, own_hidden=word, kings=word, over_suit=word,
        over_lower=word, over_holder=word, movable=word, spaces=word, singles=word, clean=word,
        one_break=word, heads=word, is_over_suit=word,
    )
    cdef void weigh(self, Piles piles, word depth) noexcept

cdef word _ranks_in(word faces) noexcept
cdef word _squares_by_suit(word faces) noexcept
