"""What is left of the old fair hints."""
