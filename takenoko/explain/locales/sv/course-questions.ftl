# Putting a question, the answers on offer, and the verdict.

## How things stand

course-now-round = Det är { $round ->
    [1] första spelrundan.
   *[other] spelrunda { $round }.
}
course-now-seats = Turordningen är { $names }, och du är { $name }.
course-now-emperor = { $name } har kejsarkortet.
course-now-idle = Ingen har uppfyllt något kort på { $count } spelrundor.
course-now-unrolled = Du har inte slagit tärningen.
course-now-weather = Tärningen visar { weather }.
course-now-drawn = Du har dragit { $plots }.
course-now-actions = Den här turen har du { $done }.
course-now-stack = { $count ->
    [0] Stapeln med brickor är tom.
    [1] Stapeln har en bricka kvar.
   *[other] Stapeln har { number } brickor kvar.
}
course-now-channels = Reserven har { $count ->
    [0] ingen
   *[other] en
} kanal kvar.
course-now-deck = Högen med { deck } är tom.
course-now-chip-gone = Reserven har ingen specialmarkör med { chip } kvar.
course-now-no-chips = Reserven har inga specialmarkörer kvar.
course-now-standing = { $name } har { $points } poäng, varav { $pandas } från pandakort.
course-now-claimed = Du har uppfyllt { $count } kort och har { $points } poäng.
course-action-done = { $action ->
    [plot] dragit brickor
    [channel] tagit en kanal
    [panda] flyttat pandan
    [gardener] flyttat trädgårdsmästaren
   *[card] dragit ett kort
}{ $count ->
    [1] {""}
   *[other] {" "}två gånger
}

## Questions

course-ask-allowed = Du vill { $move }. Får du det?
course-ask-next-player = Nästa spelare vill { $move }. Är det tillåtet?
course-ask-plan = Du ska { $moves }.
course-ask-grows = Markera varje bricka som då får ny bambu.
    .judged = Vilka brickor får då ny bambu?
course-ask-wet = Markera alla brickor som är bevattnade.
    .judged = Vilka brickor är bevattnade?
course-ask-reach = Markera alla brickor { $verb ->
    [panda] som pandan kan gå till med ett drag.
    [gardener] som trädgårdsmästaren kan gå till med ett drag.
    [rain] där regnet kan få bambun att växa.
    [storm] som åskan kan skrämma pandan till. Brickan den står på räknas inte.
   *[chip] där du får lägga din specialmarkör.
}
    .judged = { $verb ->
        [panda] Vart kan pandan gå med ett drag?
        [gardener] Vart kan trädgårdsmästaren gå med ett drag?
        [rain] Var kan regnet få bambun att växa?
        [storm] Till vilka andra brickor kan åskan skrämma pandan?
       *[chip] Var får du lägga din specialmarkör?
    }
course-ask-eats = Vad hamnar på ditt spelark?
course-ask-height = Hur hög är stjälken på { $at } efteråt?
course-ask-sheet = Hur många bambuskott har du på spelarket efteråt?
course-ask-actions = Hur många handlingar har du kvar sedan?
course-ask-next = Vem står på tur sedan?
course-ask-score = Hur många poäng har du sedan?
course-ask-winner = Då är spelet slut. Vem vinner?
course-ask-claim = { $asked } Någon svarar: ”{ CAPITAL($claim) }.” Stämmer det?
course-the-new-plot = den nya brickan

course-fact-garden = Hur ser trädgården ut när ett nytt spel börjar?
    .right = Bara startbrickan ligger ute, och båda figurerna står på den.
    .wrong1 = Startbrickan har sex brickor runt sig, och figurerna står bredvid.
    .wrong2 = Varje spelare har en egen startbricka och en egen figur.
course-fact-deal = Vilka kort har du när spelet börjar?
    .right = Ett från varje korthög, och ingen annan får se dem.
    .wrong1 = Ett från varje korthög, öppet på bordet.
    .wrong2 = Tre hemliga kort från vilka högar jag vill.
