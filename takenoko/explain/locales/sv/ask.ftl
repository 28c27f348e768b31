# Answers to a question in the player's own words.

ask-nothing = Jag hittar ingen regel om det. Fråga gärna med andra ord, till exempel ”Får pandan svänga?” Undrar du vad du ska göra i ett spel? Tryck på ”Tips” vid spelbordet.
ask-title = ”{ $title }”
ask-others = Eller menade du:
ask-unsure = Jag är inte säker på vad du menar. Är det någon av de här frågorna?
ask-guess = Om du menar ”{ $question }” är svaret: { $answer }
ask-see-also = Se också { $titles }.
ask-rule = Regeln ”{ $title }”: { $text }
ask-try = Prova själv
do-ask = Fråga

## A card's points

ask-worth = { $cards } ger { $points } poäng{ $count ->
    [1] {""}
   *[other] {" "}var
}
ask-worths = { $count ->
    [1] Kortet { $parts }.
   *[other] { $parts }.
}
ask-worth-between = { $deck ->
    [some] Sådana kort
   *[other] Ett { deck }
} ger { $least } till { $most } poäng, beroende på färg och mål.

## About the game on the table

ask-allowed = { Who } får { $move }.
ask-refused = { Who } får inte { $move }.
ask-not-now = { Who } får inte { $move } just nu, men draget är tillåtet vid rätt tillfälle.
ask-no-plot = Det finns ingen bricka { $label } i trädgården.
ask-may-grow = Bambun kan växa på { $at }, men gör det bara när trädgårdsmästaren odlar där eller när någon låter det regna där.
ask-tile = { CAPITAL($at) } är en { $plot }, och där står { $height ->
    [0] ingen bambu
   *[other] { $height } skott
}.
ask-figure = { $figure ->
    [gardener] Trädgårdsmästaren
   *[panda] Pandan
}
ask-stands = { ask-figure } står på { $at }, och kan bara flyttas därifrån.
ask-reach = { ask-figure } når { $places } i rak linje.
ask-score = { $name } har { $points } poäng
ask-turn = Det är { names } tur, med { $left ->
    [1] en handling
   *[other] { $left } handlingar
} kvar.
ask-no-hand = Korten på handen är hemliga, så jag svarar bara den som har dem framme.
ask-no-such-card = Du har { $count ->
    [0] inga kort
   *[other] inget sådant kort
} på handen.
ask-card = { $status ->
    [now] Målet på ”{ $card }” är nått, så du får uppfylla kortet nu.
    [goal-met] Målet på ”{ $card }” är nått, men du får bara uppfylla kortet på din egen tur.
   *[other] ”{ $card }” går inte att uppfylla än: { $lack }
}
ask-card-worth = ”{ $card }” ger { $points } poäng.

## Parts of the facts that depend on the rule set

fact-boxed = { $boxed2 } kort med två spelare, { $boxed3 } med tre och { $boxed4 } med fyra
fact-target = { $varies ->
    [yes] { fact-boxed }
   *[no] { $target } kort
}
fact-contrast-target = { $compare ->
    [yes] {" "}(med reglerna i lådan: { fact-boxed })
   *[no] {""}
}
fact-contrast-roll = { $compare ->
    [yes] {" "}(men inte med reglerna i lådan)
   *[no] {""}
}
fact-contrast-neighbours = { $compare ->
    [yes] {" "}(men med reglerna i lådan växer det också på bevattnade grannar av samma färg)
   *[no] {""}
}
fact-contrast-last = { $compare ->
    [yes] {" "}(med reglerna i lådan får alla andra en tur till)
   *[no] {""}
}

## Examples

example-plan = { $name } vill { $moves }.
example-met-when-drawn = Målet på ”{ $card }” är redan nått, så { $name } kan uppfylla kortet direkt.

## Pictures of the rules that no move shows

result-exhibit-setup-garden = Trädgården är bara startbrickan, och resten av brickorna ligger i stapeln.
result-exhibit-setup-supplies = Det här ligger framme när spelet börjar.
result-exhibit-setup-cards = { $name } har fått ett kort ur varje korthög.
result-exhibit-setup-figures = Båda figurerna står på startbrickan.
result-exhibit-secret-hands = { $name } ser sina egna kort, men bara baksidorna på de andras.
result-exhibit-return-order = { $name } lägger den andra av de dragna brickorna. Den första går under stapeln, och den tredje hamnar underst.
result-exhibit-bamboo-unlimited = Bambun växer, oavsett hur många gröna skott som redan står ute.
result-shelf-stack = Stapeln
result-shelf-supply = Reserven
result-shelf-markers = Handlingsmarkörer
result-shelf-box = I lådan
result-shelf-decks = Korthögarna
result-shelf-own-hand = Egna kort
result-shelf-other-hand = De andras kort
result-shelf-under-stack = Under stapeln

## Slips

error-ask-not-text = Skriv frågan inom citattecken, till exempel takenoko.ask("Får pandan svänga?").
error-ask-too-long = Frågan är för lång. Fråga om en sak i taget, med högst { $limit } tecken.
error-ask-not-a-game = game= ska vara ett spel, till exempel takenoko.Game(2).
