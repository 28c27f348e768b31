# "At the table", the companion to a game with the real box.

companion-title = At the table
companion-tagline = Get the box out! Here is help to set up, explain, settle disputes and count the score.
companion-how-many = How many of you are there?
companion-which = Which rules do you play by?
    .original = Choose these if unsure
    .svenska = A sheet that you were given
companion-answer-first = Answer the two questions first.
companion-company = { $count } players · { $rules }{ $house ->
    [0] {""}
    [1] {" "}· house rule
   *[other] {" "}· house rules
}
companion-part =
    .setup = Set up
    .explain = Explain
    .aid = During play
    .score = Score
companion-step = Step { $number } of { $count }

do-companion-back = ‹ Back
do-companion-may-i = May I…?
# $count is the number of pages that are left.
companion-next =
    .start = Set up ›
    .setup = { $count ->
        [0] Explain to your guests ›
       *[other] Done ✓
    }
    .explain = { $count ->
        [0] Start playing ›
       *[other] Next ›
    }
    .score = { $count ->
        [1] Who won? ›
       *[other] Next player ›
    }

# What stands under a picture.
companion-name =
    .pond = The pond
    .panda = The panda
    .gardener = The gardener
    .drawn-green = green
    .drawn-yellow = yellow
    .drawn-pink = pink
    .stack = plots in a stack
    .channel = channels
    .die = The die
    .watershed = watersheds
    .enclosure = enclosures
    .fertilizer = fertilizers
    .section-green = green sections
    .section-yellow = yellow sections
    .section-pink = pink sections
    .sheet = sheets
    .marker = action markers
    .back-plot = plot cards
    .back-gardener = gardener cards
    .back-panda = panda cards
    .emperor = the emperor
    .action-plot = Plot
    .action-channel = Channel
    .action-panda = Panda
    .action-gardener = Gardener
    .action-card = Card
    .sun = sun
    .rain = rain
    .wind = wind
    .storm = storm
    .clouds = clouds
    .choice = choose

## Setting up

companion-setup-pond = Put the tile with the pond in the middle of the table. Stand both figures on it.
    .title = The pond first
companion-setup-plots = Shuffle the other six-sided tiles, including those with a symbol. They are the plots. Stack them face down.
    .title = Shuffle the plots
companion-setup-supply = Put the blue channels, the die and the nine small chips beside them. That is the supply.
    .title = Lay out the supply
companion-setup-bamboo = Leave the bamboo sections in the box, sorted by colour. They are stacked into stalks as the bamboo grows.
    .title = The bamboo
companion-setup-sheets = Give everyone a sheet and two matching action markers.
    .title = Hand out the sheets
companion-setup-cards = Set the emperor card aside. Shuffle the cards into three decks, by their backs. Everyone gets a card from each deck, and keeps them secret.
    .title = Deal the cards
companion-setup-begin = The tallest of you goes first, and play goes clockwise. { $first_round ->
        [first-round-roll] Every turn begins with the die, even the first.
       *[first-round-no-roll] Leave the die alone until everyone has had a first turn.
    }
    .title = Who goes first?

## What to say to the guests. All of it must take at most three minutes aloud.

companion-say = Show the picture and say:
companion-explain-game = The emperor has been given a panda. We build his garden, grow bamboo and feed the panda. Each of us has secret cards worth points, and the most points wins.
    .title = How to win
companion-explain-goals = Each card shows a goal and its points. The goal is to lay plots in a pattern, to grow bamboo to the right height, or to have the panda eat certain colours.
    .title = Your three cards
companion-explain-claim = If a goal is met on your turn, show the card and score it. That is called claiming, and it is free. The garden is everyone’s, whoever built it.
    .title = Take the points
companion-explain-turn = On your turn, take two different actions out of these five. Show which with the two markers on your sheet.
    .title = Your turn
companion-explain-plot = Draw three plots and place one, next to the pond or to two plots. The rest go underneath. By the pond there is water, so bamboo grows at once.
    .title = 1. Place a plot
companion-explain-channel = Further out it is dry: nothing grows, and patterns don’t count. Take a channel and lead water from the pond, between the plots. You may keep it for later.
    .title = 2. Take a channel
companion-explain-panda = Move the panda in a straight line, as far as you like, but not over gaps. It eats one section where it stops. Put that on your sheet.
    .title = 3. Move the panda
companion-explain-gardener = The gardener moves the same way. One section grows where he stops{ $gardener ->
        [gardener-grows] {""}
       *[gardener-neighbours] {" "}and on neighbours of the same colour
    }, if there is water. Bamboo grows four high at most.
    .title = 4. Move the gardener
companion-explain-card = Draw a new card from any deck. You may hold five at most, and never throw one away.
    .title = 5. Draw a card
companion-explain-weather = { $first_round ->
        [first-round-roll] Begin
       *[first-round-no-roll] From your second turn on, begin
    } each turn by rolling the die. The weather always helps. We’ll look it up as it comes, and the small symbols too.
    .title = The weather
companion-explain-end = The first to claim { $count } cards gets the emperor, worth two points. { $last_round ->
        [round-played-out] We finish the round, so everyone gets as many turns.
       *[last-turns] Everyone else gets one last turn.
    } Then we count. Let’s play!
    .title = The end

## During the game

companion-point = Tap a picture. Arguing over a move? Choose “May I…?”
companion-topic =
    .weather-sun = sun
    .weather-rain = rain
    .weather-wind = wind
    .weather-storm = storm
    .weather-clouds = clouds
    .weather-choice = choose
    .actions-plot = plot
    .actions-channel = channel
    .actions-panda = panda
    .actions-gardener = gardener
    .actions-card = card
    .chips-watershed = watershed
    .chips-enclosure = enclosure
    .chips-fertilizer = fertilizer
    .water-wet = water
    .water-channels = channels
    .water-growth = bamboo
    .cards-plot = plot
    .cards-gardener = gardener
    .cards-panda = panda
    .end-trigger = emperor
companion-disputes = What do you disagree about?
    .own = Something else: build it yourself
companion-example = Example
companion-question = Ask
    .hint = Type a question …

## The score

companion-tap-cards = Tap the cards that { $name } has claimed. Cards in hand do not count.
companion-all-counted = { $count ->
    [1] The box has only one “{ $card }”, and it is
   *[other] The box has only { $count } of “{ $card }”, and they are
} counted for { $names }.
companion-no-emperor = Nobody has the emperor. It goes to whoever first claimed { $count } cards, so tap the crown for that player.
companion-too-few = { $name } has the emperor but fewer than { $count } cards. Have you missed one?
companion-crown-moved = There is only one emperor card, so it has been moved here from { $name }.
companion-new-game = The score has been cleared.
    .button = New game
    .undo = Undo

## The ready boards.

dispute-panda = May the panda go there?
dispute-gardener = What grows, and what does not?
dispute-plot = May the plot go there?
dispute-channel = May the channel go there?
dispute-chip = May the chip go there?
dispute-rain = May it rain there?
dispute-storm = Where may a storm put the panda?
dispute-pattern = Does the pattern count?
dispute-stalk = Does the bamboo count?
