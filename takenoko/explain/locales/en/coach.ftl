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
coach-larder = The panda can then reach less of the bamboo that { $name } may need.
coach-stalks = The stalks are then a worse fit for the gardener cards that { $name } may hold.
coach-idle-last = It is your last turn, and this move scores nothing by itself.
coach-idle = It does little for your cards just now, but no other move looks better.
coach-why-roll = What is best after that depends on the weather.
coach-why-skip = The weather would not help you just now.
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
coach-why-finish = { $where ->
    [ahead] You will lead by { $points }
    [level] The scores will be level
   *[behind] You will trail by { $points }
}, and { $count ->
    [0] nobody else gets another turn
    [1] one opponent has a turn left
   *[other] { number } opponents have a turn left
}.
coach-why-last-card = It is your last turn, so the card must be one that you can claim at once.{ $percent ->
    [0] {""}
   *[other] {" "}The chance that its goal is already met is { $percent }%.
}

## Why this deck. $deck is the one that it is compared with.

deck-only = The other decks are empty.
deck-met = { $percent ->
    [0] None of the { deck } that you could draw is met yet.
   *[other] Only { $percent }% of the { deck } that you could draw are met already.
}
deck-quick = Such a card takes about { $own } { $own ->
    [1] action
   *[other] actions
}, against { $other } for { a-card }.
deck-quicker = Such a card is a little quicker to meet than { a-card }.
deck-rich = { CAPITAL(a-card) } is worth only { $other } points on average.
deck-crowded = You hold { a-card } already, and another would wait for the same action.

## A whole plan

plan-title = { $number ->
    [own] Your plan
    [best] The best plan
   *[other] Plan { $number }
}: { $chance }% chance
plan-chance = Your chance of winning is { $chance }%, if everyone plays well.
plan-open = Ask for a new tip once you have seen what you got.
plan-close = The first { number } plans are about equal.
plan-last-turn = This is your last turn, and { $where ->
    [ahead] you lead by { $points }
    [level] the scores are level
   *[behind] you trail by { $points }
}.
plan-end-near = One more card for { $name } and the game draws to a close, so time is short.
plan-best = This is the best plan.
plan-equal = It is about as good as the best plan.
plan-behind = The chance of winning is { $chance }%, against { $best }% with the best plan.
plan-behind-points = The chance of winning hardly changes, but the best plan is worth about { $points } { $points ->
    [1] point
   *[other] points
} more.
error-plan-stops = A plan stops when you roll the die, draw something or end the turn. First make the moves up to there with after(…).

grade-best = The best choice!
grade-equal = A good choice. It is about as good as the best.
grade-worse = It will do, but there is something better.
grade-miss = There is something clearly better.

aim = { CAPITAL($aims) }
aim-points = score { $points } points now
aim-emperor = take the emperor card
aim-hold = hold back the last card
aim-roll = see what the weather brings
aim-card = { $last ->
    [yes] gamble on { a-card }
   *[no] add { a-card } to your hand
}
aim-draw = { $last ->
    [yes] gamble on a new plot
   *[no] extend the garden
}
aim-closer = get closer to “{ $card }”
aim-hinder = make things harder for { $name }
aim-sections = collect sections
aim-later = prepare for your next turn
aim-last = play out your last turn

better-waits = That plan holds back the card that draws the game to a close.
    .fault = took the emperor card too early
better-finishes = That plan takes the emperor card now, and the game draws to a close.
    .fault = did not take the emperor card when you could
better-claims = That plan claims “{ $card }” for { $points } points this very turn.
    .fault = missed cards that you could have claimed at once
better-deck = That plan draws { a-card } instead. { $why }
    .fault = drew from the wrong deck
better-gambles = { $sure ->
    [yes] That plan gambles on a draw, since nothing else is enough to win.
   *[no] That plan draws first, and what comes may score before the game is over.
}
    .fault = did not gamble on a draw in your last turn
better-draws = That plan fills your hand, and only cards score.
    .fault = drew too few cards
better-larder = That plan leaves { $name } less bamboo within the panda’s reach.
    .fault = left bamboo within the panda’s reach for the opposition
better-stalks = That plan leaves stalks that are a worse fit for the cards that { $name } may hold.
    .fault = left stalks that could suit the opposition’s cards
better-closer = That plan brings you closer to “{ $card }”, worth { $points } points.
    .fault = made moves that did too little for the cards in your hand
better-sections = That plan gets you more sections for panda cards.
    .fault = fed the panda too seldom
better-plots = That plan extends the garden, so that there is more to be had.
    .fault = placed too few plots
better-order = That plan draws first, so that you can choose the rest when you see what you got.
    .fault = drew last in the turn instead of first
better-later = That plan leaves you better placed for your next turn.

## Why the game went as it did

went = { $how ->
    [won] You won { $own }–{ $best }
    [lost] You lost { $own }–{ $best }
    [shared] You shared the win on { $own } points
    [rose] Your chance of winning has risen
   *[fell] Your chance of winning has fallen
}
went-too-short = You have made too few moves to tell how it has gone.
went-plainly = { $result }, and nothing that happened changed your chance.
went-choice = { $result }, mostly because of your own choices: { $detail }.
went-luck = { $result }, { $way ->
    [up] { $clean ->
        [yes] thanks to good choices and some luck
       *[no] mostly thanks to luck
    }
   *[down] mostly through bad luck
}: { $detail }.
went-others = { $result }, mostly because { $way ->
    [up] { $clean ->
        [yes] you chose well and the opposition got less out of its turns
       *[no] the opposition got so little out of its turns
    }
   *[down] the opposition got so much out of its turns
}: { $detail }.
went-fault = what cost most was that you { $what }
went-when = { $what } in round { $round }
went-account = Your chance in an average turn: your choices { $choice }, luck { $luck } and the opposition’s moves { $others }.
went-part = { $count ->
    [0] hardly changed it
   *[other] { $way ->
        [up] raised
       *[down] lowered
    } it by { $count } { $count ->
        [1] percentage point
       *[other] percentage points
    }
}

turning = { CAPITAL($what) }.
turning-listed = Round { $round }: { $text }
turning-chance = The chance { $way ->
    [up] rose
   *[down] fell
} from { $before }% to { $after }%.
turning-choice = one move cut your chance from { $before }% to { $after }%
turning-roll = the die showed { weather }
turning-card = you drew { a-card } that was a { turning-fit } fit
turning-draw = you drew plots that were a { turning-fit } fit
turning-fit = { $way ->
    [up] good
   *[down] poor
}
turning-helped = you were helped to reach the goal on one of your cards
turning-others = { $points ->
    [0] { $name } scored nothing{ $way ->
        [up] {""}
       *[down] {" "}but got into a better position
    }
   *[other] { $name } scored { $way ->
        [up] only { $points }
       *[down] { $points }
    } points
}

## After the game

coach-missed-claim = You ended your turn without claiming “{ $card }”, although its goal was met.
coach-missed-worth = The card is worth { $points } points, and claiming does not use an action.
coach-missed-plan = { $verdict } Play it like this:

coach-legend = This is how things stood when you chose your move.
coach-legend-played = Your move is dashed.
coach-legend-plan = The numbers show a better plan.
coach-chart-round = Round
coach-chart-points = Points
coach-chart-chance = Chance of winning, %
coach-chart-point = Round { $round }: { $chance }%
coach-chart-choice = Your choice
coach-chart-luck = Luck
coach-chart-others = The opposition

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
