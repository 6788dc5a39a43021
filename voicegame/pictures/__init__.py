"""The picture cards: what each shows, what it is called, and its drawing."""
