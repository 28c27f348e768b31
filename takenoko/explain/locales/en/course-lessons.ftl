# The chapters' titles and their exercises (course-x-).

## 1

course-chapter-start = The story, the goal and the set-up
course-x-first-points = Your first points
    .task = The panda has eaten two yellow sections for you. Claim your card.
    .hint = Click the card with the two yellow sections.
course-x-lay-the-table = Setting up
course-x-whose-card = Whose card?
course-x-count-points = Count the points
course-x-two-at-once = Several at once
    .task = Score 8 points with the cards in your hand.
    .hint = You may claim several cards in one turn. Which colours do you have two sections of?

## 2

course-chapter-turn = The turn
course-x-whole-turn = A whole turn
    .task = Play a whole turn, from the die until it is Bo’s turn.
    .hint = Roll the die, take two actions and end your turn.
course-x-die-first = The die comes first
course-x-two-of-five = Two out of five
course-x-fill-the-hand = A following wind
    .task = It is windy, and you have three cards. Get five cards into your hand.
    .hint = In the wind, both actions may be of the same kind.
course-x-how-far-wind-goes = What does the wind allow?
course-x-may-i-draw = May I draw?
course-x-keep-count = Keep track of the turn
course-x-full-hand = A full hand
    .task = You have five cards in your hand. Make room for a new one, and draw it.
    .hint = Cards are never discarded, but a claimed card leaves your hand.

## 3

course-chapter-panda = The panda and its cards
course-x-first-bite = The first bite
    .task = Let the panda eat a pink bamboo section.
    .hint = Only one of the pink plots is in a straight line from the panda. The gardener is not in the way.
course-x-panda-paths = Panda paths
course-x-mind-the-gap = Mind the gap
    .task = Let the panda eat a yellow bamboo section.
    .hint = Both yellow plots are in a straight line from the panda, but it cannot jump a gap.
course-x-stay-or-share = Where may the panda stop?
course-x-panda-meal = What is for dinner?
course-x-from-the-middle = Six directions
course-x-panda-reach = Where can the panda get to?
course-x-there-and-back = There and back
    .task = It is windy, and the panda is at the only pink stalk. Let it eat a pink section.
    .hint = The panda only eats after it has moved. In the wind, it may move twice.
course-x-round-the-corner = Round the corner
    .task = It is windy, so the panda may move twice. Let it eat a pink section.
    .hint = The panda can only change direction between two moves. Which plots have a straight line to the pink stalk?
course-x-panda-bill = The bill
course-x-when-to-claim = When may you claim?
course-x-do-the-sums = Do the sums
    .task = You have three panda cards, but cannot pay for them all. Score 7 points.
    .hint = You hand the sections back when you claim a card. What is left if you take the card that is worth most?
course-x-two-bills = Two bills
    .task = The panda may move once. Claim both your cards.
    .hint = Each section pays for one card only. Which colour is on both cards?
course-x-two-courses = Two courses
    .task = It is windy, so the panda may move twice. Claim your panda card.
    .hint = You need green and pink. Which colour can the panda reach first?

## 4

course-chapter-plots = Plots, water and plot cards
course-x-first-plot = Your first plot
    .task = Draw plots, and place one so that bamboo grows on it straight away.
    .hint = Bamboo needs water, and there is water next to the pond.
course-x-plot-sites = May it go there?
course-x-pond-water = Water from the pond
course-x-three-plots = Three to choose from
course-x-the-stack = The stack
course-x-outskirts = On the outskirts
course-x-finish-the-bend = Finish the curve
    .task = Claim your plot card.
    .hint = A pink plot is missing between the two that are already there.
course-x-patterns = Does the pattern count?
course-x-wet-end = The right end of the curve
    .task = The curve can be finished on several spaces. Choose one that lets you claim the card.
    .hint = All three plots of the curve must be irrigated. Which of the spaces is next to the pond?
