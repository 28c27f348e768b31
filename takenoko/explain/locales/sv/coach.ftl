# Bots, tournaments and the coach.

## Bots

# What a user may type for each of our bots, with commas between.
bot-names = { $bot ->
    [beginner] nybörjare, nybörjaren, nybörjarnivå
    [easy] lätt, lätta, enkel
    [medium] medel, medelsvår, mellan
    [hard] svår, svårt, svåra
   *[random] slump, slumpad, slumpmässig
}
error-bad-level = Nivån ”{ $level }” finns inte. Välj bland: { $known }.
error-not-a-view = Här behövs en vy eller ett spel, inte ett värde av typen { $kind }. Skriv game.view().
error-not-a-game = Här behövs hela spelet (game) med alla dess drag, inte ett värde av typen { $kind }.
error-bad-progress = ”progress” ska vara en funktion som tar emot ett tal från 0 till 1, till exempel print.
error-view-face-down = I den här vyn ligger spelarens egna kort eller dragna brickor med baksidan upp. Använd game.view(), eller spela vidare i view.sample(rng).
error-no-move-to-choose = Det finns inget drag att välja: spelet är slut, eller så är det någon annans tur.
bot-is-class = { $bot } är en klass. Skriv { $bot }() med parenteser, så får du en bot.
bot-cannot-choose = ”{ $bot }” är ingen bot. En bot behöver metoden choose(self, view).
bot-takes-no-view = Boten { $bot } kan inte ta emot vyn. Metoden ska börja så här: def choose(self, view):
bot-raised = Boten { $bot } kraschade när den skulle välja drag. Felet var: ”{ $error }”.
bot-raised-on-line = Boten { $bot } kraschade på raden ”{ $line }”. Felet var: ”{ $error }”.
bot-no-move = Boten { $bot } svarade { $answer }, och det är inget drag. Låt choose returnera ett av dragen i view.legal_moves().
bot-unreadable = Boten { $bot } svarade med ett drag som inte går att läsa. { $why }
bot-illegal = Boten { $bot } valde draget ”{ $move }”, som bryter mot regeln ”{ $rule }”. { $why }

## A tip: what comes of it

coach-placed = Den nya brickan får bokstaven { $label }.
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
coach-hinders = Det hjälper inte korten du har på handen, men det kan hjälpa dig senare eller göra det svårare för de andra.
coach-idle = Det gör inte mycket för dina kort just nu, men inget annat drag ser bättre ut.
coach-why-roll = Vädret avgör vad som är bäst sedan.
coach-why-skip = Det skulle inte hjälpa dig just nu.
coach-why-end = Det finns inget mer att hämta den här turen.
coach-why-hold = Vänta med ”{ $card }”: uppfyller du det nu går spelet mot sitt slut innan du har samlat nog med poäng.
coach-why-claim = Det ger { $points } poäng, och då har du uppfyllt { $count ->
    [1] ditt första
   *[other] { $count }
} kort.
coach-why-card = { $count ->
    [0] Du har inga kort på handen, och bara kort ger poäng.
   *[other] Du har plats för fler kort på handen.
} Ett nytt { deck } är i genomsnitt värt { $points } poäng{ $percent ->
    [0] .
   *[other] , och chansen är { $percent } % att målet redan är nått.
}
coach-why-draw = Fler brickor ger mer bambu, till dina kort nu och senare.
coach-why-draw-for = Får du till exempel en { $plot } kommer du närmare ”{ $card }”, som ger { $points } poäng.

## After the game

coach-missed-claim = Du avslutade turen utan att uppfylla ”{ $card }”, fast målet var nått.
coach-missed-worth = Kortet ger { $points } poäng, och det kostar ingen handling att uppfylla det.
coach-missed-card = Med en annan plan hade du kunnat uppfylla ”{ $card }” och få { $points } poäng redan den turen:
coach-missed-plan = Med det du visste då fanns det en klart bättre plan. Börja så här:

coach-legend = Så här såg det ut när du valde ditt drag.
coach-legend-played = Ditt drag är streckat.
coach-legend-plan = Siffrorna visar en bättre plan.
coach-chart = Poängkurvan
coach-chart-round = Spelrunda
coach-chart-points = Poäng

## Habits

habit-never-draws = Du drog inga kort
    .text = På { $count } spelrundor drog du inte ett enda kort. Bara kort ger poäng, så fyll på handen tidigt.
habit-thin-hand = För få kort på handen
    .text = I { $count } av { $all } turer hade du högst ett kort kvar utan att dra ett nytt. Fyll på innan handen är tom.
habit-idle-walks = Drag som inte gav något
    .text = { $count } av dina { $all } drag med pandan och trädgårdsmästaren gav ingen bambu. Stanna där något äts eller växer.
habit-wasted-weather = Väder som gick till spillo
    .text = { $count } gånger av { $all } avstod du från det som vädret gav. Det är gratis, så använd det.
habit-idle-channels = Kanaler utan nytta
    .text = Du tog { $all } kanaler, och { $count } av dem vattnade ingen ny bricka. Ta en kanal först när du vet var den ska ligga.
habit-dry-plots = Torra brickor
    .text = { $count } av de { $all } brickor som du lade fick aldrig vatten. Lägg dem där vattnet redan finns eller är nära.
habit-late-claims = Kort som fick vänta
    .text = { $count } gånger avslutade du turen med ett kort som gick att uppfylla. Gör det direkt, det kostar ingen handling.
habit-slow-cards = För många långsamma kort
    .text = { $count } av { $all } kort som du drog var brickkort eller trädgårdsmästarkort, och { $left } blev kvar på handen. Dra fler pandakort.
habit-late-finish = Du väntade med sista kortet
    .text = Redan i spelrunda { $round } kunde du ta kejsarkortet och ledningen, men du väntade i { $count } turer. Avsluta när du leder.

## The review's first page

review-overview = Översikt
review-practise = Öva
review-turns = Turer där det fanns mer att hämta
review-solve = Lös själv
review-show = Visa svaret

## A turn of one's own as an exercise

retake-title = Ditt spel, spelrunda { $round }
retake-card = ”{ $card }”
retake-points = Här fanns mer att hämta. Ta { $points } poäng den här turen.
    .hint = Titta närmare på { $cards }.
retake-bamboo = Här fanns mer att hämta. Försök att { $jobs }.
retake-eat = ge pandan { $count ->
    [1] ett { colour-neuter }
   *[other] { number } { colour-plural }
} skott
retake-grow = få stjälken på { $label } att bli { $height } skott hög

## Tournaments

error-bot-count = En turnering behöver en lista med 2–4 botar, till exempel [MinBot(), "easy"].
tournament-failed = Det hände i spel { $number }, spelrunda { $round }. Spelet finns kvar i felets attribut game.
tournament-cannot-send = En av botarna går inte att kopiera till andra processer, så kör med workers=1. Felet var: ”{ $error }”.
tournament-worker-died = En av turneringens processer avbröts. I ett skript måste anropet stå under raden if __name__ == "__main__":. Kör annars med workers=1 för att se varför.
tournament-progress = { $done } av { $games } spel
tournament-running = Kör { $games } spel.
tournament-title = { $games } spel, { $rules }
tournament-standing = { $bot }: vinner { $wins } % ({ $low }–{ $high }), { $pace } poäng per tur ({ $slow }–{ $fast })
tournament-intervals = Inom parentes: 95 % konfidensintervall.
tournament-axis = Vunna spel i procent, med 95 % konfidensintervall
tournament-label = { $wins } % · { $pace } poäng per tur
tournament-decimal = ,
