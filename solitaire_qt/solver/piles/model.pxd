from solitaire_qt.solver.piles.piles cimport Piles
from solitaire_qt.solver.piles.ratings cimport PilesRating
from solitaire_qt.solver.search cimport bits
from solitaire_qt.solver.search.bits cimport word
from solitaire_qt.solver.search.model cimport Model

cdef word RANK, SUIT_SHIFT, KING, WASTE, STOCK, FOUNDATION, ROOM, ALL_PILES, ENDLESS
cdef word PILE_MASK, TARGET_SHIFT, COUNT_SHIFT, WORDS_SHIFT

cdef class PilesModel(Model):
    cdef readonly Piles piles
    cdef readonly PilesRating rating
    cdef Piles _parent
    cdef word[1024] _moves
    cdef word _listed, _deals_to
    cdef bint _deals_to_empty, _whole_suits, _in_suit
    cdef object _root, _recorder

    cpdef void unpack(self)
    cpdef word list_moves(self)
    cpdef word make_move(self, word index)
    cpdef bint is_goal(self)
    cpdef bint is_hopeless(self)
    cpdef void rate(self, word depth)
    cdef bint _can_use_stock(self) noexcept
    cdef void _list_moves(self) noexcept
    cdef void _list(self, word source, word count, word target) noexcept
    cdef void _list_onto(self, word source, word count, word faces) noexcept
    cdef void _list_to_spaces(self, word source, word count, word spaces) noexcept
    cdef word _carry(self, word source, word count, word target) except -1
    cdef void _move(self, word source, word count, word target)
    cdef void _send_up(self, word pile)
    cdef void _use_stock(self)
    cdef void _clear_suits(self, word column) noexcept
    cdef void _settle(self)
    cdef word _safe_faces(self) noexcept
    cdef void _write(self, word source, word count, word target)
    cdef object _column(self, word pile)
