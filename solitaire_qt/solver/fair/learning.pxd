cimport cython
from solitaire_qt.solver.fair.inputs cimport Inputs
from solitaire_qt.solver.fair.player cimport Player
from solitaire_qt.solver.fair.table cimport Deal, Table
from solitaire_qt.solver.search cimport bits
from solitaire_qt.solver.search.bits cimport word

cdef word MEMORY, WIDTH, REPLAYS

@cython.final
cdef class Learner:
    cdef public double rate, trace, consolation, slips
    cdef unsigned short[::1] _inputs, _follows_slip
    cdef double[::1] _worths, _chances, _discounts
    cdef word _examples, _random

    @cython.locals(has_slipped=bint)
    cpdef bint play(self, Player player, Table table, Deal deal) except -1
    cdef word _next_random(self) noexcept
    cdef void _slip(self, Player player, Table table) noexcept
    cdef void _remember(self, Player player, Table table, bint follows_slip) noexcept
    cdef void _set_targets(self, word first, double worth, bint is_cut) noexcept
    cdef void _learn(self, Player player, word example) noexcept
