"""The game itself: immutable states, a pure step, and the rule behind each thing that happens."""
