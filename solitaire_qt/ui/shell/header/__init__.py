"""Above the table: the buttons, the deal, and how the player stands."""
