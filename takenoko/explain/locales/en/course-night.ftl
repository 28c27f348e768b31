# The game night. Every word counts: a test holds the whole way through to 900.
# [sprite] shows that picture beside the next word, as it must be the first time a word is used.

## Before and after

night-welcome = Takenoko is a game about bamboo and a hungry [panda]panda. You learn it by finishing a game against Bo.
night-question = What will you play with?
    .original = The rules in the box (or not sure)
    .svenska = The short rules text (a Swedish sheet)
night-play-at-once = Know it already? Just play
night-over = Only claimed cards count. Panda cards break ties.
    .won = You won!
    .lost = Bo won this time.
night-done = “At the table” helps you set up and explain.{ $first_round ->
        [first-round-roll] {""}
       *[first-round-no-roll] {" "}No die in the first round!
    }
    .set-up = Set up: At the table
    .play = Play a whole game
    .resume = Continue a game
night-computer = Computer
night-wrong = It is easy to guess wrong here
night-not-now = You claim cards during your own turn.
night-lost-place = We do not know exactly where you stopped, so you go on from here.

## The pages before the first turn

night-goal = You build the emperor’s garden, grow bamboo and feed his [panda]panda. Most points wins.
    .tell = Each of your three secret [decks]cards has a goal. When it is met, you may claim the card: show it and score.
night-pond = Bamboo grows only on [drawn-green]plots that have [water]water.
    .tell = Every plot next to the [pond]pond is irrigated. Further out, it can be dry.
night-bamboo = Bamboo grows one [section-green]section at a time, in the plot’s colour.
    .tell = The sections on a plot make a [stalk]stalk.
night-symbols = A symbol on a plot is an improvement.
    .tell = Three plots have one: [enclosure]B, [fertilizer]F and [watershed]H. You will soon see what they do.

## The beats. A turn's own text goes with its roll.

night-first = Bo leads, and it is your turn. It starts with the [die]die, which gives the weather.
    .actions = After the weather, take two different actions.
night-storm =
    .tell = Bo rolls a [storm]storm, so the panda may jump anywhere and eat. But B has an [enclosure]enclosure, where it never eats.
night-lines = The storm is over. Bo moves the panda as an ordinary action.
    .ask = Where can it stop?
    .tell = Figures go straight, even across the pond, but never across a gap.
night-channel = Bo claims a card. Then he lays a [channel]channel, which carries water, between E and F.
    .ask = Where does bamboo grow?
    .tell = A channel waters the plots along its sides. A plot gets a section when it first gets water, or two with [fertilizer]fertilizer.
night-second = It is your turn again.
    .actions = [sun]Sun allows three different actions.
night-gardener = Bo rolls [wind]wind, which allows the same action twice. He moves the gardener again, to B.
    .ask = Where does bamboo grow?
    .tell = A stalk stops at four sections, so nothing grows on B. { $gardener ->
        [gardener-grows] The gardener tends only the plot where he stops.
       *[gardener-neighbours] But bamboo grows on irrigated neighbours of that colour.
    }
night-water = Water and bamboo are hidden for now. H has a [watershed]watershed, which waters only H.
    .ask = Which plots have water?
    .tell = Water comes from the adjacent [pond]pond, a [channel]channel alongside, or a [watershed]watershed.
night-chip = Bo has a [watershed]chip: a loose watershed. It may go only on a plot with no bamboo and no symbol.
    .ask = Where may Bo lay it?
    .tell = Laying a kept chip or channel costs no action.
night-third = { $trigger ->
        [seventh-card] When someone has claimed seven cards, the game draws to a close.
       *[last-card] When someone has claimed nine cards, the game draws to a close (eight with three players, seven with four).
    }
night-last = Bo rolls clouds, and claims nothing.

## The learner's turn

night-roll = Roll the die.
night-to-go = Claim { $count } more.
night-claim = Goal met! Click the card to claim it.
night-end = End your turn.
night-mark = Guess! Click the tiles, or none, and answer.
night-pick = Pick a plot.
night-act = Choose an action.
    .card = A new card may be easier.
night-choose = The [choice]question mark lets you choose the weather.
    .clouds = [clouds]Clouds give a chip.

night-try-gardener = The [gardener]gardener grows bamboo where he stops{ $gardener ->
        [gardener-grows] {""}
       *[gardener-neighbours] {" "}and on same-coloured neighbours
    }, if there is water.
    .task = Move him so that a green stalk reaches four.
    .anywhere = No green stalk can reach four this turn. Grow where you like.
night-try-panda = The [panda]panda eats one section where it stops, and you keep it.
    .task = Your [card-panda-yellow]panda card needs two yellow. Feed the panda.
night-try-draw = Your [card-triangle-green]plot card needs a watered green triangle.
    .task = Draw plots.
night-try-channel = A pattern counts only if every plot has water.
    .task = Take a channel.
    .kept = Lay your kept channel.
night-try-card = You may hold five cards at most.
    .task = Draw a card.

night-aim-rain = [rain]Rain adds a section to one plot with water. Your [card-stalk-green-plain]card needs a green stalk of four, with [no-improvement]no improvement.
    .task = Choose where it rains.
night-aim-gardener = Figures go straight, one step or more.
    .task = { night-try-gardener.task }
night-aim-panda = { night-try-panda } { night-aim-gardener }
    .task = { night-try-panda.task }
night-aim-place = Place the plot next to the pond or two plots. If it has water, bamboo grows at once.
    .task = Pick one of the three, and then a space.
night-aim-lay = A channel lies between two plots, never along the pond. It starts at a corner of the pond or another channel.
    .task = Lay it, or keep it.
night-aim-card = { night-try-card }
    .task = Choose a deck.

## Rules that an event brings up

night-learn =
    .claimed = Claiming costs no action.
    .paid = The eaten sections are handed back.
    .returned-plots = The other two go under the [stack]stack.
    .emperor = Whoever is first gets the [emperor]emperor card: two points. { $last_round ->
        [round-played-out] The round is played out.
       *[last-turns] Everyone else gets one more turn.
    }
