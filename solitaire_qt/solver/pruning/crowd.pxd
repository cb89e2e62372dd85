cimport cython
from solitaire_qt.solver.piles.piles cimport Piles
from solitaire_qt.solver.search cimport bits
from solitaire_qt.solver.search.bits cimport word

cdef word ROOM, ACES, SUITS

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
