# Words and phrases that other messages build on. A message that is referred to
# shares the arguments of the message that refers to it.

listing = { $first } och { $last }
default-name = Spelare { $number }

Who = { $you ->
    [yes] Du
   *[no] { $name }
}
who = { $you ->
    [yes] du
   *[no] { $name }
}
own = { $you ->
    [yes] din
   *[no] sin
}
own-neuter = { $you ->
    [yes] ditt
   *[no] sitt
}
names = { $name }{ ENDING($name) ->
    [sibilant] {""}
    [digit] :s
   *[other] s
}
others = { $other }{ ENDING($other) ->
    [sibilant] {""}
    [digit] :s
   *[other] s
}

place-plot = bricka { $label }
place-pond = startbrickan
place-empty = en tom plats

colour = { $colour ->
    [green] grön
    [yellow] gul
   *[pink] rosa
}
colour-neuter = { $colour ->
    [green] grönt
    [yellow] gult
   *[pink] rosa
}
colour-plural = { $colour ->
    [green] gröna
    [yellow] gula
   *[pink] rosa
}
number = { $count ->
    [1] en
    [2] två
    [3] tre
    [4] fyra
   *[other] { $count }
}
sections = { $height ->
    [0] inga
    [1] ett
    [2] två
    [3] tre
    [4] fyra
   *[other] { $height }
} skott
counted-sections = { $count ->
    [1] ett { colour-neuter }
   *[other] { number } { colour-plural }
}
counted-missing = { $count ->
    [1] en { colour } bricka
   *[other] { number } { colour-plural } brickor
}
counted-plots = { counted-missing }{ $chip ->
    [none] {""}
   *[other] {" "}med { chip }
}
chip = { $chip ->
    [watershed] vattenmagasin
    [enclosure] inhägnad
   *[fertilizer] gödsel
}
with-chip = { $chip ->
    [none] utan förbättring
   *[other] med { chip }
}
plot-title = { colour } bricka{ $chip ->
    [none] {""}
   *[other] {" "}med { chip }
}
weather = { $weather ->
    [sun] sol
    [rain] regn
    [wind] vind
    [storm] åska
    [clouds] moln
   *[choice] frågetecknet
}
the-weather = { $weather ->
    [rain] regnet
    [storm] åskan
   *[clouds] molnen
}
figure = { $figure ->
    [panda] pandan
   *[gardener] trädgårdsmästaren
}
Figure = { $figure ->
    [panda] Pandan
   *[gardener] Trädgårdsmästaren
}
deck = { $deck ->
    [plot] brickkort
    [gardener] trädgårdsmästarkort
   *[panda] pandakort
}

card-line = Tre { colour-plural } i rad
card-bend = Tre { colour-plural } i båge
card-triangle = Tre { colour-plural } i triangel
card-rhombus = Fyra { colour-plural } i romb
card-two-colours = { $first ->
    [green] Grön
   *[pink] Rosa
} och { $second ->
    [yellow] gul
   *[pink] rosa
} romb
card-stalk = Hög { colour } stjälk { with-chip }
card-grove = { $count ->
    [2] Två
    [3] Tre
   *[4] Fyra
} { colour-plural } stjälkar
card-panda = { $colour ->
    [mixed] Ett skott av varje färg
   *[other] Två { colour-plural } skott
}

game-summary = { $phase ->
    [over] Spelet är slut.
   *[other] Spelrunda { $round }, { names } tur.
} Poäng: { $scores }.
