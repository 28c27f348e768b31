# Putting a question, the answers on offer, and the verdict.

## How things stand

course-now-round = It is { $round ->
    [1] the first round.
   *[other] round { $round }.
}
course-now-seats = The turn order is { $names }, and you are { $name }.
course-now-emperor = { $name } has the emperor card.
course-now-idle = Nobody has claimed a card for { $count } rounds.
course-now-unrolled = You have not rolled the die.
course-now-weather = The die shows { some-weather }.
course-now-drawn = You have drawn { $plots }.
course-now-actions = This turn you have { $done }.
course-now-stack = { $count ->
    [0] The stack of plots is empty.
   *[other] The stack has { number } plot{ plural } left.
}
course-now-channels = The supply has { $count ->
    [0] no channels
   *[other] one channel
} left.
course-now-deck = The deck of { deck } is empty.
course-now-chip-gone = The supply has no { chip } chips left.
course-now-no-chips = The supply has no chips left.
course-now-standing = { $name } has { $points } points, { $pandas } of them from panda cards.
course-now-claimed = You have claimed { $count } card{ plural } and have { $points } points.
course-action-done = { $action ->
    [plot] drawn plots
    [channel] taken a channel
    [panda] moved the panda
    [gardener] moved the gardener
   *[card] drawn a card
}{ $count ->
    [1] {""}
   *[other] {" "}twice
}

## Questions

course-ask-allowed = You want to { $move }. Is that allowed?
course-ask-next-player = The next player wants to { $move }. Is that allowed?
course-ask-plan = You are going to { $moves }.
course-ask-grows = Mark every plot that gets new bamboo.
    .judged = Which plots get new bamboo?
course-ask-wet = Mark every plot that is irrigated.
    .judged = Which plots are irrigated?
course-ask-reach = Mark every { $verb ->
    [panda] tile that the panda can reach in one move.
    [gardener] tile that the gardener can reach in one move.
    [rain] plot where the rain can make bamboo grow.
    [storm] tile that the storm can chase the panda to. The one that it stands on does not count.
   *[chip] plot where you may lay your chip.
}
    .judged = { $verb ->
        [panda] Where can the panda go in one move?
        [gardener] Where can the gardener go in one move?
        [rain] Where can the rain make bamboo grow?
        [storm] Which other tiles can the storm chase the panda to?
       *[chip] Where may you lay your chip?
    }
course-ask-eats = What do you get for your sheet?
course-ask-height = How high is the stalk on { $at } afterwards?
course-ask-sheet = How many bamboo sections are on your sheet afterwards?
course-ask-actions = How many actions do you have left after that?
course-ask-next = Who plays next?
course-ask-score = How many points do you have after that?
course-ask-winner = That ends the game. Who wins?
course-ask-claim = { $asked } Someone answers: “{ CAPITAL($claim) }.” Is that right?
course-the-new-plot = the new plot

course-fact-garden = What does the garden look like at the start of a new game?
    .right = There is only the pond, and both figures stand on it.
    .wrong1 = The pond has six plots around it, and the figures stand to one side.
    .wrong2 = Each player has a pond and a figure of their own.
course-fact-deal = Which cards do you have at the start of the game?
    .right = One from each deck, and nobody else may see them.
    .wrong1 = One from each deck, face up on the table.
    .wrong2 = Three secret cards from whichever decks I like.
course-fact-supplies = Apart from your cards, what is in front of you at the start of the game?
    .right = A sheet and two action markers. All the bamboo is in the box.
    .wrong1 = A sheet and one bamboo section of each colour.
    .wrong2 = A sheet, two channels and a chip.
course-fact-leftovers = You have drawn three plots and placed one. What do you do with the other two?
    .right = Put them under the stack, in the order I drew them.
    .wrong1 = Keep them on my sheet for my next turn.
    .wrong2 = Put them on top of the stack, for the next player to draw.

## Answers

course-yes = Yes, that is allowed.
course-no = No, that is not allowed.
course-claim-yes = Yes, that is right.
    .verdict = That is right. The answer: { $answer }.
course-claim-no = No, that is wrong.
    .verdict = That is wrong. The answer: { $answer }.
