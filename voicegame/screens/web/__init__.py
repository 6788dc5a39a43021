"""The pages for a TV, a small panel and phones, served from the game's own process."""
