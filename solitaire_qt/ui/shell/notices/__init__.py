"""What the window offers or asks without a dialog, and the parts that speak that way."""
