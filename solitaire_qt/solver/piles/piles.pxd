cimport cython
from solitaire_qt.solver.search cimport bits
from solitaire_qt.solver.search.bits cimport word
from solitaire_qt.solver.search.model cimport Key

cdef word RANK, SUIT_SHIFT, KING, FACE_DOWN, GROUND, WASTE, STOCK, PILES, ROOM
cdef word HEIGHTS_MASK, STOCK_SHIFT, STOCK_MASK, REDEALS_SHIFT, CODE_BITS, CODE_MASK, WORD_BITS
cdef word ENDLESS

@cython.final
cdef class Piles:
    cdef word columns, heights, redeals, changed, _deals_to, _packed_piles
    cdef word[128] holders
    cdef word[1284] cards
    cdef word[12] tops, _order

    cpdef word size(self, word pile) noexcept
    cdef word top(self, word pile) noexcept
    cdef word top_faces(self) noexcept
    cdef word spaces(self) noexcept
    cdef word cards_in_columns(self) noexcept
    cdef word fixed_columns(self) noexcept
    cdef word lower_height(self, word suit) noexcept
    cdef word higher_height(self, word suit) noexcept
    cdef word run_head(self, word pile) noexcept
    cdef word ready(self) noexcept
    cdef void move(self, word source, word count, word target) noexcept
    cdef void remove(self, word pile, word count) noexcept
    cdef void send_up(self, word pile) noexcept
    cdef void copy(self, Piles other, word wanted) noexcept
    @cython.locals(filled=word, packed=word, shift=word)
    cdef void pack(self, Key key) noexcept
    @cython.locals(read=word, packed=word)
    cdef void unpack(self, Key key) noexcept
    cdef void set_up(self, position)
    cdef void _sort_columns(self) noexcept
    cdef inline word _mark(self, word column) noexcept
