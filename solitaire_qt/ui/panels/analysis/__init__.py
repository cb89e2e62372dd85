"""The analysis board: a second table, on which nothing counts."""