course-x-almost-a-pattern = Almost a pattern
course-x-fresh-shoot = Freshly planted
    .task = There is no pink bamboo yet. Let the panda eat a pink section all the same.
    .hint = The new plot has to be both next to the pond and in a straight line from the panda.
course-x-bridge = Build a bridge
    .task = The panda cannot get to the pink stalk. See to it that it eats there.
    .hint = Follow the straight line from the panda to the stalk. Where is a plot missing?
course-x-second-chance = A second chance
    .task = It is windy, and the stack has only four plots. Claim your plot card.
    .hint = The plots left over go under the stack, so you will see them again. Where is there room for two more pink ones?

## 5

course-chapter-gardener = The gardener and his cards
course-x-tall-stalk = Four sections high
    .task = Grow the stalk that your card shows, and claim the card.
    .hint = Look for a green stalk of three sections, in a straight line from the gardener.
course-x-where-it-grows = Where does it grow?
course-x-next-door = The neighbours grow too
course-x-over-the-hedge = Over the hedge
    .task = The gardener cannot walk to plot C. Claim your card all the same.
    .hint = He also tends neighbours of the same colour. Which pink plot is next to C?
course-x-limits = This far and no further
course-x-his-rounds = The gardener’s paths
course-x-grow-your-dinner = Grow the panda’s dinner
    .task = The pink plots are bare. Let the panda eat a pink section all the same.
    .hint = The gardener has to go first, and he can only grow bamboo where there is water.
course-x-room-to-grow = Room to grow
    .task = Let the panda eat a yellow section, but leave the stalk on B four sections high.
    .hint = A stalk of four sections does not grow. Who should go there first?
course-x-one-stalk = The right stalk?
course-x-groves = Several stalks
course-x-stalk-stays = After the points
course-x-pruning = Pruning
    .task = The card asks for three yellow stalks of exactly three sections. Claim it.
    .hint = One stalk is too short and one is too tall. The panda has its uses too.
course-x-watch-your-step = Watch where you stop
    .task = It is windy, so the gardener may move twice. Claim your card.
    .hint = He also grows bamboo where he stops on the way. The stalks that have three sections must not grow.
course-x-claim-then-eat = Have your cake and eat it
    .task = Claim both your cards with the same pink stalk.
    .hint = A claimed card still counts if the panda eats from the stalk afterwards.
course-x-three-then-four = First three, then four
    .task = It is windy. Claim both your cards.
    .hint = One card asks for two stalks of exactly three sections. Claim it before either of them grows to four.

## 6

course-chapter-channels = Channels
course-x-first-channel = Your first channel
    .task = Bring water to plot C.
    .hint = Take a channel and lay it along an edge of C, where the old channel ends.
course-x-channel-edges = Which edge?
course-x-channel-chain = Does it join up?
course-x-fresh-start = A fresh start
    .task = You have two channels. Bring water to H.
    .hint = You need not build on the old channels. A new one may start at any corner of the pond.
course-x-wet-or-dry = Irrigated or dry?
course-x-only-once = Only the first time
course-x-at-the-tip = At the end of the channel
course-x-kept-channels = Kept channels
course-x-side-branch = A side branch
    .task = Bo laid all these channels, and you have two of your own. Bring water to G.
    .hint = The channels belong to everyone, and you may branch off where two of them meet.
course-x-crossroads = Where may the next channel start?
course-x-long-ditch = The long ditch
    .task = You have taken your actions, but you have kept some channels. Bring water to E with as few as you can.
    .hint = Start at a corner of the pond and follow the edges around A.
course-x-water-before-work = Water first
    .task = Make the stalk on C two sections high.
    .hint = The first water gives one section and the gardener another, but only in the right order.
course-x-water-the-dinner = Water brings food
    .task = The pink plots are dry. Let the panda eat a pink section all the same.
    .hint = The first water gives one section. Which of the pink plots can the panda reach?
course-x-corner-of-the-pattern = Is the whole pattern irrigated?
course-x-choose-the-end = Which way?
    .task = You have one kept channel. Finish the line and claim your card.
    .hint = The line can be extended either way, and both spaces are dry. Which one can a single channel reach?
