from solitaire_qt.solver.models cimport card_sets
from solitaire_qt.solver.models.one_deck cimport OneDeckModel
from solitaire_qt.solver.pruning.dead_ends cimport Tangles
from solitaire_qt.solver.search cimport bits
from solitaire_qt.solver.search.bits cimport word

cdef word HOME, CELL, SPACE, ANY_LENGTH

cdef class ColumnsModel(OneDeckModel):
    cdef word _cells, _targets, _longest_part
    cdef bint _is_by_room, _spaces_carry
    cdef Tangles _tangles

    cdef bint _is_lost(self) noexcept
    cpdef word depth_to_go(self)
    cdef void _list_moves(self) noexcept
    cdef void _list_from_column(self, word top, word capacity, word to_space) noexcept
    cdef void _list_builds(self, word card, word flags) noexcept
    cdef void _list_onto(self, word card, word holders, word flags) noexcept
    cdef word _uncovered(self, word cards) noexcept
    cdef void _leave_column(self, word card) noexcept
    cdef void _enter_column(self, word card, word place, bint is_new) noexcept
    cdef void _complete(self) noexcept
