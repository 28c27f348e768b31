# The course on screen: its buttons (do-course-), headings, map, rule book and player aid.

do-course-next = Nästa
do-course-back = Bakåt
do-course-hint = Ledtråd
do-course-solution = Visa lösningen
do-course-retry = Börja om
do-course-submit = Svara

course-link-map = Kartan
course-link-refresh = Hämta framsteg från andra flikar
course-link-night = Spelkväll om en kvart
course-link-practice = Träna med nya frågor
course-link-lesson = Gå till kapitlet
course-link-book = Alla regler
course-link-cards = Alla 45 kort
course-link-aid = Lathund
course-link-table = Till spelbordet
course-link-reset = Nollställ framstegen

## Headings

course-name = Lär dig Takenoko
course-you = { $name } (du)
course-chapter = Kapitel { $number }: { $title }
course-example = Exempel
course-worked-example = Så går det till
course-exercise = { $kind ->
    [do] Lös
    [predict] Gissa
    [referee] Du är domare
   *[combine] Kombinera
}: { $title }
course-page = { $title }{ $count ->
    [1] {""}
   *[other] {" "}({ $number }/{ $count })
}
course-own = Egen övning
course-stars = { $stars } av 3 stjärnor

## Walkthroughs

course-only-looking = Här tittar du bara. Klicka på ”Nästa” för att se vad som händer.
course-your-turn = Klicka på ”Nästa” och prova själv.
course-follow-the-guide = Det draget är tillåtet, men följ instruktionen den här gången. Efteråt får du spela fritt.
course-press = Klicka på ”{ $button }”.
course-point-place = Klicka på den lysande platsen.
course-point-panda = Klicka på den lysande brickan.
course-point-gardener = { course-point-panda }
course-point-chip = { course-point-panda }
course-point-rain = { course-point-panda }
course-point-storm = { course-point-panda }
course-point-weather = { course-point-take }
course-point-lay = Klicka på den lysande kanten.
course-point-take = Klicka på ”{ $piece }”.
course-point-card = Klicka på högen ”{ $piece }”.
course-point-claim = Klicka på kortet som lyser.

course-night = Spelkväll om en kvart

## Puzzles

course-par = Drag hittills: { $count }
    .text = Du får tre stjärnor om du klarar det på { $par } drag, utan fel och ledtrådar. Ett drag är allt du gör, även det som inte kostar en handling. Ser du lösningen får du bara en stjärna i dag.
    .move = En ledtråd har visat ett drag, så i dag kan du få två stjärnor, om du klarar det på { $par } drag. Ser du lösningen får du bara en.
    .solution = Du har sett lösningen, så i dag ger övningen en stjärna. En annan dag kan du få tre.
course-solution-cost = { do-course-solution } (högst 1 ★)
course-hint = Ledtråd
course-stuck = Återvändsgränd
course-solved = Klart! { $stars ->
    [1] En stjärna
    [2] Två stjärnor
   *[other] Tre stjärnor
}
course-solved-perfect = Bättre än så går det inte.
course-solved-long = Du gjorde { $count } drag, men det går på { $par }.
course-solved-helped = Klara den utan fel och ledtrådar, så får du tre.
course-solved-told = Ledtråden visade ett drag. Kom tillbaka en annan dag och försök få tre.
course-solved-solution = Du såg lösningen först. Kom tillbaka en annan dag och försök få tre.

## Questions

course-all-look-dry = Här ser alla brickor torra ut, för vid ett riktigt bord syns ingen skillnad.
course-marking = { $count ->
    [0] Klicka på brickorna och sedan på ”Svara”. Om ingen bricka passar klickar du bara på ”Svara”.
    [1] En bricka är markerad. Klicka på den igen för att ångra.
   *[other] { $count } brickor är markerade. Klicka på en igen för att ångra.
}
course-why = Förklaring
course-ticked = {" "}Markerad.
course-marked-site = Platsen som frågan gäller.
course-plain-plot = Bricka { $label }: { $plot }.
course-touches = Gränsar till { $tiles }.
course-beside = { $at } { $way ->
    [0] till höger
    [1] nere till höger
    [2] nere till vänster
    [3] till vänster
    [4] uppe till vänster
   *[other] uppe till höger
}{ $channel ->
    [yes] {" "}med en kanal emellan
   *[no] {""}
}
course-quiz-done = { $stars ->
    [0] Det blev ingen stjärna den här gången. Klicka på ”Börja om” för ett nytt försök.
    [1] Du hade { $right } av { $count } rätt och får en stjärna.
    [2] Du hade { $right } av { $count } rätt och får två stjärnor.
   *[other] Övningen är klar, och du får tre stjärnor.
}
course-practice = Träning{ $count ->
    [0] {""}
   *[other] : { $right } av { $count } rätt
}
course-pause = Dags för en paus?
    .score = Hittills har du { $right } av { $count } rätt
    .missed = Det här missade du senast. Klicka på en regel för att se ett exempel.
    .text = Du kan fortsätta nu eller en annan gång.
    .more = { $count } frågor till
    .map = Till kartan
