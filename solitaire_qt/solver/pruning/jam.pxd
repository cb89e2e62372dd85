cimport cython
from solitaire_qt.solver.piles.piles cimport Piles
from solitaire_qt.solver.search cimport bits
from solitaire_qt.solver.search.bits cimport word
from solitaire_qt.solver.search.model cimport Key
from solitaire_qt.solver.search.store cimport Store

cdef word WASTE, STOCK, ROOM, CODES_A_WORD, CODE_BITS, MOST_BURIED, MOST_STEPS, LOOK_UP
cdef word ACES, SUITS

@cython.final
cdef class Crowd:
    cdef public word free, both_free, loose, both_loose, pinned, both_pinned

    @cython.locals(suit=word, index=word)
    cdef void gather(self, Piles piles) noexcept
    cdef void copy(self, Crowd other) noexcept
    cdef void add(self, word card) noexcept
    cdef void loosen(self, word card) noexcept
    cdef void bury(self, word card) noexcept
    cdef void pin(self, word card) noexcept
    cpdef word fewest_runs(self) noexcept
    cdef inline void _set_free(self, word card) noexcept

cdef word _heads(word faces, word loose, word pinned) noexcept

@cython.final
cdef class JamFinder:
    cdef word steps, _last_step
    cdef list _crowds
    cdef Key _key
    cdef Store _answers

    @cython.locals(crowd=Crowd, index=word, next_drawn=word)
    cpdef bint is_jammed(self, Piles piles)
    @cython.locals(count=word, index=word)
    cdef bint _pack_buried(self, Piles piles) noexcept
    cdef bint _may_fit(self, Piles piles, Crowd crowd)
    @cython.locals(dug=Crowd, stop=word, index=word)
    cdef bint _can_dig(self, Piles piles, Crowd crowd, word column)
