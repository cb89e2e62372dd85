cimport cython
from solitaire_qt.solver.models cimport card_sets
from solitaire_qt.solver.models.dealt cimport DealtCards
from solitaire_qt.solver.search cimport bits
from solitaire_qt.solver.search.bits cimport word
from solitaire_qt.solver.search.model cimport Key

cdef word SIDE_SHIFT, HALF_SIDE, HALF_SIDE_MASK, HEIGHTS_MASK, PHASE_SHIFT
cdef word PASS_SHIFT, POINT_MASK, MOST_REDEALS, ENDLESS

@cython.final
cdef class Table:
    cdef readonly DealtCards dealt
    cdef readonly word up, unmoved, lying, grounded, parked, on_odd_peer, on_high_peer
    cdef readonly word heights, point, redeals, awaited, safe, reserve_tops, buried, tops, draw
    cdef bint _is_endless

    cdef void copy(self, Table other) noexcept
    cdef word talon(self) noexcept
    cdef word waste(self) noexcept
    cdef word reserve(self) noexcept
    cdef word in_top_runs(self) noexcept
    cdef word holder(self, word card) noexcept
    cdef void build(self, word card, word onto) noexcept
    cdef void rewind(self) noexcept
    cdef void pack(self, Key key) noexcept
    cdef void unpack(self, Key key) noexcept
    @cython.locals(card=word)
    cdef void set_up(self, position)
    @cython.locals(card=word, under=word)
    cdef void _lay_column(self, bytes cards, word face_down)
    cdef void _find_covered(self) noexcept
