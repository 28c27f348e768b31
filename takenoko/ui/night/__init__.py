"""Spelkväll."""
