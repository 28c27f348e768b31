# The game night. Every word counts: a test holds the whole way through to 900.

## Before and after

night-welcome = Learn Takenoko by finishing a game.
night-question = What will you play with?
    .original = The rules in the box (or not sure)
    .svenska = The short rules text (a Swedish sheet)
night-play-at-once = Know it already? Just play
night-over = Only claimed cards count. Panda cards break ties.
    .won = You won!
    .lost = Bo won this time.
night-done = The aid has the rest, including set-up.{ $first_round ->
        [first-round-roll] {""}
       *[first-round-no-roll] {" "}No die in the first round!
    }
    .play = Play a whole game
    .resume = Continue a game
night-computer = Computer
night-wrong = It is easy to guess wrong here
night-not-now = You claim cards during your own turn.
night-lost-place = Your exact place could not be read, so you go on from here.

## The beats. A turn's own text goes with its roll.

night-first = Claimed cards score, and most points wins. Bo leads!
    .actions = Then take two different actions.
night-storm =
    .tell = Bo rolls a storm: the panda may jump anywhere and eat. But it never eats in an enclosure.
night-lines = The storm is over. Bo moves the panda as an ordinary action.
    .ask = Where can it stop? The rule comes afterwards.
    .tell = Figures may cross or stop on the pond, but never cross a gap.
night-channel = Bo claims a card and lays a channel between E and F.
    .ask = Where does bamboo grow?
    .tell = A channel waters the plots alongside it, not at its ends. Only first water brings growth. Fertilizer doubles growth.
night-second = {""}
    .actions = Sun allows three different actions.
night-gardener = Wind allows the same action twice. Bo moves the gardener again, to B.
    .ask = Where does bamboo grow?
    .tell = A stalk stops at four sections. { $gardener ->
        [gardener-grows] He tends only his own plot.
       *[gardener-neighbours] Watered neighbours of that colour still grow.
    }
night-water = Water and bamboo are hidden for now. H’s watershed waters only H.
    .ask = Which plots have water?
    .tell = Water comes from the adjacent pond, a channel alongside, or a watershed.
night-chip = Bo has a chip: a loose improvement. It needs a plot without bamboo or improvement.
    .ask = Where may it go?
    .tell = Laying a kept chip or channel costs no action. A gardener card needs the very improvement it shows.
night-third = { $trigger ->
        [seventh-card] When someone has claimed seven cards, the game draws to a close.
       *[last-card] When someone has claimed nine cards, the game draws to a close (eight with three players, seven with four).
    }
night-last = Bo rolls clouds, and claims nothing.

## The learner's turn

night-roll = Roll the die.
night-to-go = You need { $count } more.
night-claim = Goal met! Click the card.
night-end = End your turn.
night-mark = Guess! Mark the tiles, if any.
night-pick = Pick a plot.
night-act = Choose an action.
    .card = A new card may be easier.
night-choose = Question mark: choose the weather.
    .clouds = Clouds give a chip.

night-try-gardener = The gardener grows bamboo where he stops{ $gardener ->
        [gardener-grows] .
       *[gardener-neighbours] , and on same-coloured neighbours.
    }
    .task = Grow a green stalk to four.
    .anywhere = No green stalk can reach four this turn. Grow where you like.
night-try-panda = The panda eats one section where it stops.
    .task = Your panda card needs two yellow. Feed it.
night-try-draw = Your plot card needs a watered green triangle.
    .task = Draw plots.
night-try-channel = A pattern counts only if every plot has water.
    .task = Take a channel.
    .kept = Lay your kept channel.
night-try-card = You may hold five cards at most.
    .task = Draw a card.

night-aim-rain = Rain grows one watered plot. Your gardener card needs a green stalk of four. Its ⊘ means “no improvement”. B, F and H have improvements.
    .task = { night-pick }
night-aim-gardener = Figures go straight, one step or more.
    .task = { night-try-gardener.task }
night-aim-panda = { night-try-panda } { night-aim-gardener }
    .task = { night-try-panda.task }
night-aim-place = Plots must touch the pond or two others. With water, they grow at once.
    .task = Place one of the three.
night-aim-lay = Channels lie between two plots, never along the pond, and start at its corners or another channel.
    .task = Lay it, or keep it.
night-aim-card = { night-try-card }
    .task = Choose a deck.

## Rules that an event brings up

night-learn =
    .claimed = Claiming costs no action.
    .paid = The card’s sections are handed back.
    .returned-plots = The other two go under the stack.
    .emperor = Being first earns the emperor card: two points. { $last_round ->
        [round-played-out] The round is played out.
       *[last-turns] Everyone else gets one more turn.
    }
