# "Vid bordet", the companion to a game with the real box.

companion-title = Vid bordet
companion-tagline = Ta fram lådan! Här får du hjälp att duka upp, förklara, reda ut och räkna poäng.
companion-how-many = Hur många är ni?
companion-which = Vad spelar ni med?
    .original = Välj dem om du är osäker
    .svenska = Ett blad som ni har fått
companion-answer-first = Svara på de två frågorna först.
companion-company = { $count } spelare · { $rules }{ $house ->
    [0] {""}
    [1] {" "}· husregel
   *[other] {" "}· husregler
}
companion-part =
    .setup = Duka upp
    .explain = Förklara
    .aid = Under spelet
    .score = Räkna poäng
companion-step = Steg { $number } av { $count }

do-companion-back = ‹ Bakåt
do-companion-may-i = Får jag…?
# $count is the number of pages that are left.
companion-next =
    .start = Duka upp ›
    .setup = { $count ->
        [0] Förklara för gästerna ›
       *[other] Klart ✓
    }
    .explain = { $count ->
        [0] Börja spela ›
       *[other] Nästa ›
    }
    .score = { $count ->
        [1] Vem vann? ›
       *[other] Nästa spelare ›
    }

# What stands under a picture.
companion-name =
    .pond = Startbrickan
    .panda = Pandan
    .gardener = Trädgårdsmästaren
    .drawn-green = gröna
    .drawn-yellow = gula
    .drawn-pink = rosa
    .stack = trädgårdsbrickor i en stapel
    .channel = vattenkanaler
    .die = Tärningen
    .watershed = vattenmagasin
    .enclosure = inhägnader
    .fertilizer = gödsel
    .section-green = gröna skott
    .section-yellow = gula skott
    .section-pink = rosa skott
    .sheet = spelark
    .marker = handlingsmarkörer
    .back-plot = brickkort
    .back-gardener = trädgårdsmästarkort
    .back-panda = pandakort
    .emperor = kejsarkortet
    .action-plot = Bricka
    .action-channel = Kanal
    .action-panda = Pandan
    .action-gardener = Trädgårdsmästaren
    .action-card = Kort
    .sun = sol
    .rain = regn
    .wind = vind
    .storm = åska
    .clouds = moln
    .choice = välj väder

## Setting up

companion-setup-pond = Lägg brickan med dammen mitt på bordet. Ställ båda figurerna på den.
    .title = Dammen i mitten
companion-setup-plots = Blanda de andra sexkantiga brickorna, också dem med en symbol. Lägg dem i en stapel med baksidan upp.
    .title = Blanda brickorna
companion-setup-supply = Lägg de blå kanalerna, tärningen och de nio små specialmarkörerna bredvid. Det är reserven.
    .title = Lägg fram reserven
companion-setup-bamboo = Låt bambuskotten ligga kvar i lådan, sorterade efter färg. Skotten staplas till stjälkar när bambun växer.
    .title = Bambun i lådan
companion-setup-sheets = Ge var och en ett spelark och två handlingsmarkörer som hör ihop.
    .title = Dela ut spelarken
companion-setup-cards = Lägg kejsarkortet åt sidan. Blanda korten i tre högar, efter baksidan. Alla får ett kort ur varje hög och håller dem hemliga.
    .title = Dela ut korten
companion-setup-begin = Den längsta av er börjar, och turen går medsols. { $first_round ->
        [first-round-roll] Varje tur börjar med tärningen, även den första.
       *[first-round-no-roll] Låt tärningen ligga tills alla har haft sin första tur.
    }
    .title = Vem börjar?

## What to say to the guests. All of it must take at most three minutes aloud.

companion-say = Visa bilden och säg:
companion-explain-game = Kejsaren har fått en panda. Vi bygger hans trädgård, odlar bambu och matar pandan. Var och en har hemliga kort som ger poäng, och flest poäng vinner.
    .title = Så vinner du
companion-explain-goals = Varje kort visar ett mål och sina poäng. Målet är att lägga brickor i ett mönster, att odla bambu till rätt höjd, eller att låta pandan äta vissa färger.
    .title = Era tre kort
companion-explain-claim = Är ett mål nått på din tur visar du kortet och får poängen. Det kallas att uppfylla kortet, och det är gratis. Trädgården är allas, vem som än byggde den.
    .title = Ta poängen
