"""Finding the fact that answers a question in everyday words."""
