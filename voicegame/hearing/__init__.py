"""From sound to intents: the microphone, the wake word, the end of a phrase, and what was said."""
