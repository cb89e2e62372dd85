"""What is true of a position or a game: hints, reviews, puzzles and grades. It knows no window."""
