# Each rule in general: its title, its text and, where the boxed game differs, how.

from-text = ur regeltexten
from-published = ur originalspelet
from-house = vår tolkning

rules-svenska = Den korta regeltexten
    .in-play = Ni spelar med den korta regeltexten.
rules-original = Reglerna i lådan
    .in-play = Ni spelar med reglerna i lådan.

## Set-up

rule-setup-garden = Startbrickan
    .text = Startbrickan med dammen läggs mitt på bordet. De andra trädgårdsbrickorna blandas till en stapel med baksidan upp.
rule-setup-supplies = Spelark och reserv
    .text = Varje spelare har ett spelark och två handlingsmarkörer. Vattenkanaler, specialmarkörer och tärning ligger bredvid startbrickan, och bambun ligger färgsorterad i lådan.
rule-setup-cards = Tre korthögar
    .text = Spelkorten delas i tre högar: brickkort, trädgårdsmästarkort och pandakort. Alla börjar med ett kort av varje sort.
rule-setup-figures = Figurernas start
    .text = Pandan och trädgårdsmästaren börjar på startbrickan. De tillhör ingen, så alla får flytta dem.
rule-secret-hands = Hemliga kort
    .text = Korthögarna är blandade, och korten du har på handen visar du inte för någon.
rule-turn-order = Turordning
    .text = Ni kan vara två till fyra spelare. Vid ett riktigt bord börjar den längsta spelaren, och sedan går turen medsols.

## The turn

rule-roll-first = Tärningen
    .text = Turen börjar med ett tärningsslag. Vädret ger en av fem fördelar, som gäller just den turen.
rule-first-round-roll = Väder redan i första spelrundan
    .text = Tärningen slås varje tur, också i första spelrundan.
    .contrast = Med reglerna i lådan används inte tärningen i första spelrundan.
rule-first-round-no-roll = Inget väder i första spelrundan
    .text = I första spelrundan finns inget väder. Alla går direkt till sina två handlingar.
rule-two-actions = Två handlingar
    .text = På en vanlig tur gör du två av fem handlingar: dra brickor, ta en kanal, flytta pandan, flytta trädgårdsmästaren eller dra ett kort.
rule-different-actions = Olika handlingar
    .text = Turens handlingar måste vara olika, utom när det blåser.
rule-action-markers = Handlingsmarkörer
    .text = För varje handling lägger du en handlingsmarkör på spelarket, så att alla ser vad du har gjort. Solens tredje handling får ingen markör.
rule-finish-action = En sak i taget
    .text = En handling görs färdig innan du väljer nästa.
rule-action-lapses = Ingen handling möjlig
    .text = Turens två handlingar måste göras. Bara om det inte finns någon tillåten handling kvar får du sluta tidigare. Det som är gratis behöver du aldrig göra.
rule-end-turn = Avsluta turen
    .text = Du säger själv till när turen är slut, så att du hinner uppfylla kort efter sista handlingen.
rule-claim-any-time = Uppfylla kort
    .text = Är målet på ett av dina kort nått får du visa kortet och ta poängen. Det kallas att uppfylla kortet. Du får uppfylla flera, när som helst på din egen tur, och det kostar ingen handling.
rule-free-channel = Sparad kanal
    .text = En kanal som du har på spelarket lägger du ut utan att det kostar en handling.
rule-free-chip = Sparad specialmarkör
    .text = En specialmarkör som du har på spelarket lägger du ut utan att det kostar en handling.
rule-free-timing = Gratis under turen
    .text = Du får uppfylla kort och lägga ut sparade kanaler och specialmarkörer så många gånger du vill under hela din tur, även före tärningen. Inget av det kostar en handling.

## Weather

rule-sun = Sol
    .text = När solen skiner får du göra en tredje handling om du vill. Alla tre måste vara olika.
rule-wind = Vind
    .text = När det blåser får du göra samma handling två gånger, om du vill.
rule-rain = Regn
    .text = När det regnar får du låta bambun växa på en bevattnad bricka där stjälken är lägre än fyra.
rule-storm = Åska
    .text = När det åskar får du ställa pandan på vilken annan bricka som helst, även på startbrickan. Den äter som vanligt, och det kostar ingen handling.
rule-clouds = Moln
    .text = När det är molnigt får du ta en specialmarkör från reserven: vattenmagasin, inhägnad eller gödsel. Lägg ut den direkt, eller spara den på spelarket.
rule-clouds-empty = Moln utan specialmarkörer
    .text = När alla nio specialmarkörer är tagna och tärningen visar moln väljer du ett annat väder i stället.
rule-weather-choice = Valfritt väder
    .text = Visar tärningen sin sjätte sida, frågetecknet, får du välja väder. Moln går att välja så länge någon specialmarkör finns kvar.
rule-weather-first = Vädret först
    .text = Regn, åska och moln använder du före din första handling, eller inte alls.