course-check = Snabbkoll
    .question = Snabbkoll ({ $number }/{ $count })
    .score = Du fick { $right } av { $count } rätt
    .done = Gå tillbaka till elevsidan och lämna in, så ser läraren svaren.
    .again = Gör om med nya frågor
course-practise-rule = Träna på regeln
course-review = Repetition ({ $number }/{ $count })
course-weakest = Det du behöver öva mest på
course-practice-intro = Nya frågor på nya bräden, så länge du vill. Varje svar förklaras.

## The map

course-map = Din karta över kursen
course-begin = Börja här: { $place }
course-continue = Fortsätt: { $place }
course-at =
    .chapter = kapitel { $number }
    .exercise = kapitel { $number }, övning { $exercise }
    .practice = träningen
    .exam = slutprovet
course-review-due = Dags att repetera { $count ->
    [1] en regel
   *[other] { $count } regler
}
course-mastered = Du kan { $count } av { $all } regler
course-mastery = Du kan en regel när du har klarat den tre gånger i rad, sista gången i en ny uppgift. En regel som du missar kommer tillbaka dagen efter.
course-status-new = ny
course-status-seen = påbörjad
course-status-mastered = kan
course-legend = Klicka på en regel för att se ett exempel och träna på den.
course-chapter-stars = { $stars } av { $most } stjärnor
course-summary = Det här har du lärt dig
course-reset-warning = Dina stjärnor, dina framsteg och ditt provresultat raderas. Det går inte att ångra. Sparade spel påverkas inte.
course-reset-yes = Ja, radera
course-reset-no = Nej, behåll dem

## The exam

course-exam = Slutprov
course-exam-intro = Provet går igenom alla kursens regler i fem delar, med ungefär 70 korta frågor sammanlagt och nya bräden varje gång. Varje svar förklaras och sparas, så du kan ta paus när du vill. Efteråt ser du vad du bör repetera och kan skriva ut resultatet.
course-exam-part = Slutprov, del { $number } av { $count }
course-exam-so-far = Hittills har du { $right } av { $count } rätt. Svaren är sparade, så du kan fortsätta nu eller en annan dag.
    .button = Fortsätt provet: del { $number } av { $count }
course-exam-begin = { $again ->
    [yes] Gör provet igen
   *[no] Börja provet
}
course-exam-score = { $right } av { $count } rätt
course-exam-not-taken = inte gjort än
course-exam-misses = De här reglerna missade du. Klicka på en för att gå till övningen som lär ut den.
course-revise = Att repetera
course-diploma = Slutprov i Takenoko
    .name = Namn:
    .date = Datum: { $date }
    .rules = Rätt på { $count } av kursens { $all } regler.
    .flawless = Alla rätt. Du kan vara domare vid vilket bord som helst.
course-print = Skriv ut
course-download = Spara som fil

## The rule book

course-book = Regelboken
course-search = Fråga
    .hint = till exempel: får pandan svänga?
course-found = { $count ->
    [1] En regel
   *[other] { $count } regler
}
course-rule = { $text } ({ CAPITAL($origin) })
course-only-an-example = Exempel på regeln, inte ett pågående spel
course-card-facts = { $points } poäng{ $count ->
    [1] {""}
   *[other] , { $count } kort
}
course-sources = Var reglerna kommer ifrån
    .origins = ”Ur regeltexten” betyder den korta svenska regeltexten. Där den inte säger något gäller reglerna i lådan (”ur originalspelet”, av Antoine Bauza, 2011), och där inget av dem ger besked står det ”vår tolkning”.
    .doubts = Vi har inte haft originalets hela regelhäfte, och källorna är oense på fyra punkter: hur många gröna brickor som har gödsel, om mönster får spegelvändas, om stjälkarna på kort med flera stjälkar får vara högre än tre, och om pandan får stå kvar i åska. Säger ditt regelhäfte något annat är det häftet som gäller.
    .boxed = Reglerna följer originalspelet av Antoine Bauza (2011). Där det inte ger besked står det ”vår tolkning”.

