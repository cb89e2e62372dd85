"""Puzzles: the panel of one puzzle, and that of practice."""
