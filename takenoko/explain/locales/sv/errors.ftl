# Input that cannot be read: moves, calls, positions and saves.

error-unknown-language = Språket ”{ $lang }” finns inte. Välj bland: { $known }.
error-text-too-long = Texten är för lång. Ett drag eller en bricka skrivs med högst { $limit } tecken.
error-misspelt-word = ”{ $word }” är okänt här. Menade du "{ $nearest }"?
error-unknown-word = ”{ $word }” är okänt här. Välj bland: { $known }.
error-unknown-of-many = ”{ $word }” är okänt här. Skriv till exempel "{ $example }".
error-bad-cell = ”{ $text }” är ingen plats. Skriv en brickas bokstav, till exempel "A".
error-bad-coordinates = ”{ $text }” säger inte var brickan ligger. Skriv två tal, till exempel "1,-1". Bokstäverna får brickorna i den ordning de står.
error-unknown-label = Ingen plats heter ”{ $word }”. På brädet finns: { $labels }.
error-unknown-site = { error-unknown-label } Lediga platser får nummer först när du har dragit brickor.
# What is suggested stands in straight quotes, so that it can be pasted into a cell.
error-quoted = "{ $text }"
error-either = { $first } eller { $last }
error-near-move = ”{ $text }” går inte att läsa som ett drag. Skriv till exempel { $moves }.
error-no-move = ”{ $text }” går inte att läsa som ett drag. Spelet är dessutom slut.
error-several-moves = ”{ $text }” ser ut som flera drag. Varje drag ska ha egna citattecken, med kommatecken emellan: "första draget", "andra draget".
error-not-from = { Figure } står på { $at }, inte på { $origin }.
error-two-readings = ”{ $text }” kan betyda flera saker här. Skriv { $moves }.
error-nothing-to-undo = Det finns inget drag att ångra.
error-nothing-to-redo = Det finns inget drag att göra om.
error-player-count = Takenoko spelas av 2–4 spelare (players), inte { $count }.
error-bad-name = Spelare { $number } behöver ett namn (name) på 1–{ $limit } tecken.
error-bad-seed = Slumpfröet (seed) ska vara ett heltal, inte { $seed }.
error-no-such-seat = ”{ $key }” ska vara en plats vid bordet, 0–{ $last }, inte { $seat }.

## Calls

error-misspelt-attribute = Ett spel har inget som heter ”{ $name }”. Menade du { $nearest }?
error-unknown-attribute = Ett spel har inget som heter ”{ $name }”. Välj bland: { $known }.
error-hand-called = Skriv hand utan parenteser efter.
error-unplayed = ”{ $name }” är inget spel just nu, eftersom cellen som skapar det inte gick att köra. Rätta den första cellen som visar ett fel, och kör sedan vidare därifrån.
error-misspelt-argument = { $call }() har inget argument som heter ”{ $key }”. Menade du ”{ $nearest }”?
error-unknown-argument = { $call }() har inget argument som heter ”{ $key }”. Välj bland: { $known }.
error-no-arguments = { $call }() ska inte ha något mellan parenteserna.
error-argument-twice = { $call }() fick argumentet ”{ $key }” två gånger.
error-missing-argument = { $call }() behöver argumentet ”{ $key }”.
error-surplus-arguments = { $call }() tar { $limit ->
    [0] inga
   *[other] högst { $limit }
} argument utan namn, men fick { $count }. Argumenten heter: { $known }.

chart-estimate = { $value } ({ $low } till { $high })
error-estimate-empty = share och mean behöver en lista med minst ett tal. Är listan tom kanske ingen rad passade ditt villkor.
error-estimate-not-number = share och mean räknar med tal, eller med True och False, men listan innehåller { $value }.
error-estimate-not-share = share räknar med tal från 0 till 1, eller med True och False. Använd mean för andra tal.
error-lang-not-text = ”lang” ska vara ett språk, till exempel "sv". Skriv ut namnet på det argument som du menade. Välj bland: { $known }.
error-class-house-rules = Klassens spel har inga husregler. Välj "svenska" eller "original".
error-chart-estimates = Ett diagram behöver namn med var sin share eller mean av minst två värden, till exempel {"{"}"Alva": share([1, 0, 1]){"}"}.
tournament-interrupted = Turneringen avbröts efter { $done } av { $games } spel. Resultatet gäller de spel som hann bli klara.

## Values of the wrong shape

error-misspelt-key = Nyckeln ”{ $key }” är okänd här. Menade du "{ $nearest }"?
error-unknown-key = Nyckeln ”{ $key }” är okänd här. Välj bland: { $known }.
error-missing-key = Nyckeln ”{ $key }” saknas.
error-bad-key = Nycklarna i ”{ $key }” ska stå inom citattecken, men det gör inte { $value }.
error-key-twice = ”{ $word }” står med två gånger i ”{ $key }”.
error-in-key = Något är fel i ”{ $key }”. { $why }
error-too-long = ”{ $key }” har { $count } värden, men får ha högst { $limit }.
error-too-short = ”{ $key }” har för få värden: { $count }, när det behövs minst { $limit }.
error-bad-value = ”{ $key }” ska vara { $wanted }, inte { $value }.
error-bad-whole = Det ska vara { $wanted }, inte { $value }.
error-wants =
    .dict = nycklar med värden inom klamrar
    .list = en lista inom hakparenteser
    .text = en text inom citattecken
    .truth = True eller False
    .number = ett tal
    .whole = ett heltal
    .at-least = ett heltal som är minst { $least }
    .between = ett heltal från { $least } till { $most }
    .choice = något av { $known }
    .time = en tidpunkt med datum och tidszon
    .day = ett datum som 2030-12-31
    .other = ett annat värde

