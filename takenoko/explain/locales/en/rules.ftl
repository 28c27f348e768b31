# Each rule in general: its title, its text and, where the boxed game differs, how.

from-text = from the rules text
from-published = from the original game
from-house = our reading

rules-svenska = The short rules text
    .in-play = You are playing by the short rules text.
rules-original = The rules in the box
    .in-play = You are playing by the rules in the box.

## Set-up

rule-setup-garden = The pond
    .text = The pond tile goes in the middle of the table. All the other tiles, the plots, are shuffled into a face-down stack.
rule-setup-supplies = Sheets and supply
    .text = Each player has a sheet and two action markers. The channels, the chips and the die lie beside the pond, and the bamboo stays in the box, sorted by colour.
rule-setup-cards = Three decks
    .text = The cards make three decks: plot cards, gardener cards and panda cards. Everyone starts with one of each.
rule-setup-figures = Where the figures start
    .text = The panda and the gardener start on the pond. They belong to nobody, so anyone may move them.
rule-secret-hands = Secret cards
    .text = The decks are shuffled, and you show nobody the cards in your hand.
rule-turn-order = Turn order
    .text = The game is for two to four. At a real table the tallest goes first, and then you take turns clockwise.

## The turn

rule-roll-first = The die
    .text = A turn starts with a roll of the die. The weather gives one of five benefits, for that turn only.
rule-first-round-roll = Weather from the first round
    .text = The die is rolled every turn, even in the first round.
    .contrast = With the rules in the box, nobody rolls the die in the first round.
rule-first-round-no-roll = No weather in the first round
    .text = There is no weather in the first round. Everyone goes straight to their two actions.
rule-two-actions = Two actions
    .text = On an ordinary turn you take two of these five actions: draw plots, take a channel, move the panda, move the gardener or draw a card.
rule-different-actions = Different actions
    .text = The actions in a turn must be different, unless it is windy.
rule-action-markers = Action markers
    .text = For each action you put a marker on your sheet, so that everyone can see what you have done. The sun’s third action gets no marker.
rule-finish-action = One thing at a time
    .text = Finish one action before you choose the next.
rule-action-lapses = No action possible
    .text = You must take the turn’s two actions. You may stop sooner only if no action is allowed any more. You never have to do what is free.
rule-end-turn = Ending your turn
    .text = You say when your turn is over, so there is time to claim cards after your last action.
rule-claim-any-time = Claiming cards
    .text = When the goal on one of your cards is met, you may show the card and score its points. That is called claiming it. You may claim several, at any time in your own turn, and it does not use an action.
rule-free-channel = A kept channel
    .text = Laying a channel from your sheet does not use an action.
rule-free-chip = A kept chip
    .text = Laying a chip from your sheet does not use an action.
rule-free-timing = Free in your turn
    .text = All through your turn, even before you roll, you may claim cards and lay kept channels and chips as often as you like. None of this uses an action.

## Weather

rule-sun = Sun
    .text = In the sun you may take a third action if you like. All three must be different.
rule-wind = Wind
    .text = When it is windy, you may take the same action twice if you like.
rule-rain = Rain
    .text = In the rain you may make the bamboo grow on one irrigated plot where the stalk is less than four high.
rule-storm = Storm
    .text = In a storm you may put the panda on any other tile, even the pond. It eats as usual, and this does not use an action.
rule-clouds = Clouds
    .text = With clouds you may take a chip from the supply: a watershed, an enclosure or fertilizer. Lay it straight away, or keep it on your sheet.
rule-clouds-empty = Clouds with no chips
    .text = Once all nine chips are taken, clouds give you one of the other four kinds of weather instead. You choose which.
rule-weather-choice = Free choice
    .text = The die’s sixth face, the question mark, lets you choose the weather. You can choose clouds as long as there is a chip left.
rule-weather-first = Weather first
    .text = You use rain, a storm or clouds before your first action, or not at all.

