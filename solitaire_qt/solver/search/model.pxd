cimport cython
from solitaire_qt.solver.search.bits cimport word

@cython.final
cdef class Key:
    cdef readonly word width, clock
    cdef public word[20] words

cdef class Model:
    cdef readonly Key key
    cdef public word stage, other_stage, cost
    cdef public word breadth, other_depth_cost, effort
    cdef readonly bint is_narrow
    cdef public list trace

    cpdef void unpack(self)
    cpdef word list_moves(self)
    cpdef word make_move(self, word index)
    cpdef bint is_goal(self)
    cpdef bint is_hopeless(self)
    cpdef void rate(self, word depth)
    cpdef word depth_to_go(self)
