# Answers: the end. The first sentence states the fact, however the question was turned.

fact-ending = The game nears its end when someone has claimed { fact-target }{ fact-contrast-target }, and { $last_turns ->
    [yes] everyone else then gets one more turn
   *[no] the round is then played out
}.
    .question = When does the game end?
fact-last-round = { $last_turns ->
    [yes] Once someone has the emperor, every other player gets one last normal turn, but its holder does not, and then the points are counted.
   *[no] Once someone has the emperor the round is played out with normal turns, so only those who have not had their turn in it get to play, and then the points are counted{ fact-contrast-last }.
}
    .question = Do the others get another turn once someone has the emperor?
fact-plays-on = Whoever gets the emperor finishes their turn, and everyone may claim more cards than the threshold on their last turn and score them.
    .question = May I claim more cards after the one that ends the game?
fact-emperor = The emperor card gives { $emperor } bonus points and goes to the first player to claim { fact-target }.
    .question = What is the emperor card?
fact-one-emperor = There is only one emperor card, and whoever reaches the threshold first keeps it, even if others then claim as many cards or more.
    .question = Can two players get the emperor?
fact-emperor-aside = The emperor card lies aside until someone earns it, and counts as neither a claimed card, a card in hand nor a panda card, only as { $emperor } points.
    .question = Does the emperor count as an ordinary card?
fact-first-not-winner = Most points wins, not most cards, so whoever ends the game and gets the emperor’s { $emperor } points can still lose.
    .question = Does whoever ends the game win?
fact-scoring = Add up the points on your claimed cards, and { $emperor } for the emperor if you have it; nothing else counts, and the most points wins.
    .question = How do we count the points?
fact-hand-worthless = Cards left in hand when the game is over give neither plus nor minus points, even if their goals are met.
    .question = Do cards left in hand cost points?
fact-leftovers = Bamboo, channels, chips and plots give no points in themselves, nor do leftovers: only claimed cards and the emperor count.
    .question = Is leftover bamboo worth points?
fact-tie = In a tie the player with the most points on claimed panda cards wins, and if that is level too the win is shared.
    .question = Who wins a tie?
fact-stalemate = The rules say nothing about a game that gets stuck, so here it ends after { $stalemate } rounds without a claim, and the points are counted.
    .question = What if nobody can claim a card?
