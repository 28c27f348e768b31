# Input that cannot be read: moves, calls, positions and saves.

error-unknown-language = There is no language “{ $lang }”. Choose from: { $known }.
error-text-too-long = The text is too long. A move or a plot is written in at most { $limit } characters.
error-misspelt-word = “{ $word }” is not known here. Did you mean "{ $nearest }"?
error-unknown-word = “{ $word }” is not known here. Choose from: { $known }.
error-unknown-of-many = “{ $word }” is not known here. Write something like "{ $example }".
error-bad-cell = “{ $text }” is not a space. Write the letter of a plot, such as "A".
error-bad-coordinates = “{ $text }” does not say where the plot lies. Write two numbers, such as "1,-1". Plots get their letters in the order listed.
error-unknown-label = No space is called “{ $word }”. The board has: { $labels }.
error-unknown-site = { error-unknown-label } Open spaces get their numbers once you have drawn plots.
# What is suggested stands in straight quotes, so that it can be pasted into a cell.
error-quoted = "{ $text }"
error-either = { $first } or { $last }
error-near-move = “{ $text }” cannot be read as a move. Write something like { $moves }.
error-no-move = “{ $text }” cannot be read as a move. Besides, the game is over.
error-several-moves = “{ $text }” looks like several moves. Each move needs its own quotation marks, with a comma between: "first move", "second move".
error-not-from = { Figure } is on { $at }, not on { $origin }.
error-two-readings = “{ $text }” can mean several things here. Write { $moves }.
error-nothing-to-undo = There is no move to undo.
error-nothing-to-redo = There is no move to redo.
error-player-count = Takenoko is for 2–4 players, not { $count }.
error-bad-name = Player { $number } needs a name of 1–{ $limit } characters.
error-bad-seed = The seed must be a whole number, not { $seed }.
error-no-such-seat = “{ $key }” must be a seat at the table, 0–{ $last }, not { $seat }.

## Calls

error-misspelt-attribute = A game has nothing called “{ $name }”. Did you mean { $nearest }?
error-unknown-attribute = A game has nothing called “{ $name }”. Choose from: { $known }.
error-hand-called = Write hand with no brackets after it.
error-unplayed = “{ $name }” is not a game right now, because the cell that makes it failed. Mend the first cell that shows an error, and run on from there.
error-misspelt-argument = { $call }() has no argument called “{ $key }”. Did you mean “{ $nearest }”?
error-unknown-argument = { $call }() has no argument called “{ $key }”. Choose from: { $known }.
error-no-arguments = { $call }() takes nothing between its brackets.
error-argument-twice = { $call }() was given the argument “{ $key }” twice.
error-missing-argument = { $call }() needs the argument “{ $key }”.
error-surplus-arguments = { $call }() takes { $limit ->
    [0] no arguments
    [1] at most one argument
   *[other] at most { $limit } arguments
} without a name, but was given { $count }. Its arguments are: { $known }.

chart-estimate = { $value } ({ $low } to { $high })
error-estimate-empty = share and mean need a list of at least one number. If the list is empty, perhaps no row met your condition.
error-estimate-not-number = share and mean take numbers, or True and False, but the list holds { $value }.
error-estimate-not-share = share takes numbers from 0 to 1, or True and False. Use mean for other numbers.
error-lang-not-text = “lang” must be a language, such as "en". Name the argument that you meant. Choose from: { $known }.
error-class-house-rules = The class game has no house rules. Choose "svenska" or "original".
error-chart-estimates = A chart needs names, each with the share or mean of at least two values, such as {"{"}"Alva": share([1, 0, 1]){"}"}.
tournament-interrupted = The tournament was interrupted after { $done } of { $games } games. The result holds the games that were finished.

## Values of the wrong shape

error-misspelt-key = The key “{ $key }” is not known here. Did you mean "{ $nearest }"?
error-unknown-key = The key “{ $key }” is not known here. Choose from: { $known }.
error-missing-key = The key “{ $key }” is missing.
error-bad-key = The keys in “{ $key }” must be in quotation marks, but { $value } is not.
error-key-twice = “{ $word }” is listed twice in “{ $key }”.
error-in-key = Something is wrong in “{ $key }”. { $why }
error-too-long = “{ $key }” has { $count } values, but may have at most { $limit }.
error-too-short = “{ $key }” has too few values: { $count }, where it needs at least { $limit }.
error-bad-value = “{ $key }” must be { $wanted }, not { $value }.
error-bad-whole = It must be { $wanted }, not { $value }.
error-wants =
    .dict = keys with values, in curly brackets
    .list = a list, in square brackets
    .text = text, in quotation marks
    .truth = True or False
    .number = a number
    .whole = a whole number
    .at-least = a whole number of at least { $least }
    .between = a whole number from { $least } to { $most }
    .choice = one of { $known }
    .time = a date and time with a time zone
    .day = a date such as 2030-12-31
    .other = another value

