"""Hints: which move to suggest, and what that move is for."""
