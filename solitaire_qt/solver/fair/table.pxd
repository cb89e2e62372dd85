cimport cython
from solitaire_qt.solver.search cimport bits
from solitaire_qt.solver.search.bits cimport word

cdef word FACES, EMPTY, BLANK, ENDLESS, TALON, FOUNDATION, ROOM, ALL_FACES, FIRST_SUIT, KINGS
cdef word PILE_MASK, TARGET_SHIFT, TURNS_SHIFT, COUNT_SHIFT, COUNT_MASK

@cython.final
cdef class PlainRules:
    cdef word deck, decks, suits, columns, piles, draw, deals_to, build
    cdef word waste_to_space, column_to_space
    cdef bint deals_to_empty, refills, comes_down, whole_suits, base_comes_first
    cdef bint moves_any_card, moves_suit_runs, moves_top_card, moves_part, moves_by_room
    cdef word[54] fitting, holders, joining

@cython.final
cdef class Table:
    cdef readonly PlainRules rules
    cdef unsigned char[1144] cards
    cdef unsigned char[52] unseen
    cdef word[11] sizes, face_down
    cdef word[8] heights
    cdef word cursor, redeals, cards_up, base_shift, ready, safe, _hash
    cdef readonly bint has_base, shows_blank

    cpdef void copy(self, Table other) noexcept
    cpdef word key(self) noexcept
    cdef inline word face(self, word pile, word index) noexcept
    cdef inline word top(self, word pile) noexcept
    cpdef bint is_won(self) noexcept
    @cython.locals(points=word)
    cpdef word progress(self) noexcept
    cpdef void make(self, word move) noexcept
    cpdef word safe_move(self) noexcept
    cpdef void settle(self) noexcept
    cdef void _put(self, word card, word pile) noexcept
    cdef void _remove(self, word pile, word count) noexcept
    cdef void _draw(self) noexcept
    cdef void _deal_row(self) noexcept
    cdef void clear_suits(self, word column) noexcept
    cdef void _send_up(self, word card) noexcept
    cdef word _take_down(self, word suit) noexcept
    @cython.locals(unseen=cython.uchar[52])
    cdef void _set_base(self, word rank) noexcept
    @cython.locals(gone=word, due=word, useless=word, left=word)
    cdef void _find_ready(self) noexcept

@cython.final
cdef class Deal:
    cdef word[104] _faces
    cdef word _count

    cpdef void reveal(self, Table table) noexcept
    cdef void _reveal_at(self, Table table, word index) noexcept
