"""The computer's guesser and spymaster. `seats.Players` makes them."""
