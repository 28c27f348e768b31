# What people type, and how a move is written for them to type.

# The words for each sense, in lower case. A compound stands under each of its senses, and a word
# that is not here means itself. Where a list of choices is shown, the first word is used.
typed-words =
    .small = a an the it my your to on onto at in with and of between space site anyway make let you from made
    .roll = roll throw rolled
    .die = die dice
    .weather = weather choose pick chose
    .sun = sun
    .rain = rain
    .wind = wind
    .storm = storm thunder
    .clouds = clouds cloud
    .choice = choice
    .take = take took
    .skip = skip skipped
    .draw = draw drew
    .put = place lay put build placed laid
    .move = move walk go chase moved
    .claim = claim claimed
    .end = end finish ended
    .turn = turn
    .plot = plot plots tile tiles
    .pond = start pond
    .channel = channel channels canal
    .panda = panda
    .gardener = gardener
    .card = card cards
    .chip = chip
    .printed = printed
    .straight = straight
    .without = without no
    .improvement = improvement
    .green = green
    .yellow = yellow
    .pink = pink
    .watershed = watershed
    .enclosure = enclosure
    .fertilizer = fertilizer fertiliser
    .three = three
    .sections = sections section
    .stalk = stalk
    .stalks = stalks
    .water = water irrigate
    .grow = grow
    .eat = eat feed

# Words that mean little, but that a move has no room for everywhere.
typed-marks =
    .and = and
    .from = from
    .plural = plots tiles
    .before-article = lay laid place placed put build draw drew take took roll throw choose chose pick with

# Further names for identifiers, with commas between them.
typed-names =
    .sv = Swedish
    .en = English
    .svenska = svenska, { rules-svenska }, short, short rules, Swedish
    .original = original, { rules-original }, box, boxed, boxed rules, original rules
    .roll = roll, roll the die
    .choice = choice, free choice
    .take = take, take a chip
    .draw = draw, draw plots
    .place = place, place a plot
    .lay = lay, lay a channel
    .chip = chip, lay a chip
    .channel = channel, take a channel
    .card = card, draw a card
    .plot = plot, plot cards, draw plots
    .panda = panda, panda cards, move the panda
    .gardener = gardener, gardener cards, move the gardener
    .end = end, end the turn

# What is left for the reader to fill in, in an example.
typed-blank =
    .tile = [letter]
    .site = [number]
    .card = [name of card]

# A drawn plot that could be taken for a plain one with a chip.
typed-printed-plot = { colour } plot with printed { chip }

typed-roll = roll
typed-weather = weather { weather }
typed-rain = rain { $cells }
typed-storm = storm { $cells }
typed-take = take { chip }
typed-skip = skip
typed-draw = draw plots
typed-place = place { colour } { $improvement ->
    [none] { $cells }
    [printed] with printed { chip } { $cells }
    [laid] with { chip } chip { $cells }
   *[either] with { chip } { $cells }
}
typed-channel = channel
typed-panda = panda { $cells }
typed-gardener = gardener { $cells }
typed-card = draw { $deck } card
typed-lay = lay channel { $cells }
typed-chip = lay { chip } { $cells }
typed-claim = claim { $card }
typed-end = end

# A refusal, for someone who wants to move the panda while the storm waits.
storm-first = There is a storm, and the weather comes first. Let it chase the panda by clicking straight on { $label ->
    [none] a tile, or type "storm" and the tile’s letter.
   *[other] { $at }, or type "storm { $label }".
} That costs no action.