course-fact-supplies = Vad har du framför dig när spelet börjar, förutom korten?
    .right = Ett spelark och två handlingsmarkörer. All bambu ligger i lådan.
    .wrong1 = Ett spelark och ett bambuskott av varje färg.
    .wrong2 = Ett spelark, två vattenkanaler och en specialmarkör.
course-fact-leftovers = Du har dragit tre brickor och lagt ut en. Vad gör du med de andra två?
    .right = Lägger dem underst i stapeln, i den ordning jag drog dem.
    .wrong1 = Sparar dem på spelarket till nästa tur.
    .wrong2 = Lägger dem överst i stapeln, så att nästa spelare drar dem.

## Answers

course-yes = Ja, det är tillåtet.
course-no = Nej, det är inte tillåtet.
course-claim-yes = Ja, det stämmer.
    .verdict = Det stämmer. Rätt svar: { $answer }.
course-claim-no = Nej, det stämmer inte.
    .verdict = Det stämmer inte. Rätt svar: { $answer }.
course-meal = Ett { colour-neuter } skott
course-no-meal = Ingenting
course-game-over = Ingen, spelet är slut
course-shared-win = Segern delas
course-no-tile = ingen av brickorna
course-count-height = { $count } skott
course-count-sheet = { course-count-height }
course-count-actions = { $count ->
    [0] ingen handling
    [1] en handling
   *[other] { $count } handlingar
}
course-count-score = { $count } poäng

# A real rule as a reason to refuse.
course-no-claim-any-time = Nej, kortet måste finnas på min egen hand.
course-no-roll-first = Nej, tärningen slås en gång, före handlingarna.
course-no-two-actions = Nej, en vanlig tur har två handlingar.
course-no-different-actions = Nej, handlingarna måste vara olika.
course-no-hand-limit = Nej, man får ha högst fem kort på handen.
course-no-empty-deck = Nej, den korthögen är slut.
course-no-straight-line = Nej, figuren måste gå i rak linje, minst ett steg.
course-no-no-gaps = Nej, figuren kan bara gå där det ligger brickor.
course-no-panda-card = Nej, skotten på mitt spelark räcker inte.
course-no-plot-placement = Nej, platsen måste vara ledig och gränsa till startbrickan eller två brickor.
course-no-draw-plots = Nej, brickan måste vara en av dem jag drog.
course-no-finish-action = Nej, förra handlingen är inte färdig.
course-no-short-stack = Nej, det finns inget att dra.
course-no-plot-card = Nej, brickorna bildar inte kortets mönster.
course-no-pattern-irrigated = Nej, alla brickor i mönstret måste ha vatten.
course-no-pattern-turning = Nej, mönstret är spegelvänt.
course-no-gardener-card = Nej, stjälken är inte tillräckligt hög.
course-no-stalk-card = Nej, ingen bricka stämmer med kortets bild.
course-no-grove-card = Nej, för få stjälkar har exakt tre skott.
course-no-channel-between-plots = Nej, kanalen måste ligga på en ledig kant mellan två trädgårdsbrickor.
course-no-channel-network = Nej, kanalen hänger inte ihop med startbrickan.
course-no-free-channel = Nej, jag har ingen kanal på spelarket.
course-no-channel-supply = Nej, kanalerna är slut.
course-no-growth-needs-water = Nej, brickan är inte bevattnad.
course-no-max-height = Nej, stjälken är redan så hög den kan bli.
course-no-pond-barren = Nej, på startbrickan växer ingenting.
course-no-rain = Nej, det går bara när det regnar, och bara på en bricka.
course-no-sun = Nej, solen ger bara en extra handling, och alla tre måste vara olika.
course-no-storm = Nej, det går bara när det åskar.
course-no-weather-first = Nej, vädret används före handlingarna eller inte alls.
course-no-clouds = Nej, specialmarkörer får man bara vid moln.
course-no-weather-choice = Nej, tärningen bestämmer vädret den här gången.
course-no-watershed-no-network = Nej, en kanal kan inte få sitt vatten från ett vattenmagasin.
course-no-chip-placement = Nej, det krävs en trädgårdsbricka utan bambu och utan förbättring.
course-no-free-chip = Nej, jag har ingen sådan specialmarkör på spelarket.
course-no-chip-supply = Nej, specialmarkörerna av det slaget är slut.
course-no-clouds-empty = Nej, moln går inte att välja när specialmarkörerna är slut.
course-no-round-played-out = Nej, sista spelrundan är färdigspelad.
course-no-stalemate = Nej, spelet tog slut eftersom det körde fast.
course-no-first-round-no-roll = Nej, i första spelrundan används inte tärningen.
course-no-last-turns = Nej, alla har haft sin sista tur.

