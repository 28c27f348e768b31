# What happens, or fails to. Present tense, so that a sentence also serves as a preview.

## Set-up

goal = Flest poäng vinner. Poäng får du genom att uppfylla dina spelkort.
game-length = Spelet går mot sitt slut när någon har uppfyllt { $count } kort.
setup-cards = Var och en har fått tre kort, ett från varje korthög.
setup-garden = Trädgården börjar med startbrickan. Resten bygger ni tillsammans.
setup-figures = Pandan och trädgårdsmästaren står på startbrickan.
setup-supplies = Vattenkanaler och specialmarkörer väntar i reserven.
setup-bamboo = Bambun ligger kvar i lådan tills den växer, och den tar aldrig slut.
begins = { Who } börjar.

## The turn

rolled = { Who } slår tärningen och får { weather }.
first-round-roll = Tärningen används redan i första spelrundan.
first-round-no-roll = Tärningen används inte i första spelrundan.
first-action = Den första handlingsmarkören läggs på spelarket.
second-action = Det är turens andra handling.
sun-third = Det är den tredje handlingen, tack vare solen.
wind-repeat = Samma handling en gång till går bra, eftersom det blåser.
action-lapsed = Det finns ingen tillåten handling kvar, så turen får sluta i förtid.
ended-turn = { Who } avslutar { own } tur.
next-turn = Nu är det { $reader ->
    [yes] din
   *[no] { others }
} tur.
free-channel = Att lägga ut kanalen kostar ingen handling.
free-chip = Att lägga ut specialmarkören kostar ingen handling.
free-timing = Det som inte kostar en handling får göras när som helst under turen.

## Weather

weather-gives = { $weather ->
    [sun] Solen ger en frivillig tredje handling. Alla tre måste vara olika.
    [rain] Regnet kan få bambun att växa på en valfri bevattnad bricka där stjälken är lägre än fyra.
    [wind] Vinden gör att turens två handlingar får vara likadana.
    [storm] Åskan skrämmer pandan, som får flyttas till vilken annan bricka som helst.
    [clouds] Molnen ger en specialmarkör från reserven.
   *[choice] { Who } får välja vilket väder det blir.
}
clouds-empty = Alla specialmarkörer är tagna, så { who } får välja ett annat väder än moln.
chose-weather = { Who } väljer { weather }.
rained = { Who } låter det regna på { $at }.
stormed = Åskan skrämmer pandan till { $at }. Det kostar ingen handling.
took-chip = { Who } tar en specialmarkör med { chip } och lägger den på { own-neuter } spelark.
skipped = { Who } avstår från { the-weather }.

## Plots

drew-plots = { Who } drar tre brickor från stapeln och ska lägga ut en av dem.
drew-last-plots = Stapeln har bara { $count ->
    [1] en bricka kvar, så { who } drar den.
   *[other] { number } brickor kvar, så { who } drar dem.
}
placed-by-pond = { Who } lägger en { colour } bricka intill startbrickan. Vi kallar den { $at }.
placed-by-plots = { Who } lägger en { colour } bricka intill { $plots }. Vi kallar den { $at }.
chip-with-plot = Specialmarkören med { chip } läggs på direkt, innan något hinner växa.
printed = Brickan har { chip } som tryckt förbättring.
returned-plots = { $count ->
    [1] Brickan som blir över läggs underst i stapeln.
   *[other] De två andra brickorna läggs underst i stapeln, i den ordning de drogs.
}

## Water and growth

wet = { CAPITAL($at) } är bevattnad, eftersom den { $source ->
    [pond] ligger intill startbrickan.
    [channel] har en kanal längs en av sina kanter.
   *[watershed] har ett vattenmagasin.
}
dry = { CAPITAL($at) } är torr: den ligger inte intill startbrickan och har varken kanal eller vattenmagasin.
dry-corner = { CAPITAL($at) } är torr. En kanal som bara nuddar ett av dess hörn ger inget vatten.
took-channel = { Who } tar en vattenkanal från reserven. Den kan läggas ut nu eller sparas.
laid-channel = { Who } lägger en kanal mellan { $a } och { $b }. Vattnet kommer från { $source ->
    [pond] startbrickans hörn.
   *[channel] kanalen intill.
}
watered = Kanalen gör { $at } bevattnad för första gången.
watered-before = { CAPITAL($at) } var redan bevattnad och får inget nytt skott.
grew = { $count ->
    [1] Ett { colour-neuter }
   *[other] Två { colour-plural }
} bambuskott växer på { $at }. Stjälken har nu { sections }.
fertilized = Det blir två skott i stället för ett, eftersom brickan har gödsel.
fertilizer-capped = Gödsel ger två skott, men här får bara ett plats: stjälken blir högst fyra skott hög.
too-dry = Inget växer på { $at }, eftersom den inte är bevattnad.
too-tall = Inget växer på { $at }, eftersom stjälken redan är fyra skott hög.
pond-barren = På startbrickan växer ingen bambu.

## Panda and gardener

