"""From what may have been said to what the game does about it."""
