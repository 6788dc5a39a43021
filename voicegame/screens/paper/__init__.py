"""Boards and keys as a PDF."""
