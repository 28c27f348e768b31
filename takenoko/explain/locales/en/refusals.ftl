# Why a move is not allowed. The reader is the one who tried it.

## The turn

game-over = The game is over, so no more moves can be made.
roll-first = Roll the die first. The turn starts with the weather.
rolled-already = The die is rolled only once, at the start of the turn.
no-die-yet = The die is not used in the first round, so there is no weather.
choose-first = Choose the weather first.
no-choice = There is no weather to choose now. You choose the weather only when the die shows the question mark, or when it shows clouds and no chips are left.
weather-first = The weather comes before the actions. { $weather ->
    [clouds] Choose a chip
   *[other] Use { the-weather }
} now, or skip it.
weather-spent = It is too late for the weather this turn. It is used only once, before the actions.
nothing-to-skip = There is no weather to skip just now.
place-first = First place one of the plots you drew. One action is finished before the next begins.
draw-first = You have to draw plots before you can place one.
actions-spent = You have already taken your { number } actions this turn.
action-repeated = You have already { $action ->
    [plot] drawn plots
    [channel] taken a channel
    [panda] moved the panda
    [gardener] moved the gardener
   *[card] drawn a card
} this turn. Your actions must be different, unless it is windy.
actions-due = You have { number } action{ plural } left to take before you can end your turn.

## Weather

other-weather = You can only do that when the weather is { some-weather }.
no-clouds = You cannot choose clouds, because all the chips are taken.
chip-gone = All three { chip } chips are taken.
nowhere-to-rain = There is no plot where the rain can make bamboo grow.
storm-in-place = The panda is already on { $at }. The storm has to chase it to another tile.

## Plots

stack-empty = The stack is empty, so there are no plots to draw.
plot-not-drawn = You did not draw a { $plot }. Choose one of the plots you drew.
site-taken = That space is taken by { $at }.
site-loose = That space { $count ->
    [0] does not touch any tile.
   *[other] only touches plot { $plots }.
} A new plot must be next to the pond, or next to at least two plots.

## Channels

channels-gone = All 20 channels are taken.
no-channel-kept = You have no channel on your sheet. Take one first, which uses an action.
channel-no-edge = A channel lies on the edge between two neighbouring plots, and those spaces do not share an edge.
channel-along-pond = A channel may not run along the pond. The plots next to it already have water.
channel-on-rim = A channel needs a plot on both sides, and at least one side there is empty.
channel-taken = There is already a channel between { $a } and { $b }.
channel-loose = The water does not reach the edge between { $a } and { $b }. A channel must start at a corner of the pond, or where another channel ends.
channel-from-watershed = The watershed on { $at } waters only its own plot. A channel must start at a corner of the pond, or where another channel ends.
nowhere-for-channel = There is nowhere for a channel yet: it must lie between two plots and connect to the pond. You can keep it for later.

## Panda and gardener

no-tile = There is no tile there.
standing-still = { Figure } is already on { $start } and must move at least one step.
not-straight = There is no straight line from { $start } to { $stop }, and { figure } may not turn.
gap = There is a gap between { $near } and { $far }{ $onward ->
    [none] {""}
   *[other] , on the way to { $onward }
}. { Figure } can only walk on tiles.
nowhere-to-go = { Figure } has nowhere to go, because the pond is the only tile so far.

## Improvements

no-chip-kept = You have no chip on your sheet. You may take one when the die shows clouds.
chip-not-kept = You have no { chip } chip on your sheet.
chip-on-pond = A chip cannot go on the pond.
chip-on-chip = { $at ->
    [none] That plot
   *[other] { CAPITAL($at) }
} already has { an-improvement }, and a plot can have only one improvement.
chip-on-bamboo = There is bamboo on { $at }. A chip can only go on a plot with no bamboo.
nowhere-for-chip = There is no plot without bamboo or an improvement. Keep the chip, or put it on a new plot as you place it.

## Cards

hand-full = You already have five cards in your hand. Claim one before you draw another.
deck-empty = The deck of { deck } is empty.
decks-empty = All three decks are empty.
card-not-held = The card “{ $card }” is not in your hand.
card-not-met = You cannot claim “{ $card }” yet. { $why }
nothing-to-claim = None of the goals on your cards is met yet.
