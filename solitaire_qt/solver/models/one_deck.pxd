from solitaire_qt.solver.models cimport card_sets
from solitaire_qt.solver.models.dealt cimport DealtCards
from solitaire_qt.solver.models.table cimport Table
from solitaire_qt.solver.pruning.dead_ends cimport LastPass
from solitaire_qt.solver.rating.rating cimport TableRating
from solitaire_qt.solver.search cimport bits
from solitaire_qt.solver.search.bits cimport word
from solitaire_qt.solver.search.model cimport Model

cdef word HOME, CELL, SPACE, CARD_MASK, PLACE_SHIFT, PLACE_MASK, REDEALT

cdef class OneDeckModel(Model):
    cdef readonly DealtCards dealt
    cdef readonly Table table
    cdef readonly TableRating rating
    cdef Table _parent
    cdef LastPass _last_pass
    cdef word[1024] _moves
    cdef word _listed, _columns, _talon_to_space, _table_to_space
    cdef bint _refills, _comes_down, _has_open_talon, _draws_late

    cpdef void unpack(self)
    cpdef word list_moves(self)
    cpdef word make_move(self, word index)
    cpdef bint is_goal(self)
    cpdef bint is_hopeless(self)
    cpdef void rate(self, word depth)
    cdef void _list_moves(self) noexcept
    cdef void _list_builds(self, word card, word flags) noexcept
    cdef word _uncovered(self, word cards) noexcept
    cdef void _leave_column(self, word card) noexcept
    cdef void _enter_column(self, word card, word place, bint is_new) noexcept
    cdef bint _is_lost(self) noexcept
    cdef void _complete(self) noexcept
    cdef void _list(self, word card, word place, word flags) noexcept
    cdef void _list_each(self, word cards, word place) noexcept
    cdef void _list_from_talon(self, word to_home, word to_card, word to_space, word to_cell) noexcept
    cdef word _worth_fetching(self, word cards) noexcept
    cdef void _play(self, word card, word place) noexcept
    cdef void _lift(self, word card) noexcept
    cdef void _settle(self) noexcept
    cdef object _engine_place(self, word place)
