# The chapters: their worked examples (course-walk-) and their exercises (course-x-).

## 1

course-chapter-start = The story, the goal and the set-up
course-walk-start =
    .story = As a token of peace, China has sent Japan’s emperor a giant panda. Now it lives in his garden and eats the bamboo, while the gardener tears his hair out. Your job is to keep both panda and garden in good shape.
    .garden = This is how you set up. Everyone shares the garden, which starts as a single tile: the pond.
    .supplies = The other pieces go within easy reach.
    .cards = You are playing as Alva, and these are your three secret cards. Each shows a goal and what it is worth: a pattern of plots, bamboo of a certain height, or food for the panda.
    .later = A few turns later, the panda has eaten two green bamboo sections for you. They are on your sheet, and they are just what one of your cards asks for.
    .claim = You show the card and score its points. This is called claiming the card.
course-x-first-points = Your first points
    .task = The panda has eaten two yellow sections for you. Claim your card.
    .hint = Click the card with the two yellow sections.
course-x-lay-the-table = Setting up
course-x-whose-card = Whose card?
course-x-count-points = Count the points

## 2

course-chapter-turn = The turn
course-walk-turn =
    .begin = A turn is one roll of the die and two actions. There are five actions to choose from. Here are the two simplest; the others get a chapter each.
    .roll = First the die. It sets the weather, and all weather works in your favour.
    .first = First action: you draw a new card, from whichever deck you like.
    .second = Second action: you take a channel and keep it. Chapter 6 shows what it is for.
    .third = You try to draw another card, but that is not allowed.
    .end = You say that you are done, and the next player clockwise takes over.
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
course-walk-panda =
    .begin = Your panda card asks for two green sections, and you have one. Moving the panda is an action. Where should it go?
    .bent = D has the most green bamboo, so you try to go there.
    .straight = The way to C, though, is dead straight, right across the pond.
    .claim = Now you have two green sections, and you claim the card.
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
course-walk-plots =
    .draw = The garden gets bigger when someone draws plots. Your plot card asks for three green plots in a curve, and two are already there.
    .loose = You try to place the green one on the far right.
    .pond = Next to the pond is always allowed, and there is water there too.
    .claim = The curve is complete. It may face any way.
    .dry = It is windy, so you draw again. This time you place the plot further out, next to two others. See what a dry plot looks like.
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
course-walk-gardener =
    .begin = Your gardener card asks for a yellow stalk of four sections. The stalk on A has three. “No improvement” means that the plot has no symbol, either printed or added as a chip. More on those in chapter 8.
    .grow = The gardener moves just like the panda, but where he stops, bamboo grows.
    .claim = You claim the card. The bamboo stays where it is.
    .dry = It is windy, so he may move again. But without water, even he cannot make anything grow.
course-x-tall-stalk = Four sections high
    .task = Grow the stalk that your card shows, and claim the card.
    .hint = Look for a green stalk of three sections, in a straight line from the gardener.
course-x-where-it-grows = Where does it grow?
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
course-walk-channels =
    .begin = C is not next to the pond, so it is dry. Water has to be brought to it. You have kept a channel on your sheet.
    .take = You use an action to take another channel.
    .loose = You try to lay it right beside C, but there is no water there for it to carry.
    .spring = Start at a corner of the pond instead. The channel points at C, but that is not enough.
    .on = The next channel carries on from the end of the first, along one of C’s edges.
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
course-walk-weather =
    .rain = You already know the wind. Here are the other faces of the die, one at a time. First, rain: one irrigated plot grows.
    .storm = Storm: the panda bolts to wherever you like, straight line or not, and has a snack to calm down.
    .clouds = Clouds: you get a chip. The next chapter shows what chips do.
    .choice = The question mark: you choose the weather yourself. Here you choose sun.
    .sun = Sun: three actions instead of two, all different.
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
course-walk-improvements =
    .begin = A plot can have one improvement, either printed on it or added as a chip. A has an enclosure and B has fertilizer. You have a watershed on your sheet.
    .fence = The enclosure protects the bamboo.
    .feed = The fertilizer doubles the growth.
    .taken = You try to lay your watershed on D.
    .well = It can go on C, because there is no bamboo there.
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
course-walk-end =
    .begin = The game is nearly over. You and Bo have each claimed six cards, and Bo is ahead.
    .seventh = You claim your seventh card.
    .finish = You finish your turn as usual.
    .last = You started the game, so Bo still has a turn in this round.
    .count = Now the points are counted. The card left in your hand counts neither for nor against you.
course-x-the-seventh = The seventh card
    .task = You have claimed six cards. Claim one more and take the emperor card.
    .hint = The panda card is only one section short.
