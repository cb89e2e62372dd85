"""The review of a whole game: where it was lost, its mistakes and its best moves."""
