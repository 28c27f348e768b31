# The site's live pages.

# Each page's name in the menu and the title.
site-page =
    .index = Learn to play
    .night = Game night
    .course = Course
    .play = Play
    .games = Saved games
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
    .offer = Switch to English
    .stay = Stay in English
site-offline =
    .ready = ✓ Works with no internet
    .coming = Being kept for use with no internet…
    .not = Works only with internet

site-fetching = Fetching the game…
site-starting = Getting the garden ready…
site-failed = The game could not start
site-failed-fetching = Some of it could not be fetched. Check your connection and try again.
site-failed-starting = The browser could not run the game. Close a few tabs and try again, or use a newer browser.
site-failed-host = The server that hosts this site does not send the game’s files as it should. Your browser is not the cause. Try again in a while, or tell whoever published the site.
site-failed-old = This browser is too old for the game, or has WebAssembly turned off. It needs iOS or Safari 17.5, Chrome or Edge 123, Firefox 120, or something newer. You can still read the chapters.
site-host =
    .scripts = Notebooks cannot start, since the server that hosts this site does not label .js files as JavaScript. Tell whoever published the site.
    .wheels = Notebooks cannot run, since the server that hosts this site does not hand out .whl files. Tell whoever published the site.
site-stopped = The game has stopped. Reload the page to go on from what is saved.
site-no-script = The game needs JavaScript, which is turned off in your browser.
site-bad-address = This link cannot be opened
site-again = Try again
site-reload = Reload
site-details = Technical details
site-close = Close

site-storage = the browser’s storage
site-file = { $name } in the browser
site-keep = Keep your games and progress
    .why = The browser may clear what this site has saved. Safari does so after seven days without a visit.
    .download = For a copy, choose “{ do-download }” and “{ do-download-progress }” under “{ do-menu }” in a game.
    .home-screen = If you add the site to your home screen, everything stays. On an iPhone or iPad that app starts empty, so open the copies in it.
site-own-storage = The app on the home screen has storage of its own, and starts empty. Do you have games or progress in Safari? Download them there, and choose “{ do-upload }” under “{ site-page.play }” here.
site-refused = The browser does not let this page save anything. You can still play, but games and progress are lost when you leave the page, unless you download them.
site-full = The browser’s storage is full. You can play on, but the latest is lost when you leave the page, unless you download it.
