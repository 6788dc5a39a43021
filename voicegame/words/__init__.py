"""Word lists, dealing, sound-alikes and the clue judge."""
