"""The models that the search works on: fast ones for games of one deck, and a general one."""

from solitaire_qt.solver.build import prefer_compiled

prefer_compiled(__name__, __path__)
