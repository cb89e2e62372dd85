cimport cython
from solitaire_qt.solver.fair.inputs cimport Inputs
from solitaire_qt.solver.fair.table cimport Table
from solitaire_qt.solver.search cimport bits
from solitaire_qt.solver.search.bits cimport word

cdef word BLANK, TALON, FIRST_SUIT, GROUND, OTHER_SUIT, FACE_DOWN, LOWER_CARD, HIGHER_CARD
cdef word ON_TOP, IN_ORDER, UNDER_BREAKS, ABSENT
cdef word RUN_RANKS, RUN_HEAD, RUN_HOLDERS, RUN_STAGE, RUN_KNOT, COLUMN_SHAPE, COLUMN_STAGE
cdef word COLUMN_TOP, RANK_SUPPLY, SUIT_RANKS, SPACES, SUITS_UP, HIDDEN, OPTIONS, SIZE

cdef class RunInputs(Inputs):
    cdef word[104] _heads, _kinds
    cdef word[4] _ends, _reachable
    cdef word[13] _wanting, _topping
    cdef word _runs, _stage, _is_dealt

    cpdef void describe(self, Table table) noexcept
    @cython.locals(breaks=word, mixed=word, depth=word)
    cdef void _survey_column(self, Table table, word column) noexcept
    cdef word _what_is_under(self, Table table, word column, word index) noexcept
    cdef void _note_knot(self, Table table, word column, word index, word lies_on) noexcept
    cdef void _note_holders(self, Table table) noexcept
    cdef void _note_ranks(self, Table table) noexcept