course-x-who-plays-on = Who plays on?
course-x-bonus = The bonus points
course-x-last-round = The last round
course-x-who-wins = Who wins?
course-x-dead-ends = When nothing works
course-x-comeback = The comeback
    .task = You are Bo, and this is the last turn of the game. Alva leads by 24 to 20. Win, and end your turn.
    .hint = The yellow card only makes it a tie, which Alva wins on panda cards. Where must it rain for you to meet the pink one?

## 10

course-chapter-boxed = How the rules in the box differ
course-walk-boxed =
    .begin = So far you have followed the short rules text. The booklet in the box differs in four ways. Agree on which rules to use before you start.
    .no-die = One: nobody rolls the die in the first round.
    .neighbours = Two: the gardener also grows bamboo on irrigated neighbours of the same colour.
    .ninth = Three: it takes nine cards with two players, eight with three and seven with four. Four: everyone else then gets one more turn.
course-x-calm-start = A calm start
course-x-green-fingers = Green fingers
course-x-three-at-once = Three at once
    .task = You are playing by the rules in the box. Claim your card.
    .hint = Which yellow plot touches both of the others?
course-x-longer-game = A longer game
course-x-one-more-turn = One more turn

## Game night in 15 minutes

course-walk-night =
    .roll = Roll the die.
    .draw = { $rules ->
        [svenska] The weather is this turn’s bonus. Now you take two actions. Start by drawing plots.
       *[original] Take two different actions. First, draw plots.
    }
    .place = You drew three plots and get to place one. Put the green one next to the pond.
    .panda = There is water by the pond, so a bamboo section grew. Your panda card asks for two green ones. Move the panda to A.
    .end = The section went on your sheet. That was two actions, so end your turn.
    .bo = Now Bo plays. He places a yellow plot next to the pond.
    .bo-keeps = As his second action, Bo takes a channel and keeps it.
    .second-roll = { $rules ->
        [svenska] Your turn again. Roll the die.
       *[original] From the second round on, every turn starts with the weather. Roll the die.
    }
    .gardener = Sun gives you three actions! Move the gardener to A. He goes in a straight line, just like the panda.
    .draw-again = { $rules ->
        [svenska] Bamboo grows where he stops, if the plot has water.
       *[original] Bamboo grows where he stops and on neighbours of the same colour, if they have water.
    } Draw plots again.
    .dry = A plot may also go next to two others. Place a green one next to A and B.
    .channel = There is no water there, so nothing grows. Take a channel as your third action.
    .spring = Channels start at a corner of the pond. Lay yours between A and B. This does not use an action.
    .end-again = C is still dry: a channel has to run along one of its edges. End your turn.
    .bo-waters = Bo extends the channel with the one he kept. C gets water and its first section.
    .bo-places = Bo’s first action: he places a pink plot, D. It is dry.
    .bo-feeds = Bo’s second action: he moves the panda to B and gets a yellow section.
    .third-roll = Your turn. Roll the die.
    .clouds = Clouds give you a chip. Fertilizer doubles growth, an enclosure stops the panda munching, and a watershed brings water. Take a watershed.
    .chip = A chip gives an improvement to a plot with no bamboo. Some plots come with one printed. Lay yours on D. This does not use an action.
    .second-bite = Now for your actions. Move the panda to C to get your second green section.
    .claim = The goal on your panda card is met. Click the card to claim it. This does not use an action.
    .card = Three points! Top up your hand: draw a panda card. You may hold up to five cards.
    .rest = You have now tried all five actions. We skip ahead to see three more kinds of weather and two more kinds of card.
    .plot-card = Plot cards ask for a pattern of irrigated plots. A, E and F make your green triangle. Claim the card.
    .rain = Rain makes the bamboo grow on one plot, if it has water. Here you choose B.
    .gardener-card = Gardener cards ask for bamboo of the right height. Yours wants four yellow sections, as on B. Claim it.
    .storm = A storm moves the panda wherever you like, with no straight line needed. Here it jumps from D to G and eats.
    .wind = Only wind lets you take the same action twice. Here the gardener moves twice: to E and then to G.
    .last-card = We skip ahead to the end. You have claimed { $rules ->
        [svenska] six cards. Claim the seventh.
       *[original] eight cards, and with two players it takes nine (eight with three, seven with four). Claim the ninth.
    }
    .last-end = You get the emperor card and two bonus points. { $rules ->
        [svenska] The round is played out.
       *[original] Everyone else gets one more turn.
    } End your turn.
    .result = Bo takes his last turn, and then whoever has the most points wins. Now you can play Takenoko!
