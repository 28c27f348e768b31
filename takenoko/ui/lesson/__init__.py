"""What the course, the game night and the rule book are made of."""
