cimport cython
from solitaire_qt.solver.models cimport card_sets
from solitaire_qt.solver.models.dealt cimport DealtCards
from solitaire_qt.solver.models.table cimport Table
from solitaire_qt.solver.search cimport bits
from solitaire_qt.solver.search.bits cimport word

cdef word MEMO_MASK

@cython.final
cdef class LastPass:
    cdef DealtCards _dealt
    cdef word _columns, _peers, _up_in_way
    cdef bint _applies
    cdef word[::1] _memo

    cdef bint is_lost(self, Table table) noexcept
    @cython.locals(can_be_shown=word)
    cdef bint _can_be_shown(self, Table table, word talon) noexcept
    cdef bint _find_way(self, Table table, word talon) noexcept
    cdef bint _can_lie(self, word needed, word allowed, word suit) noexcept
    cdef inline word _fewest_runs(self, word needed, word allowed) noexcept
    cdef inline word _runs(self, word cards) noexcept
    cdef inline word _rank_below(self, word cards) noexcept
    cdef inline word _sorted(self, word cards) noexcept

cdef word _lowered(word cards, word ranks) noexcept
cdef word _exchanged(word cards, word distance, word targets) noexcept

@cython.final
cdef class Tangles:
    cdef bint _is_glued, _can_form

    cdef bint is_lost(self, Table table) noexcept
