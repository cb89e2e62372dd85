"""Turns the pointer's and the keyboard's events into moves."""
