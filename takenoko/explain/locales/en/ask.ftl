# Answers to a question in the player's own words.

ask-nothing = I can’t find a rule about that. Do try other words, such as “How far can the panda go?” Wondering what to do in a game? Press “Tip” at the table.
ask-see-also = See also { $titles }.
ask-title = “{ $title }”
ask-others = Or did you mean:
ask-try = Try it
ask-try-in-a-cell = Try it in a new cell: { $call }
do-ask = Ask

## Pictures of the rules that no move shows

result-exhibit-setup-garden = The garden is just the pond, and all the plots are in the stack.
result-exhibit-setup-supplies = This is what lies ready when the game begins.
result-exhibit-setup-cards = You have been dealt one card from each deck.
result-exhibit-setup-figures = Both figures stand on the pond.
result-exhibit-secret-hands = You see your own cards, but only the backs of everyone else’s.
result-exhibit-return-order = You place the second plot that you drew. The first goes under the stack, and the third ends up at the very bottom.
result-exhibit-bamboo-unlimited = The bamboo grows, however many green sections are already in the garden.
result-shelf-stack = The stack
result-shelf-supply = The supply
result-shelf-markers = Action markers
result-shelf-box = In the box
result-shelf-decks = The decks
result-shelf-own-hand = Your cards
result-shelf-other-hand = Others’ cards
result-shelf-under-stack = Under the stack

## Slips

error-ask-not-text = Put the question in quotation marks, as in takenoko.ask("How far can the panda go?", lang="en").
error-ask-too-long = The question is too long. Ask one thing at a time, in at most { $limit } characters.