course-meal = A { colour } section
course-no-meal = Nothing
course-game-over = Nobody, the game is over
course-shared-win = The win is shared
course-no-tile = none of them
course-count-height = { $count ->
    [1] 1 section
   *[other] { $count } sections
}
course-count-sheet = { course-count-height }
course-count-actions = { $count ->
    [0] no actions
    [1] one action
   *[other] { $count } actions
}
course-count-score = { $count ->
    [1] 1 point
   *[other] { $count } points
}

# A real rule as a reason to refuse.
course-no-claim-any-time = No, the card has to be in my own hand.
course-no-roll-first = No, the die is rolled once, before the actions.
course-no-two-actions = No, an ordinary turn has two actions.
course-no-different-actions = No, the actions have to be different.
course-no-hand-limit = No, a hand holds five cards at most.
course-no-empty-deck = No, that deck has run out.
course-no-straight-line = No, the figure has to move in a straight line, at least one step.
course-no-no-gaps = No, the figure can only walk where there are tiles.
course-no-panda-card = No, the sections on my sheet are not enough.
course-no-plot-placement = No, the space has to be free and touch the pond or two plots.
course-no-draw-plots = No, the plot has to be one of those I drew.
course-no-finish-action = No, the last action is not finished.
course-no-short-stack = No, there is nothing to draw.
course-no-plot-card = No, the plots do not make the card’s pattern.
course-no-pattern-irrigated = No, every plot in the pattern needs water.
course-no-pattern-turning = No, the pattern is mirrored.
course-no-gardener-card = No, the stalk is not tall enough.
course-no-stalk-card = No, none of the plots matches the card’s picture.
course-no-grove-card = No, too few stalks are exactly 3 high.
course-no-channel-between-plots = No, the channel has to lie on a free edge between two plots.
course-no-channel-network = No, the channel does not connect to the pond.
course-no-free-channel = No, I have no channel on my sheet.
course-no-channel-supply = No, the channels have run out.
course-no-growth-needs-water = No, the plot is not irrigated.
course-no-max-height = No, the stalk is already as tall as it can be.
course-no-pond-barren = No, nothing grows on the pond.
course-no-rain = No, that only works when it rains, and only on a plot.
course-no-sun = No, the sun gives only one extra action, and all three must be different.
course-no-storm = No, that takes a storm.
course-no-weather-first = No, the weather is used before the actions or not at all.
course-no-clouds = No, chips only come with clouds.
course-no-weather-choice = No, the die decides the weather this time.
course-no-watershed-no-network = No, a channel cannot get its water from a watershed.
course-no-chip-placement = No, it has to be a plot with no bamboo and no improvement.
course-no-free-chip = No, I have no such chip on my sheet.
course-no-chip-supply = No, chips of that kind have run out.
course-no-clouds-empty = No, clouds cannot be chosen once the chips have run out.
course-no-round-played-out = No, the last round has been played out.
course-no-stalemate = No, the game ended because it got stuck.
course-no-first-round-no-roll = No, the die is not used in the first round.
course-no-last-turns = No, everyone has had their last turn.

# Rules that people believe in, although they do not exist.
course-no-one-step = No, the figure may move only one step.
course-no-pond-blocks = No, the figure may not step onto the pond.
course-no-occupied = No, the other figure is in the way.
course-no-claim-costs = No, I have to use an action for that.
course-no-claim-after-roll = No, cards can only be claimed after the roll.
course-no-wait-a-turn = No, a new card has to wait until the next turn.
course-no-one-card = No, only one card may be claimed each turn.
course-no-hand-of-three = No, a hand holds three cards at most.
course-no-fixed-order = No, the actions have to be taken in a set order.
course-no-early-die = No, there is no weather until there is bamboo.
course-no-late-die = No, only the starting player rolls the die.
course-no-same-colour = No, the plot has to touch one of the same colour.
course-no-pond-only = No, the plot has to touch the pond.
course-no-always-two = No, the plot always has to touch two others.
course-no-need-three = No, there have to be at least three plots.
course-no-exact-angle = No, the pattern has to face the same way as on the card.
course-no-pattern-bamboo = No, there has to be bamboo on all the plots.
course-no-gardener-there = No, the gardener has to stand by the bamboo.
course-no-grove-together = No, the stalks have to be next to each other.
course-no-dry-only = No, a channel has to bring water to a dry plot.
course-no-own-channel = No, players may only extend their own channels.
course-no-laying-costs = No, laying a channel takes an action.
course-no-one-channel = No, a sheet may hold only one channel.
course-no-must-third = No, in the sun three actions must be taken.
course-no-rain-needs-bamboo = No, rain only helps where there is bamboo already.
course-no-storm-straight = No, the panda has to move in a straight line even in a storm.
course-no-weather-costs = No, I have to give up an action to use the weather.
course-no-chip-needs-water = No, the plot has to be irrigated.
course-no-chip-costs = No, laying a chip takes an action.
course-no-chip-later = No, the plot has to be in the garden before it gets a chip.
course-no-one-chip = No, a player may take only one chip in a game.
course-no-own-bamboo = No, the card only counts bamboo that I grew myself.
course-no-ends-at-once = No, my turn ended when I got the emperor card.
course-no-emperor-ends = No, only the player with the emperor card may play on.
course-no-ten-rounds = No, the game ends after ten rounds with no points.
course-no-clouds-wasted = No, with no chips left there is no weather at all.