## The player aid

course-aid = Lathund för Takenoko – { $rules }
course-aid-setup = Start: startbrickan i mitten med båda figurerna, övriga brickor i en dold stapel. Alla får ett spelark, två handlingsmarkörer och ett hemligt kort ur varje hög. Den längsta spelaren börjar, och turen går medsols.
course-aid-turn = Din tur
    .roll = Slå tärningen{ $first_round ->
        [first-round-roll] , även i första spelrundan.
       *[first-round-no-roll] , men inte i första spelrundan.
    }
    .actions = Gör sedan två olika handlingar, en i taget. Visa var och en med en handlingsmarkör på spelarket.
    .free = Gratis, när som helst på din tur: uppfyll kort och lägg ut sparade kanaler och specialmarkörer.
course-aid-actions = De fem handlingarna
    .plot = Dra tre brickor. Lägg ut en intill startbrickan eller minst två brickor, och lägg resten underst i stapeln.
    .channel = Ta en kanal. Lägg ut den eller spara den.
    .panda = Flytta pandan rakt, minst ett steg och utan luckor. Den äter ett skott där den stannar, och du får det.
    .gardener = Flytta trädgårdsmästaren rakt, minst ett steg och utan luckor. { $gardener ->
        [gardener-grows] Det växer där han stannar.
       *[gardener-neighbours] Det växer där han stannar och på bevattnade grannar av samma färg.
    }
    .card = Dra ett kort ur valfri hög. Högst fem på handen, och inga får kastas eller bytas. En tom hög fylls inte på.
course-aid-weather = Vädret
    .sun = Sol: en tredje handling. Alla tre ska vara olika.
    .rain = Regn: det växer på en bevattnad bricka, före handlingarna.
    .wind = Vind: handlingarna får vara likadana.
    .storm = Åska: pandan flyttas till valfri annan bricka och äter, före handlingarna.
    .clouds = Moln: ta en specialmarkör, före handlingarna. Är de slut väljer du ett annat väder.
    .choice = Frågetecknet: välj väder.
course-aid-water = Vatten och bambu
    .wet = En bricka bevattnas av startbrickan intill, en kanal längs kanten eller ett vattenmagasin. Ett hörn räcker inte.
    .channels = Kanaler ligger mellan två brickor, aldrig längs startbrickan, och börjar i ett av dess hörn eller där en kanal slutar.
    .growth = En bricka får ett skott första gången den blir bevattnad. Bambu växer bara med vatten, till högst fyra skott.
course-aid-chips = Specialmarkörer
    .laying = En förbättring är tryckt på brickan eller läggs dit som specialmarkör. Markören kräver en bricka utan bambu och förbättring, men en figur får stå där.
    .watershed = Vattenmagasin: vattnar bara sin egen bricka.
    .enclosure = Inhägnad: pandan äter aldrig här.
    .fertilizer = Gödsel: två skott varje gång det växer.
course-aid-cards = Korten
    .plot = Brickkort: mönstret, med alla brickor bevattnade. Får vridas men inte speglas.
    .gardener = Trädgårdsmästarkort: en stjälk med fyra skott och just kortets förbättring (⊘ betyder ingen), eller flera med exakt tre skott var.
    .panda = Pandakort: ha kortets skott på spelarket, och lämna tillbaka dem när du uppfyller det.
course-aid-end = Slutet
    .trigger = Den som först uppfyller { $count ->
        [0] { $trigger ->
            [seventh-card] 7 kort
           *[last-card] 9, 8 eller 7 kort (med 2, 3 eller 4 spelare)
        }
       *[other] { $count } kort
    } får kejsarkortet: 2 bonuspoäng. { $last_round ->
        [round-played-out] Spelrundan spelas klart.
       *[last-turns] Alla andra får en tur till.
    }
    .winner = Flest poäng vinner. Kort på handen räknas inte. Står det lika avgör poängen på pandakort.
