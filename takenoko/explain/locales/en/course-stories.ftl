# The chapters' worked examples, and the game night.

course-walk-start =
    .story = As a token of peace, China has sent Japan’s emperor a giant panda. Now it lives in his garden and eats the bamboo, while the gardener tears his hair out. Your job is to keep both panda and garden in good shape.
    .garden = This is how you set up. Everyone shares the garden, which starts as a single tile: the pond.
    .supplies = The other pieces go within easy reach.
    .cards = You are playing as Alva, and these are your three secret cards. Each shows a goal and what it is worth: a pattern of plots, bamboo of a certain height, or food for the panda.
    .later = A few turns later, the panda has eaten two green bamboo sections for you. They are on your sheet, and they are just what one of your cards asks for.
    .claim = You show the card and score its points. This is called claiming the card.

course-walk-turn =
    .begin = A turn is one roll of the die and two actions. There are five actions to choose from. Here are the two simplest; the others get a chapter each.
    .roll = First the die. It sets the weather, and all weather works in your favour.
    .first = First action: you draw a new card, from whichever deck you like.
    .second = Second action: you take a channel and keep it. Chapter 6 shows what it is for.
    .third = You try to draw another card, but that is not allowed.
    .end = You say that you are done, and the next player clockwise takes over.

course-walk-panda =
    .begin = Your panda card asks for two green sections, and you have one. Moving the panda is an action. Where should it go?
    .bent = D has the most green bamboo, so you try to go there.
    .straight = The way to C, though, is dead straight, right across the pond.
    .claim = Now you have two green sections, and you claim the card.

course-walk-plots =
    .draw = The garden gets bigger when someone draws plots. Your plot card asks for three green plots in a curve, and two are already there.
    .loose = You try to place the green one on the far right.
    .pond = Next to the pond is always allowed, and there is water there too.
    .claim = The curve is complete. It may face any way.
    .dry = It is windy, so you draw again. This time you place the plot further out, next to two others. See what a dry plot looks like.

course-walk-gardener =
    .begin = Your gardener card asks for a yellow stalk of four sections. The stalk on A has three. “No improvement” means that the plot has no symbol, either printed or added as a chip. More on those in chapter 8.
    .grow = The gardener moves just like the panda, but where he stops, bamboo grows.
    .claim = You claim the card. The bamboo stays where it is.
    .dry = It is windy, so he may move again. But without water, even he cannot make anything grow.

course-walk-channels =
    .begin = C is not next to the pond, so it is dry. Water has to be brought to it. You have kept a channel on your sheet.
    .take = You use an action to take another channel.
    .loose = You try to lay it right beside C, but there is no water there for it to carry.
    .spring = Start at a corner of the pond instead. The channel points at C, but that is not enough.
    .on = The next channel carries on from the end of the first, along one of C’s edges.

course-walk-weather =
    .rain = You already know the wind. Here are the other faces of the die, one at a time. First, rain: one irrigated plot grows.
    .storm = Storm: the panda bolts to wherever you like, straight line or not, and has a snack to calm down.
    .clouds = Clouds: you get a chip. The next chapter shows what chips do.
    .choice = The question mark: you choose the weather yourself. Here you choose sun.
    .sun = Sun: three actions instead of two, all different.

course-walk-improvements =
    .begin = A plot can have one improvement, either printed on it or added as a chip. A has an enclosure and B has fertilizer. You have a watershed on your sheet.
    .fence = The enclosure protects the bamboo.
    .feed = The fertilizer doubles the growth.
    .taken = You try to lay your watershed on D.
    .well = It can go on C, because there is no bamboo there.

course-walk-end =
    .begin = The game is nearly over. You and Bo have each claimed six cards, and Bo is ahead.
    .seventh = You claim your seventh card.
    .finish = You finish your turn as usual.
    .last = You started the game, so Bo still has a turn in this round.
    .count = Now the points are counted. The card left in your hand counts neither for nor against you.

course-walk-boxed =
    .begin = So far you have followed the short rules text. The booklet in the box differs in four ways. Agree on which rules to use before you start.
    .no-die = One: nobody rolls the die in the first round.
    .neighbours = Two: the gardener also grows bamboo on irrigated neighbours of the same colour.
    .ninth = Three: it takes nine cards with two players, eight with three and seven with four. Four: everyone else then gets one more turn.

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