# Rules that people believe in, although they do not exist.
course-no-one-step = Nej, figuren får bara gå ett steg.
course-no-pond-blocks = Nej, figuren får inte gå ut på startbrickan.
course-no-occupied = Nej, den andra figuren står i vägen.
course-no-claim-costs = Nej, jag måste använda en handling till det.
course-no-claim-after-roll = Nej, kort uppfylls först efter tärningsslaget.
course-no-wait-a-turn = Nej, ett nytt kort måste vänta till nästa tur.
course-no-one-card = Nej, man får bara uppfylla ett kort per tur.
course-no-hand-of-three = Nej, man får ha högst tre kort på handen.
course-no-fixed-order = Nej, handlingarna måste göras i en viss ordning.
course-no-early-die = Nej, vädret börjar först när det finns bambu.
course-no-late-die = Nej, bara den som börjar slår tärningen.
course-no-same-colour = Nej, brickan måste gränsa till en av samma färg.
course-no-pond-only = Nej, brickan måste gränsa till startbrickan.
course-no-always-two = Nej, brickan måste alltid gränsa till två andra.
course-no-need-three = Nej, det måste finnas minst tre brickor.
course-no-exact-angle = Nej, mönstret måste ligga åt samma håll som på kortet.
course-no-pattern-bamboo = Nej, det måste stå bambu på alla brickorna.
course-no-gardener-there = Nej, trädgårdsmästaren måste stå vid bambun.
course-no-grove-together = Nej, stjälkarna måste stå intill varandra.
course-no-dry-only = Nej, en kanal måste ge vatten åt en torr bricka.
course-no-own-channel = Nej, man får bara bygga vidare på egna kanaler.
course-no-laying-costs = Nej, att lägga ut en kanal kräver en handling.
course-no-one-channel = Nej, man får bara ha en kanal på spelarket.
course-no-must-third = Nej, i sol måste man göra tre handlingar.
course-no-rain-needs-bamboo = Nej, regn hjälper bara där det redan står bambu.
course-no-storm-straight = Nej, pandan måste gå i rak linje även i åska.
course-no-weather-costs = Nej, jag måste offra en handling för vädret.
course-no-chip-needs-water = Nej, brickan måste vara bevattnad.
course-no-chip-costs = Nej, att lägga ut en specialmarkör kräver en handling.
course-no-chip-later = Nej, brickan måste ligga ute innan den får en specialmarkör.
course-no-one-chip = Nej, man får bara ta en specialmarkör per spel.
course-no-own-bamboo = Nej, kortet gäller bara bambu som jag har odlat själv.
course-no-ends-at-once = Nej, min tur tog slut när jag fick kejsarkortet.
course-no-emperor-ends = Nej, bara den som har kejsarkortet får spela vidare.
course-no-ten-rounds = Nej, spelet slutar efter tio spelrundor utan poäng.
course-no-clouds-wasted = Nej, utan specialmarkörer blir det inget väder alls.

## Verdicts

