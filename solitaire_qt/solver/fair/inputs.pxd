cimport cython
from solitaire_qt.solver.fair.table cimport Table
from solitaire_qt.solver.search.bits cimport word

cdef class Inputs:
    cdef readonly word size
    cdef word count, phase
    cdef unsigned short[832] active

    cpdef void describe(self, Table table) noexcept
    @cython.final
    cdef inline void _note(self, word fact) noexcept
