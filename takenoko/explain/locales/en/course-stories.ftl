# The chapters' stories, as plain text. course/README.md says where each attribute is shown.

## 1

story-start = As a token of peace, China has sent Japan’s emperor a giant panda. Now it lives in his garden and eats the bamboo, while the gardener tears his hair out. You are the emperor’s courtiers, competing to take the best care of both panda and garden.
    .first = Everyone builds the same garden, and anyone may move both figures.
    .second = The cards in your hand are secret. They score only when you claim them.
    .third = Whoever has the most points wins.
story-start-table =
    .heading = Setting up
    .say = Your opponent is Bo, and at first the garden is only the pond. Each of your three cards shows a goal and what it is worth. The goal is a pattern of plots, food for the panda, or bamboo of a certain height.
story-start-deal =
    .say = At a real table, this is what you do:
story-start-secret =
    .say = Bo has three cards too, but you do not know which.
story-start-later =
    .heading = Your first points
    .say = A few turns later, the panda has eaten two green bamboo sections and a yellow one for you. They are on your sheet. You have also drawn the card “Two yellow sections”, which is worth 4 points.
    .ask = You have one of the two yellow sections. Does that score anything?
story-start-short =
    .say = You put “Two yellow sections” on the table.
    .tell = A card gives all or nothing.
story-start-claim =
    .say = For “Two green sections”, though, you have enough. You show the card and take the points. This is called claiming the card.
story-start-bo =
    .say = Then it is Bo’s turn, and you find out what he has been saving up for.
    .tell = Bo leads by 4 points to 3.
story-start-pink =
    .heading = Only your own cards
    .say = A little later you have one green, one yellow and two pink sections. You have heard of a card called “Two pink sections”, but you have not drawn it.
    .ask = Can you score it anyway?
story-start-not-yours =
    .say = You give it a try.
story-start-lead =
    .say = Overtake Bo! You hold “Two yellow sections” and “One section of each colour”. Claim the card that you have the sections for.
    .tell = You have one section of each colour, and that card gives 6 points. Now you lead by 9 to 4.
story-start-winner =
    .say = And so it goes on, card by card, until the game ends.

## 2

story-turn = On your turn you roll the die for the weather and take two actions. You can draw plots, move the panda, move the gardener, draw a card or take a channel. Here you try the last two, and the others get a chapter each.
    .first = { $first_round ->
        [first-round-roll] Every turn starts with the die.
       *[other] From the second round on, every turn starts with the die.
    }
    .second = You take two different actions. Only in wind may they be the same.
    .third = You may hold up to five cards.
story-turn-begin =
    .heading = Your first turn
    .say = There are three of you, and it is the first round. Bo and Cleo have each placed a plot, and now it is your turn.
    .ask = You are about to roll the die, but would rather draw a card first. Does the order matter?
story-turn-calm =
    .heading = Your first turn
    .say = { story-turn-begin.say }
    .ask = The die is in front of you. Should you start by rolling it?
story-turn-eager =
    .say = You reach for the panda cards.
story-turn-roll =
    .say = So you roll.
    .tell = The weather never works against you. We will come back to the wind in a moment, and to the rest in chapter 7.
story-turn-no-die =
    .say = You reach for the die.
story-turn-first =
    .say = As your first action, you draw a panda card.
story-turn-early =
    .say = That will do, you think, and you try to hand over to Bo.
story-turn-second =
    .say = You take a channel, and then say that you are done.
    .tell = You keep the channel for now. Chapter 6 shows what it is for.
story-turn-again =
    .heading = The same thing twice?
    .say = In the next round you have rolled the die, and there is no wind. As your first action you have taken a channel.
    .ask = May you take another as your second action?
story-turn-same =
    .say = You try to take another channel.
story-turn-wind =
    .say = But suppose the die had shown wind. Then the same attempt would have gone like this.
story-turn-whole =
    .say = A new turn begins, and you hold four cards. Play the whole turn: roll the die, take two actions and end it.
    .tell = Draw a card and take a channel, for example. You cannot draw two cards, although it is windy, because your hand is full after the first.

