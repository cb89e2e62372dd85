"""Puzzles: one attempt at a puzzle, and the Practice window."""
