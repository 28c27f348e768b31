"""The table: a whole game by clicking, from the set-up form to the review."""
