"""The sandbox: build a position, and try moves and cards on it."""
