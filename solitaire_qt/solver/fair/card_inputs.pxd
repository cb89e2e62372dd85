cimport cython
from solitaire_qt.solver.fair.inputs cimport Inputs
from solitaire_qt.solver.fair.table cimport Table
from solitaire_qt.solver.search cimport bits
from solitaire_qt.solver.search.bits cimport word

cdef word FACES, EMPTY, BLANK, ENDLESS, TALON, ROOM, FIRST_SUIT
cdef word ON_HOLDER, ON_GROUND, ON_FACE_DOWN, ON_OTHER, IN_RUN, BURIED, RESERVE_TOP, COVERED
cdef word WASTE_TOP, AHEAD, BEHIND, OUT_OF_STEP, NEAR_WASTE_TOP, DEEP_IN_WASTE
cdef word UNSEEN_ANYWHERE, UNSEEN_COVERED, ROLES, NOW, NEXT_PASS, WITH_LUCK, TOO_LATE, NO_PLACE, RUNGS
cdef word BY_ORDER, BY_WAY_UP, BY_PLACE, BY_NEIGHBOURS, BY_COVER, COLUMN_SHAPE, COLUMN_ENDS
cdef word COLUMN_FOOT, RESERVE_LEFT, STOCK_LEFT, TALON_SIZE, SPACES, CARDS_UP, OPTIONS, SIZE

cdef class CardInputs(Inputs):
    cdef word[104] _cards, _roles
    cdef word[54] _depths, _indices, _ways_up, _places
    cdef word _listed, _in_step, _movable, _unseen

    cpdef void describe(self, Table table) noexcept
    @cython.final
    cdef inline void _list(self, word card, word role, word depth) noexcept
    @cython.locals(by_one=bint, is_last=bint)
    @cython.locals(role=word)
    cdef word _survey_talon(self, Table table) noexcept
    cdef void _survey_reserve(self, Table table, word pile) noexcept
    @cython.locals(breaks=word, reach=word)
    cdef void _survey_column(self, Table table, word column) noexcept
    @cython.locals(beneath=word)
    cdef void _note_cover(self, Table table, word pile, word start, word end, word kind) noexcept
    @cython.locals(is_lucky=bint)
    @cython.locals(place=word, passes=word)
    cdef void _find_places(self, Table table, word holder) noexcept
    @cython.locals(is_drawn=bint)
    @cython.locals(passes=word, obstacles=word, haste=word, way=word)
    cdef void _find_ways_up(self, Table table, word face) noexcept
    @cython.locals(nearness=word)
    @cython.locals(kind=word)
    cdef void _note_cards(self, Table table) noexcept
    @cython.locals(shown=word)
    cdef void _note_totals(self, Table table, word unseen_in_stock) noexcept
