# The sandbox.

do-sandbox-build = Build
    .dispute = Change
do-sandbox-try = Try moves
do-sandbox-cards = Try cards
do-sandbox-copy = Copy
do-sandbox-undo = Undo
do-sandbox-redo = Redo
do-sandbox-rewind = Rewind
do-sandbox-clear = Clear
    .dispute = Start over

## What to do next

sandbox-prompt-plot = Click to place a { $piece }.
sandbox-prompt-bamboo = Click the plots that should have { $piece }.
sandbox-prompt-chip = Click a plot to add or remove the { $piece }.
sandbox-prompt-channel = Click an edge to add or remove a channel. Start at the pond.
sandbox-prompt-panda = Click where the panda should stand.
sandbox-prompt-gardener = Click where the gardener should stand.
sandbox-prompt-erase = Click the plot that you want to remove.
sandbox-prompt-try = Click a figure, an edge or an empty space, or choose a move.
sandbox-prompt-try-lay = Click the edge where the channel should lie, even if it is not glowing.
sandbox-prompt-try-chip = Choose a chip and click a plot, even if it is not glowing.
sandbox-prompt-try-place = Choose a plot and click where it should go, even if the space is not glowing.
sandbox-prompt-walk = Click where { figure } should stop, even if the tile is not glowing.
sandbox-prompt-cards = { $count ->
    [0] Click a card to hold it against the garden.
    [1] Click the stalk that you mean, or choose another card.
   *[other] Click the { $count } plots that you mean, or choose another card.
}
sandbox-prompt-none = Choose what to put down or change, and then click in the garden.
sandbox-prompt-site = Click the empty site where the plot would go, even if it is not lit.
sandbox-prompt-try-rain = Click where it would rain, even if the plot is not lit.
sandbox-prompt-try-storm = Click where the panda would land, even if the tile is not lit.
sandbox-prompt-undo = Click “Undo” to try another tile.
sandbox-prompt-which = Want to see what happens? Choose which plot it is.
sandbox-prompt-copy = Click in the text, select it all with Ctrl+A and copy it with Ctrl+C (Cmd on a Mac).

sandbox-help-build = Choose what to put down, and click in the garden. You need only build the part that your question is about. Then go to “{ do-sandbox-try }” or “{ do-sandbox-cards }”.
    .title = Build what is on your table
sandbox-help-build-moved = You are building on from after the moves, with the sheet and cards of the player whose turn it now is. “{ do-sandbox-rewind }” takes you back to what you built.
    .title = You have made moves
sandbox-help-try = Make the move that you disagree about, and see whether it is allowed, and why. You can borrow channels, chips and plots. If your question is about the weather or the actions, set them under “{ do-sandbox-build }”.
    .title = Is that allowed?
sandbox-help-ready-try = Make the move that you disagree on, to learn whether it is allowed and why. Does yours look different? Choose “Change”.
    .title = An example garden
sandbox-help-ready-cards = Choose your card and point out the plots, to learn whether it counts and why. Does yours look different? Choose “Change”.
    .title = An example garden
sandbox-help-ready-build = Change only what the question is about. Then try again.
    .title = Make it like your garden
sandbox-help-cards = A tick means that the card’s goal is met. For the others, you see what is missing and where in the garden the least is missing. This is also where you add cards to your hand.
    .title = Is the goal met?
sandbox-help-copy = Paste the text into takenoko.sandbox(…) to build on it, into takenoko.Game.from_position(…) to play, or into takenoko.exercise(…) to make an exercise.
    .title = Take the position with you
sandbox-help-copy-moved = The text shows how things stand after the moves you tried. Click “{ do-sandbox-rewind }” if you want to copy what you built.
    .title = You have made moves

## The palette and the settings

sandbox-field-plots = Plots, plain or improved
sandbox-field-bamboo = Bamboo height
sandbox-field-chips = Chips on plots
sandbox-field-others = Channels and figures
sandbox-field-rules = Rules
sandbox-field-weather = Weather
sandbox-field-actions = Actions already taken
sandbox-field-drawn = Plots drawn
sandbox-field-eaten = Bamboo sections eaten
sandbox-field-kept = Chips and channels kept
sandbox-field-hand = Cards in hand
sandbox-field-plot-cards = Plot cards
sandbox-field-gardener-cards = Gardener cards
sandbox-field-panda-cards = Panda cards

sandbox-tool-bamboo = { $count ->
    [0] no
   *[other] { number }
} bamboo section{ plural }
sandbox-tool-chip = { chip } chip
sandbox-tool-channel = channel
    .short = Channel
sandbox-tool-panda = the panda
    .short = Panda
sandbox-tool-gardener = the gardener
    .short = Gardener
sandbox-tool-erase = remove a plot
    .short = Remove

sandbox-sky-none = No weather
    .short = None
