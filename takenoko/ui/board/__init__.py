"""The garden on a screen: clicks into moves, what is offered, and the panels around it."""