course-x-the-fork = The fork
    .task = You have three channels. Bring water to C, E and F.
    .hint = Each channel has to water a new plot. Choose the side of C that leads on towards E.
course-x-missing-bank = A short cut for the water
    .task = You have two channels and may draw plots. Bring water to E.
    .hint = A channel needs a plot on each side. Where would a new plot open a shorter way from the pond?
course-x-shared-plots = Two patterns in one
    .task = You have two channels. Claim both your cards.
    .hint = The same plots may be part of several patterns. Which dry plot finishes both a line and a triangle?
course-x-both-ways = A dry line
    .task = The line is in place, but it is dry. You have four channels. Claim your card.
    .hint = Water does not run on from plot to plot. Let the channel split and go both ways.
course-x-mirror = Mirror, mirror
course-x-right-rhombus = The right diamond
    .task = There are two diamonds here, but your two channels only reach one. Claim your card.
    .hint = The diamonds are mirror images. Turn the card in your mind: should the water go to D or to E?
course-x-water-the-pattern = Place it and water it
    .task = Claim your plot card. You have one kept channel and two actions.
    .hint = The triangle’s third plot lands on dry ground, and it takes two channels to get there.

## 7

course-chapter-weather = The weather
course-x-rain-and-rake = Rain and rake
    .task = Roll the die and claim your card this turn.
    .hint = The stalk needs two more sections. The rain gives one of them.
course-x-where-rain-helps = Where does rain help?
course-x-sunshine = Sunshine
course-x-thunder = Thunder and lightning
course-x-leap-or-walk = With and without a storm
course-x-right-weather = The right weather?
course-x-price-of-weather = Does the weather use an action?
course-x-dig-before-rain = Dig before it rains
    .task = It is raining, and you have a kept channel. Make the stalk on C two sections high.
    .hint = Rain does nothing for a dry plot. You may lay a kept channel even before the rain.
course-x-share-the-work = Share the work
    .task = It is raining, and both pink stalks are too short. Claim your card.
    .hint = The rain comes first and needs no straight line. Which stalk is out of the gardener’s reach?
course-x-no-thanks = A mixed blessing
    .task = It is raining. The card asks for three yellow stalks of exactly three sections. Claim it.
    .hint = No stalk needs to grow, and you may skip the weather.
course-x-storm-feast = A feast in the storm
    .task = There is a storm. Claim your panda card.
    .hint = The storm does not use an action, so the panda can eat twice. The second time, it has to go in a straight line.
course-x-pick-the-weather = Pick your weather
    .task = You may choose the weather. Choose the kind that lets you water C with channels, and claim your plot card.
    .hint = C needs two channels, and you have none. Which weather lets you take two?
course-x-from-soil-to-supper = From soil to supper
    .task = The sun gives you three actions. Let the panda eat a pink section.
    .hint = Place a pink plot where a channel ends, and in a straight line from the panda. Then water it.
course-x-long-sunny-day = A long, sunny day
    .task = The sun gives you three actions. Claim both your cards.
    .hint = There is no yellow bamboo yet, but a new plot by the pond gets a section straight away.
course-x-three-jobs = Three things to do
    .task = You may choose the weather. Choose the kind that lets you claim both your cards.
    .hint = The panda has to eat twice and the green stalk grow once. Which weather moves the panda without using an action?

## 8

course-chapter-improvements = Improvements and chips
course-x-fenced-in = Behind the fence
course-x-past-the-fence = Past the fence
    .task = Let the panda eat a pink bamboo section.
    .hint = The panda never eats in an enclosure, but it may walk straight through.
course-x-fertile-ground = Rich soil
course-x-double-steps = Two at a time
    .task = The card asks for two pink stalks of exactly three sections. Claim it.
    .hint = With fertilizer, two sections grow at a time. Which stalk ends up at three?
course-x-own-water = Water of its own
course-x-no-spring = Not a spring
course-x-bring-your-own-water = Water included
    .task = You have no channels. Draw plots and claim your plot card.
    .hint = The triangle’s third plot lands on dry ground. Look at what is printed on the plots you draw.
