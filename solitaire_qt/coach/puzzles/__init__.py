"""Puzzles, from the player's own mistakes and from new deals, and when each is due."""
