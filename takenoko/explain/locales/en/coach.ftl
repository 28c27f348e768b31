# Bots, tournaments and the coach.

## Bots

# What a user may type for each of our bots, with commas between.
bot-names = { $bot }
error-bad-level = There is no level “{ $level }”. Choose from: { $known }.
error-not-a-view = This needs a view or a game, not a value of type { $kind }. Write game.view().
error-not-a-game = This needs the whole game, with all its moves, not a value of type { $kind }.
error-bad-progress = “progress” must be a function that takes a number from 0 to 1, such as print.
error-view-face-down = In this view, the player’s own cards or drawn plots are face down. Use game.view(), or play on in view.sample(rng).
error-no-move-to-choose = There is no move to choose: the game is over, or it is someone else’s turn.
bot-is-class = { $bot } is a class. Write { $bot }(), with brackets, to get a bot.
bot-cannot-choose = “{ $bot }” is not a bot. A bot needs the method choose(self, view).
bot-takes-no-view = The bot { $bot } cannot be given the view. Begin its method like this: def choose(self, view):
bot-raised = The bot { $bot } crashed while choosing a move. The error was: “{ $error }”.
bot-raised-on-line = The bot { $bot } crashed on the line “{ $line }”. The error was: “{ $error }”.
bot-no-move = The bot { $bot } answered { $answer }, which is not a move. Have choose return one of the moves in view.legal_moves().
bot-unreadable = The bot { $bot } answered with a move that cannot be read. { $why }
bot-illegal = The bot { $bot } chose the move “{ $move }”, which breaks the rule “{ $rule }”. { $why }

## A tip: what comes of it

coach-placed = The new plot gets the letter { $label }.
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
coach-hinders = It does not help the cards in your hand, but it may help you later or make things harder for the others.
coach-idle = It does little for your cards just now, but no other move looks better.
coach-why-roll = What is best after that depends on the weather.
coach-why-skip = It would not help you just now.
coach-why-end = There is nothing more to gain this turn.
coach-why-hold = Hold on to “{ $card }”: if you claim it now, the end will begin before you have enough points.
coach-why-claim = It scores { $points } points, and you will then have claimed { $count ->
    [1] your first card.
   *[other] { $count } cards.
}
coach-why-card = { $count ->
    [0] You have no cards in your hand, and only cards score points.
   *[other] You have room for more cards in your hand.
} A new card from that deck is worth { $points } points on average{ $percent ->
    [0] .
   *[other] , and the chance that the goal is already met is { $percent }%.
}
coach-why-draw = More plots mean more bamboo, for your cards now and later.
coach-why-draw-for = A { $plot }, for one, would bring you closer to “{ $card }”, worth { $points } points.

## After the game

coach-missed-claim = You ended your turn without claiming “{ $card }”, although its goal was met.
coach-missed-worth = The card is worth { $points } points, and claiming does not use an action.
coach-missed-card = With another plan you could have claimed “{ $card }” for { $points } points that very turn:
coach-missed-plan = Given what you knew then, there was a much better plan. Start like this:

coach-legend = This is how things stood when you chose your move.
coach-legend-played = Your move is dashed.
coach-legend-plan = The numbers show a better plan.
coach-chart = Score chart
coach-chart-round = Round
coach-chart-points = Points

## Habits

habit-never-draws = You drew no cards
    .text = In { $count } rounds you did not draw a single card. Only cards score, so fill your hand early.
habit-thin-hand = Too few cards in hand
    .text = In { $count } of { $all } turns you were down to one card or none, and did not draw. Draw before you run out.
habit-idle-walks = Moves that gave nothing
    .text = { $count } of your { $all } panda and gardener moves gave no bamboo. Go where something is eaten or grows.
habit-wasted-weather = Weather gone to waste
    .text = { $count } times out of { $all } you passed up what the weather gave. It is free, so use it.
habit-idle-channels = Channels to no purpose
    .text = You took { $all } channels, and { $count } of them watered no new plot. Take one only when you know where it goes.
habit-dry-plots = Dry plots
    .text = { $count } of the { $all } plots that you placed never got water. Place them where the water is, or close to it.
habit-late-claims = Cards left waiting
    .text = { $count } times you ended your turn with a card that you could have claimed. Claim at once: it uses no action.
habit-slow-cards = Too many slow cards
    .text = { $count } of { $all } cards that you drew were plot or gardener cards, and { $left } such cards stayed in your hand. Draw more panda cards.
habit-late-finish = You sat on your last card
    .text = You could have had the emperor and the lead in round { $round }, but waited for { $count } turns. Finish when you are ahead.

## The review's first page

review-overview = Overview
review-practise = Practise
review-turns = Turns that had more to give
review-solve = Solve it
review-show = Show the answer

## A turn of one's own as an exercise

retake-title = Your game, round { $round }
retake-card = “{ $card }”
retake-points = There was more to be had here. Score { $points } points this turn.
    .hint = Take a closer look at { $cards }.
retake-bamboo = There was more to be had here. Try to { $jobs }.
retake-eat = feed the panda { $count } { colour } { $count ->
    [1] section
   *[other] sections
}
retake-grow = bring the stalk on { $label } to a height of { $height }

## Tournaments

error-bot-count = A tournament needs a list of 2–4 bots, such as [MyBot(), "easy"].
tournament-failed = This happened in game { $number }, round { $round }. The game is kept in the error’s attribute “game”.
tournament-cannot-send = One of the bots cannot be copied to other processes, so run with workers=1. The error was: “{ $error }”.
tournament-worker-died = One of the tournament’s processes stopped. In a script, the call must stand under the line if __name__ == "__main__":. Otherwise, run with workers=1 to see why.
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
