# The chapters' titles and their exercises (course-x-).

## 1

course-chapter-start = Berättelsen, målet och förberedelserna
course-x-first-points = Dina första poäng
    .task = Pandan har ätit två gula skott åt dig. Uppfyll ditt kort.
    .hint = Klicka på kortet med de två gula skotten.
course-x-lay-the-table = Duka upp
course-x-whose-card = Vems kort?
course-x-count-points = Räkna poängen
course-x-two-at-once = Flera på en gång
    .task = Ta 8 poäng med korten som du har på handen.
    .hint = Du får uppfylla flera kort i samma tur. Vilka färger har du två skott av?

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
course-x-how-far-wind-goes = Vad tillåter vinden?
course-x-may-i-draw = Får jag dra?
course-x-keep-count = Håll ordning på turen
course-x-full-hand = Handen är full
    .task = Du har fem kort på handen. Gör plats för ett nytt, och dra det.
    .hint = Kort får inte kastas, men ett uppfyllt kort lämnar handen.

## 3

course-chapter-panda = Pandan och pandakorten
course-x-first-bite = Första tuggan
    .task = Låt pandan äta ett rosa bambuskott.
    .hint = Bara en av de rosa brickorna ligger i rak linje från pandan. Trädgårdsmästaren är inte i vägen.
course-x-panda-paths = Pandans vägar
course-x-mind-the-gap = Se upp för luckan
    .task = Låt pandan äta ett gult bambuskott.
    .hint = Båda de gula brickorna ligger i rak linje från pandan, men den kan inte hoppa över en lucka.
course-x-stay-or-share = Var får pandan stanna?
course-x-panda-meal = Vad blir det till middag?
course-x-from-the-middle = Sex riktningar
course-x-panda-reach = Hur långt når pandan?
course-x-there-and-back = Tur och retur
    .task = Det blåser, och pandan står vid den enda rosa stjälken. Låt den äta ett rosa skott.
    .hint = Pandan äter bara när den har gått någonstans. Med vind får den gå två gånger.
course-x-round-the-corner = Runt hörnet
    .task = Det blåser, så pandan får gå två gånger. Låt den äta ett rosa skott.
    .hint = Pandan kan bara byta riktning mellan två drag. Från vilka brickor går det en rak linje till den rosa stjälken?
course-x-panda-bill = Notan
course-x-when-to-claim = När får du uppfylla?
course-x-do-the-sums = Räkna på det
    .task = Du har tre pandakort, men dina skott räcker inte till alla. Ta 7 poäng.
    .hint = Skotten lämnas tillbaka när du uppfyller ett kort. Vad blir kvar om du tar kortet som är värt mest?
course-x-two-bills = Två notor
    .task = Pandan får gå en gång. Uppfyll båda dina kort.
    .hint = Varje skott räcker bara till ett kort. Vilken färg finns på båda korten?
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
course-x-outskirts = I utkanten
course-x-finish-the-bend = Gör klart bågen
    .task = Uppfyll ditt brickkort.
    .hint = Det fattas en rosa bricka mellan de två som redan ligger ute.
course-x-patterns = Räknas mönstret?
course-x-wet-end = Rätt ände av bågen
    .task = Bågen kan göras klar på flera platser. Välj en där du får uppfylla kortet.
    .hint = Alla tre brickorna i bågen måste vara bevattnade. Vilken av platserna ligger intill startbrickan?
course-x-almost-a-pattern = Nästan ett mönster
course-x-fresh-shoot = Nyplanterat
    .task = Det finns ingen rosa bambu än. Låt ändå pandan äta ett rosa skott.
    .hint = Den nya brickan måste ligga både intill startbrickan och i rak linje från pandan.
course-x-bridge = Bygg en bro
    .task = Pandan kommer inte fram till den rosa stjälken. Se till att den får äta där.
    .hint = Följ den raka linjen från pandan till stjälken. Var fattas det en bricka?
