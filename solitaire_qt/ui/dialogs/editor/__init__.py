"""Setting up a position, and naming the cards that turn up in a game of real cards."""
