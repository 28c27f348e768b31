# The chapters: their worked examples (course-walk-) and their exercises (course-x-).

## 1

course-chapter-start = Berättelsen, målet och förberedelserna
course-walk-start =
    .story = Kina har skänkt Japans kejsare en jättepanda som fredsgåva. Nu bor den i hans trädgård och äter bambun, medan trädgårdsmästaren sliter sitt hår. Ni ska hålla både panda och trädgård i gott skick.
    .garden = Så här dukar ni upp. Trädgården är gemensam och börjar med en enda bricka.
    .supplies = Resten av delarna läggs inom räckhåll.
    .cards = Du spelar som Alva, och här ser du dina tre hemliga kort. Varje kort visar ett mål och vad det är värt: ett mönster av brickor, bambu av viss höjd eller mat till pandan.
    .later = Några turer senare har pandan ätit två gröna bambuskott åt dig. De ligger på ditt spelark, och det är just vad ett av dina kort kräver.
    .claim = Du visar upp kortet och får poängen. Det kallas att uppfylla kortet.
course-x-first-points = Dina första poäng
    .task = Pandan har ätit två gula skott åt dig. Uppfyll ditt kort.
    .hint = Klicka på kortet med de två gula skotten.
course-x-lay-the-table = Duka upp
course-x-whose-card = Vems kort?
course-x-count-points = Räkna poängen

## 2

course-chapter-turn = Turen
course-walk-turn =
    .begin = En tur är ett tärningsslag och två handlingar. Det finns fem handlingar att välja på. Här ser du de två enklaste, och de andra får varsitt kapitel.
    .roll = Först tärningen. Den ger ett väder, och allt väder är till din fördel.
    .first = Första handlingen: du drar ett nytt kort, från den hög du vill.
    .second = Andra handlingen: du tar en vattenkanal och sparar den. Vad den är bra för kommer i kapitel 6.
    .third = Du försöker dra ett kort till, men det tar stopp.
    .end = Du säger att du är klar, och turen går vidare medsols.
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
course-walk-panda =
    .begin = Ditt pandakort kräver två gröna skott, och du har ett. Att flytta pandan är en handling. Vart ska den gå?
    .bent = Mest grönt finns på D, så du försöker gå dit.
    .straight = Till C går det däremot spikrakt, tvärs över startbrickan.
    .claim = Nu har du två gröna skott och uppfyller kortet.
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
course-walk-plots =
    .draw = Trädgården växer när någon drar brickor. Ditt brickkort kräver tre gröna i en båge, och två ligger redan ute.
    .loose = Du försöker lägga den gröna längst ut till höger.
    .pond = Intill startbrickan går det alltid bra, och där finns dessutom vatten.
    .claim = Bågen är klar. Den får ligga åt vilket håll som helst.
    .dry = Det blåser, så du drar en gång till. Nu lägger du brickan längre ut, intill två andra. Där blir den torr.
course-x-first-plot = Din första bricka
    .task = Dra brickor och lägg ut en så att det genast växer bambu på den.
    .hint = Bambu behöver vatten, och det finns intill startbrickan.
course-x-plot-sites = Får den ligga där?
course-x-pond-water = Vatten från dammen
course-x-three-plots = Tre att välja på
course-x-the-stack = Stapeln
course-x-patterns = Räknas mönstret?
course-x-finish-the-bend = Gör klart bågen
    .task = Uppfyll ditt brickkort.
    .hint = Det fattas en rosa bricka mellan de två som redan ligger ute.

## 5

course-chapter-gardener = Trädgårdsmästaren och hans kort
course-walk-gardener =
    .begin = Ditt trädgårdsmästarkort kräver en gul stjälk med fyra skott. Stjälken på A har tre. ”Utan förbättring” betyder att brickan saknar symbol, både tryckt och lagd som specialmarkör. Mer om dem i kapitel 8.
    .grow = Trädgårdsmästaren går precis som pandan, men där han stannar växer det.
    .claim = Du uppfyller kortet. Bambun står kvar.
    .dry = Det blåser, så han får gå en gång till. Men utan vatten kan inte ens han få något att växa.
course-x-tall-stalk = Fyra skott hög
    .task = Odla fram stjälken som ditt kort visar, och uppfyll kortet.
    .hint = Leta efter en grön stjälk med tre skott, i rak linje från trädgårdsmästaren.