course-x-second-chance = En andra chans
    .task = Det blåser, och stapeln har bara fyra brickor. Uppfyll ditt brickkort.
    .hint = Brickorna som blir över läggs underst i stapeln, så du får se dem igen. Var finns det plats för två rosa till?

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
course-x-his-rounds = Trädgårdsmästarens vägar
course-x-grow-your-dinner = Odla pandans middag
    .task = De rosa brickorna är tomma. Låt ändå pandan äta ett rosa skott.
    .hint = Trädgårdsmästaren måste gå först, och han kan bara odla där det finns vatten.
course-x-room-to-grow = Plats att växa
    .task = Låt pandan äta ett gult skott, men se till att stjälken på B har fyra skott efteråt.
    .hint = En stjälk med fyra skott växer inte. Vem ska gå dit först?
course-x-one-stalk = Rätt stjälk?
course-x-groves = Flera stjälkar
course-x-stalk-stays = Efter poängen
course-x-pruning = Beskärning
    .task = Kortet kräver tre gula stjälkar med exakt tre skott. Uppfyll det.
    .hint = En stjälk är för låg och en är för hög. Pandan kan också vara till nytta.
course-x-watch-your-step = Se var du stannar
    .task = Det blåser, så trädgårdsmästaren får gå två gånger. Uppfyll ditt kort.
    .hint = Han odlar också där han mellanlandar. Stjälkarna som redan har tre skott får inte växa.
course-x-claim-then-eat = Äta kakan och ha den kvar
    .task = Uppfyll båda dina kort med samma rosa stjälk.
    .hint = Ett uppfyllt kort gäller även om pandan äter av stjälken efteråt.
course-x-three-then-four = Först tre, sedan fyra
    .task = Det blåser. Uppfyll båda dina kort.
    .hint = Det ena kortet kräver två stjälkar med exakt tre skott. Uppfyll det innan någon av dem växer till fyra.

## 6

course-chapter-channels = Vattenkanaler
course-x-first-channel = Första kanalen
    .task = Ge bricka C vatten.
    .hint = Ta en kanal och lägg den längs en kant på C, där den gamla kanalen slutar.
course-x-channel-edges = Vilken kant?
course-x-channel-chain = Hänger det ihop?
course-x-fresh-start = Ny början
    .task = Du har två kanaler. Led vatten till H.
    .hint = Du behöver inte bygga vidare på de gamla kanalerna. En ny kan börja i vilket som helst av startbrickans hörn.
course-x-wet-or-dry = Bevattnad eller torr?
course-x-only-once = Bara första gången
course-x-at-the-tip = Vid kanalens ände
course-x-kept-channels = Sparade kanaler
course-x-side-branch = En avstickare
    .task = Bo har lagt alla kanalerna, och du har två egna. Led vatten till G.
    .hint = Kanalerna tillhör alla, och du får grena av där två av dem möts.
course-x-crossroads = Var får nästa kanal börja?
course-x-long-ditch = Det långa diket
    .task = Dina handlingar är gjorda, men du har sparade kanaler. Led vatten till E med så få som möjligt.
    .hint = Börja i ett av startbrickans hörn och följ kanterna runt A.
course-x-water-before-work = Vattna först
    .task = Få stjälken på C att bli två skott hög.
    .hint = Det första vattnet ger ett skott och trädgårdsmästaren ett till, men bara i rätt ordning.
course-x-water-the-dinner = Vatten ger mat
    .task = De rosa brickorna är torra. Låt ändå pandan äta ett rosa skott.
    .hint = Det första vattnet ger ett skott. Vilken av de rosa brickorna når pandan?
course-x-corner-of-the-pattern = Har hela mönstret vatten?
course-x-choose-the-end = Åt vilket håll?
    .task = Du har en sparad kanal. Gör klart raden och uppfyll ditt kort.
    .hint = Raden kan förlängas åt två håll, och båda platserna är torra. Till vilken räcker en enda kanal?
course-x-the-fork = Vägskälet
    .task = Du har tre kanaler. Ge C, E och F vatten.
    .hint = Varje kanal måste vattna en ny bricka. Välj den sida av C som leder vidare mot E.
course-x-missing-bank = En genväg för vattnet
    .task = Du har två kanaler och får dra brickor. Led vatten till E.
    .hint = En kanal måste ha en bricka på varje sida. Var skulle en ny bricka öppna en kortare väg från startbrickan?
