# The site's live pages.

# Each page's name in the menu and the title.
site-page =
    .index = Game night
    .course = Course
    .play = Play
    .rules = Rule book
    .sandbox = Sandbox
    .example = The story
    .boxed = With the rules in the box
    .exercises = Exercises
    .practice = Practice
    .exam = Final exam
    .pupil = For pupils
    .teacher = For teachers
    .open = Shared link
site-menu = Menu
site-more = More
site-read = Read the chapters
site-notebook = Open as a notebook
site-language = In English

site-fetching = Fetching the game…
site-starting = Getting the garden ready…
site-failed = The game could not start
site-failed-fetching = Some of it could not be fetched. Check your connection and try again.
site-failed-starting = The browser could not run the game. Close a few tabs and try again, or use a newer browser.
site-stopped = The game has stopped. Reload the page to go on from what is saved.
site-no-script = The game needs JavaScript, which is turned off in your browser.
site-bad-address = This link cannot be opened
site-again = Try again
site-reload = Reload
site-details = Technical details
site-close = Close

site-storage = the browser’s storage
site-file = { $name } in the browser
site-refused = The browser does not let this page save anything. You can still play, but games and progress are lost when you leave the page, unless you download them.
site-full = The browser’s storage is full. You can play on, but the latest is lost when you leave the page, unless you download it.
