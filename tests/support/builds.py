"""Marks for tests that depend on the build of the search."""

import pytest

from solitaire_qt.solver.build import IS_COMPILED

long_search = pytest.mark.skipif(not IS_COMPILED, reason="it takes minutes with no compiled search")


def cases(values, *, long):
    """Parameters, of which one is a long search."""
    return [pytest.param(each, marks=long_search) if each == long else each for each in values]