course-x-shared-plots = Två mönster i ett
    .task = Du har två kanaler. Uppfyll båda dina kort.
    .hint = Samma brickor får ingå i flera mönster. Vilken torr bricka gör både en rad och en triangel färdig?
course-x-both-ways = En torr rad
    .task = Raden ligger klar, men den är torr. Du har fyra kanaler. Uppfyll ditt kort.
    .hint = Vattnet rinner inte vidare från bricka till bricka. Låt kanalen dela sig och gå åt båda hållen.
course-x-mirror = Spegel, spegel
course-x-right-rhombus = Rätt romb
    .task = Här finns två romber, men dina två kanaler räcker bara till den ena. Uppfyll ditt kort.
    .hint = Romberna är varandras spegelbilder. Vrid kortet i tanken: ska vattnet till D eller till E?
course-x-water-the-pattern = Lägg och vattna
    .task = Uppfyll ditt brickkort. Du har en sparad kanal och två handlingar.
    .hint = Triangelns tredje bricka hamnar på torr mark, och dit behövs två kanaler.

## 7

course-chapter-weather = Vädret
course-x-rain-and-rake = Regn och räfsa
    .task = Slå tärningen och uppfyll ditt kort den här turen.
    .hint = Stjälken behöver två skott till. Regnet ger det ena.
course-x-where-rain-helps = Var hjälper regnet?
course-x-sunshine = Solsken
course-x-thunder = Blixt och dunder
course-x-leap-or-walk = Med och utan åska
course-x-right-weather = Rätt väder?
course-x-price-of-weather = Kostar vädret en handling?
course-x-dig-before-rain = Gräv innan det regnar
    .task = Det regnar, och du har en sparad kanal. Få stjälken på C att bli två skott hög.
    .hint = Regn hjälper inte på en torr bricka. En sparad kanal får du lägga ut redan före regnet.
course-x-share-the-work = Dela på jobbet
    .task = Det regnar, och båda de rosa stjälkarna är för låga. Uppfyll ditt kort.
    .hint = Regnet kommer först och behöver ingen rak linje. Vilken stjälk når trädgårdsmästaren inte?
course-x-no-thanks = Regn på gott och ont
    .task = Det regnar. Kortet kräver tre gula stjälkar med exakt tre skott. Uppfyll det.
    .hint = Ingen stjälk behöver växa, och du får avstå från vädret.
course-x-storm-feast = Festmåltid i åskan
    .task = Det åskar. Uppfyll ditt pandakort.
    .hint = Åskan kostar ingen handling, så pandan hinner äta två gånger. Den andra gången måste den gå rakt.
course-x-pick-the-weather = Välj rätt väder
    .task = Du får välja väder. Välj så att du kan vattna C med kanaler, och uppfyll ditt brickkort.
    .hint = C behöver två kanaler, och du har ingen. I vilket väder får du ta två?
course-x-from-soil-to-supper = Från jord till bord
    .task = Solen ger dig tre handlingar. Låt pandan äta ett rosa skott.
    .hint = Lägg en rosa bricka där en kanal slutar, och i rak linje från pandan. Vattna den sedan.
course-x-long-sunny-day = En lång, solig dag
    .task = Solen ger dig tre handlingar. Uppfyll båda dina kort.
    .hint = Det finns ingen gul bambu än, men en ny bricka intill startbrickan får ett skott direkt.
course-x-three-jobs = Tre saker att hinna
    .task = Du får välja väder. Välj så att du kan uppfylla båda dina kort.
    .hint = Pandan måste äta två gånger och den gröna stjälken växa en gång. Vilket väder flyttar pandan utan att det kostar en handling?

## 8

course-chapter-improvements = Specialmarkörer
course-x-fenced-in = Innanför staketet
course-x-past-the-fence = Förbi staketet
    .task = Låt pandan äta ett rosa bambuskott.
    .hint = Pandan äter aldrig i en inhägnad, men den får gå rakt igenom.
course-x-fertile-ground = Bördig jord
course-x-double-steps = Två steg i taget
    .task = Kortet kräver två rosa stjälkar med exakt tre skott. Uppfyll det.
    .hint = På gödsel växer det två skott åt gången. Vilken stjälk hamnar då på tre?