sandbox-sky-unrolled = The die has not been rolled yet
sandbox-weather-used = { $weather ->
    [rain] The rain has
    [storm] The storm has
   *[clouds] The clouds have
} been used
sandbox-action = { $action ->
    [plot] drawn plots
    [channel] taken a channel
    [panda] moved the panda
    [gardener] moved the gardener
   *[card] drawn a card
}
sandbox-remove = Remove: { $piece }
sandbox-more = { $piece }: { $count }. Add one
sandbox-fewer = { $piece }: { $count }. Remove one
sandbox-choose-plots = Choose plots
sandbox-choose-cards = Choose cards
sandbox-done = Done
sandbox-hold = Add to hand
sandbox-copies = ×{ $count }
sandbox-source = The position as Python code
sandbox-site = Free space next to { $plots }.
sandbox-site-by-pond = Free space next to the pond.
sandbox-lift-channel = Click to remove the channel.

## Answers

sandbox-allowed = That is allowed
sandbox-site-allowed = A plot may go there
sandbox-pointed = The chosen plots
    .unmet = That does not count
sandbox-choose-first = First choose a plot, a height of bamboo, a channel or a figure.
sandbox-reset = The example is as it was at first. “Undo” brings back your changes.
sandbox-lent = You borrowed { $verb ->
    [lay] a channel
    [chip] the chip
   *[place] plots from the stack
}.
sandbox-allowed-later = That is allowed in a new turn
sandbox-lent-turn = { $why } So the move is tried in a new turn.
sandbox-not-this-turn = Not just now
sandbox-garden-allows = Nothing in the garden stops the move.
sandbox-would = In a new turn, this would happen: { $what }
sandbox-in-new-turn = Make the move in a new turn
sandbox-met = The goal is met
sandbox-unmet = The goal is not met
sandbox-undo-closed = There is nothing to undo.
sandbox-redo-closed = There is nothing to redo.
sandbox-rewind-closed = You have made no move since you finished building.
sandbox-cleared = The sandbox has been cleared. “{ do-sandbox-undo }” brings everything back.
sandbox-last-draft = You built on this position last time. “{ do-sandbox-redo }” brings that back.

## Positions that cannot be. $old says whether the piece at fault was there before the click.

sandbox-impossible = That could not happen in a game
sandbox-pond-stays = The pond always stays.
sandbox-plot-adrift = { $old ->
    [yes] That would cut { $cell } off from the pond. Remove that plot first.
   *[no] A plot there would not be connected to the garden. Build outwards from the pond.
}
sandbox-bamboo-on-dry = { $old ->
    [yes] That would leave { $cell } dry, and a dry plot never has bamboo. Remove the bamboo first.
   *[no] No bamboo can have grown on { $cell }, because it is dry. Give it a channel or a watershed first.
}
sandbox-figure-outside = { $old ->
    [yes] { Figure } is on { $cell }. Move the figure first.
   *[no] { Figure } has to stand on a tile, and there is none there.
}
sandbox-channel-unsound = The channel between { $plots } could then not stay. Remove it first.
sandbox-too-many-plots = { $limit ->
    [1] The box has only one { $plot }, and it is already in use.
   *[other] The box has only { $limit } of that kind ({ $plot }), and they are already in use.
}
sandbox-too-many-cards = { $limit ->
    [1] There is only one copy of the card “{ $card }”, and it is already in use.
   *[other] There are only { $limit } copies of the card “{ $card }”, and they are already in use.
}
sandbox-too-many = The box has only { $limit } { $piece ->
    [channels] channels
   *[other] { chip } chips
}, and they are all in the garden or on a sheet already.
sandbox-hand-too-big = Nobody can have more than five cards in hand. Remove one first.
sandbox-drawn-enough = You draw only three plots. Remove one first.
sandbox-weather-first = The weather comes before the actions, so no action can have been taken until it is dealt with.
sandbox-actions-spent = { $count ->
    [2] A turn has only two actions, unless it is sunny.
   *[other] Even in the sun, a turn has no more than three actions.
}
sandbox-action-repeated = The same action twice is possible only when it is windy.

## Why the plots that are pointed at do not meet a card

pointed-colour = { CAPITAL($at) } is { colour }, and that colour is not on the card.
pointed-improvement = { CAPITAL($at) } is a { $plot }, but the card wants a plot { with-chip }.
pointed-height = The bamboo on { $at } is { $count } high, but the card wants exactly { $wanted }.
pointed-few = Nothing is wrong with { $plots }, but the card wants { $count ->
    [1] one more plot.
   *[other] { number } more plots.
}
pointed-shape = { $plots } do not lie as on the card, however you turn it.
pointed-mirrored = { $plots } form the mirror image, which does not count.
pointed-met = The goal is met by { $plots }.
