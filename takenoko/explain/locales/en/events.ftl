# What happens, or fails to. Present tense, so that a sentence also serves as a preview.
# $plots, $dry and $tall may name one plot or several, so no verb agrees with them.

## Set-up

goal = Whoever has the most points wins. You score by meeting the goals on your cards.
game-length = The game draws to a close when someone has claimed { $count } cards.
setup-cards = Everyone has been dealt three cards, one from each deck.
setup-garden = The garden starts with just the pond. You build the rest together.
setup-figures = The panda and the gardener stand on the pond.
setup-supplies = Channels and chips wait in the supply.
setup-bamboo = The bamboo stays in the box until it grows, and it never runs out.
begins = { Who } start{ s }.

## The turn

rolled = { Who } roll{ s } the die and get{ s } { some-weather }.
first-round-roll = The die is used from the very first round.
first-round-no-roll = Nobody rolls the die in the first round.
first-action = The first action marker goes on the sheet.
second-action = That is the second action of the turn.
sun-third = That is a third action, thanks to the sun.
wind-repeat = It is windy, so the same action may be taken again.
action-lapsed = No action is possible any more, so the turn may end early.
ended-turn = { Who } end{ s } { own } turn.
next-turn = Now it is { $reader ->
    [yes] your
   *[no] { others }
} turn.
free-channel = Laying the channel does not use an action.
free-chip = Laying the chip does not use an action.
free-timing = Whatever does not use an action may be done at any time in the turn.

## Weather

weather-gives = { $weather ->
    [sun] The sun gives an optional third action, of a third kind.
    [rain] The rain can make bamboo grow on any one irrigated plot where the stalk is less than four high.
    [wind] The wind allows this turn’s two actions to be the same.
    [storm] The storm frightens the panda, which may be moved to any other tile.
    [clouds] The clouds give a chip from the supply.
   *[choice] { Who } may choose the weather.
}
clouds-empty = All the chips are taken, so { who } may choose any weather but clouds.
chose-weather = { Who } choose{ s } { some-weather }.
rained = { Who } make{ s } it rain on { $at }.
stormed = The storm chases the panda to { $at }. This does not use an action.
took-chip = { Who } take{ s } { a-chip } and keep{ s } it on { own } sheet.
skipped = { Who } skip{ s } { the-weather }.

## Plots

drew-plots = { Who } draw{ s } three plots from the stack and must place one of them.
drew-last-plots = The stack has only { $count ->
    [1] one plot left, so { who } draw{ s } it.
   *[other] { number } plots left, so { who } draw{ s } those.
}
placed-by-pond = { Who } place{ s } a { colour } plot next to the pond. We call it { $at }.
placed-by-plots = { Who } place{ s } a { colour } plot next to { $plots }. We call it { $at }.
chip-with-plot = The { chip } chip goes on straight away, before anything can grow.
printed = The plot comes with { an-improvement } printed on it.
returned-plots = { $count ->
    [1] The plot that is left over goes under the stack.
   *[other] The other two plots go under the stack, in the order they were drawn.
}

## Water and growth

wet = { CAPITAL($at) } is irrigated, because it { $source ->
    [pond] is next to the pond.
    [channel] has a channel along one of its edges.
   *[watershed] has a watershed.
}
dry = { CAPITAL($at) } is dry: it is not next to the pond, and it has no channel or watershed.
dry-corner = { CAPITAL($at) } is dry. A channel that only touches one of its corners brings no water.
took-channel = { Who } take{ s } a channel from the supply. It can be laid now or kept for later.
laid-channel = { Who } lay{ s } a channel between { $a } and { $b }. The water comes from { $source ->
    [pond] the corner of the pond.
   *[channel] the channel that it joins.
}
watered = The channel irrigates { $at } for the first time.
watered-before = { CAPITAL($at) } was already irrigated, so it gets no new section.
grew = { $count ->
    [1] A { colour } bamboo section grows
   *[other] Two { colour } bamboo sections grow
} on { $at }. The stalk now has { sections }.
fertilized = That is two sections instead of one, because the plot has fertilizer.
fertilizer-capped = Fertilizer gives two sections, but there is room for only one here: a stalk stops at four.
too-dry = Nothing grows on { $at }, because it is not irrigated.
too-tall = Nothing grows on { $at }, because the stalk is already four sections high.
pond-barren = No bamboo grows on the pond.

