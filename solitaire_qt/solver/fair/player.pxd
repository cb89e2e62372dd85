cimport cython
from solitaire_qt.solver.fair.inputs cimport Inputs
from solitaire_qt.solver.fair.moves cimport MoveList
from solitaire_qt.solver.fair.network cimport Network
from solitaire_qt.solver.fair.table cimport Deal, Table
from solitaire_qt.solver.search.bits cimport word

cdef word TALON, FOUNDATION, ENDLESS, PILE_MASK, TARGET_SHIFT, TURNS_SHIFT, MOST_MOVES, NONE
cdef word OVERTIME, LAST_RESORT
cdef double MOVE_DISCOUNT, ROW_DISCOUNT, REDEAL_DISCOUNT, PROGRESS_BONUS, END_BONUS, MARGIN, PROMISE

@cython.final
cdef class Player:
    cdef readonly Inputs inputs
    cdef readonly Network network
    cdef readonly MoveList moves
    cdef readonly Table end
    cdef readonly word positions, work
    cdef readonly double worth, chance, rating
    cdef Table _child
    cdef list _tables
    cdef word[::1] _parents, _last_moves, _nodes, _queue, _keys, _stamps, _is_end
    cdef double[::1] _discounts, _priorities
    cdef word _slots, _searches, _size, _expanded, _waiting, _best, _furthest, _progress
    cdef word _first_move
    cdef bint _has_won, _is_thorough

    cpdef bint choose(self, Table table, word first_move=*, bint is_wide=*) except -1
    cpdef double play_out(self, Table table, Deal deal, word lines, double settled=*) except -1
    cdef double redeal_discount(self) noexcept
    cdef Table passed_table(self, word choice)
    cdef list _line_to(self, Table table, word node)
    cdef bint _is_decided(self) noexcept
    @cython.locals(table=Table)
    cdef void _expand(self, Table root, word node)
    cdef bint _is_free_redeal(self, Table table, word move) noexcept
    cdef void _reach(self, Table root, word node, Table table) noexcept
    cdef double _discount_of(self, Table table, word move) noexcept
    cdef bint _is_new(self, Table table) noexcept
    cdef void _admit(self, word parent, word move, double discount) noexcept
    cdef void _rate(self, Table table) noexcept
    cdef void _push(self, word node) noexcept
    @cython.locals(child=word, index=word)
    cdef word _pop(self) noexcept
