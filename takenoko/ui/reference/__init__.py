"""The rule book, the cards and the player aid."""
