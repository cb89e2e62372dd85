from solitaire_qt.solver.pruning.deadlock cimport DeadlockFinder
from solitaire_qt.solver.pruning.jam cimport JamFinder
from solitaire_qt.solver.piles.model cimport PilesModel
from solitaire_qt.solver.search cimport bits
from solitaire_qt.solver.search.bits cimport word

cdef word RANK, KING, FACE_DOWN, GROUND, WASTE, STOCK, FOUNDATION, ROOM
cdef word DEADLOCK_SHIFT, JAM_SHIFT

cdef class SuitRunsModel(PilesModel):
    cdef DeadlockFinder _deadlocks

    cpdef bint is_hopeless(self)
    cpdef word depth_to_go(self)
    cdef void _list_moves(self) noexcept
    cdef void _list_whole_runs(self, word source, word faces, word spaces) noexcept
    cdef void _list_useful_splits(self, word source, word faces) noexcept
    cdef bint _lies_in_order(self, word index) noexcept
    cdef word _run_at(self, word index) noexcept
    cdef void _use_stock(self)
    cdef void _fill_space(self)
    cdef word _carry(self, word source, word count, word target) except -1

cdef class RunsByRoomModel(PilesModel):
    cdef JamFinder _jams

    cpdef bint is_hopeless(self)
    cpdef word make_move(self, word index)
    cdef void _use_stock(self)
    cdef void _list_moves(self) noexcept

cdef class FaceUpModel(PilesModel):
    cdef word _least_to_space

    cdef void _list_moves(self) noexcept
