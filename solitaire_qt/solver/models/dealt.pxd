cimport cython
from solitaire_qt.solver.models cimport card_sets
from solitaire_qt.solver.search cimport bits
from solitaire_qt.solver.search.bits cimport word

@cython.final
cdef class DealtCards:
    cdef readonly object rules
    cdef readonly tuple engine_card
    cdef bytes _ours
    cdef readonly word peers, in_columns, in_reserve, in_talon, talon_size
    cdef word _builders, over_own_suit, over_lower, over_holder
    cdef word[52] fitting, holders, under, beneath, run_under, talon, talon_index
    cdef word[53] talon_before
    cdef bint _comes_down, _knows_what_comes_back

    cpdef bytes renumbered(self, cards)
    cpdef bytes talon_of(self, position)
    cdef word fitting_on(self, word cards) noexcept
    cdef word with_peers(self, word cards) noexcept
    cdef word rank_below(self, word cards) noexcept
    cdef word safe_after(self, word up) noexcept
    cdef inline word _holding_only(self, word cards, word gone) noexcept
    cdef inline word _never_wanted_back(self, word cards, word up) noexcept
    @cython.locals(card=word, under=word, beneath=word)
    cdef word _stack(self, bytes cards)
    @cython.locals(card=word, run=word)
    cdef void _find_runs(self, bytes cards, word face_down)
