# The progress file: why one cannot be read, and what to say when it cannot be kept.

error-progress-damaged = The progress file is damaged: { $why }
error-progress-time = The progress file is damaged: the time { $time } cannot be right.
error-progress-tally = The progress file is damaged: the counts of questions and right answers cannot be right.
error-progress-not-content = Give the file’s content, such as Path("progress.json").read_bytes(), and not a value of type { $found }.
error-progress-stars = Give each exercise one, two or three stars, not { $found }.

course-progress-other-version = the file comes from another version of the program
course-progress-busy = the file is in use by another program

course-progress-unwritable = Your progress cannot be saved in { $file }. You can carry on, but it will be lost when the kernel restarts.
course-progress-newer = The file { $file } comes from another version of the program and is left as it is. New progress will not be saved until you update.
course-progress-unreadable = The file { $file } cannot be opened, so earlier progress may be missing here. The file is left as it is.
course-progress-damaged = The file { $file } is damaged, so your earlier progress is not shown. The file will be set aside when you do your next exercise.
course-progress-set-aside = Your progress file was damaged. It has been kept as { $file }, and a new one has been started.