## 3

story-panda = The panda belongs to nobody, but what it eats belongs to whoever moved it. Moving the panda is an action. From now on we will mostly skip the roll of the die and go straight to the actions.
    .first = The panda walks in a straight line as far as you like, but never across a gap.
    .second = It eats a single section, where it stops.
    .third = When you claim a panda card, you give the sections back.
story-panda-hungry =
    .heading = The way to the food
    .say = Your panda card asks for two green sections, and you have one. The panda is on F, and there is green bamboo on B, D and H.
    .ask = The panda can reach only one of the three. Which do you think?
story-panda-bent =
    .say = We start with H, the furthest away.
story-panda-gap =
    .say = D is directly to the left of the panda, and has the most to eat.
story-panda-straight =
    .say = That leaves B.
    .tell = The panda passed the yellow bamboo on A without a nibble.
story-panda-claim =
    .heading = From sections to points
    .say = Now you have two green sections, and you claim the card. This does not use an action.
story-panda-luck =
    .say = Two yellow sections are still on your sheet from earlier. As your second action you draw a new panda card, and you are in luck.
story-panda-pink =
    .say = A little later you have the card “One section of each colour” and an empty sheet. Bo has moved the panda to E. Start by getting a pink section.
    .tell = C and F are pink, but they have no bamboo. There is a straight line to G, right across the pond.
story-panda-dinner =
    .say = Next turn it is windy, so the panda may move twice. Fetch a yellow section and a green one, and claim the card.
    .tell = Go to A first and then to B. If you start with the green on D or H, there is no straight line on to A.

## 4

story-plots = The garden gets bigger whenever someone chooses the action of drawing plots. Where you place a plot decides both whether anything grows on it and whether you score.
    .first = A new plot must touch the pond, or at least two other plots.
    .second = Plots next to the pond are irrigated and get a section at once. Nothing grows on dry plots.
    .third = A pattern counts only if all its plots are irrigated.
story-plots-begin =
    .heading = One more plot
    .say = Two green plots are already there, and the drops show that they have water. That suits you, since both your plot cards ask for three green ones: one in a triangle, the other in a curve.
story-plots-draw =
    .say = You draw three plots, and one of them is green. The numbers show where it may go. Space 5 would give you the triangle.
    .ask = Space 5 differs from the other four. Can you see how?
story-plots-wait =
    .say = You would like to think it over, and move the panda in the meantime.
story-plots-dry =
    .say = So you make up your mind, and place the green one on space 5.
    .tell = Space 5 was the only one that does not touch the pond. It is allowed all the same, because it touches two plots. One would not have been enough.
story-plots-triangle =
    .say = Still, the triangle is there. You try to claim the card.
    .tell = The card will have to wait. In chapter 6 you bring water to C.
story-plots-again =
    .heading = Another go
    .say = Next turn you draw plots again, and once more there is a green one.
story-plots-bend =
    .say = Place the green one so that you can claim “Three green in a curve”.
    .tell = Spaces 2 and 5 are equally good. Each extends A and B into a curve around the pond, and each has water.
story-plots-turned =
    .heading = Someone else’s pattern
    .say = A few turns later, Bo has placed three yellow plots in a curve: E, F and G. You are about to draw a new plot card.
    .ask = Suppose you get “Three yellow in a curve”. Do Bo’s plots count, though you placed none of them?
story-plots-gift =
    .say = You draw, and it is that very card.
    .tell = The garden is shared, so what you build can help the others too.
story-plots-mirror =
    .say = It did not matter that the curve faced another way than on the card.

## 5

story-gardener = The panda eats, and the gardener makes things grow. Moving him is an action, and he walks just like the panda. His cards ask for bamboo of the right colour and height. “No improvement” means a plot with no symbol, like all of these. The symbols come in chapter 8.
    .first = { $gardener ->
        [gardener-grows] Bamboo grows where the gardener stops.
       *[other] Bamboo grows where the gardener stops, and on neighbours of the same colour.
    }
    .second = It grows only on irrigated plots, and never above four sections.
    .third = A card with one stalk asks for four sections. A card with several asks for exactly three in each.