## Plots

rule-draw-plots = Dra brickor
    .text = Dra tre brickor och lägg ut en av dem. De två andra läggs underst i stapeln.
rule-return-order = Tillbaka i stapeln
    .text = Brickorna som blir över läggs underst i stapeln, i den ordning du drog dem.
rule-short-stack = När stapeln tar slut
    .text = Finns det färre än tre brickor drar du dem som finns. Är stapeln tom går handlingen inte att välja.
rule-plot-placement = Var en bricka får ligga
    .text = En ny bricka måste gränsa till startbrickan eller till minst två brickor som redan ligger ute.
rule-placed-growth = Ny bricka med vatten
    .text = På en bricka som är bevattnad när den läggs ut börjar bambun växa direkt.
rule-chip-with-plot = Specialmarkör på ny bricka
    .text = När du lägger ut en ny bricka får du samtidigt lägga en sparad specialmarkör på den, innan det första skottet växer. Brickan får inte ha en tryckt förbättring.

## Water and growth

rule-irrigation = Bevattning
    .text = En bricka är bevattnad om den ligger intill startbrickan, har en kanal längs en kant eller har ett vattenmagasin. Vatten sprids inte från bricka till bricka.
rule-channel-corner = Hörn räcker inte
    .text = En kanal vattnar bara de två brickor som den ligger mellan. En bricka som bara nuddar kanalen med ett hörn får inget vatten.
rule-take-channel = Ta en kanal
    .text = Ta en vattenkanal från reserven. Lägg ut den direkt, eller spara den på spelarket till senare.
rule-channel-supply = Tjugo kanaler
    .text = Det finns 20 vattenkanaler. När reserven är tom går handlingen inte att välja.
rule-channel-irrigates = Kanaler vattnar
    .text = En kanal som hänger ihop med startbrickan bevattnar brickorna på båda sidor om sig.
rule-channel-between-plots = Kanalens plats
    .text = En kanal läggs på en ledig kant mellan två utlagda brickor, aldrig längs startbrickan. Där ligger den kvar resten av spelet.
rule-channel-network = Kanaler hänger ihop
    .text = En kanal måste börja i ett av startbrickans hörn eller där en annan kanal slutar.
rule-watershed-no-network = Vattenmagasin ger inget kanalvatten
    .text = Kanaler kan inte börja vid ett vattenmagasin. Allt kanalvatten kommer från startbrickan.
rule-first-water = Första vattnet
    .text = När en bricka blir bevattnad för första gången växer bambun där en gång. Mer vatten ger inga fler skott.
rule-growth = Bambun växer
    .text = När bambun växer får brickan ett nytt skott i sin egen färg, eller två om den har gödsel.
rule-growth-needs-water = Inget växer utan vatten
    .text = Bambu växer bara på bevattnade brickor.
rule-max-height = Högst fyra
    .text = En bambustjälk blir aldrig högre än fyra skott.
rule-bamboo-unlimited = Bambun räcker
    .text = Bambuskotten tar aldrig slut. Är lådan tom använder ni något annat i stället.

## Panda and gardener

rule-straight-line = Rak linje
    .text = Pandan och trädgårdsmästaren går ett eller flera steg i rak linje, utan att svänga. Att stå kvar är inget drag.
rule-no-gaps = Bara på brickor
    .text = Figurerna går bara över utlagda brickor. De kan inte hoppa över en lucka eller lämna trädgården.
rule-free-passage = Fri väg
    .text = En figur får gå över startbrickan eller stanna på den. Figurerna får gå förbi varandra och stå på samma bricka.
rule-panda-eats = Pandan äter
    .text = Pandan äter alltid ett bambuskott på brickan som den flyttas till, om det finns något och brickan inte är inhägnad. Står den kvar äter den inte. Spelaren som flyttade pandan lägger skottet på sitt spelark.
rule-gardener-grows = Trädgårdsmästaren odlar
    .text = Bambun växer på brickan där trädgårdsmästaren stannar, om den är bevattnad och stjälken är lägre än fyra.
    .contrast = Med reglerna i lådan växer det också på bevattnade grannar av samma färg.
rule-gardener-neighbours = Trädgårdsmästaren odlar också intill
    .text = Bambun växer där trädgårdsmästaren stannar och på varje granne av samma färg, men bara på bevattnade brickor där stjälken är lägre än fyra. Det växer på grannarna även när inget växer på hans egen bricka. Grannarnas grannar räknas inte.
rule-pond-barren = Ingen bambu på startbrickan
    .text = På startbrickan växer ingenting. Stannar trädgårdsmästaren där odlar han inte heller på brickorna runt om.

## Improvements

rule-printed-improvement = Tryckta förbättringar
    .text = En förbättring är ett vattenmagasin, en inhägnad eller gödsel. Vissa brickor har en tryckt från början, och den fungerar precis som en specialmarkör.
