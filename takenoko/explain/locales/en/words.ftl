# Words and phrases that other messages build on. A message that is referred to
# shares the arguments of the message that refers to it.

listing = { $first } and { $last }
default-name = Player { $number }

Who = { $you ->
    [yes] You
   *[no] { $name }
}
who = { $you ->
    [yes] you
   *[no] { $name }
}
# The ending of a verb after Who: "You move", but "Bo moves".
s = { $you ->
    [yes] {""}
   *[no] s
}
has = { $you ->
    [yes] have
   *[no] has
}
own = { $you ->
    [yes] your
   *[no] their
}
names = { $name }’s
others = { $other }’s

place-plot = plot { $label }
place-pond = the pond
place-empty = an empty space

colour = { $colour ->
    [green] green
    [yellow] yellow
   *[pink] pink
}
number = { $count ->
    [1] one
    [2] two
    [3] three
    [4] four
   *[other] { $count }
}
# The ending of a noun after $count.
plural = { $count ->
    [1] {""}
   *[other] s
}
sections = { $height ->
    [0] no sections
    [1] one section
    [2] two sections
    [3] three sections
    [4] four sections
   *[other] { $height } sections
}
counted-sections = { number } { colour } section{ plural }
counted-missing = { number } { colour } plot{ plural }
counted-plots = { counted-missing }{ $chip ->
    [none] {""}
   *[other] {" "}with { an-improvement }
}
chip = { $chip ->
    [watershed] watershed
    [enclosure] enclosure
   *[fertilizer] fertilizer
}
an-improvement = { $chip ->
    [watershed] a watershed
    [enclosure] an enclosure
   *[fertilizer] fertilizer
}
a-chip = { $chip ->
    [enclosure] an
   *[other] a
} { chip } chip
with-chip = { $chip ->
    [none] with no improvement
   *[other] with { an-improvement }
}
plot-title = { colour } plot{ $chip ->
    [none] {""}
   *[other] {" "}with { an-improvement }
}
weather = { $weather ->
    [sun] sun
    [rain] rain
    [wind] wind
    [storm] storm
    [clouds] clouds
   *[choice] the question mark
}
some-weather = { $weather ->
    [storm] a storm
   *[other] { weather }
}
the-weather = the { weather }
figure = { $figure ->
    [panda] the panda
   *[gardener] the gardener
}
Figure = { $figure ->
    [panda] The panda
   *[gardener] The gardener
}
deck = { $deck ->
    [plot] plot cards
    [gardener] gardener cards
   *[panda] panda cards
}
a-card = a { $deck ->
    [plot] plot
    [gardener] gardener
   *[panda] panda
} card

card-line = Three { colour } in a line
card-bend = Three { colour } in a curve
card-triangle = Three { colour } in a triangle
card-rhombus = Four { colour } in a diamond
card-two-colours = { $first ->
    [green] Green
   *[pink] Pink
} and { $second ->
    [yellow] yellow
   *[pink] pink
} diamond
card-stalk = Tall { colour } stalk { with-chip }
card-grove = { $count ->
    [2] Two
    [3] Three
   *[4] Four
} { colour } stalks
card-panda = { $colour ->
    [mixed] One section of each colour
   *[other] Two { colour } sections
}

game-summary = { $phase ->
    [over] The game is over.
   *[other] Round { $round }, { names } turn.
} Points: { $scores }.
