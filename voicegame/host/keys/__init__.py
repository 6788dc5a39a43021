"""Handing out the key. Nothing here is for a public screen."""
