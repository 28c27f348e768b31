# The game night. Every word counts: a test holds the whole way through to 900.
# [sprite] shows that picture beside the next word, as it must be the first time a word is used.

## Before and after

night-welcome = Takenoko är ett spel om bambu och en hungrig [panda]panda. Lär dig det genom att spela klart mot Bo.
night-question = Vad ska ni spela med?
    .original = Reglerna i lådan (eller vet inte)
    .svenska = Den korta regeltexten (ett blad vi har fått)
night-play-at-once = Kan du redan? Spela direkt
night-over = Bara uppfyllda kort räknas. Står det lika avgör pandakorten.
    .won = Du vann!
    .lost = Bo vann den här gången.
night-done = ”Vid bordet” hjälper dig att duka upp och förklara.{ $first_round ->
        [first-round-roll] {""}
       *[first-round-no-roll] {" "}Ingen tärning i första spelrundan!
    }
    .set-up = Duka upp: Vid bordet
    .play = Spela ett helt spel
    .resume = Fortsätt ett spel
night-computer = Datorn
night-wrong = Här är det lätt att gissa fel
night-not-now = Kort uppfyller du under din egen tur.
night-lost-place = Vi vet inte exakt var du slutade, så du fortsätter härifrån.

## The pages before the first turn

night-goal = Ni bygger kejsarens trädgård, odlar bambu och matar hans [panda]panda. Flest poäng vinner.
    .tell = Dina tre hemliga [decks]kort har var sitt mål. Är målet nått får du uppfylla kortet: visa det och ta poängen.
night-pond = Bambu växer bara på [drawn-green]brickor som har [water]vatten.
    .tell = Alla brickor intill [pond]startbrickan är bevattnade. Längre ut kan det vara torrt.
night-bamboo = Bambun växer ett [section-green]skott i taget, i brickans färg.
    .tell = Skotten på en bricka bildar en [stalk]stjälk.
night-symbols = En symbol på en bricka är en förbättring.
    .tell = Tre brickor har en: [enclosure]B, [fertilizer]F och [watershed]H. Vad de gör ser du snart.

## The beats. A turn's own text goes with its roll.

night-first = Bo leder, och det är din tur. Den börjar med [die]tärningen, som ger ett väder.
    .actions = Efter vädret gör du två olika handlingar.
night-storm =
    .tell = Bo slår [storm]åska. Då får pandan hoppa vart som helst och äta. Men B har [enclosure]inhägnad, och där äter den aldrig.
night-lines = Åskan är över. Nu flyttar Bo pandan som vanlig handling.
    .ask = Var kan den stanna?
    .tell = Figurerna går rakt, även över startbrickan, men aldrig över en lucka.
night-channel = Bo uppfyller ett kort. Sedan lägger han en [channel]kanal, som leder vatten, mellan E och F.
    .ask = Var växer det?
    .tell = Kanalen vattnar brickorna längs sina sidor. En bricka får ett skott första gången den får vatten, två om den har [fertilizer]gödsel.
night-second = Nu är det din tur igen.
    .actions = I [sun]sol får du göra tre olika handlingar.
night-gardener = Bo slår [wind]vind och får göra samma handling två gånger. Han flyttar trädgårdsmästaren igen, till B.
    .ask = Var växer det?
    .tell = En stjälk blir högst fyra skott hög, så på B växer inget. { $gardener ->
        [gardener-grows] Trädgårdsmästaren odlar bara där han stannar.
       *[gardener-neighbours] Men det växer på bevattnade grannar av samma färg.
    }
night-water = Vi döljer vatten och bambu en stund. H har ett [watershed]vattenmagasin, som bara vattnar H.
    .ask = Vilka brickor har vatten?
    .tell = Vatten kommer från [pond]startbrickan intill, en [channel]kanal längs kanten eller ett [watershed]vattenmagasin.
night-chip = Bo har en [watershed]specialmarkör: ett löst vattenmagasin. Den får bara läggas på en bricka utan bambu och utan symbol.
    .ask = Var får Bo lägga den?
    .tell = Att lägga ut en sparad specialmarkör eller kanal kostar ingen handling.
night-third = { $trigger ->
        [seventh-card] När någon har uppfyllt sju kort går spelet mot sitt slut.
       *[last-card] När någon har uppfyllt nio kort går spelet mot sitt slut (åtta med tre spelare, sju med fyra).
    }
night-last = Bo slår moln och uppfyller inget kort.

## The learner's turn

night-roll = Slå tärningen.
night-to-go = Uppfyll { $count } kort till.
night-claim = Målet är nått! Klicka på kortet för att uppfylla det.
night-end = Avsluta turen.
night-mark = Gissa! Klicka på brickorna, eller på ingen, och svara.
night-pick = Välj en bricka.
night-act = Välj en handling.
    .card = Ett nytt kort kan vara lättare.
night-choose = Vid [choice]frågetecknet får du välja väder.
    .clouds = [clouds]Moln ger en specialmarkör.

night-try-gardener = [gardener]Trädgårdsmästaren odlar där han stannar{ $gardener ->
        [gardener-grows] {""}
       *[gardener-neighbours] {" "}och på grannar av samma färg
    }, om där finns vatten.
    .task = Flytta honom så att en grön stjälk får fyra skott.
    .anywhere = Ingen grön stjälk når fyra skott den här turen. Odla var du vill.
night-try-panda = [panda]Pandan äter ett skott där den stannar, och du får behålla det.
    .task = Ditt [card-panda-yellow]pandakort kräver två gula skott. Mata pandan.
night-try-draw = Ditt [card-triangle-green]brickkort kräver en grön triangel med vatten.
    .task = Dra brickor.
night-try-channel = Ett mönster räknas bara om alla brickorna har vatten.
    .task = Ta en kanal.
    .kept = Lägg din sparade kanal.
night-try-card = Du får ha högst fem kort på handen.
    .task = Dra ett kort.

night-aim-rain = [rain]Regn ger ett bambuskott på en bricka med vatten. Ditt [card-stalk-green-plain]kort kräver en grön stjälk med fyra skott, [no-improvement]utan förbättring.
    .task = Välj var det ska regna.
night-aim-gardener = Figurerna går rakt, ett eller flera steg.
    .task = { night-try-gardener.task }
night-aim-panda = { night-try-panda } { night-aim-gardener }
    .task = { night-try-panda.task }
night-aim-place = Lägg brickan intill startbrickan eller intill två brickor. Har den vatten växer det bambu direkt.
    .task = Välj en av de tre, och sedan en plats.
night-aim-lay = En kanal ligger mellan två brickor, aldrig längs startbrickan. Den börjar i startbrickans hörn eller vid en annan kanal.
    .task = Lägg den, eller spara den.
night-aim-card = { night-try-card }
    .task = Välj korthög.

## Rules that an event brings up

night-learn =
    .claimed = Att uppfylla kort kostar ingen handling.
    .paid = De uppätna skotten lämnas tillbaka.
    .returned-plots = De två andra läggs underst i [stack]stapeln.
    .emperor = Den som hinner först får [emperor]kejsarkortet: två poäng. { $last_round ->
        [round-played-out] Spelrundan spelas klart.
       *[last-turns] Alla andra får en tur till.
    }
