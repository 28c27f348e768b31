# Bots, tournaments and the coach.

## Bots

error-bad-level = Nivån ”{ $level }” finns inte. Välj bland: { $known }.
error-no-move-to-choose = Det finns inget drag att välja: spelet är slut, eller så är det någon annans tur.
bot-is-class = { $bot } är en klass. Skriv { $bot }() med parenteser, så får du en bot.
bot-cannot-choose = ”{ $bot }” är ingen bot. En bot behöver metoden choose(self, view).
bot-raised = Boten { $bot } kraschade när den skulle välja drag, på raden ”{ $line }”. Felet var { $error }
bot-no-move = Boten { $bot } svarade { $answer }, och det är inget drag. Låt choose returnera ett av dragen i view.legal_moves().
bot-unreadable = Boten { $bot } svarade med ett drag som inte går att läsa. { $why }
bot-illegal = Boten { $bot } valde draget ”{ $move }”, som bryter mot regeln ”{ $rule }”. { $why }

## A tip: what to do

coach-do-roll = Slå tärningen.
coach-do-weather = Välj { weather }.
coach-do-rain = Låt det regna på { $at }.
coach-do-storm = Låt åskan skrämma pandan till { $at }.
coach-do-take = Ta en specialmarkör med { chip }.
coach-do-skip = Avstå från { the-weather }.
coach-do-draw = Dra brickor.
coach-do-place = Lägg en { $plot } på plats { $site }{ $chip ->
    [none] .
   *[other] , och sätt din markör med { chip } på den.
}
coach-plain-plot = { $plot } { with-chip }
coach-do-channel = Ta en vattenkanal.
coach-do-panda = Flytta pandan till { $at }.
coach-do-gardener = Flytta trädgårdsmästaren till { $at }.
coach-do-card = Dra ett { deck }.
coach-do-lay = Lägg en kanal mellan { $plots }.
coach-do-chip = Lägg markören med { chip } på { $at }.
coach-do-claim = Uppfyll ”{ $card }” och få { $points } poäng.
coach-do-end = Avsluta turen.

## A tip: what comes of it

coach-placed = Den blir { $at }.
coach-watered = Då blir { $plots } { $count ->
    [1] bevattnad.
   *[other] bevattnade.
}
coach-grew = Bambun växer på { $plots }.
coach-ate = Där äter den ett { colour-neuter } skott.

## A tip: why

coach-meets-unnamed = Då är målet nått på { $count ->
    [1] ett
   *[other] { number }
} av dina kort.
coach-closer = Då kommer du närmare ”{ $card }”, som ger { $points } poäng.
coach-closer-unnamed = Då kommer du närmare målet på ett av dina kort.
coach-prepares = Det banar väg för ”{ $card }”, som ger { $points } poäng.
coach-prepares-unnamed = Det banar väg för ett senare drag i turen.
coach-to-lay = Den ska du lägga ut den här turen.
coach-carries = Den vattnar ingen ny bricka, men leder vattnet vidare.
coach-carries-to = Den vattnar ingen ny bricka, men leder vattnet vidare mot { $plots }.
coach-spare-section = Skottet kan du spara till ett senare pandakort.
coach-keep = Den kan du spara tills ett av dina kort behöver den.
coach-hinders = Det hjälper inte dina kort just nu, men det gynnar dig mer än motståndarna.
coach-idle = Det gör inte mycket för dina kort just nu, men inget annat drag ser bättre ut.
coach-why-roll = Vädret avgör vad som är bäst sedan.
coach-why-skip = Det skulle inte hjälpa dig just nu.
coach-why-end = Det finns inget mer att hämta den här turen.
coach-why-hold = Vänta med ”{ $card }”: uppfyller du det nu går spelet mot sitt slut innan du har samlat nog med poäng.
coach-why-claim = Då har du uppfyllt { $count ->
    [1] ditt första
   *[other] { $count }
} kort.
coach-why-card = { $count ->
    [0] Du har inga kort på handen, och bara kort ger poäng.
   *[other] Du har plats för fler kort på handen.
} De kort av den sorten som du inte har sett ger i snitt { $points } poäng{ $percent ->
    [0] .
   *[other] , och chansen är { $percent } % att målet redan är nått.
}
coach-why-draw = Fler brickor ger mer bambu, till dina kort nu och senare.
coach-why-draw-for = Hoppas på en { $plot }: då kommer du närmare ”{ $card }”, som ger { $points } poäng.

## After the game

coach-did-weather = Du valde { weather }.
coach-did-rain = Du lät det regna på { $at }.
coach-did-storm = Du lät åskan skrämma pandan till { $at }.
coach-did-take = Du tog en specialmarkör med { chip }.
coach-did-skip = Du avstod från { the-weather }.
coach-did-draw = Du drog brickor.
coach-did-place = Du lade en { $plot } på plats { $site }.
coach-did-channel = Du tog en vattenkanal.
coach-did-panda = Du flyttade pandan till { $at }.
coach-did-gardener = Du flyttade trädgårdsmästaren till { $at }.
coach-did-card = Du drog ett { deck }.
coach-did-lay = Du lade en kanal mellan { $plots }.
coach-did-chip = Du lade markören med { chip } på { $at }.
coach-did-claim = Du uppfyllde ”{ $card }”.
coach-did-end = Du avslutade turen.

coach-missed-claim = Du avslutade turen utan att uppfylla ”{ $card }”, fast målet var nått. Kortet ger { $points } poäng, och det kostar ingen handling att uppfylla det.
coach-missed-card = { $did } Med en annan plan hade du kunnat uppfylla ”{ $card }” och få { $points } poäng redan den turen: { $better }
coach-missed-plan = { $did } Med det du visste då fanns det en klart bättre plan. Börja så här: { $better }

coach-chart-round = Spelrunda
coach-chart-points = Poäng

## Tournaments

error-bot-count = En turnering behöver en lista med 2–4 botar, till exempel [MinBot(), "easy"].
error-bad-count = ”{ $key }” ska vara ett heltal som är minst { $least }, inte { $value }.
tournament-failed = { $why } Det hände i parti { $number }, spelrunda { $round }. Partiet finns kvar i felets attribut game.
tournament-cannot-send = Boten { $bot } går inte att skicka till andra processer på den här datorn. Lägg klassen i en egen .py-fil och importera den, eller kör med workers=1.
tournament-worker-died = En av turneringens processer avbröts. Kör med workers=1 för att se varför.
tournament-progress = { $done } av { $games } partier
tournament-running = Spelar { $games } partier.
tournament-title = { $games } partier, { $rules }
tournament-standing = { $bot }: vinner { $wins } % ({ $low }–{ $high }), { $pace } poäng per tur ({ $slow }–{ $fast })
tournament-intervals = Inom parentes: 95 % konfidensintervall.
tournament-axis = Vunna partier i procent, med 95 % konfidensintervall
tournament-label = { $wins } % · { $pace } poäng per tur
tournament-decimal = ,
