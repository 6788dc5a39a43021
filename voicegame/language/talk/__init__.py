"""The fitted model, which understands what no template covers."""
