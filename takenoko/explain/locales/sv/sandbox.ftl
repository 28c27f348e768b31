# The sandbox.

do-sandbox-build = Bygg
    .dispute = Ändra
do-sandbox-try = Prova drag
do-sandbox-cards = Prova kort
do-sandbox-copy = Kopiera
do-sandbox-undo = Ångra
do-sandbox-redo = Gör om
do-sandbox-rewind = Före dragen
do-sandbox-clear = Töm
    .dispute = Börja om

## What to do next

sandbox-prompt-plot = Klicka för att lägga en { $piece }.
sandbox-prompt-bamboo = Klicka på brickor som ska ha { $piece }.
sandbox-prompt-chip = Klicka på en bricka för att lägga dit eller ta bort en { $piece }.
sandbox-prompt-channel = Klicka på en kant för att lägga eller ta bort en kanal. Börja vid startbrickan.
sandbox-prompt-panda = Klicka där pandan ska stå.
sandbox-prompt-gardener = Klicka där trädgårdsmästaren ska stå.
sandbox-prompt-erase = Klicka på den bricka du vill ta bort.
sandbox-prompt-try = Klicka på en figur, en kant eller en tom plats, eller välj ett drag.
sandbox-prompt-try-lay = Klicka på kanten där kanalen ska ligga, även om den inte lyser.
sandbox-prompt-try-chip = Välj specialmarkör och klicka på en bricka, även om den inte lyser.
sandbox-prompt-try-place = Välj bricka och klicka där den ska ligga, även om platsen inte lyser.
sandbox-prompt-walk = Klicka där { figure } ska stanna, även om brickan inte lyser.
sandbox-prompt-cards = { $count ->
    [0] Klicka på ett kort för att prova det mot trädgården.
    [1] Klicka på den stjälk ni menar, eller välj ett annat kort.
   *[other] Klicka på de { $count } brickor ni menar, eller välj ett annat kort.
}
sandbox-prompt-none = Välj vad du vill lägga ut eller ändra, och klicka sedan i trädgården.
sandbox-prompt-site = Klicka på den tomma plats där brickan ska ligga, även om den inte lyser.
sandbox-prompt-try-rain = Klicka där det ska regna, även om brickan inte lyser.
sandbox-prompt-try-storm = Klicka där pandan ska hamna, även om brickan inte lyser.
sandbox-prompt-undo = Klicka på ”Ångra” för att prova en annan bricka.
sandbox-prompt-which = Vill du se vad som händer? Välj vilken bricka det är.
sandbox-prompt-copy = Klicka i texten, markera allt med Ctrl+A och kopiera med Ctrl+C (Cmd på Mac).

sandbox-help-build = Välj vad du vill lägga ut, och klicka i trädgården. Det räcker att bygga det som frågan gäller. Gå sedan till ”Prova drag” eller ”Prova kort”.
    .title = Bygg det som ligger på ert bord
sandbox-help-build-moved = Du bygger vidare efter dragen, med spelarket och korten för den som nu står i tur. ”Före dragen” tar dig tillbaka till det du byggde.
    .title = Du har gjort drag
sandbox-help-try = Gör draget som ni är oense om, så får du veta om det går och varför. Kanaler, specialmarkörer och brickor får du låna. Gäller frågan vädret eller handlingarna ställer du in dem under ”Bygg”.
    .title = Får man göra så?
sandbox-help-ready-try = Gör draget som ni är oense om, så får du veta om det går och varför. Ser det annorlunda ut hos er? Välj ”Ändra”.
    .title = En exempelträdgård
sandbox-help-ready-cards = Välj ert kort och peka ut brickorna, så får du veta om det räknas och varför. Ser det annorlunda ut hos er? Välj ”Ändra”.
    .title = En exempelträdgård
sandbox-help-ready-build = Det räcker att ändra det som frågan gäller. Prova sedan igen.
    .title = Gör den lik er trädgård
sandbox-help-cards = En bock betyder att målet är nått. För övriga kort ser du vad som fattas och var i trädgården det fattas minst. Här lägger du också kort på handen.
    .title = Är målet nått?
sandbox-help-copy = Klistra in texten i takenoko.sandbox(…) för att bygga vidare, i takenoko.Game.from_position(…) för att spela eller i takenoko.exercise(…) för att göra en övning.
    .title = Ta med dig spelläget
sandbox-help-copy-moved = Texten visar hur det ser ut efter dragen du provade. Klicka på ”Före dragen” om du vill kopiera det du byggde.
    .title = Du har gjort drag

## The palette and the settings

sandbox-field-plots = Brickor, med eller utan tryckt förbättring
sandbox-field-bamboo = Bambuns höjd
sandbox-field-chips = Lagda specialmarkörer
sandbox-field-others = Kanaler och figurer
sandbox-field-rules = Regler
sandbox-field-weather = Väder
sandbox-field-actions = Handlingar som redan är gjorda
sandbox-field-drawn = Dragna brickor
sandbox-field-eaten = Uppätna bambuskott
sandbox-field-kept = Sparade specialmarkörer och kanaler
sandbox-field-hand = Kort på handen
sandbox-field-plot-cards = Brickkort
sandbox-field-gardener-cards = Trädgårdsmästarkort
sandbox-field-panda-cards = Pandakort

sandbox-tool-bamboo = { $count ->
    [0] noll
    [1] ett
   *[other] { number }
} bambuskott
sandbox-tool-chip = specialmarkör med { chip }
sandbox-tool-channel = vattenkanal
    .short = Kanal
sandbox-tool-panda = pandan
    .short = Panda
sandbox-tool-gardener = trädgårdsmästaren
    .short = Trädgårds­mästare
