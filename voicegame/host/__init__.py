"""The conversation: read-backs, questions, the timer and saving. One thread changes the game."""
