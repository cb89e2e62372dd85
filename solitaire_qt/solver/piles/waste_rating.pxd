cimport cython
from solitaire_qt.solver.pruning.jam cimport Crowd
from solitaire_qt.solver.piles.piles cimport Piles
from solitaire_qt.solver.piles.ratings cimport PilesRating
from solitaire_qt.solver.search cimport bits
from solitaire_qt.solver.search.bits cimport word

cdef word RANK, KING, WASTE, STOCK, ROOM, QUARTER_SHIFT, EASY_RUNS, SOON, LATER

cdef class WasteRating(PilesRating):
    cdef Crowd _crowd
    cdef word _ready, _wanted, _bare, _in_reach, _in_columns

    cdef void weigh(self, Piles piles, word depth) noexcept
    @cython.locals(index=word, in_columns=word, in_waste=word, bare=word, higher=word, gaps=word)
    cdef void _survey(self, Piles piles) noexcept
    @cython.locals(
        over_suit=word, stuck_breaks=word, kings=word, spaces=word, singles=word, one_break=word,
        start=word, head=word, index=word, own=word, beneath=word, over_reach=word,
    )
    cdef void _weigh_columns(self, Piles piles) noexcept
    @cython.locals(over_suit=word, over_twins=word, index=word, beneath=word, twice=word)
    cdef void _weigh_waste(self, Piles piles) noexcept
    cdef void _weigh_stock(self, Piles piles) noexcept
    @cython.locals(index=word, peak=word, excess=word, total=word, runs=word)
    cdef void _weigh_crowd(self, Piles piles) noexcept
    cdef void _begin_rehearsal(self, Piles piles) noexcept
    @cython.locals(spaces=word, offset=word)
    cdef word _rehearse(self, Piles piles, word first, word count) noexcept

cdef word _lower_faces(word card) noexcept
cdef word _chains(word ready, word faces) noexcept
