"""Hints: which move to advise, and what that move is for."""
