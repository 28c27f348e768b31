# The game night. Every word counts: a test holds the whole way through to 900.

## Before and after

night-welcome = Lär dig Takenoko genom att spela slutet av ett spel.
night-question = Vad ska ni spela med?
    .original = Reglerna i lådan (eller vet inte)
    .svenska = Den korta regeltexten (ett blad vi har fått)
night-play-at-once = Kan du redan? Spela direkt
night-over = Bara uppfyllda kort räknas. Står det lika avgör pandakorten.
    .won = Du vann!
    .lost = Bo vann den här gången.
night-done = Lathunden visar resten, även hur ni dukar upp.{ $first_round ->
        [first-round-roll] {""}
       *[first-round-no-roll] {" "}Ingen tärning i första spelrundan!
    }
    .play = Spela ett helt spel
    .resume = Fortsätt ett spel
night-computer = Datorn
night-wrong = Här är det lätt att gissa fel
night-not-now = Kort uppfyller du under din egen tur.
night-lost-place = Det gick inte att läsa precis var du var, så du får fortsätta härifrån.

## The beats. A turn's own text goes with its roll.

night-first = Uppfyllda kort ger poäng, och flest poäng vinner. Bo leder!
    .actions = Sedan gör du två olika handlingar.
night-storm =
    .tell = Bo slår åska: pandan får hoppa vart som helst och äta. Men i en inhägnad äter den aldrig.
night-lines = Åskan är över. Nu flyttar Bo pandan som vanlig handling.
    .ask = Var kan den stanna? Regeln kommer efteråt.
    .tell = Figurerna får gå över och stanna på startbrickan, men aldrig passera en lucka.
night-channel = Bo uppfyller ett kort och lägger en kanal mellan E och F.
    .ask = Var växer det?
    .tell = Kanalen vattnar brickorna längs sidorna, inte vid ändarna. Bara det första vattnet ger skott. Gödsel ger dubbelt.
night-second = {""}
    .actions = Sol tillåter tre olika handlingar.
night-gardener = Vind tillåter två likadana handlingar. Bo flyttar trädgårdsmästaren igen, till B.
    .ask = Var växer det?
    .tell = En stjälk har högst fyra skott. { $gardener ->
        [gardener-grows] Han odlar bara där han stannar.
       *[gardener-neighbours] Men bevattnade grannar av samma färg växer ändå.
    }
night-water = Vi döljer vatten och bambu en stund. Vattenmagasinet på H vattnar bara H.
    .ask = Vilka brickor har vatten?
    .tell = Vatten kommer från startbrickan intill, en kanal längs kanten eller ett vattenmagasin.
night-chip = Bo har en specialmarkör: en lös förbättring. Den kräver en bricka utan bambu och förbättring.
    .ask = Var får den ligga?
    .tell = Att lägga en sparad specialmarkör eller kanal kostar ingen handling. Trädgårdsmästarkort kräver just den förbättring de visar.
night-third = { $trigger ->
        [seventh-card] När någon har uppfyllt sju kort går spelet mot sitt slut.
       *[last-card] När någon har uppfyllt nio kort går spelet mot sitt slut (åtta med tre spelare, sju med fyra).
    }
night-last = Bo slår moln och uppfyller inget kort.

## The learner's turn

night-roll = Slå tärningen.
night-to-go = Du behöver { $count } kort till.
night-claim = Målet är nått! Klicka på kortet.
night-end = Avsluta turen.
night-mark = Gissa! Markera eventuella brickor.
night-pick = Välj en bricka.
night-act = Välj en handling.
    .card = Ett nytt kort kan vara lättare.
night-choose = Frågetecken: välj väder.
    .clouds = Moln ger en specialmarkör.

night-try-gardener = Trädgårdsmästaren odlar där han stannar{ $gardener ->
        [gardener-grows] .
       *[gardener-neighbours] , och på grannar av samma färg.
    }
    .task = Odla en grön stjälk med fyra skott.
    .anywhere = Ingen grön stjälk når fyra skott den här turen. Odla var du vill.
night-try-panda = Pandan äter ett skott där den stannar.
    .task = Ditt pandakort kräver två gula. Mata pandan.
night-try-draw = Ditt brickkort kräver en grön triangel med vatten.
    .task = Dra brickor.
night-try-channel = Ett mönster räknas bara om alla brickorna har vatten.
    .task = Ta en kanal.
    .kept = Lägg din sparade kanal.
night-try-card = Du får ha högst fem kort på handen.
    .task = Dra ett kort.

night-aim-rain = Regn ger ett skott på en bricka med vatten. Ditt trädgårdsmästarkort kräver en grön stjälk med fyra skott. Kortets ⊘ betyder ”ingen förbättring”. B, F och H har förbättringar.
    .task = { night-pick }
night-aim-gardener = Figurerna går rakt, ett eller flera steg.
    .task = { night-try-gardener.task }
night-aim-panda = { night-try-panda } { night-aim-gardener }
    .task = { night-try-panda.task }
night-aim-place = Brickan ska ligga intill startbrickan eller två andra. Har den vatten växer den direkt.
    .task = Lägg ut en av de tre.
night-aim-lay = Kanaler ligger mellan två brickor, aldrig längs startbrickan, och utgår från dess hörn eller en annan kanal.
    .task = Lägg den, eller spara den.
night-aim-card = { night-try-card }
    .task = Välj korthög.

## Rules that an event brings up

night-learn =
    .claimed = Att uppfylla kort kostar ingen handling.
    .paid = Kortets skott lämnas tillbaka.
    .returned-plots = De två andra läggs underst i stapeln.
    .emperor = Först i mål får kejsarkortet: två poäng. { $last_round ->
        [round-played-out] Spelrundan spelas klart.
       *[last-turns] Alla andra får en tur till.
    }
