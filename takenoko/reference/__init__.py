"""Rules and cards by name, their examples, and answers to questions. No widgets."""
