## Your record against the computer

kept-results = your results against the computer
record-level = { $level ->
    [beginner] beginner
    [easy] easy
    [medium] medium
   *[hard] hard
}
record = Your wins against the computer:
    .against = { record-level } { $won } of { $count }
    .ready = You are ready for the next level!
    .next = Choose { record-level }
    .chosen = You now meet the { record-level } level. Click “{ do-start }”.

## Missed turns that come back

kept-missed-turns = your missed turns
missed-due = Time to review { $rules ->
        [0] {""}
        [1] one rule and{" "}
       *[other] { $rules } rules and{" "}
    }{ $turns ->
        [1] one turn
       *[other] { $turns } turns
    } from your games
missed-returns = The turns that you can solve come back in the course’s review on another day.

## Plans, moves and turns at the table

tip-next = Next plan
tip-plan = Plan { $number } of { $count }: { $chance }% chance
hindsight = How good was the move?
    .working = One moment …
    .better = Show a better plan
    .played = Show the move
review-chance = The chance of winning for { $name }. Click the curve to see a turn.
review-turning = Where the game turned
review-turn = Show the turn
review-step = Step on from here
review-shown = This is how it looked after the turn.
review-curve = ‹ The curve
review-scores = Scores and rules
