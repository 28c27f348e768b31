"""Questions about a position: their answers, words and variants, practice and the exam."""
