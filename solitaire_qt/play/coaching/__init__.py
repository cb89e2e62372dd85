"""The coach at one table: what to ask the worker next, and when the player has had help."""
