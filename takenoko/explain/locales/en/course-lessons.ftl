# The chapters' titles and their exercises (course-x-).

## 1

course-chapter-start = The story, the goal and the set-up
course-x-first-points = Your first points
    .task = The panda has eaten two yellow sections for you. Claim your card.
    .hint = Click the card with the two yellow sections.
course-x-lay-the-table = Setting up
course-x-whose-card = Whose card?
course-x-count-points = Count the points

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
course-x-may-i-draw = May I draw?
course-x-keep-count = Keep track of the turn

## 3

course-chapter-panda = The panda and its cards
course-x-first-bite = The first bite
    .task = Let the panda eat a pink bamboo section.
    .hint = Only one of the pink plots is in a straight line from the panda. The gardener is not in the way.
course-x-panda-paths = Panda paths
course-x-panda-reach = Where can the panda get to?
course-x-panda-meal = What is for dinner?
course-x-panda-bill = The bill
course-x-when-to-claim = When may you claim?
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
course-x-patterns = Does the pattern count?
course-x-finish-the-bend = Finish the curve
    .task = Claim your plot card.
    .hint = A pink plot is missing between the two that are already there.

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
course-x-one-stalk = The right stalk?
course-x-groves = Several stalks
course-x-stalk-stays = After the points
course-x-pruning = Pruning
    .task = The card asks for three yellow stalks of exactly three sections. Claim it.
    .hint = One stalk is too short and one is too tall. The panda has its uses too.
course-x-claim-then-eat = Have your cake and eat it
    .task = Claim both your cards with the same pink stalk.
    .hint = A claimed card still counts if the panda eats from the stalk afterwards.

## 6

course-chapter-channels = Channels
course-x-first-channel = Your first channel
    .task = Bring water to plot C.
    .hint = Take a channel and lay it along an edge of C, where the old channel ends.
course-x-channel-edges = Which edge?
course-x-channel-chain = Does it join up?
course-x-wet-or-dry = Wet or dry?
course-x-only-once = Only the first time
course-x-kept-channels = Kept channels
course-x-long-ditch = The long ditch
    .task = You have taken your actions, but you have kept some channels. Bring water to E with as few as you can.
    .hint = Start at a corner of the pond and follow the edges around A.
course-x-the-fork = The fork
    .task = You have three channels. Bring water to C, E and F.
    .hint = Each channel has to water a new plot. Choose the side of C that leads on towards E.
course-x-mirror = Mirror, mirror
course-x-water-the-pattern = Place it and water it
    .task = Claim your plot card. You have one kept channel and two actions.
    .hint = The triangle’s third plot lands on dry ground, and it takes two channels to get there.
course-x-water-before-work = Water first
    .task = Make the stalk on C two sections high.
    .hint = The first water gives one section and the gardener another, but only in the right order.

## 7

course-chapter-weather = The weather
course-x-rain-and-rake = Rain and rake
    .task = Roll the die and claim your card this turn.
    .hint = The stalk needs two more sections. The rain gives one of them.
course-x-where-rain-helps = Where does rain help?
course-x-sunshine = Sunshine
course-x-thunder = Thunder and lightning
course-x-right-weather = The right weather?
course-x-storm-feast = A feast in the storm
    .task = There is a storm. Claim your panda card.
    .hint = The storm does not use an action, so the panda can eat twice. The second time, it has to go in a straight line.
course-x-pick-the-weather = Pick your weather
    .task = You may choose the weather. Choose the kind that lets you claim your plot card.
    .hint = C needs two channels, and you have none. Which weather lets you take two?
course-x-long-sunny-day = A long, sunny day
    .task = The sun gives you three actions. Claim both your cards.
    .hint = There is no yellow bamboo yet, but a new plot by the pond gets a section straight away.

## 8

course-chapter-improvements = Improvements and chips
course-x-fenced-in = Behind the fence
course-x-fertile-ground = Rich soil
course-x-own-water = Water of its own
course-x-no-spring = Not a spring
course-x-where-chips-go = Where may the chip go?
course-x-last-chips = The last chips
course-x-read-the-card = Read the card carefully
course-x-clear-the-ground = Clear the ground
    .task = Lay your enclosure on plot A.
    .hint = The chip needs a plot with no bamboo. Who could see to that?
course-x-oasis = The oasis
    .task = The die shows clouds. Claim your plot card without a single channel.
    .hint = The line is already there, but one of its plots is dry. Which chip brings water?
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
course-x-comeback = The comeback
    .task = You are Dan, and this is the last turn of the game. Alva leads with 24 points to your 20. Win, and end your turn.
    .hint = The yellow card only makes it a tie, which Alva wins on panda cards. Where must it rain for you to meet the pink one?

## 10

course-chapter-boxed = How the rules in the box differ
course-x-calm-start = A calm start
course-x-green-fingers = Green fingers
course-x-three-at-once = Three at once
    .task = You are playing by the rules in the box. Claim your card.
    .hint = Which yellow plot touches both of the others?
course-x-longer-game = A longer game
course-x-one-more-turn = One more turn
