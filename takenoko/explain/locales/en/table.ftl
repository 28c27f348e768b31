# The table: its buttons (do-), and everything else that it says (ui-).

do-roll = Roll the die
do-skip = Skip
do-cancel = Cancel
do-keep = Keep channel
do-draw = Draw plots
do-channel = Take channel
do-panda = Move panda
do-gardener = Move gardener
do-card = Draw card
do-lay = Lay channel
do-chip = Lay chip
do-end = End turn
do-end-anyway = End anyway
do-reveal = Show my cards
do-hide = Hide my cards
do-back = Back
do-forward = Forward
do-latest = Latest move
do-play-from-here = Play from here
do-go-on = Next move
do-new-game = Play again
do-menu = Menu
do-history = { ui-name-history }
do-book = Rule book
do-undo = Undo last move
do-regret = Redo the moves
do-leave = New game
do-start = Start game

## What to do next

ui-prompt-setup = Click “{ do-start }”. You need not know the rules: they are explained as you play.
ui-prompt-resume = Welcome back! Carry on where you left off, or start a new game.
ui-last-turn = { $you ->
    [yes] Your last turn!
   *[no] { names } last turn!
}
ui-prompt-buttons = Choose a move with the buttons or on the board.
ui-prompt-roll = Roll the die to see what the weather will be.
ui-prompt-choose = Choose the weather.
ui-prompt-rain = Click a glowing plot to make the bamboo grow there.
ui-prompt-storm = Click a glowing tile to chase the panda there.
ui-prompt-take = Choose a chip to keep.
ui-prompt-skip = This weather cannot be used just now. Click “{ do-skip }”.
ui-prompt-act = Choose your { $count ->
    [0] first
   *[other] second
} action{ $walks ->
    [yes] , or drag a figure to where it should go.
   *[no] {"."}
}
ui-prompt-third = The sun gives you a third action. Choose one, or end your turn.
ui-prompt-end = You have taken your actions. End your turn when you are ready.
ui-prompt-claim = You can claim a card! Click it to score the points.
ui-prompt-reminder = Click the card to score the points, or end anyway.
ui-prompt-place = Choose one of the plots and click a glowing space.
ui-prompt-panda = Click the glowing tile where the panda should stop.
ui-prompt-gardener = Click the glowing tile where the gardener should stop.
ui-prompt-card = Choose a deck to draw a card from.
ui-prompt-lay = Click a glowing edge to lay the channel, or keep it.
ui-prompt-chip = Choose a chip and click a glowing plot.
ui-prompt-computer = { $name } is playing. Click the board to skip ahead.
ui-prompt-stepped = { $name } is playing. Click “{ do-go-on }”.
ui-prompt-hand-over = Hand over to { $name }, who clicks “{ do-reveal }”.
ui-prompt-past = { $number ->
    [0] This is the start of the game.
   *[other] This is move { $number } of { $last }.
} Step on, or go to the latest move.

## Answers to a click

ui-refused = You cannot do that
ui-note = Good to know
ui-wait = Wait a moment!
ui-error = Something went wrong
ui-game-kept = Your game is still here.
ui-what-is-it = What is this?
ui-reminder = You have { $count ->
    [1] a card
   *[other] { number } cards
} that you can claim now, for free.{ $risk ->
    [last] {" "}This is your last turn, and cards in hand score nothing.
    [bamboo] {" "}If you wait, the bamboo may grow or be eaten.
   *[none] {""}
}
ui-not-here = That move is not part of this exercise.
ui-rules-changed = You have changed the rules on another page, so they now apply here too.
ui-looking-back = You are looking at an earlier move. To play, choose “{ do-latest }” or “{ do-play-from-here }”.
ui-take-screen-first = { $name } needs to click “{ do-reveal }” first.
ui-undone = { $count ->
    [1] One move is
   *[other] { $count } moves are
} undone. You will get the same rolls, plots and cards again.
ui-nothing-to-undo = There is no move to undo.
ui-at-start = This is the start of the game.
ui-at-end = This is the latest move.
not-your-turn = It is { names } turn, so you will have to wait a little.
pond-waters = The pond waters the six spaces around it, and channels start at its corners.
error-table-needs-game = Give a game, such as play(Game(["Alva", "Bo"])) or play(Game.load("game.json")).
error-table-has-rules = The game already has other rules. Give them when the game is made: Game(["Alva", "Bo"], rules="original").
error-table-too-many = The game has only { $limit } players, but “computers” has { $count }.

## The board in words

ui-plot = Plot { $label }: { $plot }, { $source ->
    [none] dry
   *[other] irrigated
}, { $height ->
    [0] no bamboo
    [1] one bamboo section
   *[other] { $height } bamboo sections
}.
ui-pond = The pond, where the garden starts.
ui-site = Free space { $label }.
ui-edge = The edge between { $plots }.
ui-standing = { $who ->
    [panda] The panda is
    [gardener] The gardener is
   *[both] The panda and the gardener are
} here.
ui-name-board = The garden. Move with the arrow keys and choose with Enter.
ui-name-timeline = Timeline of the moves
ui-name-news = What happened?
ui-name-history = History
ui-name-again = Tap again to choose.
ui-name-full = Full screen
ui-name-zoom = Enlarge the garden
ui-name-hand = Your cards
ui-name-page = The contents of the page

## Panels

