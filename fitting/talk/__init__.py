"""Fits the model that understands ordinary talk."""
