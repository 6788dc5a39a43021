"""The computer's guesser and spymaster. `seats.prepare` makes them."""
