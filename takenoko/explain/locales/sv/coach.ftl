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
coach-larder = Sedan når pandan mindre av den bambu som { $name } kan behöva.
coach-stalks = Stjälkarna passar sedan sämre för de trädgårdsmästarkort som { $name } kan ha.
coach-idle-last = Det är din sista tur, och det här draget ger inga poäng i sig.
coach-idle = Det gör inte mycket för dina kort just nu, men inget annat drag ser bättre ut.
coach-why-roll = Vädret avgör vad som är bäst sedan.
coach-why-skip = Vädret ger dig ingenting just nu.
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
   *[other] , och chansen är { $percent } % att målet redan är nått.
}
coach-why-draw = Fler brickor ger mer bambu, till dina kort nu och senare.
coach-why-draw-for = Får du till exempel en { $plot } kommer du närmare ”{ $card }”, som ger { $points } poäng.
coach-why-finish = { $where ->
    [ahead] Du leder då med { $points } poäng
    [level] Då står det lika
   *[behind] Du ligger då { $points } poäng efter
}, och { $count ->
    [0] ingen annan får någon mer tur
    [1] en motståndare har en tur kvar
   *[other] { number } motståndare har en tur kvar
}.
coach-why-last-card = Det är din sista tur, så kortet måste gå att uppfylla direkt.{ $percent ->
    [0] {""}
   *[other] {" "}Chansen är { $percent } % att målet redan är nått.
}

## Why this deck. $deck is the one that it is compared with.

deck-only = De andra högarna är slut.
deck-met = { $percent ->
    [0] Inget { deck } som du kan dra är redan klart.
   *[other] Bara { $percent } % av de { deck } som du kan dra är redan klara.
}
deck-quick = Ett sådant kort kräver ungefär { $own } { $own ->
    [1] handling
   *[other] handlingar
}, mot { $other } för ett { deck }.
deck-quicker = Ett sådant kort går lite fortare att uppfylla än ett { deck }.
deck-rich = Ett { deck } ger i genomsnitt bara { $other } poäng.
deck-crowded = Du har redan { deck }, och ett till skulle få vänta på samma handling.

## A whole plan

plan-title = { $number ->
    [own] Din plan
    [best] Bästa planen
   *[other] Plan { $number }
}: { $chance } % chans
plan-chance = Din chans att vinna är { $chance } %, om alla spelar bra.
plan-open = Be om ett nytt tips när du har sett vad du fick.
plan-close = De { number } första planerna är ungefär lika bra.
plan-last-turn = Det här är din sista tur, och { $where ->
    [ahead] du leder med { $points } poäng
    [level] det står lika
   *[behind] du ligger { $points } poäng efter
}.
plan-end-near = Uppfyller { $name } ett enda kort till går spelet mot sitt slut, så tiden är knapp.
plan-best = Det här är den bästa planen.
plan-equal = Den är ungefär lika bra som den bästa planen.
plan-behind = Chansen att vinna blir { $chance } %, mot { $best } % med den bästa planen.
plan-behind-points = Chansen att vinna ändras knappt, men den bästa planen är värd ungefär { $points } poäng mer.
error-plan-stops = En plan tar slut när du slår tärningen, drar något eller avslutar turen. Gör först dragen dit med after(…).

grade-best = Bästa valet!
grade-equal = Bra val. Det är ungefär lika bra som det bästa.
grade-worse = Det duger, men det finns något bättre.
grade-miss = Det finns något klart bättre.

aim = { CAPITAL($aims) }
aim-points = ta { $points } poäng nu
aim-emperor = ta kejsarkortet
aim-hold = vänta med det sista kortet
aim-roll = se vad vädret blir
aim-card = { $last ->
    [yes] chansa på ett { deck }
   *[no] fyll på med ett { deck }
}
aim-draw = { $last ->
    [yes] chansa på en ny bricka
   *[no] bygg ut trädgården
}
aim-closer = kom närmare ”{ $card }”
aim-hinder = gör det svårare för { $name }
aim-sections = samla skott
aim-later = förbered nästa tur
aim-last = spela klart din sista tur

better-waits = Den planen väntar med kortet som får spelet att gå mot sitt slut.
    .fault = tog kejsarkortet för tidigt
better-finishes = Den planen tar kejsarkortet nu, så att spelet går mot sitt slut.
    .fault = inte tog kejsarkortet när du kunde
better-claims = Den planen uppfyller ”{ $card }” och ger { $points } poäng redan den här turen.
    .fault = missade kort som du kunde ha uppfyllt direkt
better-deck = Den planen drar ett { deck } i stället. { $why }
    .fault = drog kort ur fel hög
