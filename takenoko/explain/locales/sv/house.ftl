# House rules. Each has its name in a few words, and what holds without it. The two that are not
# just the other set's rule have a title and a text too. A $count of 1 is true, and 0 false.

from-players = er husregel
house-source = Det här är en husregel som ni själva har valt.
house-title = { $name }, med { $count ->
    [1] husregel
   *[other] husregler
}: { $changes }
house-fold = Husregler{ $count ->
    [0] {""}
    [1] : 1 vald
   *[other] : { $count } valda
}
house-as-usual = Som vanligt
house-note = Husregel: { $change }.

house-cards_to_end = Kort som avslutar spelet
    .text = Spelet går mot sitt slut när någon har uppfyllt { $count } kort, hur många spelare ni än är.
    .briefly = { $count } kort avslutar spelet
    .otherwise = Det är en husregel. Annars krävs { $trigger ->
        [seventh-card] 7 kort.
       *[last-card] 9 kort för två spelare, 8 för tre och 7 för fyra.
    }
house-first_round_roll =
    .briefly = { $count ->
        [1] väder redan
       *[0] inget väder
    } i första spelrundan
    .otherwise = Det är en husregel. Annars slås tärningen { $first_round ->
        [first-round-roll] också
       *[first-round-no-roll] inte
    } i första spelrundan.
house-gardener_neighbours =
    .briefly = trädgårdsmästaren odlar { $count ->
        [1] också intill
       *[0] bara där han stannar
    }
    .otherwise = Det är en husregel. Annars växer det { $gardener ->
        [gardener-grows] bara där trädgårdsmästaren stannar.
       *[gardener-neighbours] också på bevattnade grannar av samma färg.
    }
house-last_turns =
    .briefly = { $count ->
        [1] alla andra får en sista tur
       *[0] sista spelrundan spelas klart
    }
    .otherwise = Det är en husregel. Annars { $last_round ->
        [round-played-out] spelas spelrundan klart.
       *[last-turns] får alla andra spelare en tur till.
    }
house-redraw_met = Redan nådda mål byts ut
    .text = Drar du ett brickkort eller trädgårdsmästarkort vars mål redan är nått visar du det, lägger det underst i högen och drar nästa, utan att det kostar något. Är alla mål i högen nådda behåller du det första kortet. Pandakort behåller du alltid.
    .briefly = redan nådda mål byts ut
    .otherwise = Det är en husregel, lådans variant för vana spelare. Annars behåller man alltid kortet.
house-variant = Lådan har en variant för vana spelare, som ni kan välja som husregel: ett brickkort eller trädgårdsmästarkort vars mål redan är nått visas och läggs underst i högen, och du drar nästa.

went-under = Målet på ”{ $card }” är redan nått, så kortet visas och läggs underst i högen.

error-bad-house-rule = Husregeln går inte att använda: { $why }
