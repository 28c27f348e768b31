# A move in words.

move-roll = roll the die
move-weather = choose { some-weather }
move-rain = make it rain on { $a }
move-storm = let the storm chase the panda to { $a }
move-take = take { a-chip }
move-skip = skip the weather
move-draw = draw plots
move-place = place a { $plot } on the circled space{ $chip ->
    [none] {""}
   *[other] , with your { chip } chip on it
}
move-channel = take a channel
move-panda = move the panda to { $a }
move-gardener = move the gardener to { $a }
move-card = draw { a-card }
move-lay = lay a channel between { $a } and { $b }
move-chip = lay { a-chip } on { $a }
move-claim = claim the card “{ $card }”
move-end = end the turn