better-gambles = { $sure ->
    [yes] Den planen chansar på att dra rätt, för inget annat räcker till vinst.
   *[no] Den planen drar först, och det som kommer kan ge poäng innan spelet är slut.
}
    .fault = inte chansade på att dra rätt i din sista tur
better-draws = Den planen fyller på handen, och bara kort ger poäng.
    .fault = drog för få kort
better-larder = Den planen lämnar mindre bambu åt { $name } där pandan kommer åt.
    .fault = lämnade bambu åt motståndet där pandan kom åt
better-stalks = Den planen lämnar stjälkar som passar sämre för de kort som { $name } kan ha.
    .fault = lämnade stjälkar som kunde passa motståndets kort
better-closer = Den planen för dig närmare ”{ $card }”, som ger { $points } poäng.
    .fault = gjorde drag som hjälpte korten på handen för lite
better-sections = Den planen ger dig fler skott till pandakorten.
    .fault = lät pandan äta för sällan
better-plots = Den planen bygger ut trädgården, så att det finns mer att hämta.
    .fault = lade för få brickor
better-order = Den planen drar först, så att du kan välja resten när du ser vad du fick.
    .fault = drog sist i turen i stället för först
better-later = Den planen ger dig ett bättre läge inför nästa tur.

## Why the game went as it did

went = { $how ->
    [won] Du vann med { $own }–{ $best }
    [lost] Du förlorade med { $own }–{ $best }
    [shared] Du delade segern på { $own } poäng
    [rose] Din chans att vinna har stigit
   *[fell] Din chans att vinna har sjunkit
}
went-too-short = Du har gjort för få drag för att det ska gå att säga hur det har gått.
went-plainly = { $result }, och inget av det som hände ändrade din chans.
went-choice = { $result }, mest på grund av dina egna val: { $detail }.
went-luck = { $result }, { $way ->
    [up] { $clean ->
        [yes] tack vare bra val och en del tur
       *[no] mest tack vare tur
    }
   *[down] mest på grund av otur
}: { $detail }.
went-others = { $result }, mest för att { $way ->
    [up] { $clean ->
        [yes] du valde bra och motståndet fick ut mindre av sina turer
       *[no] motståndet fick ut så lite av sina turer
    }
   *[down] motståndet fick ut så mycket av sina turer
}: { $detail }.
went-fault = dyrast var att du { $what }
went-when = { $what } i spelrunda { $round }
went-account = Din chans per tur, i snitt: dina val { $choice }, slumpen { $luck } och motståndets drag { $others }.
went-part = { $count ->
    [0] ändrade den knappt
   *[other] { $way ->
        [up] höjde
       *[down] sänkte
    } den med { $count } { $count ->
        [1] procentenhet
       *[other] procentenheter
    }
}

turning = { CAPITAL($what) }.
turning-listed = Spelrunda { $round }: { $text }
turning-chance = Chansen { $way ->
    [up] steg
   *[down] sjönk
} från { $before } till { $after } %.
turning-choice = ett drag sänkte chansen från { $before } till { $after } %
turning-roll = tärningen visade { weather }
turning-card = du drog ett { deck } som passade { turning-fit }
turning-draw = du drog brickor som passade { turning-fit }
turning-fit = { $way ->
    [up] bra
   *[down] dåligt
}
turning-helped = du fick hjälp att nå målet på ett av dina kort
turning-others = { $points ->
    [0] { $name } tog inga poäng{ $way ->
        [up] {""}
       *[down] {" "}men fick ett bättre läge
    }
   *[other] { $name } tog { $way ->
        [up] bara { $points }
       *[down] { $points }
    } poäng
}

## After the game

coach-missed-claim = Du avslutade turen utan att uppfylla ”{ $card }”, fast målet var nått.
coach-missed-worth = Kortet ger { $points } poäng, och det kostar ingen handling att uppfylla det.
coach-missed-plan = { $verdict } Gör så här:

coach-legend = Så här såg det ut när du valde ditt drag.
coach-legend-played = Ditt drag är streckat.
coach-legend-plan = Siffrorna visar en bättre plan.
coach-chart-round = Spelrunda
coach-chart-points = Poäng
coach-chart-chance = Chans att vinna, %
coach-chart-point = Spelrunda { $round }: { $chance } %
coach-chart-choice = Ditt val
coach-chart-luck = Tur och otur
coach-chart-others = Motståndet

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
    .text = { $count } av { $all } kort som du drog var brickkort eller trädgårdsmästarkort, och till slut hade du { $left } sådana kort på handen. Dra fler pandakort.
habit-late-finish = Du väntade med sista kortet
    .text = Redan i spelrunda { $round } kunde du ta kejsarkortet och ledningen, men du väntade i { $count } turer. Avsluta när du leder.

## The review's first page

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
