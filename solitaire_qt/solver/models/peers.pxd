from solitaire_qt.solver.models cimport card_sets
from solitaire_qt.solver.models.one_deck cimport OneDeckModel
from solitaire_qt.solver.search cimport bits
from solitaire_qt.solver.search.bits cimport word

cdef word HOME, SPACE, ANY_HOLDER

cdef class PeersModel(OneDeckModel):
    cpdef void rate(self, word depth)
    cdef void _list_moves(self) noexcept
    cdef void _list_builds(self, word card, word flags) noexcept
    cdef word _uncovered(self, word cards) noexcept
    cdef void _enter_column(self, word card, word place, bint is_new) noexcept
    cdef void _complete(self) noexcept
