cimport cython
from solitaire_qt.solver.models cimport card_sets
from solitaire_qt.solver.models.table cimport Table
from solitaire_qt.solver.rating.rating cimport TableRating
from solitaire_qt.solver.search cimport bits
from solitaire_qt.solver.search.bits cimport word

cdef word AMPLE_REDEALS, ENDLESS_BY_ONE, ENDLESS_BY_THREE, MOST_REDEALS, STAGES_A_PHASE, LAST_RANK

cdef class StockRating(TableRating):
    cdef bint _knows_columns

    cdef void rate(self, Table table, word depth) noexcept
    @cython.locals(is_clear=word)
    cdef void _choose_stage(self, Table table, word piled) noexcept
    cdef void _rate_amounts(self, Table table, word talon, word waste, word piled) noexcept
    cdef void _rate_suits(self, Table table, word talon, word waste, word piled, word in_runs) noexcept
    cdef void _rate_places(self, Table table, word talon, word waste, word piled, word in_runs) noexcept
    cdef word _shown(self, Table table, word talon) noexcept
    @cython.locals(is_in_waste=word, in_suit=word, breaks_from_here=word, early=word)
    cdef void _rate_talon_order(self, Table table, word talon, word waste) noexcept
    cdef void _rate_wraps(self, Table table) noexcept