sandbox-tool-erase = ta bort en bricka
    .short = Ta bort

sandbox-sky-none = Inget väder
    .short = Inget
sandbox-sky-unrolled = Tärningen är inte slagen än
sandbox-weather-used = { $weather ->
    [rain] Regnet är redan använt
    [storm] Åskan är redan använd
   *[clouds] Molnen är redan använda
}
sandbox-action = { $action ->
    [plot] dragit brickor
    [channel] tagit en kanal
    [panda] flyttat pandan
    [gardener] flyttat trädgårdsmästaren
   *[card] dragit ett kort
}
sandbox-remove = Ta bort: { $piece }
sandbox-more = { $piece }: { $count }. Lägg till
sandbox-fewer = { $piece }: { $count }. Ta bort
sandbox-choose-plots = Välj brickor
sandbox-choose-cards = Välj kort
sandbox-done = Klar
sandbox-hold = Lägg på handen
sandbox-copies = { $count } st
sandbox-source = Spelläget som Python-kod
sandbox-site = Ledig plats intill { $plots }.
sandbox-site-by-pond = Ledig plats intill startbrickan.
sandbox-lift-channel = Klicka för att ta bort kanalen.

## Answers

sandbox-allowed = Det är tillåtet
sandbox-site-allowed = Där får en bricka ligga
sandbox-pointed = De valda brickorna
    .unmet = Det räknas inte
sandbox-choose-first = Välj först en bricka, en bambuhöjd, en kanal eller en figur.
sandbox-reset = Exemplet är som från början. ”Ångra” tar tillbaka dina ändringar.
sandbox-lent = Du fick låna { $verb ->
    [lay] en kanal
    [chip] specialmarkören
   *[place] brickor ur stapeln
}.
sandbox-allowed-later = Det är tillåtet i en ny tur
sandbox-lent-turn = { $why } Därför provas draget i en ny tur.
sandbox-not-this-turn = Det går inte just nu
sandbox-garden-allows = Inget i trädgården hindrar draget.
sandbox-would = I en ny tur skulle det gå så här: { $what }
sandbox-in-new-turn = Gör draget i en ny tur
sandbox-met = Målet är nått
sandbox-unmet = Målet är inte nått
sandbox-undo-closed = Det finns inget att ångra.
sandbox-redo-closed = Det finns inget att göra om.
sandbox-rewind-closed = Du har inte gjort något drag sedan du byggde.
sandbox-cleared = Sandlådan är tömd. ”Ångra” tar tillbaka allt.
sandbox-last-draft = Du byggde vidare på det här spelläget förra gången. ”Gör om” tar fram det du byggde.

## Positions that cannot be. $old says whether the piece at fault was there before the click.

sandbox-impossible = Så kan det inte se ut
sandbox-pond-stays = Startbrickan ligger alltid kvar.
sandbox-plot-adrift = { $old ->
    [yes] Då skulle { $cell } inte hänga ihop med startbrickan. Ta bort den först.
   *[no] En bricka där skulle inte hänga ihop med trädgården. Bygg utåt från startbrickan.
}
sandbox-bamboo-on-dry = { $old ->
    [yes] Då skulle { $cell } bli torr, och på en torr bricka finns ingen bambu. Ta bort bambun först.
   *[no] Ingen bambu kan ha vuxit på { $cell }, eftersom den är torr. Ge den en kanal eller ett vattenmagasin först.
}
sandbox-figure-outside = { $old ->
    [yes] { Figure } står på { $cell }. Flytta figuren först.
   *[no] { Figure } måste stå på en bricka, och där ligger ingen.
}
sandbox-channel-unsound = Då skulle kanalen mellan { $plots } inte kunna ligga kvar. Ta bort den först.
sandbox-too-many-plots = { $limit ->
    [1] Lådan har bara en { $plot }, och den används redan.
   *[other] Lådan har bara { $limit } exemplar av just den brickan ({ $plot }), och de används redan.
}
sandbox-too-many-cards = { $limit ->
    [1] Kortet ”{ $card }” finns bara i ett exemplar, och det används redan.
   *[other] Kortet ”{ $card }” finns bara i { $limit } exemplar, och de används redan.
}
sandbox-too-many = Lådan har bara { $limit } { $piece ->
    [channels] vattenkanaler
   *[other] specialmarkörer med { chip }
}, och alla ligger redan i trädgården eller på ett spelark.
sandbox-hand-too-big = Ingen kan ha fler än fem kort på handen. Ta bort ett först.
sandbox-drawn-enough = Du drar bara tre brickor. Ta bort en först.
sandbox-weather-first = Vädret avgörs före handlingarna, så ingen handling kan vara gjord innan det är avklarat.
sandbox-actions-spent = { $count ->
    [2] En tur har bara två handlingar, om det inte är sol.
   *[other] Inte ens med sol har en tur fler än tre handlingar.
}
sandbox-action-repeated = Samma handling två gånger går bara när det blåser.

## Why the plots that are pointed at do not meet a card

pointed-colour = { CAPITAL($at) } är { colour }, och den färgen finns inte på kortet.
pointed-improvement = { CAPITAL($at) } är en { $plot }, men kortet kräver en bricka { with-chip }.
pointed-height = Bambun på { $at } har { $count } skott, men kortet kräver exakt { $wanted }.
pointed-few = Inget fel på { $plots }, men kortet kräver { $count ->
    [1] en bricka
   *[other] { number } brickor
} till.
pointed-shape = { $plots } ligger inte som på kortet, hur du än vrider det.
pointed-mirrored = { $plots } bildar spegelbilden, och den räknas inte.
pointed-met = Målet är nått med { $plots }.
