"""The fair player: a search over the seen cards, with positions rated by a small network."""

from solitaire_qt.solver.build import prefer_compiled

prefer_compiled(__name__, __path__)
