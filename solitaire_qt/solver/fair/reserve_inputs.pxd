cimport cython
from solitaire_qt.solver.fair.card_inputs cimport CardInputs
from solitaire_qt.solver.fair.table cimport Table
from solitaire_qt.solver.search cimport bits
from solitaire_qt.solver.search.bits cimport word

cdef word FACES, BLANK, TALON, NEVER, RUNGS, WAITS, LEFTS, BLOCKERS
cdef word TALON_CARD, COLUMN_CARD, FOOT, RESERVE_TOP, UNSEEN
cdef word GOING_UP, WAYS_OUT, TIME_OUT, COLUMN_WAYS, COLUMN_SIZE, TIME_LEFT, TIME_OF_SPACE
cdef word TWO_SPACES, FORECAST, LOW_SUITS, SIZE

cdef class ReserveInputs(CardInputs):
    cdef word _now, _lap, _deadline
    cdef word[54] _above, _kinds, _up_times, _needs, _place_times

    cpdef void describe(self, Table table) noexcept
    @cython.final
    cdef inline word _drawn_at(self, word card, word time) noexcept
    @cython.locals(time=word, needs=word)
    cdef void _forecast_going_up(self, Table table) noexcept
    @cython.locals(own=word)
    cdef void _forecast_building(self, Table table, word column) noexcept
    cdef void _build(self, Table table, word holder, word time, word own) noexcept
    @cython.final
    cdef inline word _wait(self, word time) noexcept
    @cython.final
    cdef inline word _left(self, word time) noexcept
    @cython.final
    cdef inline word _blockers(self, word card) noexcept
    @cython.final
    cdef inline word _sure_up_time(self, word card) noexcept
    @cython.locals(is_known=word, nearness=word, now=word, soon=word, ever=word, kind=word, case=word)
    cdef void _note_forecasts(self, Table table) noexcept