story-gardener-where =
    .heading = A tall stalk
    .say = One of your cards asks for a yellow stalk of four sections. The stalk on A has three, so you plan to move the gardener there.
    .ask = Where will bamboo grow?
story-gardener-grow =
    .say = He walks to A.
    .tell = It grew only where he stopped. The neighbour B is yellow too, but got nothing.
story-gardener-spread =
    .say = He walks to A.
    .tell = It also grew on the neighbour B, which has the same colour and is irrigated.
story-gardener-claim =
    .say = You claim the card. A panda card costs you the sections, but here the bamboo stays where it is.
story-gardener-limits =
    .heading = Where nothing grows
    .say = Next turn you want to grow pink bamboo. There are two pink plots next to A: C and F.
    .ask = May he go there? And if so, does anything grow?
story-gardener-dry =
    .say = Suppose he walks to C.
story-gardener-full =
    .say = Suppose he walks to F instead.
    .tell = Both moves are allowed, but neither gives any bamboo.
story-gardener-detour =
    .say = He is still on A, and it is windy, so he may move twice. Make the green stalk on E grow.
    .tell = There is no straight line from A to E, so he has to stop on the way, for example on the pond. Stopping on B is better still, because then bamboo grows there too.
story-gardener-grove =
    .heading = Stalks of just the right height
    .say = A turn later it is time for your other card, “Two pink stalks”. There is pink bamboo on both D and F, so you try.
story-gardener-prune =
    .say = Get two pink stalks to exactly three sections each, and claim the card. You may move both figures.
    .tell = The gardener tends D, and the panda eats a section on F. For once, they work together.

## 6

story-channels = Only six plots fit around the pond. Further out, water has to be brought by channels. This is where newcomers most often go wrong, so take your time.
    .first = A channel lies between two plots. It starts at a corner of the pond or where another channel ends.
    .second = It waters the plots along its sides, and a plot gets a section the first time it gets water.
    .third = Taking a channel is an action. Laying it is free.
story-channels-thirst =
    .heading = Water for the triangle
    .say = Here is your green triangle again: A, B and the dry C. You have kept a channel, and channels go on the edges between plots.
    .ask = On which edge would you lay it? And is one channel enough to water C?
story-channels-loose =
    .say = The obvious edge is the one between A and C. After all, A has water.
story-channels-shore =
    .say = Then you try right by the water, between the pond and A.
story-channels-spring =
    .say = The edge between A and B, though, starts at a corner of the pond.
    .tell = The channel points straight at C, but that is not enough.
story-channels-water =
    .say = You use an action to take another channel, and lay it where the first one ends.
story-channels-claim =
    .say = At last the whole triangle is irrigated, and you claim the card.
story-channels-more =
    .heading = More water, more bamboo?
    .say = Next turn you take a new channel. You think of laying it between B and C, so that C gets water from two sides.
    .ask = Where would bamboo grow then?
story-channels-once =
    .say = Suppose you lay it there.
    .tell = Nothing would grow anywhere. You keep the channel, since it will do more good beside a dry plot.
story-channels-onward =
    .say = Lay the channel so that F gets water.
    .tell = Carry on from where the channel between A and C ends. The edge between A and F works, and so does the one between C and F.
story-channels-far =
    .say = Later the garden has spread the other way, and you have kept two channels. Bring water to H.
    .tell = Start a new channel at the pond, between B and G, and carry on along one of H’s edges. You may start at any corner of the pond.

## 7

story-weather = You already know the wind. The die has five more faces, and over five turns in one garden you will see them all.
    .first = You use rain, storm and clouds before your actions, or not at all. A chip from the clouds may be kept.
    .second = Sun allows three different actions, and wind allows two of the same.
    .third = The question mark lets you choose the weather.
