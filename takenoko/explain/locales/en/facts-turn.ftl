# Answers: the turn and the weather. The first sentence states the fact, however the question was turned.

fact-turn = On your turn you roll the weather die and then take two different actions out of five: draw plots, take a channel, move the panda, move the gardener or draw a card.
    .question = What do I do on my turn?
fact-action-count = You take two actions a turn, and may take a third only when the weather is sun.
    .question = How many actions do I get?
fact-same-action = You may take the same action twice in a turn only when the weather is wind; otherwise your actions must differ.
    .question = May I take the same action twice?
fact-same-next-turn = Each turn you choose freely among all five actions, whatever you or anyone else did last turn.
    .question = May I do the same as last turn?
fact-both-figures = Moving the panda and moving the gardener are two different actions, so you may do both in one turn, in either order.
    .question = May I move both figures in one turn?
fact-action-order = You take your actions in any order you like, and finish the first before you have to choose the second.
    .question = Does the order of the actions matter?
fact-must-act = You must take both your actions, and may neither pass nor save one for later, as long as any action is possible.
    .question = Do I have to take both actions?
fact-free-choice = No particular action is compulsory: you choose which two of the five to take each turn.
    .question = Do I have to move the panda every turn?
fact-no-action = If no legal action is left, it lapses and you end your turn.
    .question = What if no action is possible?
fact-end-turn = Your turn is over when you have taken your actions and say so, which leaves time to claim cards after the last one.
    .question = When is my turn over?
fact-markers = Your two action markers go on your sheet only to show which actions you take, and come off for your next turn; the sun’s third action gets no marker.
    .question = What are the action markers for?
fact-free-things = Claiming cards, laying kept channels and chips, and using the weather cost no action.
    .question = What does not cost an action?
fact-free-when = You may lay kept channels and chips at any point of your own turn, even before the roll and between or after your actions, but never on someone else’s turn.
    .question = When may I lay kept channels and chips?
fact-out-of-turn = You may claim cards only on your own turn, and the goal must be met at that moment; on other players’ turns you may do nothing.
    .question = May I claim a card on someone else’s turn?
fact-roll-first = You must roll the die once at the start of every turn, before your actions{ $roll ->
    [yes] , in the first round too
   *[no] , except in the first round
}.
    .question = Do I have to roll the die?
fact-reroll = You may not reroll: the die is rolled once a turn, and if the weather is of no use you go without.
    .question = May I reroll the die?
fact-die = Sun gives a third action, rain a bamboo section, wind the same action twice, storm moves the panda anywhere, clouds give a chip, and the question mark any weather.
    .question = What do the faces of the die mean?
fact-weather-lasts = The weather applies only to the player who rolled it and only for that turn, so it cannot be saved.
    .question = Does the weather apply to everyone?
fact-first-round = { $roll ->
    [yes] The die is rolled in the first round too{ fact-contrast-roll }.
   *[no] Nobody rolls the die in the first round: the weather starts in round two.
}
    .question = Is the die rolled in the first round?
fact-weather-optional = The weather’s benefit is optional, so you may always decline it.
    .question = Do I have to use the weather?
fact-weather-when = You use rain, storm and clouds before any action or not at all, and then take your two actions as usual.
    .question = When do I use the weather?
fact-weather-free = Rolling the die and using the weather cost no action, so you still have both actions after rain, storm or clouds.
    .question = Does the weather cost an action?
fact-sun = The sun gives you an optional third action, and all three must be different.
    .question = What does the sun do?
fact-wind = Wind lets you take the same action twice if you wish, any of the five, but you still have only two actions.
    .question = What does the wind do?
fact-wind-panda = With wind you may move the same figure twice, in any direction each time, and it eats or grows at both stops.
    .question = Does the panda eat twice in wind?
fact-rain = Rain grows one section on a single irrigated plot of your choice, anywhere in the garden, up to a height of { $height }.
    .question = What does the rain do?
fact-rain-dry = Rain grows bamboo only on a plot that is already irrigated, and does not irrigate a dry one.
    .question = Can it rain on a dry plot?
fact-rain-useless = Rain cannot make a stalk taller than { $height }, and if no irrigated plot has room for more bamboo the rain gives nothing.
    .question = What if the rain cannot be used?
fact-storm = A storm (the lightning) lets you put the panda on any other tile, with no straight line and at no action, and if there is unfenced bamboo there it eats a section that you keep.
    .question = What does the storm do?
fact-storm-gardener = A storm moves only the panda, never the gardener.
    .question = May a storm move the gardener?
fact-storm-stay = Here a storm must move the panda to another tile for it to eat, but the sources disagree, so agree on it at a real table.
    .question = May the panda stay put in a storm?
fact-storm-then-panda = The storm costs no action, so you may move the panda again as one of your two actions and let it eat once more.
    .question = May I move the panda again after a storm?
fact-clouds = Clouds let you choose one chip from the supply (watershed, enclosure or fertilizer), to lay at once or keep.
    .question = What do the clouds do?
fact-get-chip = You get a chip only when the weather is clouds, rolled or chosen with the question mark; it cannot be taken as an action.
    .question = How do I get a chip?
fact-clouds-empty = When all { $chips } chips are taken, a player who rolls clouds chooses one of the four other weathers instead.
    .question = What if I roll clouds and the chips are gone?
fact-wild = The question mark lets you choose whichever of the five weathers you want: sun, rain, wind, storm or clouds.
    .question = What does the question mark mean?
