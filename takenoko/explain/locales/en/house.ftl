# House rules. Each has its name in a few words, and what holds without it. The two that are not
# just the other set's rule have a title and a text too. A $count of 1 is true, and 0 false.

from-players = your house rule
house-source = This is a house rule that you have chosen yourselves.
house-title = { $name }, with { $count ->
    [1] a house rule
   *[other] house rules
}: { $changes }
house-fold = House rules{ $count ->
    [0] {""}
   *[other] : { $count } chosen
}
house-as-usual = As usual
house-note = House rule: { $change }.

house-cards_to_end = Cards that end the game
    .text = The game nears its end when someone has claimed { $count } cards, however many of you are playing.
    .briefly = { $count } cards end the game
    .otherwise = That is a house rule. Otherwise it takes { $trigger ->
        [seventh-card] 7 cards.
       *[last-card] 9 cards with two players, 8 with three and 7 with four.
    }
house-first_round_roll =
    .briefly = { $count ->
        [1] weather
       *[0] no weather
    } in the first round
    .otherwise = That is a house rule. Otherwise the die is { $first_round ->
        [first-round-roll] also
       *[first-round-no-roll] not
    } rolled in the first round.
house-gardener_neighbours =
    .briefly = the gardener { $count ->
        [1] also tends the neighbours
       *[0] tends only his own plot
    }
    .otherwise = That is a house rule. Otherwise bamboo { $gardener ->
        [gardener-grows] grows only where the gardener stops.
       *[gardener-neighbours] also grows on irrigated neighbours of the same colour.
    }
house-last_turns =
    .briefly = { $count ->
        [1] everyone else gets a last turn
       *[0] the last round is played out
    }
    .otherwise = That is a house rule. Otherwise { $last_round ->
        [round-played-out] the round is played out.
       *[last-turns] every other player gets one more turn.
    }
house-redraw_met = Cards already met are redrawn
    .text = If you draw a plot card or a gardener card whose goal is already met, you show it, put it under its deck and draw the next at no cost. If every goal in the deck is met, you keep the first card. You always keep a panda card.
    .briefly = cards already met are redrawn
    .otherwise = That is a house rule, the box’s variant for experienced players. Otherwise the card is always kept.
house-variant = The box has a variant for experienced players, which you can choose as a house rule: a plot card or a gardener card whose goal is already met is shown and goes under its deck, and you draw the next.

went-under = The goal of “{ $card }” is already met, so the card is shown and goes under its deck.

error-bad-house-rule = The house rule cannot be used: { $why }
