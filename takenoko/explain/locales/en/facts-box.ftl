# Answers: the game and its box. The first sentence states the fact, however the question was turned.

fact-aim = You build a bamboo garden for the emperor’s panda, and whoever scores the most points by claiming their cards wins.
    .question = What is the game about?
fact-players = The game is for { $fewest } to { $most } players, no more and no fewer, each playing for themselves.
    .question = How many can play?
fact-two-players = The rules and pieces are the same for { $fewest } to { $most } players, and the game nears its end at { fact-target }.
    .question = Do the rules change with two players?
fact-duration = A game takes about { $minutes } minutes.
    .question = How long does a game take?
fact-age = The game is meant for players aged { $age } and up.
    .question = What age is the game for?
fact-easier = The rules have no easier or shorter variant, but one suggestion is to play to five cards, perhaps with open hands.
    .question = Can we make the game easier or shorter?
fact-advanced = In the box’s variant for experienced players, a plot or gardener card that is already met when drawn is shown, put under its deck and replaced by the next. { $redraw ->
    [yes] You are playing with it.
   *[no] You are playing without it.
}
    .question = What is the advanced rule?
fact-house-rules = You may play with any house rules you like, if everyone agrees before you start.
    .question = May we use house rules?
fact-two-rule-sets = With the rules in the box there is no die in the first round, the gardener also grows neighbours of the same colour, the end takes { fact-boxed }, and everyone else then gets one more turn.
    .question = How does the short rules text differ from the rules in the box?
fact-chibis = That belongs to the Chibis expansion, which is not covered here: these answers are for the base game only.
    .question = How does the Chibis expansion work?
fact-author = Takenoko, which is Japanese for bamboo shoot, was designed by Antoine Bauza and came out in 2011.
    .question = Who designed the game?
fact-contents = The box holds the pond and { $plots } plots, { $sections } bamboo sections, { $channels } channels, { $chips } chips, { $cards } cards and the emperor, { $most } sheets, { $markers } action markers, the die, the panda and the gardener.
    .question = What is in the box?
fact-count-plots = There are { $plots } plots besides the pond: { $plots_green } green, { $plots_yellow } yellow and { $plots_pink } pink.
    .question = How many plots are there?
fact-count-sections = There are { $sections } bamboo sections: { $sections_green } green, { $sections_yellow } yellow and { $sections_pink } pink, and if they run out you use something else.
    .question = How many bamboo sections are there?
fact-count-cards = There are { $cards } cards, { $deck } each of plot, gardener and panda cards, and the emperor as well.
    .question = How many cards are there?
fact-count-printed = Of the { $plots } plots, { $printed_watershed } have a printed watershed, { $printed_enclosure } an enclosure and { $printed_fertilizer } fertilizer.
    .question = How many plots have a printed improvement?
fact-missing-piece = The rules say nothing about lost pieces, so replace them with something else, such as a match or a coin.
    .question = What if a piece is lost?
fact-drop = The blue drop is our own mark for an irrigated plot, and is not on the real tiles.
    .question = What does the blue drop mean?
fact-letters = The letters are our own names for the plots, in the order they were laid, and are not on the real tiles.
    .question = What do the letters on the plots mean?
fact-undo = The rules say nothing about taking a move back, so agree among yourselves, for instance that you may until something new is drawn or rolled.
    .question = May I take back a move?
fact-mistake = The rules say nothing about mistakes, so agree among yourselves: put right what you can, and play correctly from here.
    .question = What if we have played it wrong?
fact-table-talk = The rules say nothing about talking, giving advice, making deals or thinking time, so agree on that among yourselves.
    .question = May we give each other advice?
fact-leaving = The rules say nothing about leaving, joining late or stopping early, so agree among yourselves, for instance to finish the round and count the points.
    .question = What if someone has to leave?
fact-accident = The rules say nothing about accidents at the table, so agree among yourselves, for instance to reroll a cocked die and put back what fell.
    .question = What if the die lands on the floor or the bamboo falls over?
fact-strategy = Advice, and no rule: keep several cards in hand, claim them as soon as you can, and choose moves that help more than one card. In a game here, “Tip” suggests a plan.
    .question = What is the best strategy?
fact-sabotage = You may make any legal move you like, even just to spoil things for someone else.
    .question = May I spoil things for the others?
