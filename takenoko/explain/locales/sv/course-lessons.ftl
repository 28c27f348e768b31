# The chapters' titles and their exercises (course-x-).

## 1

course-chapter-start = Berättelsen, målet och förberedelserna
course-x-first-points = Dina första poäng
    .task = Pandan har ätit två gula skott åt dig. Uppfyll ditt kort.
    .hint = Klicka på kortet med de två gula skotten.
course-x-lay-the-table = Duka upp
course-x-whose-card = Vems kort?
course-x-count-points = Räkna poängen

## 2

course-chapter-turn = Turen
course-x-whole-turn = En hel tur
    .task = Spela en hel tur, från tärningen tills det är Bos tur.
    .hint = Slå tärningen, gör två handlingar och avsluta turen.
course-x-die-first = Tärningen först
course-x-two-of-five = Två av fem
course-x-fill-the-hand = Medvind
    .task = Det blåser, och du har tre kort. Se till att få fem kort på handen.
    .hint = När det blåser får du göra samma handling två gånger.
course-x-may-i-draw = Får jag dra?
course-x-keep-count = Håll ordning på turen

## 3

course-chapter-panda = Pandan och pandakorten
course-x-first-bite = Första tuggan
    .task = Låt pandan äta ett rosa bambuskott.
    .hint = Bara en av de rosa brickorna ligger i rak linje från pandan. Trädgårdsmästaren är inte i vägen.
course-x-panda-paths = Pandans vägar
course-x-panda-reach = Hur långt når pandan?
course-x-panda-meal = Vad blir det till middag?
course-x-panda-bill = Notan
course-x-when-to-claim = När får du uppfylla?
course-x-two-courses = Tvårätters
    .task = Det blåser, så pandan får gå två gånger. Uppfyll ditt pandakort.
    .hint = Du saknar grönt och rosa. Vilken av färgerna når pandan först?

## 4

course-chapter-plots = Brickor, vatten och brickkort
course-x-first-plot = Din första bricka
    .task = Dra brickor och lägg ut en så att det genast växer bambu på den.
    .hint = Bambu behöver vatten, och det finns intill startbrickan.
course-x-plot-sites = Får den ligga där?
course-x-pond-water = Vatten från startbrickan
course-x-three-plots = Tre att välja på
course-x-the-stack = Stapeln
course-x-patterns = Räknas mönstret?
course-x-finish-the-bend = Gör klart bågen
    .task = Uppfyll ditt brickkort.
    .hint = Det fattas en rosa bricka mellan de två som redan ligger ute.

## 5

course-chapter-gardener = Trädgårdsmästaren och hans kort
course-x-tall-stalk = Fyra skott hög
    .task = Odla fram stjälken som ditt kort visar, och uppfyll kortet.
    .hint = Leta efter en grön stjälk med tre skott, i rak linje från trädgårdsmästaren.
course-x-where-it-grows = Var växer det?
course-x-next-door = Det växer hos grannarna
course-x-over-the-hedge = Över häcken
    .task = Trädgårdsmästaren kan inte gå till bricka C. Uppfyll ändå ditt kort.
    .hint = Han odlar också på grannar av samma färg. Vilken rosa bricka ligger intill C?
course-x-limits = Hit men inte längre
course-x-one-stalk = Rätt stjälk?
course-x-groves = Flera stjälkar
course-x-stalk-stays = Efter poängen
course-x-pruning = Beskärning
    .task = Kortet kräver tre gula stjälkar med exakt tre skott. Uppfyll det.
    .hint = En stjälk är för låg och en är för hög. Pandan kan också vara till nytta.
course-x-claim-then-eat = Äta kakan och ha den kvar
    .task = Uppfyll båda dina kort med samma rosa stjälk.
    .hint = Ett uppfyllt kort gäller även om pandan äter av stjälken efteråt.

## 6

course-chapter-channels = Vattenkanaler
course-x-first-channel = Första kanalen
    .task = Ge bricka C vatten.
    .hint = Ta en kanal och lägg den längs en kant på C, där den gamla kanalen slutar.
course-x-channel-edges = Vilken kant?
course-x-channel-chain = Hänger det ihop?
course-x-wet-or-dry = Blöt eller torr?
course-x-only-once = Bara första gången
course-x-kept-channels = Sparade kanaler
course-x-long-ditch = Det långa diket
    .task = Dina handlingar är gjorda, men du har sparade kanaler. Led vatten till E med så få som möjligt.
    .hint = Börja i ett av startbrickans hörn och följ kanterna runt A.