walked = { Who } flyttar { figure } rakt från { $start } till { $stop }.
shared-tile = Pandan och trädgårdsmästaren får stå på samma bricka.
crossed-pond = { Figure } går tvärs över startbrickan, och det är tillåtet.
ate = Pandan äter ett { colour-neuter } bambuskott på { $at }. Det hamnar på { $you ->
    [yes] ditt
   *[no] { names }
} spelark.
nothing-to-eat = Pandan får inget att äta, eftersom det inte finns någon bambu på { $at }.
enclosed = Pandan äter inte, eftersom bambun på { $at } är inhägnad.
tended = Trädgårdsmästaren sköter om { $at }.
tended-neighbours = Trädgårdsmästaren sköter om { $at } och dessutom { $plots }, som ligger intill och har samma färg.

## Improvements

laid-chip = { Who } lägger en specialmarkör med { chip } på { $at }.
improves = { $chip ->
    [watershed] Vattenmagasinet håller { $at } bevattnad.
    [enclosure] Inhägnaden hindrar pandan från att äta på { $at }.
   *[fertilizer] Gödseln gör att bambun på { $at } växer två skott åt gången.
}

## Cards

drew-card = { Who } drar ett { deck }.
got-card = Du får ”{ $card }”, som är värt { $points } poäng. Bara du ser det.
claimed = { Who } uppfyller kortet ”{ $card }” och får { $points } poäng.
paid = { CAPITAL($sections) } bambuskott lämnas tillbaka från spelarket.
pattern-shown = Mönstret bildas av { $plots }, som alla är bevattnade.
stalks-shown = Bambun på { $plots } har rätt färg och höjd.
garden-kept = Inget tas bort från trädgården, och poängen är säkra vad som än händer sedan.
now-met = Målet på ditt kort ”{ $card }” är nått. Du kan uppfylla det nu!
now-met-waiting = Målet på ditt kort ”{ $card }” är nått. Om ingen hinner ändra på det kan du uppfylla kortet när det blir din tur.
now-met-too-late = Målet på ditt kort ”{ $card }” är nått, men spelet tar slut innan det blir din tur.
met-when-drawn = Målet på ”{ $card }” är redan nått, så du kan uppfylla kortet direkt!
no-longer-met = Målet på ditt kort ”{ $card }” är inte längre nått.

## What a card still lacks

goal-met = Målet är nått!
lacks-sections = Det saknas { $sections } skott på ditt spelark.
lacks-pattern = Lägg { $missing } så som kortet visar.
lacks-plots = Bygg vidare på { $plots }: det saknas { $missing } i mönstret.
lacks-plots-and-water = Bygg vidare på { $plots }: det saknas { $missing }. Dessutom behöver { $dry } vatten.
lacks-water = Mönstret finns, men det saknas vatten till { $dry }.
lacks-mirrored = { $image } bildar spegelbilden, och den räknas inte. { $why }
lacks-room = Mönstret går inte att göra klart med { $blocked } tillsammans, för där är en annan bricka i vägen. { $why }
lacks-stalk-plot = Det behövs en { colour } stjälk med fyra skott på en bricka { with-chip }.
lacks-height = Det saknas { $count ->
    [1] ett
   *[other] { number }
} skott på { $at }, där stjälken ska bli fyra skott hög.
lacks-height-and-water = { CAPITAL($at) } behöver vatten och { $count ->
    [1] ett
   *[other] { number }
} skott.
lacks-grove = Det saknas { $count ->
    [1] en { colour } stjälk
   *[other] { number } { colour-plural } stjälkar
} med exakt tre skott.
lacks-grove-near = { lacks-grove } Bambun på { $short } är för låg.
lacks-grove-tall = { lacks-grove } Bambun på { $tall } är för hög.
lacks-grove-uneven = { lacks-grove } Bambun är för låg på { $short } och för hög på { $tall }.

## The end

triggered-end = { Who } har uppfyllt { $count } kort, och då går spelet mot sitt slut.
emperor = { Who } hinner först till kejsarkortet, som ger { $points } bonuspoäng.
emperor-taken = Det blir inga bonuspoäng, eftersom { $other } hann först till kejsarkortet.
plays-on = { Who } spelar klart { own } tur och får uppfylla fler kort.
last-turn-is = Spelet slutar efter { $reader ->
    [yes] din
   *[no] { others }
} tur.
last-turn-played = Den sista turen är spelad, och spelet är slut.
stalemate-near = Ingen har uppfyllt något kort på länge. Fortsätter det så slutar spelet efter { $count ->
    [1] nästa tur.
   *[other] { $count } turer till.
}
stalemate = Ingen har uppfyllt något kort på 20 spelrundor, så spelet är slut.
won = { $seats } vinner med flest poäng: { $points }.
won-tiebreak = Det står lika på { $points } poäng, så pandakorten avgör. { $seats } har { $count } poäng på sina och vinner.
won-shared = { $seats } delar segern med { $points } poäng var, eftersom det står lika också på pandakorten.
