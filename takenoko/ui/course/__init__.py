"""The course: its map, the chapters, practice and the exam."""