ui-run-the-cell = This is a picture. Run the cell (Shift+Enter) to be able to click.
ui-still = A garden in Takenoko
ui-tagline = Grow bamboo, feed the panda and please the emperor.
ui-turn = { names } turn
ui-round = round { $round }
ui-weather = { $weather ->
    [none] Weather
    [sun] Sun
    [rain] Rain
    [wind] Wind
    [storm] Storm
    [clouds] Clouds
   *[choice] Choice
}
ui-actions = { $count } of { $allowed } actions taken
ui-points = { $points } pts
ui-worth = { $points } points
ui-claimed = { $count }/{ $goal } claimed
ui-claim = Claim +{ $points } pts
ui-emperor = The emperor card
ui-eaten = Eaten { colour } sections
ui-channels = Channels
ui-stack = Plots in the stack
ui-supply = Supply
ui-in-hand = { $count } card{ plural } in hand
ui-no-cards = You have no cards in your hand. Draw one so that you can score more points.
ui-hands-hidden = The players’ cards are hidden.
ui-hand-over = Now it is { names } turn. Everyone else, look away!
ui-sheet = { names } sheet
ui-sheet-eaten = Bamboo sections eaten: { $green } green, { $yellow } yellow, { $pink } pink.
ui-sheet-kept = Channels kept: { $count }. Chips kept: { $chips }.
ui-sheet-cards = Cards in hand: { $hand }. Cards claimed: { $count }.
ui-set-up = How the game starts
ui-move = Move { $number } · { $name }
ui-more = More
ui-rule-book = Open the rule book
ui-winner = Winner
ui-tally = { $points } points from { $count } card{ plural }{ $emperor ->
    [yes] {" "}and 2 from the emperor card
   *[no] {""}
}
ui-tally-pandas = Panda cards: { $points } pts
ui-with-chip = With a chip?
ui-piece-sun = Sun
ui-piece-rain = Rain
ui-piece-wind = Wind
ui-piece-storm = Storm
ui-piece-clouds = Clouds
ui-piece-watershed = Watershed
ui-piece-enclosure = Enclosure
ui-piece-fertilizer = Fertilizer
ui-piece-plot = Plot cards
ui-piece-gardener = Gardener cards
ui-piece-panda = Panda cards

## Set-up and menu

ui-seat = Player { $number }
ui-seat-name = Name
ui-seat-human = Human
ui-seat-beginner = Computer, beginner
ui-seat-easy = Computer, easy
ui-seat-medium = Computer, medium
ui-seat-hard = Computer, hard
ui-seat-empty = Nobody
ui-computer = { $count ->
    [1] Computer
   *[other] Computer { $number }
}
ui-rules = Rules
ui-pace = Computer pace
ui-pace-manual = One move per click
ui-pace-slow = Slow
ui-pace-normal = Normal
ui-pace-fast = Fast
language = English
ui-language = Language

## The coach

do-tip = Tip
do-review = Review
do-close-review = Show the garden
ui-tip = A tip for the rest of your turn
ui-prompt-thinking = One moment, your tip is on its way…
ui-prompt-review = This is how { names } game went. Why not try a turn again?
ui-reviewing = Going through the game…
ui-missed = Round { $round }
ui-retry = Try this turn again
ui-nothing-missed = Well played! There was no turn where you missed anything big.
ui-rules-met = Rules you ran into
ui-times = ({ $count ->
    [1] once
    [2] twice
   *[other] { $count } times
}):
ui-review-of = Show { names } review

## Keeping games

do-download = Download game
do-download-progress = Download progress
do-upload = Open a file
ui-resume = Continue
ui-replay = Watch replay
ui-library = All saved games
ui-leave-library = ‹ Back
ui-deleted-games = Deleted games
ui-delete = Delete
ui-deleted = Deleted
ui-undelete = Undo delete
ui-branches = Show { $count ->
    [1] one earlier branch
   *[other] { $count } earlier branches
} of this game
ui-more-games = Show more games ({ $count } left)
ui-no-games = There are no games here.
ui-game-count = { $count ->
    [1] One saved game
   *[other] { $count } saved games
} in the list.
ui-no-library = The saved games cannot be read
ui-saved-game = { $phase ->
    [over] Finished
   *[other] Round { $round }
} · { $moves } { $moves ->
    [1] move
   *[other] moves
} · { $when }
ui-saved-unreadable = Cannot be read: { $file }
ui-stand-in = A bot of your own cannot be saved, so the computer (medium) has taken its seat.
ui-bad-file = The file cannot be opened
ui-progress-taken-in = Your progress has been loaded.
ui-game-taken-in = The game has been loaded, and is now among the saved games.
ui-not-saved = Saving failed
ui-cause = { $code ->
    [ENOSPC] The disk is full.
    [EDQUOT] Your storage space is full.
    [EACCES] The program has no access to the folder.
    [EPERM] The program has no access to the folder.
    [ENODEV] This page is not allowed to save anything.
    [EROFS] The folder is read-only.
   *[other] The folder cannot be used.
} ({ $file })
ui-copy-stays = The browser keeps its copy, and will offer it again next time.
ui-keep-the-file = Keep your file, so that you can open it again.
ui-leave-unsaved = This game is not saved. Download it from the menu first if you want to keep it.
ui-leave-anyway = Leave the game anyway
ui-unsaved = You can play on, but download the game from the menu if you want to keep it.
    .title = The game is not being saved
ui-binder = Binder deletes everything after ten minutes without activity, and the address may change. Only what you download is sure to last.
ui-name-busy = Python is busy. Your click will be answered as soon as possible.
ui-name-gone = The connection to Python is lost, so you cannot play just now. Run the cell again, then choose “{ ui-resume }” at the table.
ui-name-gone-app = The page has lost contact with the server, perhaps because it was left alone for a while. Reload it to go on.
ui-name-reload = Reload and go on
ui-name-found = This browser has a copy of a game or of progress in the course. Is it yours? It was saved on
ui-name-restore = Restore
ui-name-later = Not now
ui-name-forget = Delete the copy
ui-name-game = game
ui-name-progress = progress
ui-name-save-game = { do-download }
ui-name-save-progress = { do-download-progress }