course-x-where-it-grows = Var växer det?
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
course-walk-channels =
    .begin = C ligger inte intill startbrickan och är torr. Dit måste vattnet ledas. Du har en sparad kanal på spelarket.
    .take = Du använder en handling till att ta en kanal till.
    .loose = Du försöker lägga den direkt vid C, men där finns inget vatten att hämta.
    .spring = Börja i stället vid ett av startbrickans hörn. Kanalen pekar mot C, men det räcker inte.
    .on = Nästa kanal fortsätter där den första slutar, längs en av kanterna på C.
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
course-walk-weather =
    .rain = Vinden kan du redan. Här är tärningens andra sidor, en i taget. Först regn: det växer på en bevattnad bricka.
    .storm = Åska: pandan flyr till vilken annan bricka du vill, och tröstäter.
    .clouds = Moln: du får en specialmarkör. Vad den gör kommer i nästa kapitel.
    .choice = Frågetecknet: du väljer väder själv. Här väljer du sol.
    .sun = Sol: tre handlingar i stället för två, alla olika.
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
    .task = Du får välja väder. Välj det som låter dig uppfylla ditt brickkort.
    .hint = C behöver två kanaler, och du har ingen. Vilket väder låter dig ta två?
course-x-long-sunny-day = En lång, solig dag
    .task = Solen ger dig tre handlingar. Uppfyll båda dina kort.
    .hint = Det finns ingen gul bambu än, men en ny bricka vid dammen får ett skott direkt.

## 8

course-chapter-improvements = Specialmarkörer
course-walk-improvements =
    .begin = En bricka kan ha en förbättring, tryckt eller lagd som specialmarkör. A har inhägnad och B har gödsel. På spelarket har du ett vattenmagasin.
    .fence = Inhägnaden skyddar bambun.
    .feed = Gödseln ger två skott i stället för ett.
    .taken = Du försöker lägga ditt vattenmagasin på D.
    .well = På C går det bra, för där står ingen bambu.
course-x-fenced-in = Innanför staketet
course-x-fertile-ground = Bördig jord
course-x-own-water = Eget vatten
course-x-no-spring = Ingen källa
course-x-where-chips-go = Var får markören ligga?
course-x-last-chips = De sista markörerna
course-x-read-the-card = Läs kortet noga
course-x-clear-the-ground = Röj marken
    .task = Lägg din inhägnad på bricka A.
    .hint = Markören kräver en bricka utan bambu. Vem kan ordna det?
course-x-oasis = Oasen
    .task = Vädret är moln. Uppfyll ditt brickkort utan en enda kanal.
    .hint = Raden finns redan, men en av brickorna är torr. Vilken markör ger vatten?
course-x-overnight = Från frö till fullvuxen
    .task = Vädret är moln. Ingen rosa bricka finns än. Uppfyll ändå ditt kort.
    .hint = Lägg gödseln på den nya brickan samtidigt som du lägger ut den, så växer det två skott direkt.

## 9

course-chapter-end = Slutet och poängen
course-walk-end =
    .begin = Spelet närmar sig slutet. Både du och Bo har uppfyllt sex kort, och Bo leder.
    .seventh = Du uppfyller ditt sjunde kort.
    .finish = Du gör färdigt din tur som vanligt.
    .last = Du började spelet, så Bo har en tur kvar i spelrundan.
    .count = Nu räknas poängen. Kortet du har kvar på handen ger varken plus eller minus.
course-x-the-seventh = Det sjunde kortet
    .task = Du har uppfyllt sex kort. Uppfyll ett till och ta kejsarkortet.
    .hint = Pandakortet saknar bara ett skott.
course-x-who-plays-on = Vem spelar vidare?
course-x-bonus = Bonuspoängen
course-x-last-round = Sista spelrundan
course-x-who-wins = Vem vinner?
course-x-dead-ends = När inget går
course-x-comeback = Vändningen
    .task = Du är Bo och har spelets sista tur. Alva leder med 24 mot 20. Vinn, och avsluta turen.
    .hint = Det gula kortet ger bara lika poäng, och då vinner Alva på pandakorten. Var ska det regna för att du ska klara det rosa?

## 10

course-chapter-boxed = Så skiljer sig reglerna i lådan
course-walk-boxed =
    .begin = Hittills har du följt den korta svenska regeltexten. Regelhäftet i lådan skiljer sig på fyra punkter. Kom överens om vilka regler som gäller innan ni börjar.
    .no-die = Punkt 1: i första spelrundan slår ingen tärningen.
    .neighbours = Punkt 2: trädgårdsmästaren odlar också på bevattnade grannar av samma färg.
    .ninth = Punkt 3: det krävs 9 kort för två spelare, 8 för tre och 7 för fyra. Punkt 4: sedan får alla andra en tur till.
