from solitaire_qt.solver.models.table cimport Table
from solitaire_qt.solver.search.bits cimport word

cdef class Rating:
    cdef readonly str family
    cdef public word[800] weights
    cdef readonly word stage, other_stage, phase, cost
    cdef public dict features
    cdef word _next, _row

    cdef void _begin(self, word stage, word phase) noexcept
    cdef void _note(self, str name, word amount) noexcept

cdef class TableRating(Rating):
    cdef void rate(self, Table table, word depth) noexcept
