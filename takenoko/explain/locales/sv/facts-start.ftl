# Answers: set-up. The first sentence states the fact, however the question was turned.

fact-setup = Lägg startbrickan i mitten med båda figurerna på, blanda brickorna till en stapel och korten till tre högar, och ge var och en ett spelark, två handlingsmarkörer och ett kort ur varje hög.
    .question = Hur dukar vi upp spelet?
fact-start-tile = Från början ligger bara startbrickan med dammen ute, mitt på bordet, och alla andra brickor ligger blandade i en stapel med baksidan upp.
    .question = Vilka brickor ligger ute från början?
fact-pond = Startbrickan med dammen ger vatten till brickorna runt om och till kanalerna, men har själv ingen färg och får aldrig bambu eller specialmarkörer.
    .question = Vad gör dammen?
fact-start-supplies = Var och en börjar med ett spelark, två handlingsmarkörer och tre kort, men utan bambu, kanaler och specialmarkörer, som väntar i reserven.
    .question = Vad har man från början?
fact-sheet = På spelarket markerar du dina handlingar och har din uppätna bambu och dina sparade kanaler och specialmarkörer, synligt för alla.
    .question = Vad är spelarket till för?
fact-start-cards = Var och en börjar med tre slumpade kort, ett ur varje hög: ett brickkort, ett trädgårdsmästarkort och ett pandakort.
    .question = Hur många kort får man från början?
fact-card-kinds = Det finns tre sorters kort i var sin blandad hög: brickkort (ett mönster av brickor), trädgårdsmästarkort (bambu av viss höjd) och pandakort (uppäten bambu).
    .question = Vilka sorters kort finns det?
fact-start-figures = Både pandan och trädgårdsmästaren börjar på startbrickan (dammen).
    .question = Var står figurerna från början?
fact-shared-figures = Pandan och trädgårdsmästaren tillhör ingen: alla får flytta dem på sin tur, även om någon annan just har gjort det.
    .question = Vems är pandan?
fact-first-player = Den längsta spelaren börjar, och sedan går turen medsols, i samma ordning hela spelet.
    .question = Vem börjar?
fact-round = En spelrunda är en tur för varje spelare, och antalet spelrundor är inte bestämt: ni spelar tills någon har uppfyllt { fact-target }.
    .question = Vad är en spelrunda?
fact-secret = Korten på handen är hemliga: du får se dina egna men inte de andras, och visar ett kort först när du uppfyller det.
    .question = Får de andra se mina kort?
fact-peek = Korthögarna och stapeln ligger med baksidan upp, så du får inte titta i dem eller leta, bara dra uppifrån.
    .question = Får man titta i högarna?