## Plots

rule-draw-plots = Drawing plots
    .text = Draw three plots and place one of them. The other two go under the stack.
rule-return-order = Back under the stack
    .text = The plots that are left over go under the stack, in the order you drew them.
rule-short-stack = When the stack runs out
    .text = If fewer than three plots are left, you draw what there is. Once the stack is empty, you cannot choose this action.
rule-plot-placement = Where a plot may go
    .text = A new plot must touch the pond, or at least two plots that are already in the garden.
rule-placed-growth = A new plot with water
    .text = On a plot that is irrigated when you place it, bamboo starts to grow straight away.
rule-chip-with-plot = A chip on a new plot
    .text = As you place a new plot, you may put a kept chip on it, before the first section grows. The plot must not have a printed improvement.

## Water and growth

rule-irrigation = Irrigation
    .text = A plot is irrigated, which means that it has water, if it is next to the pond, has a channel along one edge or has a watershed. Water does not spread from plot to plot.
rule-channel-corner = A corner is not enough
    .text = A channel waters only the two plots that it runs between, not those that it touches at a corner.
rule-take-channel = Taking a channel
    .text = Take a channel from the supply. Lay it straight away, or keep it on your sheet for later.
rule-channel-supply = Twenty channels
    .text = There are 20 channels. Once the supply has none left, you cannot choose this action.
rule-channel-irrigates = Channels bring water
    .text = A channel that connects to the pond irrigates the plots on both sides of it.
rule-channel-between-plots = Where a channel may go
    .text = A channel goes on a free edge between two plots, never along the pond. It stays there for the rest of the game.
rule-channel-network = Channels join up
    .text = One end of a channel must be at a corner of the pond or at the end of another channel.
rule-watershed-no-network = Watersheds feed no channels
    .text = A channel cannot start at a watershed. All the water in the channels comes from the pond.
rule-first-water = The first water
    .text = When a plot is irrigated for the first time, its bamboo grows once. More water brings no more sections.
rule-growth = Bamboo grows
    .text = When bamboo grows, the plot gets a new section of its own colour, or two if it has fertilizer.
rule-growth-needs-water = No water, no growth
    .text = Bamboo grows only on irrigated plots.
rule-max-height = Four at most
    .text = A stalk is never more than four sections high.
rule-bamboo-unlimited = Plenty of bamboo
    .text = Bamboo sections never run out. If the box is empty, use something else to stand in for them.

## Panda and gardener

rule-straight-line = A straight line
    .text = The panda and the gardener move one or more steps in a straight line, without turning. Staying put is not a move.
rule-no-gaps = Only on tiles
    .text = The figures walk only on tiles, that is, on plots and the pond. They cannot jump a gap or leave the garden.
rule-free-passage = Nothing is in the way
    .text = A figure may cross the pond or stop on it. The figures may pass each other and stand on the same tile.
rule-panda-eats = The panda eats
    .text = The panda always eats one bamboo section on the plot that it is moved to, if there is one and the plot has no enclosure. It does not eat by staying where it is. Whoever moved the panda puts the section on their sheet.
rule-gardener-grows = The gardener grows bamboo
    .text = Bamboo grows on the plot where the gardener stops, if it is irrigated and the stalk is less than four high.
    .contrast = With the rules in the box, it also grows on irrigated neighbours of the same colour.
rule-gardener-neighbours = The gardener tends the neighbours too
    .text = Bamboo grows where the gardener stops and on every neighbour of the same colour, but only on irrigated plots where the stalk is less than four high. The neighbours grow even if his own plot does not. Neighbours of neighbours do not count.
rule-pond-barren = No bamboo in the pond
    .text = Nothing grows on the pond, and a gardener who stops there makes nothing grow on the plots around it either.

## Improvements

rule-printed-improvement = Printed improvements
    .text = An improvement is a watershed, an enclosure or fertilizer. Some plots come with one printed on them, which works just like a chip.