story-weather-rain =
    .heading = Rain
    .say = You need a yellow stalk of four sections, and the die shows rain. There are two yellow plots, B and C.
    .ask = Can the rain help on both?
story-weather-dry =
    .say = C looks as if it needs it most.
    .tell = So rain does not count as irrigation.
story-weather-later =
    .say = You try to move the gardener first and use the rain afterwards.
story-weather-shower =
    .say = You make it rain on B and claim the card. You still have both your actions.
story-weather-storm =
    .heading = Storm
    .say = Next turn there is thunder, and the panda takes fright.
story-weather-fright =
    .say = Your panda card asks for two pink sections. Use the storm to get the first.
    .tell = Chase the panda to D. There is no straight line there from A, but in a storm you do not need one.
story-weather-clouds =
    .heading = Clouds
    .say = The turn after that is cloudy, and you choose a fertilizer chip.
    .tell = You may keep the chip as long as you like. The next chapter shows what it does.
story-weather-sun =
    .heading = Sun
    .say = Then the sun comes out, and gives you an extra action. You have already taken a channel and moved the gardener.
    .ask = May you take another channel as your third action?
story-weather-same =
    .say = You reach for the channel.
story-weather-third =
    .say = You draw a plot card instead. You could also have stopped at two actions.
story-weather-choice =
    .heading = The question mark
    .say = On the fifth turn the die shows its last face.
story-weather-pick =
    .say = The panda is on D, beside the pink section that you lack. But it eats only when it arrives on a plot. Choose weather that lets it leave and come back, and claim the card.
    .tell = In wind the panda may move twice. A storm works too: chase it away, and move it back with an ordinary action.

## 8

story-improvements = A plot can have one improvement: an enclosure, fertilizer or a watershed. Here you meet all three, and at last get to use the chips that the clouds bring.
    .first = An enclosure stops the panda eating, fertilizer gives two sections at a time, and a watershed waters its own plot.
    .second = A chip may go only on a plot with no bamboo and no improvement.
    .third = Laying it does not use an action.
story-improvements-two =
    .heading = Enclosure and fertilizer
    .say = A has an enclosure and B has fertilizer, and both stalks have two sections. You plan to move the panda to A and the gardener to B.
    .ask = How tall are the two stalks afterwards?
story-improvements-fence =
    .say = First the panda.
story-improvements-feed =
    .say = Then the gardener.
    .tell = So the stalk on A still has its two sections, and the one on B has four.
story-improvements-printed =
    .say = A and B already had their improvements when they were placed.
story-improvements-chips =
    .heading = Chips of your own
    .say = You have kept one chip of each kind, and next turn you want to lay the watershed. Neither C nor D has an improvement.
    .ask = May you lay it on either of the two?
story-improvements-taken =
    .say = You try D.
story-improvements-well =
    .say = C has no bamboo, and it needs the water too.
story-improvements-no-spring =
    .say = Its neighbour E is still dry. You try to bring it water from the watershed, with a channel between C and E.
story-improvements-clear =
    .say = You want to fence in D, but its bamboo is in the way. Deal with that, and lay the enclosure.
    .tell = Let the panda eat the only section on D. Then the plot is bare and can take a chip.
story-improvements-new =
    .heading = Before anything grows
    .say = A new plot by the pond gets a section at once, and then it is too late for a chip. So you may lay the chip together with the plot. Next turn you do that with the fertilizer.
story-improvements-card =
    .say = A little later it rains. You hold “Tall pink stalk with fertilizer”, and there is pink bamboo on both C and F. Use the rain and claim the card.
    .tell = Make it rain on F, where the fertilizer gives two sections. The stalk on C would reach four too, but that plot has the wrong improvement. In the same way, a card “with no improvement” asks for a plot that has none.

## 9