## Positions

error-bad-position = The position cannot be read: { $why }
error-bad-plot = “{ $text }” is not a plot. Write a colour and at most one improvement, such as "pink with fertilizer".
error-bad-height = “{ $text }” needs a colour and a height from 0 to 4, such as "green 1" or "pink with fertilizer 3".
error-chip-off-garden = “{ $text }” has a chip on it, which only a plot in the garden can have.
error-bad-channel = “{ $text }” is not a channel. Write the two plots that it lies between, such as "A B".
error-wrong-deck = The card “{ $card }” does not belong in the deck “{ $deck }”.
error-cell-taken = The space { $cell } is already taken, by the pond or by another plot.
error-channel-twice = The channel “{ $text }” is listed twice.
error-too-many = The position has { $count } of “{ $piece }”, but the box has only { $limit }.
error-hand-too-big = { $name } has { $count } cards in hand, but may have at most 5.
error-plot-adrift = The plot at { $cell } is not connected to the pond.
error-height-too-big = The bamboo at { $cell } is { $height } high, but it can be at most 4.
error-bamboo-on-dry = There is bamboo at { $cell }, but the plot is not irrigated.
error-figure-outside = { Figure } is at { $cell }, where there is no tile.
error-channel-unsound = The channel “{ $text }” cannot lie there. { $why }
error-drawn-and-phase = Drawn plots (“drawn”) and the phase “place” go together: give both or neither.
error-weather-and-phase = The phase “weather” needs the weather to be “rain”, “storm” or “clouds”.

## A teacher's exercise

error-goal-and-moves = Give either a goal or moves to ask about, not both.

## Files

error-bad-path = Give a file name in quotation marks, such as "game.json", not { $value }.
error-file = “{ $path }” cannot be { $doing ->
    [read] opened
   *[write] saved
}: { $cause }.
error-file-cause = { $code ->
    [ENOENT] { $doing ->
        [read] the file does not exist
       *[write] the folder does not exist
    }
    [ENOTDIR] the folder does not exist
    [EISDIR] it is a folder, not a file
    [EACCES] { $doing ->
        [read] you are not allowed to read the file
       *[write] the file or its folder is read-only
    }
    [EPERM] you do not have permission
    [EROFS] the disk is read-only
    [ENOSPC] the disk is full
    [EDQUOT] your space on the disk is full
    [ENAMETOOLONG] the name is too long
    [EINVAL] the name has characters that are not allowed
   *[other] the computer answers with the error { $code }
}

## Saves

error-file-too-big = The file is larger than { $limit } MB and cannot be { $kind ->
    [game] a saved game
    [hand-in] a hand-in
   *[progress] saved progress
}.
error-save-too-long = The file has over { $limit } moves, which is more than a game may have.
error-save-too-wordy = The file has more than { $limit } moves that are not written as the program saves them.
error-file-not-json = The file is cut short or is not JSON ({ $why }).
error-save-breaks-at = reading stops at line { $line }, character { $column }
error-save-not-utf8 = the text is not saved as UTF-8
error-save-too-deep = its values are too large or nested too deeply
error-file-foreign = { $kind ->
    [game] The file is not a saved game of Takenoko.
    [hand-in] The file is not a hand-in. One is made with “Hand in” on the pupils’ page.
   *[progress] The file does not hold progress from the Takenoko course.
}
error-file-version = The file has format version { $found }, but this program reads up to version { $known }. If the file is newer, update the program.
error-save-damaged = The saved game is damaged: { $why }
error-save-plot-order = The saved game is damaged: “plot_order” does not match the plots in the starting position.
error-save-rolls = The saved game is damaged: the rolls of the die (“rolls”) do not match the moves.
error-save-bad-move = Move { $number } in the file cannot be read. { $why }
error-save-illegal-move = Move { $number } in the file (“{ $text }”) breaks the rule “{ $title }” ({ $rule }). { $why }
error-save-computers = The saved game is damaged: “computers” does not match the number of players.
