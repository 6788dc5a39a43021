"""Clues, guesses, disputes, undo and the computer's turns."""
