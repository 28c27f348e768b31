"""The friend at a real table: it sets up, teaches the guests, answers and counts."""
