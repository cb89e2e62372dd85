cimport cython
from solitaire_qt.solver.fair.inputs cimport Inputs
from solitaire_qt.solver.search.bits cimport word

cdef word SECOND_BIAS, WORTH, CHANCE, HEAD, ROWS, END

@cython.final
cdef class Network:
    cdef readonly float[::1] weights
    cdef readonly double worth, chance
    cdef float[32] _first
    cdef float[16] _second

    @cython.locals(first=cython.float[32], second=cython.float[16])
    cpdef void rate(self, Inputs inputs) noexcept
    @cython.locals(first=cython.float[32], second=cython.float[16])
    @cython.locals(worth_step=float, chance_step=float)
    cdef void learn(self, Inputs inputs, double worth, double chance, double rate) noexcept
