"""Builds a corpus of synthetic speech, and fits the hearing's calibration on it."""
