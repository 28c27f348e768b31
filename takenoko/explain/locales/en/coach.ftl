# Bots, tournaments and the coach.

## Bots

error-bad-level = There is no level “{ $level }”. Choose from: { $known }.
error-no-move-to-choose = There is no move to choose: the game is over, or it is someone else’s turn.
bot-is-class = { $bot } is a class. Write { $bot }(), with brackets, to get a bot.
bot-cannot-choose = “{ $bot }” is not a bot. A bot needs the method choose(self, view).
bot-raised = The bot { $bot } crashed while choosing a move, on the line “{ $line }”. The error was { $error }
bot-no-move = The bot { $bot } answered { $answer }, which is not a move. Have choose return one of the moves in view.legal_moves().
bot-unreadable = The bot { $bot } answered with a move that cannot be read. { $why }
bot-illegal = The bot { $bot } chose the move “{ $move }”, which breaks the rule “{ $rule }”. { $why }

## A tip: what to do

coach-do-roll = Roll the die.
coach-do-weather = Choose { some-weather }.
coach-do-rain = Make it rain on { $at }.
coach-do-storm = Let the storm chase the panda to { $at }.
coach-do-take = Take { a-chip }.
coach-do-skip = Skip { the-weather }.
coach-do-draw = Draw plots.
coach-do-place = Place a { $plot } on space { $site }{ $chip ->
    [none] .
   *[other] , and put your { chip } chip on it.
}
coach-plain-plot = { $plot } { with-chip }
coach-do-channel = Take a channel.
coach-do-panda = Move the panda to { $at }.
coach-do-gardener = Move the gardener to { $at }.
coach-do-card = Draw { a-card }.
coach-do-lay = Lay a channel between { $plots }.
coach-do-chip = Lay the { chip } chip on { $at }.
coach-do-claim = Claim “{ $card }” and score { $points } points.
coach-do-end = End your turn.

## A tip: what comes of it

coach-placed = It becomes { $at }.
coach-watered = That irrigates { $plots }.
coach-grew = Bamboo grows on { $plots }.
coach-ate = It eats a { colour } section there.

## A tip: why

coach-meets-unnamed = That meets the goal on { $count ->
    [1] one
   *[other] { number }
} of your cards.
coach-closer = That brings you closer to “{ $card }”, worth { $points } points.
coach-closer-unnamed = That brings you closer to the goal on one of your cards.
coach-prepares = That paves the way for “{ $card }”, worth { $points } points.
coach-prepares-unnamed = That paves the way for a later move this turn.
coach-to-lay = You will lay it this turn.
coach-carries = It irrigates no new plot, but carries the water on.
coach-carries-to = It irrigates no new plot, but carries the water on towards { $plots }.
coach-spare-section = You can keep the section for a later panda card.
coach-keep = You can keep it until one of your cards needs it.
coach-hinders = It does little for the cards in your hand, but the garden will suit you better than it suits your opponents.
coach-idle = It does little for your cards just now, but no other move looks better.
coach-why-roll = What is best after that depends on the weather.
coach-why-skip = It would not help you just now.
coach-why-end = There is nothing more to gain this turn.
coach-why-hold = Hold on to “{ $card }”: if you claim it now, the end will begin before you have enough points.
coach-why-claim = You will then have claimed { $count ->
    [1] your first card.
   *[other] { $count } cards.
}
coach-why-card = { $count ->
    [0] You have no cards in your hand, and only cards score points.
   *[other] You have room for more goals in your hand.
} The cards of that kind that you have not seen are worth { $points } points on average{ $percent ->
    [0] .
   *[other] , and the chance that the goal is already met is { $percent }%.
}
coach-why-draw = More plots mean more bamboo, for your cards now and later.
coach-why-draw-for = Hope for a { $plot }: it would bring you closer to “{ $card }”, worth { $points } points.

## After the game

coach-did-weather = You chose { some-weather }.
coach-did-rain = You made it rain on { $at }.
coach-did-storm = You let the storm chase the panda to { $at }.
coach-did-take = You took { a-chip }.
coach-did-skip = You skipped { the-weather }.
coach-did-draw = You drew plots.
coach-did-place = You placed a { $plot } on space { $site }.
coach-did-channel = You took a channel.
coach-did-panda = You moved the panda to { $at }.
coach-did-gardener = You moved the gardener to { $at }.
coach-did-card = You drew { a-card }.
coach-did-lay = You laid a channel between { $plots }.
coach-did-chip = You laid the { chip } chip on { $at }.
coach-did-claim = You claimed “{ $card }”.
coach-did-end = You ended your turn.

coach-missed-claim = You ended your turn without claiming “{ $card }”, although its goal was met. The card is worth { $points } points, and claiming does not use an action.
coach-missed-card = { $did } With another plan you could have claimed “{ $card }” for { $points } points that very turn: { $better }
coach-missed-plan = { $did } Given what you knew then, there was a much better plan. Start like this: { $better }

coach-chart-round = Round
coach-chart-points = Points

## Tournaments

error-bot-count = A tournament needs a list of 2–4 bots, such as [MyBot(), "easy"].
error-bad-count = “{ $key }” must be a whole number, at least { $least }, not { $value }.
tournament-failed = { $why } This happened in game { $number }, round { $round }. The game is kept in the error’s attribute “game”.
tournament-cannot-send = The bot { $bot } cannot be sent to other processes on this computer. Put the class in a .py file of its own and import it, or run with workers=1.
tournament-worker-died = One of the tournament’s processes stopped. Run with workers=1 to see why.
tournament-games = { $games } { $games ->
    [1] game
   *[other] games
}
tournament-progress = { $done } of { tournament-games }
tournament-running = Playing { tournament-games }.
tournament-title = { tournament-games } · { $rules }
tournament-standing = { $bot }: wins { $wins }% ({ $low }–{ $high }), { $pace } points per turn ({ $slow }–{ $fast })
tournament-intervals = In brackets: 95% confidence intervals.
tournament-axis = Percentage of games won, with 95% confidence intervals
tournament-label = { $wins }% · { $pace } points per turn
tournament-decimal = {"."}