story-end = The game draws to a close when someone has claimed enough cards. But it is points that decide, so whoever gets there first does not always win.
    .first = { $trigger ->
        [seventh-card] The first to claim seven cards gets the emperor card and 2 extra points.
       *[other] The first to claim nine cards (eight with three players, seven with four) gets the emperor card and 2 extra points.
    }
    .second = { $last_round ->
        [round-played-out] Then the round is played out.
       *[other] Then everyone else gets one more turn.
    }
    .third = Whoever has the most points wins. A tie is decided by the points on panda cards.
story-end-six =
    .heading = The emperor card
    .say = You and Bo have each claimed six cards, and at the seventh the game draws to a close. Bo started the game. Now it is his turn, and he looks pleased.
    .ask = If he claims a card now, do you get to play again?
story-end-eight =
    .heading = The emperor card
    .say = You and Bo have each claimed eight cards, and with two players the game draws to a close at the ninth. Now it is Bo’s turn, and he looks pleased.
    .ask = { story-end-six.ask }
story-end-emperor =
    .say = The tall green stalk on A is just what he was waiting for.
story-end-round =
    .say = Bo takes his two actions as usual.
    .tell = You get another turn because you sit after Bo. Had you taken the emperor card yourself, the game would have ended with your turn, since you are last in the round.
story-end-others =
    .say = Bo takes his two actions as usual.
    .tell = Everyone but the holder of the emperor card gets a last turn, wherever they sit.
story-end-last =
    .heading = Your last turn
    .say = You have rolled the die. Bo happened to grow just the yellow stalk that you needed, so you can claim a card. Then you will have as many as he has.
    .ask = Do you get bonus points too?
story-end-no-bonus =
    .say = You put the card on the table.
story-end-catch-up =
    .say = Bo leads by 5 points. You have one yellow and one pink section, and the cards “Two yellow sections” and “Two pink sections”. Catch up with him!
    .tell = “Two yellow sections” gives only 4 points. Move the panda to C and claim “Two pink sections”, which gives 5.
story-end-level =
    .heading = Counting the points
    .say = You caught up, so now you are level. Bo has the emperor card, and you have one card left in your hand.
    .ask = Who wins?
story-end-count =
    .say = You take a channel as your second action, and end your turn.
    .tell = You win thanks to your panda cards. The card in your hand counted neither for nor against you.
story-end-over =
    .say = And if you think of something else to do now, it is too late.

## 10

story-boxed = There are two sets of rules: the short rules text and the rules in the box. They differ in four ways. Here you make the same moves under both, in a game where Cleo goes first, you second and Bo last.
    .first = With the rules in the box, nobody rolls in the first round, and the gardener also tends neighbours of the same colour.
    .second = The end takes 9, 8 or 7 cards (with 2, 3 or 4 players), and then everyone else gets one more turn.
    .third = Agree on which rules to use before you start.
story-boxed-die =
    .heading = The first round
    .say = With the short rules text, even your first turn starts with the die.
story-boxed-no-die =
    .say = You try the same with the rules in the box.
story-boxed-garden =
    .heading = The gardener
    .say = This is the difference that you will notice most. You plan to move the gardener to A. B, C and E are green too.
    .ask = With the rules in the box, bamboo grows on more than one plot. Which do you think?
story-boxed-alone =
    .say = First with the short rules text, for comparison.
story-boxed-neighbours =
    .say = And now with the rules in the box.
    .tell = It grew on A and B. C does not touch A, and E is dry.
story-boxed-three =
    .say = The rules in the box apply, and the gardener is back at the pond. Your card asks for three yellow stalks of three sections each. Get them with a single action, and claim the card.
    .tell = Put him on F, in the middle. Both D and G touch it, so all three grow.
story-boxed-late =
    .heading = The end
    .say = Much later you have claimed six cards, and you have enough sections for two more panda cards.
    .ask = If you take the emperor card now, does Cleo get to play again?
story-boxed-seventh =
    .say = With the short rules text, the seventh card is enough.
    .tell = Bo finishes the round, and Cleo gets no more turns.
story-boxed-not-yet =
    .say = With the rules in the box and three players, nothing special happens at the seventh card.
