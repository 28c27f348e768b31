"""Moves, positions and saves as text and JSON."""
