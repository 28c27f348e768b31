# The progress file: why one cannot be read.

error-progress-damaged = The progress file is damaged: { $why }
error-progress-time = The progress file is damaged: the time { $time } cannot be right.
error-progress-tally = The progress file is damaged: the counts of questions and right answers cannot be right.
error-progress-not-content = Give the file’s content, such as Path("progress.json").read_bytes(), and not a value of type { $found }.
error-progress-stars = Give each exercise one, two or three stars, not { $found }.