## Verdicts

course-right = Right!
course-wrong = Not quite
course-the-answer = { CAPITAL($answer) }.
course-the-right-answer = The right answer: { $answer }.
course-myth = The rule you chose does not exist.
course-not-broken = The rule you chose exists, but this move does not break it.
course-other-rules = The rule you chose is not among the rules that you are playing by.
course-reachable = { $verb ->
    [panda] The panda can reach { $at } in a straight line, with no gaps.
    [gardener] The gardener can reach { $at } in a straight line, with no gaps.
    [rain] { CAPITAL($at) } is irrigated and has room for more bamboo.
    [storm] The storm can chase the panda to { $at }.
   *[chip] { CAPITAL($at) } has no bamboo and no improvement.
}
course-untouched = Nothing grows on { $at }. { $why ->
    [gardener] The gardener tends only the plot where he stops.
    [colour] It is { colour }, and the gardener tends only neighbours of the same colour as { $stop }.
    [far] It is not next to { $stop }, where the gardener stops.
    [pond] The gardener tends nothing when he stops on the pond.
    [lay] The new channel does not run along any of its edges.
    [place] Only the new plot can get a section.
    [rain] The rain falls only on { $stop }.
    [chip] The chip affects only its own plot.
    [no-water] Laying { a-chip } brings no section.
   *[other] Such moves do not make bamboo grow.
}
course-likewise = { $why } The same goes for { $tiles }.
course-disputed = The sources disagree on this, so both answers count as right.
course-sum = Your claimed cards give { $terms }{ $bonus ->
    [0] {""}
   *[other] {" "}and the emperor card { $bonus }
}, which makes { $total } points. Cards in your hand do not count.

## Hints, solutions and examples

course-hint-restart = The goal cannot be reached from here. Choose “{ do-course-retry }”.
course-hint-none = There are too many ways on from here to give a hint. Choose “{ do-course-retry }” to get one.
course-hint-kind = { $verb ->
    [weather] Choose the weather that gives you what you are missing.
    [rain] Use the rain now.
    [storm] Use the storm now.
    [take] Take a chip now.
    [place] Place one of the plots you drew.
    [panda] Move the panda now.
    [gardener] Move the gardener now.
    [card] Draw a card now.
    [lay] Lay a channel now.
    [chip] Lay your chip now.
   *[claim] One of your cards can be claimed now.
}
course-hint-move = The next move is to { $move }.
course-hint-moves = The next moves are to { $moves }.
course-solution-start = This is how it is done, in { $count } move{ plural }.
course-solution-move = Move { $number } is to { $move }.
course-example-plan = You want to { $moves }.
course-example-next-player = The next player wants to { $moves }.
course-example-refused = That is not allowed.
course-example-played = This is what happens.
course-example-look = This is how things stand.

## A teacher's own exercise

error-course-bad-exercise = The exercise cannot be read: { $why }
error-course-illegal = The move “{ $text }” cannot be made in the exercise. { $why }
error-course-unsolvable = The goal cannot be reached in this turn.
error-course-solved = The goal is already met in the position.
error-course-too-open = There are too many possible moves to search. Limit them with “controls”.
error-course-nothing-asked = Give a goal (“goal”), or moves (“moves”) to ask about.
error-course-no-winner = The game is not over after the moves, so there is no winner to ask about.
error-course-turn-over = The turn is over after the moves, so there are no actions to ask about.
error-course-no-plot = Use “about” to say which plot’s height the question is about.
