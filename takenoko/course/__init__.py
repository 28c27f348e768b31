"""The course as data, and what judges, solves and remembers it. No widgets."""
