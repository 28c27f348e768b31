"""The class game, hand-ins and the roster. No widgets."""
