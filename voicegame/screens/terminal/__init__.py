"""The full-screen board, and the key for a terminal of its own."""