## Panda and gardener

walked = { Who } move{ s } { figure } in a straight line from { $start } to { $stop }.
shared-tile = The panda and the gardener may share a tile.
crossed-pond = { Figure } goes right across the pond, which is allowed.
ate = The panda eats a { colour } bamboo section on { $at }. It goes on { $you ->
    [yes] your
   *[no] { names }
} sheet.
nothing-to-eat = The panda goes hungry, because there is no bamboo on { $at }.
enclosed = The panda does not eat, because an enclosure protects the bamboo on { $at }.
tended = The gardener tends { $at }.
tended-neighbours = The gardener tends { $at }, and neighbouring { $plots } too, because the colour is the same.

## Improvements

laid-chip = { Who } lay{ s } { a-chip } on { $at }.
improves = { $chip ->
    [watershed] The watershed keeps { $at } irrigated.
    [enclosure] The enclosure stops the panda from eating on { $at }.
   *[fertilizer] The fertilizer makes the bamboo on { $at } grow two sections at a time.
}

## Cards

drew-card = { Who } draw{ s } { a-card }.
got-card = You get “{ $card }”, worth { $points } points. Only you can see it.
claimed = { Who } claim{ s } the card “{ $card }” and score{ s } { $points } points.
paid = { Who } hand{ s } back { $sections } from { own } sheet.
pattern-shown = The pattern is made by { $plots }, which are all irrigated.
stalks-shown = The bamboo on { $plots } is the right colour and height.
garden-kept = Nothing is taken from the garden, and the points are safe whatever happens next.
now-met = The goal on your card “{ $card }” is met. You can claim it now!
now-met-waiting = The goal on your card “{ $card }” is met. If it stays that way, you can claim it on your turn.
now-met-too-late = The goal on your card “{ $card }” is met, but the game will end before your turn comes.
met-when-drawn = The goal on “{ $card }” is already met, so you can claim the card straight away!
no-longer-met = The goal on your card “{ $card }” is no longer met.

## What a card still lacks

goal-met = The goal is met!
lacks-sections = The panda still has to eat { $sections } for you.
lacks-pattern = Place { $missing } as the card shows.
lacks-plots = Build on { $plots }: the pattern still needs { $missing }.
lacks-plots-and-water = Build on { $plots }: the pattern still needs { $missing }. It also needs water for { $dry }.
lacks-water = The pattern is there, but it needs water for { $dry }.
lacks-mirrored = { $image } make the mirror image, which does not count. { $why }
lacks-room = The pattern cannot be finished with { $blocked } together, because another tile is in the way there. { $why }
lacks-stalk-plot = You need a stalk four high on a { colour } plot { with-chip }.
lacks-height = { CAPITAL($at) } needs { number } more section{ plural } to be four high.
lacks-height-and-water = { CAPITAL($at) } needs water and { number } section{ plural }.
lacks-grove = The card still needs { number } { colour } stalk{ plural } exactly three high.
lacks-grove-near = { lacks-grove } The bamboo on { $short } is too short.
lacks-grove-tall = { lacks-grove } The bamboo on { $tall } is too tall.
lacks-grove-uneven = { lacks-grove } The bamboo is too short on { $short } and too tall on { $tall }.

## The end

triggered-end = { Who } { has } claimed { $count } cards, so the game draws to a close.
emperor = { Who } get{ s } to the emperor card first, for { $points } bonus points.
emperor-taken = There are no bonus points, because { $other } got to the emperor card first.
plays-on = { Who } play{ s } the rest of { own } turn and may claim more cards.
last-turn-is = The game ends after { $reader ->
    [yes] your
   *[no] { others }
} turn.
last-turn-played = The last turn has been played, and the game is over.
stalemate-near = Nobody has claimed a card for a long time. Unless someone does, the game ends after { $count ->
    [1] the next turn.
   *[other] { $count } more turns.
}
stalemate = Nobody has claimed a card for 20 rounds, so the game is over.
won = { $seats } wins with the most points: { $points }.
won-tiebreak = It is a tie on { $points } points, so the panda cards decide. { $seats } has { $count } points from them and wins.
won-shared = { $seats } share the win with { $points } points each, because they are level on panda cards too.
