"""Models: which there are, and getting them onto this machine whole."""
