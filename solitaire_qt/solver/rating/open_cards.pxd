cimport cython
from solitaire_qt.solver.models cimport card_sets
from solitaire_qt.solver.models.dealt cimport DealtCards
from solitaire_qt.solver.models.table cimport Table
from solitaire_qt.solver.rating.rating cimport TableRating
from solitaire_qt.solver.search cimport bits
from solitaire_qt.solver.search.bits cimport word

cdef class OpenRating(TableRating):
    cdef word _cells, _columns

    cdef void rate(self, Table table, word depth) noexcept
    @cython.locals(blocking=word)
    cdef void _rate_columns(self, Table table) noexcept
    cdef inline word _cover(self, DealtCards dealt, word cards, word column) noexcept
