cimport cython
from solitaire_qt.solver.piles.piles cimport Piles
from solitaire_qt.solver.search cimport bits
from solitaire_qt.solver.search.bits cimport word
from solitaire_qt.solver.search.model cimport Key
from solitaire_qt.solver.search.store cimport Store

cdef word RANK, KING, FACE_DOWN, ROOM, ALL_RANKS, EACH_SUIT, HOLDERS, MOST_STEPS, MOST_SPACES

@cython.final
cdef class DeadlockFinder:
    cdef word steps, _calls, _spaces, _faces, _links
    cdef word[16] _bare
    cdef word[10] _heads, _mixed
    cdef Key _key
    cdef Store _digs

    @cython.locals(rank=word, column=word)
    cdef bint is_deadlocked(self, Piles piles)
    @cython.locals(card=word, holder=word)
    cdef void _uncover(self, Piles piles, word column, word index) noexcept
    @cython.locals(
        rank=word, column=word, open_now=word, stride=word, has_whole_suit=bint, has_place=bint,
        is_movable=bint,
    )
    cdef bint _may_finish(self, Piles piles, word dug, word opened)
    cdef bint _may_finish_after(self, Piles piles, word column, word dug, word opened)
