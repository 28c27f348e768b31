"""Exercises as data, their solver, and a learner's go at one."""
