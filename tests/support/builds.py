"""Marks for tests that take minutes when the search is not compiled."""

import pytest

long_search = pytest.mark.slow


def cases(values, *, long):
    """Parameters, of which one is a long search."""
    return [pytest.param(each, marks=long_search) if each == long else each for each in values]
