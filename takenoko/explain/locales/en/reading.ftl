# The site's pages for reading.

reading-about = Learn to play Takenoko, with every rule explained on the board.
reading-intro = Each chapter is a small story in pictures, in which you guess before you are told. Its exercises wait at the end.
reading-look-up = Look it up
reading-all-chapters = All chapters
reading-with-code = If you want to write code
reading-all-notebooks = All notebooks, and your own files
reading-search = Search and ask in the rule book
reading-rules-intro = The rules come in the order of the course, and follow the short rules text. Where the booklet in the box differs, the rule says so.
reading-source = Source code and manual
reading-binder = Run it in JupyterLab on Binder
reading-offline = The game and the chapters are kept on this device, and work with no internet.
reading-notebooks-offline = Keep the notebooks on this device too (25 MB)
    .coming = Fetching the notebooks…
    .ready = The notebooks work with no internet too.
reading-notebooks-unkept = The browser could not save or update your notebooks. Download what you want to keep, with File → Download.
# The button that takes the place of a live board.
reading-live =
    .exercises = Do the exercises
    .example = Click through the story
    .exam = Take the final exam
    .practice = Practise
    .other = Try it yourself
