"""Past games and puzzles, beside the game in progress."""
