cimport cython
from solitaire_qt.solver.piles.moves cimport FaceUpModel
from solitaire_qt.solver.search cimport bits
from solitaire_qt.solver.search.bits cimport word

cdef word RANK, FACE_DOWN, GROUND, ROOM

cdef class TwoHoldersModel(FaceUpModel):
    cdef word[64] _under

    @cython.locals(left=word, face_up=word, bare=word, before=word)
    cpdef bint is_hopeless(self)

cdef class OneHolderModel(FaceUpModel):
    cdef word[64] _places

    @cython.locals(stuck=word, before=word, faces=word)
    cpdef bint is_hopeless(self)
    cdef bint _might_move(self, word face, word stuck) noexcept
    cdef inline bint _is_covered(self, word index, word stuck) noexcept
    cdef inline bint _is_stuck_on(self, word index, word stuck) noexcept
