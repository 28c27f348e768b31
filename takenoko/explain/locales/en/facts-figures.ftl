# Answers: the panda and the gardener. The first sentence states the fact, however the question was turned.

fact-straight = The panda and the gardener move in a straight line in any of the six directions, at least one step and as far as you like over placed tiles, and may not turn.
    .question = How do the panda and the gardener move?
fact-distance = The panda and the gardener move as many steps as you like in a straight line, at least one, and may stop on any tile along the way.
    .question = How far may a figure move?
fact-panda-stays = The panda eats only when it has moved at least one step, so it may not stay and eat on the plot where it already stands.
    .question = May the panda stay where it is and eat?
fact-gardener-stays = The gardener grows bamboo only when he has moved at least one step, so nothing grows from him staying put.
    .question = May the gardener stay where he is and grow?
fact-must-move = A figure that you choose to move must go at least one step, and cannot go there and back in one move.
    .question = May a figure move zero steps?
fact-move-back = In a new move a figure may go in any direction, including back where it came from.
    .question = May the panda go back where it came from?
fact-gaps = The panda and the gardener move only on placed tiles, and may neither cross a gap nor leave the garden.
    .question = May a figure jump over a gap?
fact-nowhere = The figures can move as soon as at least one plot is out, even on the first turn, but not while the pond is alone.
    .question = Can the figures move when only the pond is out?
fact-pass-figure = The panda and the gardener may pass each other and stand on the same tile, so they never block each other.
    .question = May the panda pass the gardener?
fact-same-tile = The panda and the gardener may stand on the same tile and pass each other, and whichever arrives eats or grows as usual.
    .question = May both figures stand on the same tile?
fact-cross-pond = The panda and the gardener may both cross the pond and stop on it, but nothing is eaten or grown there.
    .question = May a figure cross the pond?
fact-no-obstacles = The figures may cross and stop on any placed tile, with or without water or bamboo, and channels are never in the way.
    .question = Do channels, bamboo or dry plots stop a figure?
fact-new-plot-walk = A new plot counts at once, so in the same turn you may move a figure there and let it eat or grow.
    .question = May a figure move to a plot that was just placed?
fact-eats = The panda eats a single section, the top one, on the plot where it stops, and you who moved it put the section on your sheet.
    .question = What does the panda do?
fact-eaten-where = The section that the panda eats goes to whoever moved the panda, and stays on their sheet until it is spent on a panda card.
    .question = Where does the eaten bamboo go?
fact-eats-at-stop = The panda eats only on the plot where it stops, not on those it passes, leaves or stands next to.
    .question = Does the panda eat on the plots it passes?
fact-must-eat = The panda must eat a section where it stops, if there is bamboo there and the plot is not enclosed.
    .question = Does the panda have to eat?
fact-nothing-to-eat = The panda may stop on a plot with no bamboo, but then it eats nothing and the action is still spent.
    .question = May the panda move to a plot with no bamboo?
fact-eats-any = The bamboo in the garden belongs to nobody, so the panda may eat from any stalk that is not enclosed, whatever its colour or height and whoever grew it.
    .question = May the panda eat bamboo that someone else grew?
fact-eats-last = The panda may eat the last section, and the plot then stays bare but irrigated until the gardener or the rain makes it grow again.
    .question = May the panda eat the last section?
fact-no-auto-eat = Bamboo grows as usual where the panda stands, and the panda eats none of it until someone moves it there anew.
    .question = Does the panda eat when bamboo grows where it stands?
fact-no-limit-sheet = You may keep as many eaten sections, channels and chips on your sheet as you like, for as long as you like.
    .question = How much may I keep on my sheet?
fact-gardener = The gardener grows one section on the plot where he stops{ $neighbours ->
    [yes] {" "}and on each neighbour of the same colour, but only on irrigated plots
   *[no] , if it is irrigated
}, up to a height of { $height }.
    .question = What does the gardener do?
fact-neighbours = { $neighbours ->
    [yes] Bamboo grows both where the gardener stops and on each irrigated plot of the same colour right next to it, but not on other colours or the neighbours’ neighbours.
   *[no] Bamboo grows only on the plot where the gardener stops, not on its neighbours{ fact-contrast-neighbours }.
}
    .question = Do the plots next to the gardener grow too?
fact-neighbours-anyway = { $neighbours ->
    [yes] Irrigated neighbours of the same colour grow even when the gardener’s own plot is dry or full, but dry neighbours never grow.
   *[no] If the gardener’s plot is dry or full nothing grows, not on its neighbours either{ fact-contrast-neighbours }.
}
    .question = Do the neighbours grow if the gardener’s own plot is dry or full?
fact-gardener-path = The gardener grows bamboo only once he stops, not on the plots he passes or leaves.
    .question = Does bamboo grow where the gardener passes?
fact-must-grow = Bamboo must grow wherever the gardener can grow it when he stops, and you may not leave any section out.
    .question = Must bamboo grow where the gardener stops?
fact-gardener-dry = The gardener may move to a dry plot, but he does not water it and nothing grows on it.
    .question = Can the gardener grow bamboo on a dry plot?
fact-gardener-bare = The gardener grows bamboo on a bare plot too, as long as it is irrigated.
    .question = Can the gardener grow bamboo on a bare plot?
fact-gardener-gives = Bamboo that grows comes from the box and stays on its plot, and you get sections for your sheet only by having the panda eat them.
    .question = Do I get the bamboo that the gardener grows?
fact-pond-barren = Bamboo never grows on the pond, and if the gardener stops there nothing grows on the plots around it either.
    .question = Does bamboo grow on the pond?
