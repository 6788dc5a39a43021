"""The set-up, the game in play, new games, who sits where, and the timer."""