course-x-where-chips-go = Where may the chip go?
course-x-bare-ground = Bare ground
course-x-clear-the-ground = Clear the ground
    .task = Lay your enclosure on plot A.
    .hint = The chip needs a plot with no bamboo. Who could see to that?
course-x-too-late = Too late for the chip?
course-x-feed-then-water = Feed it in time
    .task = You have fertilizer and a kept channel. Make the stalk on C two sections high.
    .hint = Once the first section has grown, it is too late to lay a chip there.
course-x-already-wet = Already irrigated
course-x-last-chips = The last chips
course-x-read-the-card = Read the card carefully
course-x-any-soil = Does the improvement matter?
course-x-oasis = The oasis
    .task = The die shows clouds. Claim your plot card without a single channel.
    .hint = The line is already there, but one of its plots is dry. Which chip brings water?
course-x-well-and-ditch = Two ways to water
    .task = You have a watershed and one channel. Claim your plot card.
    .hint = The watershed only waters its own plot. Lay it where the channel cannot reach.
course-x-one-per-plot = Already taken
    .task = Both ends of the curve are dry. You have a watershed and one channel. Claim your card.
    .hint = A plot can only have one improvement. So which end has to get the channel?
course-x-last-shall-be-first = Where to put the fertilizer
    .task = It is raining, and you have kept some fertilizer. Claim your card.
    .hint = Fertilizer cannot go where there is bamboo. On the bare plot that has water, the rain and the gardener give two sections each.
course-x-overnight = From seed to full height
    .task = The die shows clouds, and there is no pink plot yet. Claim your card all the same.
    .hint = Put the fertilizer on the new plot as you place it, and even the first growth will be doubled.

## 9

course-chapter-end = The end and the score
course-x-the-seventh = The { $trigger ->
        [seventh-card] seventh
       *[last-card] ninth
    } card
    .task = { $trigger ->
        [seventh-card] You have claimed six cards.
       *[last-card] This is a game for two, and you have claimed eight cards.
    } Claim one more and take the emperor card.
    .hint = The panda card is only one section short.
course-x-who-plays-on = Who plays on?
course-x-bonus = The bonus points
course-x-last-round = The last turns
course-x-who-wins = Who wins?
course-x-dead-ends = When nothing works
course-x-photo-finish = A photo finish
    .task = You have the game’s last action. Alva leads by 5 points, and has 10 from panda cards to your 6. Win, and end your turn.
    .hint = Your cards give 5 points each, so it will be a tie. What decides it then?
course-x-small-cards = Every little helps
    .task = Four are playing. You have five claimed cards, 14 points and one action left. Reach 22 points.
    .hint = The stalk is worth most, but not enough. Two more cards also bring you the emperor card.
course-x-comeback = The comeback
    .task = You are Dan, and this is the last turn of the game. Alva leads with 24 points to your 20. Win, and end your turn.
    .hint = The yellow card only makes it a tie, which Alva wins on panda cards. Where must it rain for you to claim the pink one?

## 10

course-chapter-boxed = How the rules in the box differ
course-x-calm-start = A calm start
course-x-green-fingers = Green fingers
course-x-three-at-once = Three at once
    .task = You are playing by the rules in the box. Claim your card.
    .hint = Which yellow plot touches both of the others?
course-x-how-far-it-spreads = What spreads to the neighbours?
course-x-too-generous = Too much of a good thing
    .task = You are playing by the rules in the box. Claim your card, and let no stalk grow too tall.
    .hint = The neighbours grow whether you like it or not. Put the gardener where he is not next to the stalk of three sections.
course-x-from-dry-ground = From dry land
    .task = You are playing by the rules in the box. Make both pink stalks grow, and claim your card.
    .hint = The neighbours grow even if the gardener’s own plot is dry. Which pink plot touches both stalks?
course-x-longer-game = A longer game
course-x-one-more-turn = One more turn
