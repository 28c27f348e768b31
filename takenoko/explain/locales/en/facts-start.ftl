# Answers: set-up. The first sentence states the fact, however the question was turned.

fact-setup = Put the pond in the middle with both figures on it, shuffle the plots into a stack and the cards into three decks, and give everyone a sheet, two action markers and one card from each deck.
    .question = How do we set up the game?
fact-start-tile = At the start only the pond is out, in the middle of the table, and all the other plots are shuffled in a face-down stack.
    .question = Which plots are out at the start?
fact-pond = The pond waters the plots around it and feeds the channels, but has no colour itself and never gets bamboo or chips.
    .question = What does the pond do?
fact-start-supplies = Each player starts with a sheet, two action markers and three cards, but no bamboo, channels or chips, which wait in the supply.
    .question = What does each player start with?
fact-sheet = Your sheet is where you mark your actions and keep your eaten bamboo and your spare channels and chips, in view of everyone.
    .question = What is the player sheet for?
fact-start-cards = Everyone starts with three random cards, one from each deck: a plot card, a gardener card and a panda card.
    .question = How many cards do we start with?
fact-card-kinds = There are three kinds of card, each in its own shuffled deck: plot cards (a pattern of plots), gardener cards (bamboo of a given height) and panda cards (eaten bamboo).
    .question = What kinds of card are there?
fact-start-figures = Both the panda and the gardener start on the pond.
    .question = Where do the figures start?
fact-shared-figures = The panda and the gardener belong to nobody: anyone may move them on their turn, even if someone else just did.
    .question = Who owns the panda?
fact-first-player = The tallest player goes first, and play then passes clockwise, in the same order all game.
    .question = Who goes first?
fact-round = A round is one turn for each player, and the number of rounds is not fixed: you play until someone has claimed { fact-target }.
    .question = What is a round?
fact-secret = Cards in hand are secret: you may see your own but not anyone else’s, and you show a card only when you claim it.
    .question = May the others see my cards?
fact-peek = The decks and the stack lie face down, so you may not look through them or search them, only draw from the top.
    .question = May I look through the decks?
