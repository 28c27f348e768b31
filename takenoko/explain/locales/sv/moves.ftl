# A move in words.

move-as-order = { CAPITAL($move) }.
move-as-done = Du { $move }.
move-as-turn = { $name } { $moves }.
move-placed = lade ut { $at }
move-got-weather = fick { weather }

move-roll = { verb-roll } tärningen
move-weather = { verb-choose } { weather }
move-rain = { verb-let } det regna på { $a }
move-storm = { verb-let } åskan skrämma pandan till { $a }
move-take = { verb-take } en specialmarkör med { chip }
move-skip = { verb-skip } från { $weather ->
    [none] vädret
   *[other] { the-weather }
}
move-draw = { verb-draw } brickor
move-place = { verb-lay } en { $plot } på { $site ->
    [circled] den inringade platsen
   *[other] plats { $site }
}{ $chip ->
    [none] {""}
   *[other] {" "}och { verb-lay } din specialmarkör med { chip } på den
}
move-plain-plot = { $plot } { with-chip }
move-channel = { verb-take } en kanal
move-panda = { verb-move } pandan till { $a }
move-gardener = { verb-move } trädgårdsmästaren till { $a }
move-card = { verb-draw } ett { deck }
move-lay = { verb-lay } en kanal mellan { $a } och { $b }
move-chip = { verb-lay } en specialmarkör med { chip } på { $a }
move-claim = { verb-claim } kortet ”{ $card }”
move-end = { verb-end } turen

## The verbs, in the $form that is asked for

verb-roll = { $form ->
    [past] slog
   *[infinitive] slå
}
verb-choose = { $form ->
    [imperative] välj
    [past] valde
   *[infinitive] välja
}
verb-let = { $form ->
    [imperative] låt
    [past] lät
   *[infinitive] låta
}
verb-take = { $form ->
    [past] tog
   *[infinitive] ta
}
verb-skip = { $form ->
    [past] avstod
   *[infinitive] avstå
}
verb-draw = { $form ->
    [past] drog
   *[infinitive] dra
}
verb-lay = { $form ->
    [imperative] lägg
    [past] lade
   *[infinitive] lägga
}
verb-move = { $form ->
    [past] flyttade
   *[infinitive] flytta
}
verb-claim = { $form ->
    [imperative] uppfyll
    [past] uppfyllde
   *[infinitive] uppfylla
}
verb-end = { $form ->
    [past] avslutade
   *[infinitive] avsluta
}
