"""Finding the rule that answers a question in everyday words."""