## Positions

error-bad-position = Spelläget går inte att läsa: { $why }
error-bad-plot = ”{ $text }” är ingen bricka. Skriv en färg och högst en förbättring, till exempel "rosa med gödsel".
error-bad-height = ”{ $text }” behöver en färg och en höjd från 0 till 4, till exempel "grön 1" eller "rosa med gödsel 3".
error-chip-off-garden = ”{ $text }” har en specialmarkör på sig, och det kan bara en bricka i trädgården ha.
error-bad-channel = ”{ $text }” är ingen kanal. Skriv de två brickor som den ligger mellan, till exempel "A B".
error-wrong-deck = Kortet ”{ $card }” hör inte hemma i högen ”{ $deck }”.
error-cell-taken = Platsen { $cell } är redan upptagen, av startbrickan eller av en annan bricka.
error-channel-twice = Kanalen ”{ $text }” står med två gånger.
error-too-many = Spelläget har { $count } av ”{ $piece }”, men lådan har bara { $limit }.
error-hand-too-big = { $name } har { $count } kort på handen (hand), men får ha högst 5.
error-plot-adrift = Brickan på { $cell } hänger inte ihop med startbrickan.
error-height-too-big = Stjälken på { $cell } är { $height } skott hög, men kan bli högst 4.
error-bamboo-on-dry = Det står bambu på { $cell }, men brickan är inte bevattnad.
error-figure-outside = { Figure } ({ $figure }) står på { $cell }, där det inte ligger någon bricka.
error-channel-unsound = Kanalen ”{ $text }” kan inte ligga där. { $why }
error-drawn-and-phase = Dragna brickor (”drawn”) och fasen ”place” hör ihop: ange båda eller ingen av dem.
error-weather-and-phase = Fasen ”weather” kräver vädret ”rain”, ”storm” eller ”clouds”.

## A teacher's exercise

error-goal-and-moves = Ange antingen ett mål (goal) eller drag (moves) att fråga om, inte båda.

## Files

error-bad-path = Ange ett filnamn inom citattecken, till exempel "spel.json", inte { $value }.
error-file = Det går inte att { $doing ->
    [read] öppna
   *[write] spara
} ”{ $path }”: { $cause }.
error-file-cause = { $code ->
    [ENOENT] { $doing ->
        [read] filen finns inte
       *[write] mappen finns inte
    }
    [ENOTDIR] mappen finns inte
    [EISDIR] det är en mapp, inte en fil
    [EACCES] { $doing ->
        [read] du saknar behörighet att läsa filen
       *[write] filen eller mappen är skrivskyddad
    }
    [EPERM] du saknar behörighet
    [EROFS] disken är skrivskyddad
    [ENOSPC] disken är full
    [EDQUOT] ditt utrymme på disken är fullt
    [ENAMETOOLONG] namnet är för långt
    [EINVAL] namnet har tecken som inte är tillåtna
   *[other] datorn svarar med felet { $code }
}

## Saves

error-file-too-big = Filen är större än { $limit } MB och kan inte vara { $kind ->
    [game] ett sparat spel
    [hand-in] en inlämning
   *[progress] sparade framsteg
}.
error-save-too-long = Filen har fler än { $limit } drag, och det är mer än ett spel får ha.
error-save-too-wordy = Filen har fler än { $limit } drag som inte står så som programmet sparar dem.
error-file-not-json = Filen är ofullständig eller inte JSON ({ $why }).
error-save-breaks-at = läsningen stannar på rad { $line }, tecken { $column }
error-save-not-utf8 = texten är inte sparad som UTF-8
error-save-too-deep = värdena är för stora eller ligger i för många lager
error-file-foreign = { $kind ->
    [game] Filen är inte ett sparat Takenoko-spel.
    [hand-in] Filen är ingen inlämning. En sådan görs med ”Lämna in” på elevsidan.
   *[progress] Filen innehåller inte framsteg från Takenoko-kursen.
}
error-file-version = Filen har formatversion { $found }, men det här programmet läser till och med version { $known }. Uppdatera programmet om filen är nyare.
error-save-damaged = Det sparade spelet är skadat: { $why }
error-save-plot-order = Det sparade spelet är skadat: ”plot_order” stämmer inte med brickorna vid spelets början.
error-save-rolls = Det sparade spelet är skadat: tärningsslagen (”rolls”) stämmer inte med dragen.
error-save-bad-move = Drag { $number } i filen går inte att läsa. { $why }
error-save-illegal-move = Drag { $number } i filen (”{ $text }”) bryter mot regeln ”{ $title }” ({ $rule }). { $why }
error-save-computers = Det sparade spelet är skadat: ”computers” stämmer inte med antalet spelare.