companion-explain-turn = På din tur gör du två av de här fem handlingarna. De ska vara olika. Visa på spelarket vilka du väljer, med dina två markörer.
    .title = Din tur
companion-explain-plot = Dra tre brickor och lägg ut en, intill dammen eller intill två brickor. Resten läggs underst. Intill dammen finns vatten, så där växer ett skott direkt.
    .title = 1. Lägg en bricka
companion-explain-channel = Längre ut är det torrt. Där växer inget, och mönster räknas inte. Ta en kanal och led vatten från dammen, mellan brickorna. Du får spara den till senare.
    .title = 2. Ta en kanal
companion-explain-panda = Flytta pandan i rak linje, så långt du vill, men inte över luckor. Den äter ett skott där den stannar. Lägg skottet på ditt spelark.
    .title = 3. Flytta pandan
companion-explain-gardener = Trädgårdsmästaren går likadant. Det växer ett skott där han stannar{ $gardener ->
        [gardener-grows] {""}
       *[gardener-neighbours] {" "}och på grannbrickor av samma färg
    }, om där finns vatten. Bambun blir högst fyra skott hög.
    .title = 4. Odla bambu
companion-explain-card = Dra ett nytt kort ur den hög du vill. Du får ha högst fem på handen, och du får inte slänga några.
    .title = 5. Dra ett kort
companion-explain-weather = { $first_round ->
        [first-round-roll] Du
       *[first-round-no-roll] Från din andra tur gäller en sak till: du
    } börjar turen med att slå tärningen. Vädret ger alltid en fördel. Det och de små symbolerna tar vi när de dyker upp.
    .title = Vädret
companion-explain-end = Den som först har uppfyllt { $count } kort får kejsarkortet, värt två poäng. { $last_round ->
        [round-played-out] Spelrundan spelas klart, så alla får lika många turer.
       *[last-turns] Alla andra får en sista tur.
    } Sedan räknar vi. Nu kör vi!
    .title = Slutet

## During the game

companion-point = Tryck på en bild. Oense om ett drag? Välj ”Får jag…?”
companion-topic =
    .weather-sun = sol
    .weather-rain = regn
    .weather-wind = vind
    .weather-storm = åska
    .weather-clouds = moln
    .weather-choice = välj
    .actions-plot = bricka
    .actions-channel = kanal
    .actions-panda = pandan
    .actions-gardener = trädgårds­mästaren
    .actions-card = kort
    .chips-watershed = vatten­magasin
    .chips-enclosure = inhägnad
    .chips-fertilizer = gödsel
    .water-wet = vatten
    .water-channels = kanaler
    .water-growth = bambu
    .cards-plot = brickkort
    .cards-gardener = trädgårds­mästarkort
    .cards-panda = pandakort
    .end-trigger = kejsaren
companion-disputes = Vad är ni oense om?
    .own = Något annat: bygg själv
companion-example = Exempel
companion-question = Fråga
    .hint = Skriv en fråga …

## The score

companion-tap-cards = Tryck på korten som { $name } har uppfyllt. Kort på handen räknas inte.
companion-all-counted = { $count ->
    [1] Lådan har bara ett ”{ $card }”, och det är räknat
   *[other] Lådan har bara { $count } ”{ $card }”, och de är räknade
} hos { $names }.
companion-no-emperor = Ingen har fått kejsarkortet. Det går till den som först uppfyllde { $count } kort, så tryck på kronan hos den spelaren.
companion-too-few = { $name } har kejsarkortet men färre än { $count } kort. Har ni glömt något?
companion-crown-moved = Det finns bara ett kejsarkort, så det är flyttat hit från { $name }.
companion-new-game = Poängen är nollställda.
    .button = Nytt spel
    .undo = Ångra

## The ready boards.

dispute-panda = Får pandan gå dit?
dispute-gardener = Var växer det, och var inte?
dispute-plot = Får brickan ligga där?
dispute-channel = Får kanalen ligga där?
dispute-chip = Får special­markören ligga där?
dispute-rain = Får det regna där?
dispute-storm = Vart får åskan flytta pandan?
dispute-pattern = Räknas mönstret?
dispute-stalk = Räknas bambun?