rule-chip-placement = Lägga specialmarkör
    .text = En specialmarkör läggs på en bricka som varken har bambu eller någon förbättring. Där ligger den kvar resten av spelet.
rule-chip-supply = Tre av varje
    .text = Det finns tre specialmarkörer av varje slag.
rule-enclosure = Inhägnad
    .text = Pandan får gå över och stanna på en inhägnad bricka, men äter aldrig där, inte ens när det åskar.
rule-fertilizer = Gödsel
    .text = På en gödslad bricka växer bambun två skott varje gång, men aldrig högre än fyra.
rule-watershed = Vattenmagasin
    .text = Ett vattenmagasin bevattnar sin egen bricka, var den än ligger.
rule-watershed-growth = Vattenmagasin på torr bricka
    .text = Läggs ett vattenmagasin på en torr bricka får den sitt första vatten, och då växer det första skottet.

## Cards

rule-draw-card = Dra ett kort
    .text = Välj en av de tre korthögarna och ta det översta kortet.
rule-hand-limit = Högst fem kort
    .text = Med fem kort på handen får du inte dra fler. Kort får aldrig kastas, och inte bytas mellan spelare.
rule-empty-deck = Tom korthög
    .text = Från en tom korthög går det inte att dra, och den fylls inte på igen.
rule-panda-card = Pandakort
    .text = Ett pandakort kräver att du har de uppätna bambuskott som kortet visar på ditt spelark.
rule-panda-card-payment = Skotten lämnas tillbaka
    .text = När du uppfyller ett pandakort lämnar du tillbaka skotten. Varje skott räcker alltså bara till ett kort.
rule-gardener-card = Trädgårdsmästarkort
    .text = Ett trädgårdsmästarkort kräver bambu av en viss färg och höjd i trädgården. Vem som odlade den spelar ingen roll.
rule-stalk-card = Kort med en stjälk
    .text = Kortet kräver en stjälk med fyra skott, på en bricka med just den förbättring som kortet visar. Om kortet inte visar någon förbättring får brickan inte ha någon.
rule-grove-card = Kort med flera stjälkar
    .text = Kortet kräver så många stjälkar som det visar, och var och en ska ha exakt tre skott. De får stå var som helst, med eller utan förbättringar.
rule-plot-card = Brickkort
    .text = Ett brickkort kräver att brickor i rätt färger ligger i kortets mönster. Vem som lade dem spelar ingen roll.
rule-pattern-irrigated = Mönster behöver vatten
    .text = Ett mönster räknas först när alla brickor i det är bevattnade.
rule-pattern-turning = Vrida men inte spegla
    .text = Mönstret får vridas åt vilket håll som helst, men inte spegelvändas. Det spelar bara roll för de tvåfärgade romberna.
rule-claim-keeps-garden = Poängen står kvar
    .text = Det är frivilligt att uppfylla ett kort. Trädgården ändras inte av det. Ett kort som du har uppfyllt behåller du, även om trädgården ändras senare.
rule-met-when-drawn = Målet är redan nått
    .text = Drar du ett kort vars mål redan är nått får du uppfylla det direkt.

## The end

rule-seventh-card = Det sjunde kortet
    .text = Spelet går mot sitt slut när någon uppfyller sitt sjunde kort, hur många spelare ni än är.
    .contrast = Med reglerna i lådan krävs 9 kort för två spelare, 8 för tre och 7 för fyra.
rule-last-card = Sista kortet
    .text = Spelet går mot sitt slut när någon har uppfyllt tillräckligt många kort: 9 om ni är två spelare, 8 om ni är tre och 7 om ni är fyra.
rule-emperor-bonus = Kejsarkortet
    .text = Den som först uppfyller det antal kort som avslutar spelet får kejsarkortet, som ger 2 bonuspoäng. Det finns bara ett.
rule-emperor-plays-on = Turen spelas klart
    .text = Den som får kejsarkortet gör färdigt sin tur och får uppfylla fler kort under den.
rule-round-played-out = Spelrundan spelas klart
    .text = Spelrundan fortsätter till och med den sista spelaren, så att alla har fått lika många turer.
    .contrast = Med reglerna i lådan får alla andra spelare en tur till.
rule-last-turns = En sista tur
    .text = När någon har fått kejsarkortet får alla andra spelare en tur till.
rule-most-points = Flest poäng vinner
    .text = Lägg ihop poängen på dina uppfyllda kort, och bonuspoängen om du har kejsarkortet. Kort på handen ger ingenting.
rule-tiebreak = Vid lika poäng
    .text = Står det lika vinner den som har flest poäng på uppfyllda pandakort. Är också det lika delas segern.
rule-stalemate = När spelet kör fast
    .text = Om ingen har kejsarkortet och inget kort har uppfyllts på 20 spelrundor slutar spelet, och poängen räknas.
