cimport cython
from solitaire_qt.solver.search cimport bits
from solitaire_qt.solver.search.bits cimport word
from solitaire_qt.solver.search.model cimport Key, Model
from solitaire_qt.solver.search.store cimport Store

cdef word MOST_MOVES, NOISE_MASK, HARD, NEIGHBOURS
cdef word STAGES, BUCKETS, COST_SHIFT, WIDENING_SHIFT

@cython.final
cdef class Queues:
    cdef readonly word waiting
    cdef word _turn, _last_stage, _turn_length, _left_in_turn, _popped
    cdef int[::1] _newest, _older
    cdef word[512] _lengths, _origins, _cheapest

    cdef void make_room(self, word capacity)
    cdef void push(self, word node, word stage, word cost) noexcept
    cdef word pop(self) noexcept

@cython.final
cdef class Search:
    cdef readonly Model model
    cdef readonly Store store
    cdef readonly list goals
    cdef public word depth_limit
    cdef Queues _queues, _other_queues
    cdef Store _lost
    cdef word _capacity, _seed, _turn

    cpdef word advance(self, word positions)
    cdef word _next(self)
    cdef Queues _queued_by_other_stage(self)
    cdef void _admit(self, word parent, word move, word depth)

cpdef tuple straightened(Model model, Store store, word goal)
cdef Store _neighbourhood(Model model, Store store, word goal)
cdef bint _add_new(Store store, Model model, word parent, word move)