course-x-the-fork = Vägskälet
    .task = Du har tre kanaler. Ge C, E och F vatten.
    .hint = Varje kanal måste vattna en ny bricka. Välj den sida av C som leder vidare mot E.
course-x-mirror = Spegel, spegel
course-x-water-the-pattern = Lägg och vattna
    .task = Uppfyll ditt brickkort. Du har en sparad kanal och två handlingar.
    .hint = Triangelns tredje bricka hamnar på torr mark, och dit behövs två kanaler.
course-x-water-before-work = Vattna först
    .task = Få stjälken på C att bli två skott hög.
    .hint = Det första vattnet ger ett skott och trädgårdsmästaren ett till, men bara i rätt ordning.

## 7

course-chapter-weather = Vädret
course-x-rain-and-rake = Regn och räfsa
    .task = Slå tärningen och uppfyll ditt kort den här turen.
    .hint = Stjälken behöver två skott till. Regnet ger det ena.
course-x-where-rain-helps = Var hjälper regnet?
course-x-sunshine = Solsken
course-x-thunder = Blixt och dunder
course-x-right-weather = Rätt väder?
course-x-storm-feast = Festmåltid i åskan
    .task = Det åskar. Uppfyll ditt pandakort.
    .hint = Åskan kostar ingen handling, så pandan hinner äta två gånger. Den andra gången måste den gå rakt.
course-x-pick-the-weather = Välj rätt väder
    .task = Du får välja väder. Välj så att du kan uppfylla ditt brickkort.
    .hint = C behöver två kanaler, och du har ingen. I vilket väder får du ta två?
course-x-long-sunny-day = En lång, solig dag
    .task = Solen ger dig tre handlingar. Uppfyll båda dina kort.
    .hint = Det finns ingen gul bambu än, men en ny bricka intill startbrickan får ett skott direkt.

## 8

course-chapter-improvements = Specialmarkörer
course-x-fenced-in = Innanför staketet
course-x-fertile-ground = Bördig jord
course-x-own-water = Eget vatten
course-x-no-spring = Ingen källa
course-x-where-chips-go = Var får specialmarkören ligga?
course-x-last-chips = De sista specialmarkörerna
course-x-read-the-card = Läs kortet noga
course-x-clear-the-ground = Röj marken
    .task = Lägg din inhägnad på bricka A.
    .hint = Specialmarkören kräver en bricka utan bambu. Vem kan ordna det?
course-x-oasis = Oasen
    .task = Det är molnigt. Uppfyll ditt brickkort utan en enda kanal.
    .hint = Raden finns redan, men en av brickorna är torr. Vilken specialmarkör ger vatten?
course-x-overnight = Från frö till fullvuxen
    .task = Det är molnigt. Ingen rosa bricka finns än. Uppfyll ändå ditt kort.
    .hint = Lägg gödseln på den nya brickan samtidigt som du lägger ut den, så växer det två skott direkt.

## 9

course-chapter-end = Slutet och poängen
course-x-the-seventh = Det { $trigger ->
        [seventh-card] sjunde
       *[last-card] nionde
    } kortet
    .task = { $trigger ->
        [seventh-card] Du har uppfyllt sex kort.
       *[last-card] Ni är två spelare, och du har uppfyllt åtta kort.
    } Uppfyll ett till och ta kejsarkortet.
    .hint = Pandakortet saknar bara ett skott.
course-x-who-plays-on = Vem spelar vidare?
course-x-bonus = Bonuspoängen
course-x-last-round = De sista turerna
course-x-who-wins = Vem vinner?
course-x-dead-ends = När inget går
course-x-comeback = Vändningen
    .task = Du är Dan och har spelets sista tur. Alva leder med 24 poäng mot dina 20. Vinn, och avsluta turen.
    .hint = Med det gula kortet kommer du bara ikapp Alva, och då vinner hon tack vare sina pandakort. Var ska det regna för att du ska klara det rosa kortet?

## 10

course-chapter-boxed = Så skiljer sig reglerna i lådan
course-x-calm-start = Lugn start
course-x-green-fingers = Gröna fingrar
course-x-three-at-once = Tre på en gång
    .task = Ni spelar med reglerna i lådan. Uppfyll ditt kort.
    .hint = Vilken gul bricka gränsar till båda de andra?
course-x-longer-game = Ett längre spel
course-x-one-more-turn = En tur till
