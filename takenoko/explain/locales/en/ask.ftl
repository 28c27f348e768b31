# Answers to a question in the player's own words.

ask-nothing = I can’t find a rule about that. Do try other words, such as “How far can the panda go?” Wondering what to do in a game? Press “Tip” at the table.
ask-title = “{ $title }”
ask-others = Or did you mean:
ask-unsure = I am not sure what you mean. Is it one of these questions?
ask-guess = If you mean “{ $question }”, the answer is: { $answer }
ask-see-also = See also { $titles }.
ask-rule = The rule “{ $title }”: { $text }
ask-try = Try it
do-ask = Ask

## A card's points

ask-worth = { $cards } { $count ->
    [1] is
   *[other] are each
} worth { $points } points
ask-worths = { $count ->
    [1] The card { $parts }.
   *[other] { $parts }.
}
ask-worth-between = { $deck ->
    [some] Such a card
    [plot] A plot card
    [gardener] A gardener card
   *[panda] A panda card
} is worth { $least } to { $most } points, depending on its colour and goal.

## About the game on the table

ask-allowed = { Who } may { $move }.
ask-refused = { Who } may not { $move }.
ask-not-now = { Who } may not { $move } just now, but the move is allowed at the right moment.
ask-no-plot = There is no plot { $label } in the garden.
ask-may-grow = Bamboo can grow on { $at }, but does so only when the gardener tends it or someone lets it rain there.
ask-tile = { CAPITAL($at) } is a { $plot }, and has { $height ->
    [0] no bamboo
    [1] one section
   *[other] { $height } sections
}.
ask-figure = { $figure ->
    [gardener] The gardener
   *[panda] The panda
}
ask-stands = { ask-figure } is on { $at }, and can move only from there.
ask-reach = { ask-figure } can reach { $places } in a straight line.
ask-score = { $name } has { $points } points
ask-turn = It is { names } turn, with { $left ->
    [1] one action
   *[other] { $left } actions
} left.
ask-no-hand = Cards in hand are secret, so I can only speak of them to the player who is looking at them.
ask-no-such-card = You have { $count ->
    [0] no cards
   *[other] no such card
} in hand.
ask-card = { $status ->
    [now] The goal of “{ $card }” is met, so you may claim the card now.
    [goal-met] The goal of “{ $card }” is met, but you may claim the card only on your own turn.
   *[other] “{ $card }” cannot be claimed yet: { $lack }
}
ask-card-worth = “{ $card }” is worth { $points } points.

## Parts of the facts that depend on the rule set

fact-boxed = { $boxed2 } cards with two players, { $boxed3 } with three and { $boxed4 } with four
fact-target = { $varies ->
    [yes] { fact-boxed }
   *[no] { $target } cards
}
fact-contrast-target = { $compare ->
    [yes] {" "}(by the rules in the box: { fact-boxed })
   *[no] {""}
}
fact-contrast-roll = { $compare ->
    [yes] {" "}(but not by the rules in the box)
   *[no] {""}
}
fact-contrast-neighbours = { $compare ->
    [yes] {" "}(but by the rules in the box, irrigated neighbours of the same colour grow too)
   *[no] {""}
}
fact-contrast-last = { $compare ->
    [yes] {" "}(by the rules in the box, everyone else gets one more turn)
   *[no] {""}
}

## Examples

example-plan = { $name } wants to { $moves }.
example-met-when-drawn = The goal of “{ $card }” is already met, so { $name } can claim the card at once.

## Pictures of the rules that no move shows

result-exhibit-setup-garden = The garden is just the pond, and all the plots are in the stack.
result-exhibit-setup-supplies = This is what lies ready when the game begins.
result-exhibit-setup-cards = { $name } has been dealt one card from each deck.
result-exhibit-setup-figures = Both figures stand on the pond.
result-exhibit-secret-hands = { $name } sees their own cards, but only the backs of everyone else’s.
result-exhibit-return-order = { $name } places the second of the plots drawn. The first goes under the stack, and the third ends up at the very bottom.
result-exhibit-bamboo-unlimited = The bamboo grows, however many green sections are already in the garden.
result-shelf-stack = The stack
result-shelf-supply = The supply
result-shelf-markers = Action markers
result-shelf-box = In the box
result-shelf-decks = The decks
result-shelf-own-hand = Own cards
result-shelf-other-hand = Others’ cards
result-shelf-under-stack = Under the stack

## Slips

error-ask-not-text = Put the question in quotation marks, as in takenoko.ask("How far can the panda go?", lang="en").
error-ask-too-long = The question is too long. Ask one thing at a time, in at most { $limit } characters.
error-ask-not-a-game = game= must be a game, such as takenoko.Game(2).
