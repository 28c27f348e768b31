# A move in words.

move-as-order = { CAPITAL($move) }.
move-as-done = You { $move }.
move-as-turn = { $name } { $moves }.
move-placed = placed { $at }
move-got-weather = got { some-weather }

move-roll = { verb-roll } the die
move-weather = { verb-choose } { some-weather }
move-rain = { verb-let } it rain on { $a }
move-storm = { verb-let } the storm chase the panda to { $a }
move-take = { verb-take } { a-chip }
move-skip = { verb-skip } { $weather ->
    [none] the weather
   *[other] { the-weather }
}
move-draw = { verb-draw } plots
move-place = { $form ->
    [past] placed
   *[infinitive] place
} a { $plot } on { $site ->
    [circled] the circled space
   *[other] space { $site }
}{ $chip ->
    [none] {""}
   *[other] , with your { chip } chip on it
}
move-plain-plot = { $plot } { with-chip }
move-channel = { verb-take } a channel
move-panda = { verb-move } the panda to { $a }
move-gardener = { verb-move } the gardener to { $a }
move-card = { verb-draw } { a-card }
move-lay = { verb-lay } a channel between { $a } and { $b }
move-chip = { verb-lay } { a-chip } on { $a }
move-claim = { verb-claim } the card “{ $card }”
move-end = { verb-end } the turn

## The verbs, in the $form that is asked for

verb-roll = { $form ->
    [past] rolled
   *[infinitive] roll
}
verb-choose = { $form ->
    [past] chose
   *[infinitive] choose
}
verb-let = let
verb-take = { $form ->
    [past] took
   *[infinitive] take
}
verb-skip = { $form ->
    [past] skipped
   *[infinitive] skip
}
verb-draw = { $form ->
    [past] drew
   *[infinitive] draw
}
verb-lay = { $form ->
    [past] laid
   *[infinitive] lay
}
verb-move = { $form ->
    [past] moved
   *[infinitive] move
}
verb-claim = { $form ->
    [past] claimed
   *[infinitive] claim
}
verb-end = { $form ->
    [past] ended
   *[infinitive] end
}