rule-chip-placement = Laying a chip
    .text = A chip goes on a plot that has no bamboo and no improvement. It stays there for the rest of the game.
rule-chip-supply = Three of each
    .text = There are three chips of each kind.
rule-enclosure = Enclosure
    .text = The panda may cross or stop on a plot with an enclosure, but it never eats there, not even in a storm.
rule-fertilizer = Fertilizer
    .text = On a plot with fertilizer, bamboo grows two sections at a time, but never to more than four.
rule-watershed = Watershed
    .text = A watershed is a store of water. It irrigates its own plot, wherever that lies.
rule-watershed-growth = A watershed on a dry plot
    .text = A watershed laid on a dry plot brings it its first water, so the first section grows.

## Cards

rule-draw-card = Drawing a card
    .text = Choose one of the three decks and take the top card.
rule-hand-limit = Five cards at most
    .text = With five cards in your hand, you may not draw another. Cards are never thrown away, or swapped between players.
rule-empty-deck = An empty deck
    .text = You cannot draw from an empty deck, and it is never refilled.
rule-panda-card = Panda cards
    .text = For a panda card, the eaten bamboo sections that it shows must be on your sheet.
rule-panda-card-payment = The sections go back
    .text = When you claim a panda card, you hand the sections back. So each section counts towards one card only.
rule-gardener-card = Gardener cards
    .text = A gardener card asks for bamboo of a certain colour and height in the garden. It does not matter who grew it.
rule-stalk-card = Cards with one stalk
    .text = The card asks for a stalk 4 high, on a plot with exactly the improvement shown. If none is shown, the plot must have none.
rule-grove-card = Cards with several stalks
    .text = The card asks for as many stalks as it shows, each exactly 3 high. They may stand anywhere, with or without improvements.
rule-plot-card = Plot cards
    .text = A plot card asks for plots of the right colours in the pattern shown. It does not matter who placed them.
rule-pattern-irrigated = Patterns need water
    .text = A pattern counts only once every plot in it is irrigated.
rule-pattern-turning = Turned, but not mirrored
    .text = A pattern may be turned any way round, but its mirror image does not count. This matters only for the two-colour diamonds.
rule-claim-keeps-garden = The points are yours to keep
    .text = You never have to claim a card. Claiming does not change the garden. A card that you have claimed stays yours, even if the garden changes later.
rule-met-when-drawn = Already met
    .text = If you draw a card whose goal is already met, you may claim it straight away.

## The end

rule-seventh-card = The seventh card
    .text = The game draws to a close when someone claims their seventh card, however many are playing.
    .contrast = With the rules in the box, it takes 9 cards with two players, 8 with three and 7 with four.
rule-last-card = The last card
    .text = The game draws to a close when someone has claimed 9 cards in a game for two, 8 in a game for three or 7 in a game for four.
rule-emperor-bonus = The emperor card
    .text = The first player to claim the number of cards that ends the game gets the emperor card, which is worth 2 bonus points. There is only one.
rule-emperor-plays-on = The turn is played out
    .text = Whoever gets the emperor card finishes their turn, and may claim more cards during it.
rule-round-played-out = The round is played out
    .text = The round goes on until the last player has had a go, so everyone gets the same number of turns.
    .contrast = With the rules in the box, every other player gets one more turn.
rule-last-turns = One last turn
    .text = Once someone has the emperor card, every other player gets one more turn.
rule-most-points = Most points wins
    .text = Add up the points on your claimed cards, and the bonus points if you have the emperor card. Cards still in your hand score nothing.
rule-tiebreak = A tie
    .text = In a tie, the winner is whoever has the most points on claimed panda cards. If that is level too, the win is shared.
rule-stalemate = When the game gets stuck
    .text = If nobody has the emperor card and no card has been claimed for 20 rounds, the game ends and the points are counted.
