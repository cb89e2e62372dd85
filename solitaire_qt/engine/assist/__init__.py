"""What the program works out for the player from the rules alone, with no solver."""