course-x-own-water = Eget vatten
course-x-no-spring = Ingen källa
course-x-bring-your-own-water = Vatten på köpet
    .task = Du har inga kanaler. Dra brickor och uppfyll ditt brickkort.
    .hint = Triangelns tredje bricka hamnar på torr mark. Titta på vad som är tryckt på brickorna du drar.
course-x-where-chips-go = Var får specialmarkören ligga?
course-x-bare-ground = Ledig mark
course-x-clear-the-ground = Röj marken
    .task = Lägg din inhägnad på bricka A.
    .hint = Specialmarkören kräver en bricka utan bambu. Vem kan ordna det?
course-x-too-late = För sent för specialmarkören?
course-x-feed-then-water = Gödsla i tid
    .task = Du har gödsel och en sparad kanal. Få stjälken på C att bli två skott hög.
    .hint = När det första skottet har vuxit är det för sent att lägga dit en specialmarkör.
course-x-already-wet = Redan bevattnad
course-x-last-chips = De sista specialmarkörerna
course-x-read-the-card = Läs kortet noga
course-x-any-soil = Spelar förbättringen någon roll?
course-x-oasis = Oasen
    .task = Det är molnigt. Uppfyll ditt brickkort utan en enda kanal.
    .hint = Raden finns redan, men en av brickorna är torr. Vilken specialmarkör ger vatten?
course-x-well-and-ditch = Vatten på två sätt
    .task = Du har ett vattenmagasin och en kanal. Uppfyll ditt brickkort.
    .hint = Vattenmagasinet vattnar bara sin egen bricka. Lägg det där kanalen inte når.
course-x-one-per-plot = Upptaget
    .task = Båda ändarna av bågen är torra. Du har ett vattenmagasin och en kanal. Uppfyll ditt kort.
    .hint = En bricka kan bara ha en förbättring. Vilken av ändarna måste då få kanalen?
course-x-last-shall-be-first = Rätt plats för gödseln
    .task = Det regnar, och du har sparad gödsel. Uppfyll ditt kort.
    .hint = Gödseln kan inte läggas där det står bambu. På den tomma brickan som har vatten ger regnet och trädgårdsmästaren två skott var.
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
course-x-photo-finish = Målfoto
    .task = Du har spelets sista handling. Alva leder med 5 poäng och har 10 på pandakort mot dina 6. Vinn, och avsluta turen.
    .hint = Dina kort ger 5 poäng var, så det blir lika. Vad avgör då?
course-x-small-cards = Många bäckar små
    .task = Ni är fyra. Du har fem uppfyllda kort, 14 poäng och en handling kvar. Nå 22 poäng.
    .hint = Stjälken ger mest, men räcker inte. Med två kort till får du också kejsarkortet.
course-x-comeback = Vändningen
    .task = Du är Dan och har spelets sista tur. Alva leder med 24 poäng mot dina 20. Vinn, och avsluta turen.
    .hint = Med det gula kortet kommer du bara ikapp Alva, och då vinner hon tack vare sina pandakort. Var ska det regna för att du ska kunna uppfylla det rosa kortet?

## 10

course-chapter-boxed = Så skiljer sig reglerna i lådan
course-x-calm-start = Lugn start
course-x-green-fingers = Gröna fingrar
course-x-three-at-once = Tre på en gång
    .task = Ni spelar med reglerna i lådan. Uppfyll ditt kort.
    .hint = Vilken gul bricka gränsar till båda de andra?
course-x-how-far-it-spreads = Vad sprider sig till grannarna?
course-x-too-generous = För mycket av det goda
    .task = Ni spelar med reglerna i lådan. Uppfyll ditt kort, utan att någon stjälk blir för hög.
    .hint = Grannarna växer vare sig du vill eller inte. Ställ trädgårdsmästaren där han inte står intill stjälken med tre skott.
course-x-from-dry-ground = Från torr mark
    .task = Ni spelar med reglerna i lådan. Få båda de rosa stjälkarna att växa, och uppfyll ditt kort.
    .hint = Grannarna växer även om trädgårdsmästarens egen bricka är torr. Vilken rosa bricka gränsar till båda stjälkarna?
course-x-longer-game = Ett längre spel
course-x-one-more-turn = En tur till