story-boxed-eighth =
    .say = It is at the eighth card that the game draws to a close.
    .tell = Now both Bo and Cleo get one more turn.

## 11

story-strategy = You know the rules now, but how do you win? The advice here has been tested: two computer players met again and again, with only one habit to tell them apart.
    .first = Refill your hand in good time, and favour panda cards.
    .second = Look for moves that help several cards, and use what is free: the weather and the pond’s water.
    .third = Claim at once, but claim the last card only if you then lead.
story-strategy-hand =
    .heading = Which cards, and when?
    .say = Your only card is “Two pink stalks”, and that is several turns away. You have two yellow sections and a pink one on your sheet.
    .ask = Do you stick with that card, or draw a new one? If so, from which deck?
story-strategy-draw =
    .say = You draw a panda card, and are in luck.
    .tell = Draw before your hand is empty. When we had computers play each other, the one that put off drawing usually lost. The other decks will do early on, but from the middle of the game panda cards pay. The one that drew only gardener cards seldom won.
story-strategy-choice =
    .heading = Two cards, one move
    .say = The pink bamboo has grown. Your new card, “Two pink sections”, lacks one section, and the panda can reach both B and D. You try “Two pink stalks” first, but it is not met yet.
    .ask = Where should the panda eat?
story-strategy-both =
    .say = You move the panda to D and claim both cards.
    .tell = One action scored 11 points. On B the same bite would have scored only 5. Read your whole hand before each move: the computer that saw one card at a time lost more often than not.
story-strategy-close =
    .heading = A close decision
    .say = You have one action left. The yellow stalk on C must grow two more sections, and you have nothing yet for the card that wants one section of each colour.
    .ask = Do you grow bamboo, or feed the panda? And where?
story-strategy-plans =
    .say = Ask the coach. It knows only what you know, and estimates your chance of winning after each plan.
    .tell = Growing on C and eating green are about equal. That is often so, and then you can pick the one that you like best.
story-strategy-own-idea =
    .say = You can also ask about a move of your own. The panda does need a yellow section, so why not eat on C?
    .tell = The bite that helps one card shortens the stalk for the other. Spend your time on avoiding such moves, not on choosing between two good ones.
story-strategy-one-stalk =
    .say = You have one yellow section, and both “Two yellow sections” and the card with a tall yellow stalk. Claim both this turn.
    .tell = Move the gardener to C, and claim the stalk before the panda eats there. A claimed card is yours for good. The computer that kept its cards until the next turn paid for it.
story-strategy-sites =
    .heading = Water without channels
    .say = You have drawn a green plot. With A and E it can make “Three green in a curve” on several spaces.
    .ask = Which space is best?
story-strategy-wet =
    .say = You put it beside the pond. To the right of A it would have needed three channels.
    .tell = Each channel costs an action, so take one only when you know what it will bring. The computer that took channels just in case lost more often than not, while the one that took none did fine.
story-strategy-weather =
    .say = You have rolled a storm, and hold “Two green sections”. The panda may walk only once now. Feed it two green sections all the same.
    .tell = The storm gives a bite without using an action. The game is a race, so take what is free. The computer that ignored the weather seldom won.
story-strategy-six =
    .heading = The last card
    .say = You lead by 2 points, and “Two green sections” would be your seventh card. It scores only 3. You have just drawn “Four green stalks”, which would score 8.
    .ask = Do you take the emperor card now, or wait for the big card?
story-strategy-eight =
    .heading = { story-strategy-six.heading }
    .say = A little later you lead by 2 points, and “Two green sections” can be your ninth card. It scores only 3. You have just drawn “Four green stalks”, which would score 8.
    .ask = { story-strategy-six.ask }
story-strategy-finish =
    .say = You claim the card and get the emperor.
    .tell = Now you lead by 7, and Bo has only one turn left. Count the points before your last card, and claim it if you then lead. When we had computers play each other, the one that waited at that point usually lost.
