cimport cython
from solitaire_qt.solver.fair.table cimport Table
from solitaire_qt.solver.search cimport bits
from solitaire_qt.solver.search.bits cimport word

cdef word EMPTY, BLANK, TALON, FOUNDATION, TARGET_SHIFT, COUNT_SHIFT, TURNS_SHIFT
cdef word ALL_FACES, MOST_MOVES

@cython.final
cdef class MoveList:
    cdef readonly word[1024] moves
    cdef readonly word count
    cdef public bint is_wide
    cdef word _tops, _spaces, _space, _placeable

    cpdef void fill(self, Table table) noexcept
    cdef void _add(self, word source, word count, word target, word turns) noexcept
    cdef void _add_onto(self, Table table, word source, word count, word faces, word turns) noexcept
    cdef void _add_card(self, Table table, word source, word card, word to_space, word turns) noexcept
    @cython.locals(is_first=bint, is_plain=bint, is_useful=bint, fits_space=bint, fills=bint)
    cdef void _add_column(self, Table table, word column, word to_space) noexcept
    cdef void _add_longer_runs(self, Table table, word column, word count, word holder) noexcept
    cdef word _run_length(self, Table table, word column) noexcept
    cdef void _add_cards_down(self, Table table) noexcept
    @cython.locals(is_redealt=bint)
    cdef void _add_talon(self, Table table, word to_space) noexcept
    cdef bint _may_deal(self, Table table) noexcept
