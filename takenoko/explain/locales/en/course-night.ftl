# The game night.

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
    .chip = A chip goes on a plot with no bamboo, and becomes its improvement. Some plots come with an improvement printed on them. Lay your chip on D. This does not use an action.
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