course-x-calm-start = Lugn start
course-x-green-fingers = Gröna fingrar
course-x-three-at-once = Tre på en gång
    .task = Ni spelar med reglerna i lådan. Uppfyll ditt kort.
    .hint = Vilken gul bricka gränsar till båda de andra?
course-x-longer-game = Ett längre spel
course-x-one-more-turn = En tur till

## Spelkväll om en kvart

course-walk-night =
    .roll = Slå tärningen.
    .draw = { $rules ->
        [svenska] Vädret är turens bonus. Nu gör du två handlingar. Börja med att dra brickor.
       *[original] Gör två olika handlingar. Dra först brickor.
    }
    .place = Du drog tre brickor och får lägga ut en. Lägg den gröna intill dammen.
    .panda = Vid dammen finns vatten, så det växte ett skott. Ditt pandakort kräver två gröna. Flytta pandan till A.
    .end = Skottet hamnade på ditt spelark. Två handlingar är gjorda, så avsluta turen.
    .bo = Nu spelar Bo. Han lägger en gul bricka intill dammen.
    .bo-keeps = Som andra handling tar Bo en vattenkanal och sparar den.
    .second-roll = { $rules ->
        [svenska] Din tur igen. Slå tärningen.
       *[original] Från och med andra spelrundan börjar varje tur med vädret. Slå tärningen.
    }
    .gardener = Sol ger tre handlingar! Flytta trädgårdsmästaren till A. Han går i rak linje, precis som pandan.
    .draw-again = { $rules ->
        [svenska] Där han stannar växer det, om brickan har vatten.
       *[original] Det växer där han stannar och på grannar av samma färg, om de har vatten.
    } Dra brickor igen.
    .dry = En bricka får också ligga intill två andra. Lägg en grön intill A och B.
    .channel = Där finns inget vatten, så inget växer. Ta en kanal som tredje handling.
    .spring = Kanaler börjar i ett av dammens hörn. Lägg din mellan A och B. Det kostar ingen handling.
    .end-again = C är fortfarande torr: kanalen måste följa en av brickans kanter. Avsluta turen.
    .bo-waters = Bo förlänger kanalen med den han sparade. C får vatten och sitt första skott.
    .bo-places = Bos första handling: han lägger en rosa bricka, D. Den är torr.
    .bo-feeds = Bos andra handling: han flyttar pandan till B och får ett gult skott.
    .third-roll = Din tur. Slå tärningen.
    .clouds = Moln ger en specialmarkör: gödsel ger dubbla skott, inhägnad stoppar pandans mumsande och vattenmagasin ger vatten. Ta ett vattenmagasin.
    .chip = En specialmarkör ger en bricka utan bambu en förbättring. Vissa brickor har redan en tryckt. Lägg din på D. Det kostar ingen handling.
    .second-bite = Nu till turens handlingar. Flytta pandan till C, så får du ditt andra gröna skott.
    .claim = Målet på ditt pandakort är nått. Uppfyll det genom att klicka på kortet. Det kostar ingen handling.
    .card = Tre poäng! Fyll på handen: dra ett pandakort. Du får ha högst fem kort.
    .rest = Nu har du gjort alla fem handlingarna. Vi hoppar framåt och tittar på tre väder och två sorters kort till.
    .plot-card = Brickkort kräver ett mönster av bevattnade brickor. A, E och F bildar din gröna triangel. Uppfyll kortet.
    .rain = Regn får bambun på en bricka att växa, om den har vatten. Här väljer du B.
    .gardener-card = Trädgårdsmästarkort kräver bambu av rätt höjd. Ditt kräver fyra gula skott, som på B. Uppfyll det.
    .storm = Åska flyttar pandan vart du vill, även utan rak linje. Här hoppar den från D till G och äter.
    .wind = Bara vind tillåter två likadana handlingar. Här går trädgårdsmästaren två gånger: till E och sedan till G.
    .last-card = Vi spolar fram till slutet. Du har uppfyllt { $rules ->
        [svenska] sex kort. Uppfyll det sjunde.
       *[original] åtta kort, och med två spelare krävs nio (åtta med tre, sju med fyra). Uppfyll det nionde.
    }
    .last-end = Du får kejsarkortet och två bonuspoäng. { $rules ->
        [svenska] Spelrundan spelas klart.
       *[original] Alla andra får en tur till.
    } Avsluta turen.
    .result = Bo gör sin sista tur, och sedan vinner den som har flest poäng. Nu kan du Takenoko!