course-right = Rätt!
course-wrong = Inte riktigt
course-the-answer = { CAPITAL($answer) }.
course-the-right-answer = Rätt svar: { $answer }.
course-myth = Någon sådan regel finns inte.
course-not-broken = Regeln du valde finns, men det här draget bryter inte mot den.
course-other-rules = Regeln du valde hör inte till de regler som ni spelar med.
course-reachable = { $verb ->
    [panda] Pandan når { $at } i rak linje, utan luckor.
    [gardener] Trädgårdsmästaren når { $at } i rak linje, utan luckor.
    [rain] { CAPITAL($at) } är bevattnad och har plats för mer bambu.
    [storm] Åskan kan skrämma pandan till { $at }.
   *[chip] { CAPITAL($at) } har varken bambu eller förbättring.
}
course-untouched = Inget växer på { $at }. { $why ->
    [gardener] Trädgårdsmästaren odlar bara där han stannar.
    [colour] Brickan är { colour }, och trädgårdsmästaren odlar bara på grannar av samma färg som { $stop }.
    [far] Brickan ligger inte intill { $stop }, där trädgårdsmästaren stannar.
    [pond] Trädgårdsmästaren odlar ingenstans när han stannar på startbrickan.
    [lay] Den nya kanalen ligger inte längs någon av dess kanter.
    [place] Bara den nya brickan kan få ett skott.
    [rain] Regnet faller bara på { $stop }.
    [chip] Specialmarkören påverkar bara sin egen bricka.
    [no-water] Det ger inget skott att lägga dit { chip }.
   *[other] Sådana drag får inte bambu att växa.
}
course-likewise = { $why } Detsamma gäller { $tiles }.
course-disputed = Källorna är oense om det här, så båda svaren räknas som rätt.
course-sum = Dina uppfyllda kort ger { $terms }{ $bonus ->
    [0] {""}
   *[other] {" "}och kejsarkortet { $bonus }
}, alltså { $total } poäng. Kort på handen räknas inte.

## Hints, solutions and examples

course-hint-restart = Härifrån går det inte att nå målet. Välj ”Börja om”.
course-hint-none = Härifrån finns det för många vägar för att ge en ledtråd. Välj ”Börja om”, så får du en.
course-hint-kind = { $verb ->
    [weather] Välj det väder som ger dig det du saknar.
    [rain] Använd regnet nu.
    [storm] Använd åskan nu.
    [take] Ta en specialmarkör nu.
    [place] Lägg ut en av brickorna du drog.
    [panda] Flytta pandan nu.
    [gardener] Flytta trädgårdsmästaren nu.
    [card] Dra ett kort nu.
    [lay] Lägg ut en kanal nu.
    [chip] Lägg ut din specialmarkör nu.
   *[claim] Ett av dina kort går att uppfylla nu.
}
course-hint-move = Nästa drag är att { $move }.
course-hint-moves = Börja med att { $moves }.
course-solution-start = Så här går det till, på { $count } drag.
course-solution-move = Drag { $number } är att { $move }.
course-example-plan = Du vill { $moves }.
course-example-next-player = Nästa spelare vill { $moves }.
course-example-refused = Det är inte tillåtet.
course-example-played = Så här blir det.
course-example-look = Så här ligger det till.

## A teacher's own exercise

error-course-bad-exercise = Övningen går inte att läsa: { $why }
error-course-illegal = Draget ”{ $text }” går inte att göra i övningen. { $why }
error-course-unsolvable = Målet går inte att nå under den här turen.
error-course-solved = Målet är redan nått från början.
error-course-too-open = Det finns för många möjliga drag att söka igenom. Begränsa dem med ”controls”.
error-course-nothing-asked = Ange ett mål (goal), eller drag (moves) att fråga om.
error-course-no-winner = Spelet är inte slut efter dragen, så det finns ingen vinnare att fråga om.
error-course-turn-over = Turen är slut efter dragen, så det finns inga handlingar att fråga om.
error-course-no-plot = Ange med ”about” vilken brickas höjd frågan gäller.
