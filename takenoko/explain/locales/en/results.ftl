# What a value shows in a cell.

## How a game stands

result-score = { $points } for { $name }
result-due-roll = { $name } is to roll the die.
result-due-choose = { $name } is to choose the weather.
result-due-weather = { $name } may use { the-weather } or skip it.
result-due-skip = The weather cannot be used just now, so { $name } has to skip it.
result-due-place = { $name } is to place a plot on one of the numbered spaces.
result-due-act = { $name } { $count ->
    [0] has no actions left, and may end the turn.
   *[other] { $optional ->
        [yes] may end the turn, but has
       *[no] has
    } { number } action{ plural } left.
}
result-drawn = To choose from: { $plots }.
result-secret = { $name } is played by the computer, which does not show its hand.

## Rulings and hints

result-allowed = { Who } may { $move }
result-refused = { Who } may not { $move }
result-supposed = That is what would happen. The move has not been made.
result-unrolled = The weather is not known until the die has been rolled.
result-hint = A tip for the rest of the turn

error-result-no-move = Give the move to judge, such as judge("panda A").
error-result-unforeseeable = That cannot be told in advance, since it depends on { $cause ->
    [roll] what the die shows
    [draw] which plots are drawn
   *[card] cards that you have not seen
}. First make the moves up to there with after(…).

## Cards

result-hand = { $count ->
    [0] { $name } has no cards in hand
   *[other] { names } cards
}
result-card-worth = { CAPITAL(a-card) } that is worth { $points } points.
result-wants-sections = The card asks for { $sections } on your sheet.
result-wants-stalk = The card asks for a { colour } stalk of height 4 on a plot { with-chip }.
result-wants-grove = The card asks for { number } { colour } stalks, each of height exactly 3.
result-wants-pattern = The card asks for { $missing } in this pattern.
result-wants-water = Every one of the plots must be irrigated.
result-wants-turning = The pattern may be turned{ $count ->
    [1] {""}
   *[other] , but not mirrored
}.

## Rules

result-origin = The rule { $kind ->
    [house] is
   *[other] comes
} { $origin }.
result-example = Example: { $said }
result-disputed = Our sources disagree on whether { $rule ->
    [printed-improvement] one green plot has printed fertilizer, as here, or two
    [storm] the panda may stay where it is
    [grove-card] the stalks may be taller than three
   *[pattern-turning] a pattern may be mirrored
}.

error-result-no-such-rule = No rule is called “{ $name }”. Write the rule’s title, such as "Irrigation", or ask with takenoko.ask(…).

## The legal moves

result-moves = { $phase ->
    [over] The game is over, so there are no moves
   *[other] { $count ->
        [0] It is { names } turn, so the others have no moves
        [1] { $name } has only one legal move
       *[other] { $name } has { $count } legal moves
    }
}

## Slips in calling a game

error-game-bad-names = Give the players’ names or their number, such as Game(["Alva", "Bo"]) or Game(2), not { $value }.
error-game-no-such-player = No player is { $seat }. Give a seat, 0–{ $last }, or one of the names: { $names }.
error-game-one-move = play() makes one move at a time, such as play("panda A"). For several moves, use after(…).
error-game-bad-rng = sample() needs a random generator, such as random.Random(1), not { $value }.
error-game-misspelt-name = There is no takenoko.{ $name }. Did you mean takenoko.{ $nearest }?
error-game-unknown-name = There is no takenoko.{ $name }. Choose from: { $known }.

## Pictures

result-shelf-weather = Weather
result-shelf-actions = Actions
result-shelf-sheet = Sheet
result-shelf-cards = Cards
result-shelf-drawn = Drawn plots
result-shelf-refused = Not allowed
result-shelf-plan = Beside the board
result-shelf-options = Also on offer

result-alt-garden = The garden has the pond{ $count ->
    [0] {""}
   *[other] {" "}and { $count } plot{ plural }
}. The panda is on { $panda } and the gardener on { $gardener }.
result-alt-plot = { $label }: { $plot }, { $source ->
    [none] dry
   *[other] irrigated
}, { $height ->
    [0] no bamboo
   *[other] bamboo { $height } high
}.
result-alt-channel = A channel between { $plots }.

## Folded text

result-new-rule = new rule
result-earlier = What happened before
result-more-moves = { $count } more
