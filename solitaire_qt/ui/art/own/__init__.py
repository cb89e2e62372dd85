"""The player's own decks and pictures.

Such a file may name other files, or take minutes and gigabytes to draw. So the window never opens
one. A child process with little time and memory makes a safe copy (`copying`), and the window
draws from that (`copies`).
"""
