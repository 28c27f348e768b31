# The progress file: why one cannot be read, and what to say when it cannot be kept.

course-progress-too-big = The file is larger than { $limit } MB, so it cannot be saved progress.
course-progress-not-json = The file is cut short or is not JSON: { $why }
course-progress-foreign = The file does not hold progress from the Takenoko course.
course-progress-version = The file has format version { $found }, but this program reads version { $known }. If the file is newer, update the program.
course-progress-damaged = The progress file is damaged: { $why }

course-progress-unwritable = Your progress cannot be saved in { $file }. You can carry on, but it will be lost when the kernel restarts.
course-progress-newer = The file { $file } comes from another version of the program and is left as it is. New progress will not be saved until you update.
course-progress-unreadable = The file { $file } is damaged, so your earlier progress is not shown. The file will be set aside when you do your next exercise.
course-progress-set-aside = Your progress file was damaged. It has been kept as { $file }, and a new one has been started.
