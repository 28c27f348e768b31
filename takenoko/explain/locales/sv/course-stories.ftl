# The chapters' stories, as plain text. course/README.md says where each attribute is shown.

## 1

story-start = Kina har skänkt Japans kejsare en jättepanda, som ett tecken på fred. Nu bor den i hans trädgård och äter bambu, medan trädgårdsmästaren sliter sitt hår. Ni är kejsarens hovfolk och tävlar om vem som sköter panda och trädgård bäst.
    .first = Alla bygger på samma trädgård, och alla får flytta båda figurerna.
    .second = Korten på handen är hemliga. De ger poäng först när du uppfyller dem.
    .third = Flest poäng vinner.
story-start-table =
    .heading = Ni dukar upp
    .say = Din motståndare heter Bo. När ni börjar består trädgården bara av startbrickan med dammen. Vart och ett av dina tre kort visar ett mål och vad det är värt. Målet är ett mönster av brickor, mat till pandan eller bambu av en viss höjd.
story-start-deal =
    .say = Vid ett riktigt bord gör ni så här:
story-start-secret =
    .say = Bo har också fått tre kort, men du vet inte vilka.
story-start-later =
    .heading = Dina första poäng
    .say = Några turer senare har pandan ätit två gröna bambuskott och ett gult åt dig. De ligger på ditt spelark. Du har också dragit kortet ”Två gula skott”, som är värt 4 poäng.
    .ask = Du har ett av de två gula skotten. Ger det några poäng?
story-start-short =
    .say = Du lägger fram ”Två gula skott”.
    .tell = Ett kort ger allt eller inget.
story-start-claim =
    .say = Till ”Två gröna skott” räcker det däremot. Du visar upp kortet och får poängen. Det kallas att uppfylla kortet.
story-start-bo =
    .say = Sedan är det Bos tur, och nu får du veta vad han har samlat till.
    .tell = Bo leder med 4 poäng mot 3.
story-start-pink =
    .heading = Bara dina egna kort
    .say = Lite senare har du ett grönt, ett gult och två rosa skott. Du har hört att det finns ett kort som heter ”Två rosa skott”, men du har inte dragit det.
    .ask = Kan du få poäng för det ändå?
story-start-not-yours =
    .say = Du gör ett försök.
story-start-lead =
    .say = Gå om Bo! Du har ”Två gula skott” och ”Ett skott av varje färg” på handen. Uppfyll det kort som dina skott räcker till.
    .tell = Du har ett skott av varje färg, och det kortet ger 6 poäng. Nu leder du med 9 mot 4.
story-start-winner =
    .say = Så fortsätter ni, kort för kort, tills spelet tar slut.

## 2

story-turn = På din tur slår du tärningen, som bestämmer vädret, och gör två handlingar. Du kan dra brickor, flytta pandan, flytta trädgårdsmästaren, dra ett kort eller ta en vattenkanal. Här provar du de två sista, och de andra får varsitt kapitel.
    .first = { $first_round ->
        [first-round-roll] Varje tur börjar med tärningen.
       *[other] Från och med andra spelrundan börjar varje tur med tärningen.
    }
    .second = Du gör två olika handlingar. Bara när det blåser får de vara likadana.
    .third = Du får ha högst fem kort på handen.
story-turn-begin =
    .heading = Din första tur
    .say = Ni är tre, och det är första spelrundan. Bo och Cleo har lagt ut varsin bricka, och nu är det din tur.
    .ask = Du ska slå tärningen, men vill helst dra ett kort först. Spelar ordningen någon roll?
story-turn-calm =
    .heading = Din första tur
    .say = { story-turn-begin.say }
    .ask = Tärningen ligger framför dig. Ska du börja med att slå den?
story-turn-eager =
    .say = Du sträcker dig efter högen med pandakort.
story-turn-roll =
    .say = Då slår du.
    .tell = Vädret är aldrig till din nackdel. Vinden återkommer vi strax till, och resten kommer i kapitel 7.
story-turn-no-die =
    .say = Du sträcker dig efter tärningen.
story-turn-first =
    .say = Som första handling drar du ett pandakort.
story-turn-early =
    .say = Du är nöjd så, och försöker lämna över till Bo.
story-turn-second =
    .say = Du tar en vattenkanal och säger sedan att du är klar.
    .tell = Kanalen sparar du. I kapitel 6 ser du vad den är bra för.
story-turn-again =
    .heading = Samma sak två gånger?
    .say = I nästa spelrunda har du slagit tärningen, och det blåser inte. Som första handling har du tagit en kanal.
    .ask = Får du ta en till som andra handling?
story-turn-same =
    .say = Du försöker ta en kanal till.
story-turn-wind =
    .say = Men tänk om tärningen hade visat vind. Då hade samma försök slutat så här.
story-turn-whole =
    .say = En ny tur börjar, och du har fyra kort på handen. Spela hela turen: slå tärningen, gör två handlingar och avsluta.
    .tell = Dra till exempel ett kort och ta en kanal. Du kan inte dra två kort, trots att det blåser, för efter det första är handen full.

## 3

story-panda = Pandan tillhör ingen, men skotten som den äter går till spelaren som flyttade den. Att flytta pandan är en handling. Från och med nu hoppar vi oftast över tärningsslaget och går rakt på handlingarna.
    .first = Pandan går i rak linje så långt du vill, men aldrig över en lucka.
    .second = Den äter ett enda skott, där den stannar.
    .third = När du uppfyller ett pandakort lämnar du tillbaka skotten.
story-panda-hungry =
    .heading = Vägen till maten
    .say = Ditt pandakort kräver två gröna skott, och du har ett. Pandan står på F, och grön bambu finns på B, D och H.
    .ask = Pandan kan bara nå en av de tre. Vilken tror du?
story-panda-bent =
    .say = Vi börjar med H, längst bort.
story-panda-gap =
    .say = D ligger rakt till vänster om pandan, och där finns mest att äta.
story-panda-straight =
    .say = Då återstår B.
    .tell = Pandan gick förbi den gula bambun på A utan att smaka.
story-panda-claim =
    .heading = Skott blir poäng
    .say = Nu har du två gröna skott och uppfyller kortet. Det kostar ingen handling.
story-panda-luck =
    .say = Två gula skott ligger kvar på ditt spelark sedan tidigare. Som andra handling drar du ett nytt pandakort, och du har tur.
story-panda-pink =
    .say = Lite senare har du kortet ”Ett skott av varje färg” och ett tomt spelark. Bo har flyttat pandan till E. Börja med att skaffa ett rosa skott.
    .tell = C och F är rosa, men där finns ingen bambu. Till G går det en rak linje, tvärs över startbrickan.
story-panda-dinner =
    .say = Nästa tur blåser det, så pandan får gå två gånger. Hämta ett gult och ett grönt skott, och uppfyll kortet.
    .tell = Gå först till A och sedan till B. Börjar du med det gröna på D eller H går det ingen rak linje vidare till A.

## 4

story-plots = Trädgården blir större varje gång någon väljer handlingen att dra brickor. Var du lägger en bricka avgör både om det växer något där och om du får poäng.
    .first = En ny bricka ska ligga intill startbrickan eller intill minst två andra brickor.
    .second = Brickorna intill startbrickan är bevattnade och får ett skott direkt. På torra brickor växer inget.
    .third = Ett mönster räknas bara om alla brickor i det är bevattnade.
story-plots-begin =
    .heading = En bricka till
    .say = Två gröna brickor ligger redan ute, och dropparna visar att de har vatten. Det passar bra, för båda dina brickkort kräver tre gröna: det ena i en triangel, det andra i en båge.
story-plots-draw =
    .say = Du drar tre brickor, och en av dem är grön. Siffrorna visar var den får ligga. Plats 5 skulle ge dig triangeln.
    .ask = Plats 5 skiljer sig från de andra fyra. Ser du hur?
story-plots-wait =
    .say = Du vill fundera lite och flytta pandan så länge.
story-plots-dry =
    .say = Då bestämmer du dig, och lägger den gröna på plats 5.
    .tell = Plats 5 var den enda som inte gränsar till startbrickan. Den är tillåten ändå, eftersom den ligger intill två brickor. En enda hade inte räckt.
story-plots-triangle =
    .say = Men triangeln ligger ju där. Du försöker uppfylla kortet.
    .tell = Kortet får vänta. I kapitel 6 leder du vatten till C.
story-plots-again =
    .heading = Ett nytt försök
    .say = Nästa tur drar du brickor igen, och får en grön även nu.
story-plots-bend =
    .say = Lägg den gröna så att du kan uppfylla ”Tre gröna i båge”.
    .tell = Plats 2 och plats 5 går lika bra. Båda förlänger A och B till en båge runt startbrickan och har vatten.
story-plots-turned =
    .heading = Någon annans mönster
    .say = Några turer senare har Bo lagt tre gula brickor i en båge: E, F och G. Du tänker dra ett nytt brickkort.
    .ask = Tänk om du får ”Tre gula i båge”. Räknas Bos brickor, fast du inte har lagt någon av dem?
story-plots-gift =
    .say = Du drar, och det blir just det kortet.
    .tell = Trädgården är gemensam, så det du bygger kan också hjälpa de andra.
story-plots-mirror =
    .say = Det gjorde inget att bågen låg åt ett annat håll än på kortet.

## 5

story-gardener = Pandan äter, och trädgårdsmästaren odlar. Att flytta honom är en handling, och han går precis som pandan. Hans kort kräver bambu av rätt färg och höjd. ”Utan förbättring” betyder en bricka utan symbol, som alla brickor här. Symbolerna kommer i kapitel 8.
    .first = { $gardener ->
        [gardener-grows] Bambun växer där trädgårdsmästaren stannar.
       *[other] Bambun växer där trädgårdsmästaren stannar och på grannar av samma färg.
    }
    .second = Det växer bara på bevattnade brickor, och aldrig högre än fyra skott.
    .third = Ett kort med en stjälk kräver fyra skott. Ett kort med flera stjälkar kräver exakt tre skott i varje.
story-gardener-where =
    .heading = En hög stjälk
    .say = Ett av dina kort kräver en gul stjälk med fyra skott. Stjälken på A har tre skott, så du tänker flytta trädgårdsmästaren dit.
    .ask = Var växer det då?
story-gardener-grow =
    .say = Han går till A.
    .tell = Det växte bara där han stannade. Grannen B är också gul, men fick inget.
story-gardener-spread =
    .say = Han går till A.
    .tell = Det växte också på grannen B, som har samma färg och är bevattnad.
story-gardener-claim =
    .say = Du uppfyller kortet. Ett pandakort kostar dig skotten, men här står bambun kvar.
story-gardener-limits =
    .heading = Där inget växer
    .say = Nästa tur vill du odla rosa bambu. Intill A ligger två rosa brickor, C och F.
    .ask = Får han gå dit? Och växer det i så fall?
story-gardener-dry =
    .say = Tänk dig att han går till C.
story-gardener-full =
    .say = Tänk dig att han går till F i stället.
    .tell = Båda dragen är tillåtna, men de ger ingen bambu.
story-gardener-detour =
    .say = Han står kvar på A, och det blåser, så han får gå två gånger. Få den gröna stjälken på E att växa.
    .tell = Det går ingen rak linje från A till E, så han måste mellanlanda, till exempel på startbrickan. Ännu bättre är att stanna på B, för då växer det där också.
story-gardener-grove =
    .heading = Lagom höga stjälkar
    .say = En tur senare är det dags för ditt andra kort, ”Två rosa stjälkar”. Det står rosa bambu på både D och F, så du provar.
story-gardener-prune =
    .say = Ordna två rosa stjälkar med exakt tre skott var, och uppfyll kortet. Du får flytta båda figurerna.
    .tell = Trädgårdsmästaren odlar på D, och pandan äter ett skott på F. För en gångs skull samarbetar de.

## 6

story-channels = Bara sex brickor ryms runt startbrickan. Längre ut måste vattnet ledas i kanaler. Det är här nybörjare oftast tar fel, så ta god tid på dig.
    .first = En kanal ligger mellan två brickor. Den börjar i ett av startbrickans hörn eller där en annan kanal slutar.
    .second = Den vattnar brickorna längs sina sidor, och en bricka får ett skott första gången den får vatten.
    .third = Att ta en kanal är en handling. Att lägga ut den är gratis.
story-channels-thirst =
    .heading = Vatten till triangeln
    .say = Här är din gröna triangel igen: A, B och den torra C. Du har en sparad kanal, och kanaler läggs på kanterna mellan brickor.
    .ask = På vilken kant skulle du lägga den? Och räcker en kanal för att vattna C?
story-channels-loose =
    .say = Kanten mellan A och C verkar självklar. A har ju vatten.
story-channels-shore =
    .say = Då försöker du på kanten mellan startbrickan och A.
story-channels-spring =
    .say = Kanten mellan A och B börjar däremot i ett av startbrickans hörn.
    .tell = Kanalen pekar rakt på C, men det räcker inte.
story-channels-water =
    .say = Du tar en kanal till, vilket kostar en handling, och lägger den där den första slutar.
story-channels-claim =
    .say = Äntligen är hela triangeln bevattnad, och du uppfyller kortet.
story-channels-more =
    .heading = Mer vatten, mer bambu?
    .say = Nästa tur tar du en ny kanal. Du funderar på att lägga den mellan B och C, så att C får vatten från två håll.
    .ask = Var skulle det växa då?
story-channels-once =
    .say = Tänk dig att du lägger den där.
    .tell = Det skulle inte växa någonstans. Du behåller kanalen, för den gör mer nytta vid en torr bricka.
story-channels-onward =
    .say = Lägg kanalen så att F får vatten.
    .tell = Bygg vidare där kanalen mellan A och C slutar. Kanten mellan A och F går bra, och kanten mellan C och F också.
story-channels-far =
    .say = Senare har trädgården vuxit åt andra hållet, och du har sparat två kanaler. Led vatten till H.
    .tell = Börja en ny kanal vid startbrickan, mellan B och G, och fortsätt längs en av kanterna på H. Du får börja i vilket som helst av startbrickans hörn.

## 7

story-weather = Vinden kan du redan. Tärningen har fem sidor till, och under fem turer i samma trädgård ska du få se dem allihop.
    .first = Regn, åska och moln använder du före handlingarna, eller inte alls. Molnens specialmarkör får du spara.
    .second = I sol får du göra tre olika handlingar, och när det blåser två likadana.
    .third = Visar tärningen frågetecknet får du välja väder.
story-weather-rain =
    .heading = Regn
    .say = Du behöver en gul stjälk med fyra skott, och tärningen visar regn. Det finns två gula brickor, B och C.
    .ask = Kan regnet hjälpa på båda?
story-weather-dry =
    .say = C ser ut att behöva det mest.
    .tell = Regn räknas alltså inte som bevattning.
story-weather-later =
    .say = Du försöker flytta trädgårdsmästaren först och ta regnet sedan.
story-weather-shower =
    .say = Du låter det regna på B och uppfyller kortet. Båda handlingarna har du kvar.
story-weather-storm =
    .heading = Åska
    .say = Nästa tur mullrar det, och pandan blir rädd.
story-weather-fright =
    .say = Ditt pandakort kräver två rosa skott. Använd åskan för att skaffa det första.
    .tell = Skräm pandan till D. Dit går det ingen rak linje från A, men det behövs inte när det åskar.
story-weather-clouds =
    .heading = Moln
    .say = Turen därpå är det molnigt, och du väljer en specialmarkör med gödsel.
    .tell = Specialmarkören får du spara till senare. Nästa kapitel visar vad den gör.
story-weather-sun =
    .heading = Sol
    .say = Så kommer solen, och den ger en extra handling. Du har redan tagit en kanal och flyttat trädgårdsmästaren.
    .ask = Får du ta en kanal till som tredje handling?
story-weather-same =
    .say = Du sträcker dig efter kanalen.
story-weather-third =
    .say = Du drar ett brickkort i stället. Du hade också fått nöja dig med två handlingar.
story-weather-choice =
    .heading = Frågetecknet
    .say = Den femte turen visar tärningen sin sista sida.
story-weather-pick =
    .say = Pandan står på D, vid det rosa skott som du saknar. Men den äter bara när den kommer till en bricka. Välj väder så att den hinner både bort och tillbaka, och uppfyll kortet.
    .tell = Med vind får pandan gå två gånger. Åska fungerar också: skräm iväg den, och flytta tillbaka den med en vanlig handling.

## 8

story-improvements = En bricka kan ha en förbättring: inhägnad, gödsel eller vattenmagasin. Här får du se alla tre, och äntligen använda specialmarkörerna som molnen ger.
    .first = Inhägnad skyddar mot pandan, gödsel ger två skott åt gången och ett vattenmagasin vattnar sin egen bricka.
    .second = En specialmarkör får bara läggas på en bricka utan bambu och förbättring.
    .third = Att lägga ut den kostar ingen handling.
story-improvements-two =
    .heading = Inhägnad och gödsel
    .say = A har inhägnad och B har gödsel, och båda stjälkarna har två skott. Du tänker flytta pandan till A och trädgårdsmästaren till B.
    .ask = Hur höga är de två stjälkarna efteråt?
story-improvements-fence =
    .say = Först pandan.
story-improvements-feed =
    .say = Sedan trädgårdsmästaren.
    .tell = Stjälken på A har alltså kvar sina två skott, och den på B har fyra.
story-improvements-printed =
    .say = A och B hade sina förbättringar redan när de lades ut.
story-improvements-chips =
    .heading = Specialmarkörer
    .say = Du har en specialmarkör av varje slag, och nästa tur vill du lägga ut vattenmagasinet. Varken C eller D har någon förbättring.
    .ask = Får du lägga det på vilken som helst av de två?
story-improvements-taken =
    .say = Du provar D.
story-improvements-well =
    .say = På C står ingen bambu, och där behövs dessutom vattnet.
story-improvements-no-spring =
    .say = Grannen E är fortfarande torr. Du försöker vattna den från vattenmagasinet, med en kanal mellan C och E.
story-improvements-clear =
    .say = Du vill hägna in D, men bambun där är i vägen. Lös det, och lägg ut inhägnaden.
    .tell = Låt pandan äta det enda skottet på D. Då är brickan tom och kan få en specialmarkör.
story-improvements-new =
    .heading = Innan något hinner växa
    .say = En ny bricka vid startbrickan får ett skott direkt, och sedan får ingen specialmarkör läggas där. Därför får du lägga den samtidigt som brickan. Nästa tur gör du så med gödseln.
story-improvements-card =
    .say = Lite senare regnar det. Du har kortet ”Hög rosa stjälk med gödsel”, och det står rosa bambu på både C och F. Använd regnet och uppfyll kortet.
    .tell = Låt det regna på F, där gödseln ger två skott. Stjälken på C skulle också bli fyra skott hög, men den brickan har fel förbättring. På samma sätt kräver ett kort ”utan förbättring” en bricka som inte har någon.

## 9

story-end = Spelet går mot sitt slut när någon har uppfyllt tillräckligt många kort. Men det är poängen som avgör, så den som hinner först vinner inte alltid.
    .first = { $trigger ->
        [seventh-card] Den som först uppfyller sju kort får kejsarkortet och 2 poäng extra.
       *[other] Den som först uppfyller nio kort (åtta med tre spelare, sju med fyra) får kejsarkortet och 2 poäng extra.
    }
    .second = { $last_round ->
        [round-played-out] Sedan spelas spelrundan klart.
       *[other] Sedan får alla andra en tur till.
    }
    .third = Flest poäng vinner. Står det lika avgör poängen på pandakorten.
story-end-six =
    .heading = Kejsarkortet
    .say = Du och Bo har uppfyllt sex kort var, och vid det sjunde går spelet mot sitt slut. Bo började spelet. Nu är det hans tur, och han ser nöjd ut.
    .ask = Om han uppfyller ett kort nu, får du då spela mer?
story-end-eight =
    .heading = Kejsarkortet
    .say = Du och Bo har uppfyllt åtta kort var, och med två spelare går spelet mot sitt slut vid det nionde. Nu är det Bos tur, och han ser nöjd ut.
    .ask = { story-end-six.ask }
story-end-emperor =
    .say = Den höga gröna stjälken på A var precis vad han väntade på.
story-end-round =
    .say = Bo gör sina två handlingar som vanligt.
    .tell = Du får en tur till eftersom du sitter efter Bo. Hade du själv tagit kejsarkortet hade spelet slutat med din tur, för du är sist i spelrundan.
story-end-others =
    .say = Bo gör sina två handlingar som vanligt.
    .tell = Alla utom den som tog kejsarkortet får en sista tur, var de än sitter.
story-end-last =
    .heading = Din sista tur
    .say = Du har slagit tärningen. Bo råkade odla just den gula stjälk som du behövde, så du kan uppfylla ett kort. Då har du lika många som han.
    .ask = Får du också bonuspoäng?
story-end-no-bonus =
    .say = Du lägger fram kortet.
story-end-catch-up =
    .say = Bo leder med 5 poäng. Du har ett gult och ett rosa skott, och korten ”Två gula skott” och ”Två rosa skott”. Kom ikapp honom!
    .tell = ”Två gula skott” ger bara 4 poäng. Flytta pandan till C och uppfyll ”Två rosa skott”, som ger 5.
story-end-level =
    .heading = Poängen räknas
    .say = Du kom ikapp, så nu står det lika. Bo har kejsarkortet, och du har ett kort kvar på handen.
    .ask = Vem vinner?
story-end-count =
    .say = Du tar en kanal som andra handling och avslutar turen.
    .tell = Du vinner tack vare dina pandakort. Kortet på handen gav varken plus eller minus.
story-end-over =
    .say = Och skulle du komma på något mer att göra är det för sent.

## 10

story-boxed = Det finns två regelverk: den korta regeltexten och reglerna i lådan. De skiljer sig på fyra punkter. Här gör du samma drag med båda, i ett spel där Cleo börjar, du är tvåa och Bo sist.
    .first = Med reglerna i lådan används inte tärningen i första spelrundan, och trädgårdsmästaren odlar också på grannar av samma färg.
    .second = Där krävs 9, 8 eller 7 kort (med 2, 3 eller 4 spelare), och sedan får alla andra en tur till.
    .third = Kom överens om vilka regler som gäller innan ni börjar.
story-boxed-die =
    .heading = Första spelrundan
    .say = Med den korta regeltexten börjar redan din första tur med tärningen.
story-boxed-no-die =
    .say = Du försöker göra likadant med reglerna i lådan.
story-boxed-garden =
    .heading = Trädgårdsmästaren
    .say = Det här är den skillnad som märks mest. Du tänker flytta trädgårdsmästaren till A. Också B, C och E är gröna.
    .ask = Med reglerna i lådan växer det på mer än en bricka. Vilka tror du?
story-boxed-alone =
    .say = Först med den korta regeltexten, som jämförelse.
story-boxed-neighbours =
    .say = Och så med reglerna i lådan.
    .tell = Det växte på A och B. C gränsar inte till A, och E är torr.
story-boxed-three =
    .say = Reglerna i lådan gäller, och trädgårdsmästaren står på startbrickan. Ditt kort kräver tre gula stjälkar med tre skott var. Ordna det med en enda handling, och uppfyll kortet.
    .tell = Ställ honom på F, i mitten. Både D och G gränsar till F, så det växer på alla tre.
story-boxed-late =
    .heading = Slutet
    .say = Långt senare har du uppfyllt sex kort, och du har skott nog till två pandakort till.
    .ask = Om du tar kejsarkortet nu, får Cleo spela mer?
story-boxed-seventh =
    .say = Med den korta regeltexten räcker det sjunde kortet.
    .tell = Bo avslutar spelrundan, och Cleo får ingen mer tur.
story-boxed-not-yet =
    .say = Med reglerna i lådan och tre spelare händer inget särskilt vid det sjunde kortet.
story-boxed-eighth =
    .say = Det är vid det åttonde kortet som spelet går mot sitt slut.
    .tell = Nu får både Bo och Cleo en tur till.

## 11

story-strategy = Nu kan du reglerna, men hur vinner man? Råden här är testade: två datorspelare har mötts om och om igen, med en enda vana som skillnad.
    .first = Fyll på handen i tid, gärna med pandakort.
    .second = Leta efter drag som hjälper flera kort, och använd det som är gratis: vädret och startbrickans vatten.
    .third = Uppfyll korten direkt, men det sista bara om du då leder.
story-strategy-hand =
    .heading = Vilka kort, och när?
    .say = Ditt enda kort är ”Två rosa stjälkar”, och det tar flera turer att uppfylla. På spelarket har du två gula skott och ett rosa.
    .ask = Kämpar du vidare med kortet, eller drar du ett nytt? Ur vilken hög i så fall?
story-strategy-draw =
    .say = Du drar ett pandakort, och har tur.
    .tell = Dra nya kort innan handen är tom. När vi lät datorer spela mot varandra förlorade oftast den som väntade med att dra. I början går det bra med de andra högarna, men från mitten av spelet lönar sig pandakorten. Den som bara drog trädgårdsmästarkort vann sällan.
story-strategy-choice =
    .heading = Två kort, ett drag
    .say = Den rosa bambun har vuxit. Ditt nya kort ”Två rosa skott” saknar ett skott, och pandan når både B och D. Du provar först ”Två rosa stjälkar”, men det går inte än.
    .ask = Var ska pandan äta?
story-strategy-both =
    .say = Du flyttar pandan till D och uppfyller båda korten.
    .tell = En handling gav 11 poäng. På B hade samma tugga bara gett 5. Läs hela handen före varje drag: datorn som tänkte på ett kort i taget förlorade oftast.
story-strategy-close =
    .heading = Ett jämnt val
    .say = Du har en handling kvar. Den gula stjälken på C behöver växa två skott till, och till ”Ett skott av varje färg” har du ännu inget skott.
    .ask = Odlar du, eller låter du pandan äta? Var i så fall?
story-strategy-plans =
    .say = Fråga coachen. Den vet bara det som du vet, och uppskattar din chans att vinna efter varje plan.
    .tell = Att odla på C och att äta grönt är ungefär lika bra. Så är det ofta, och då kan du välja det du tycker bäst om.
story-strategy-own-idea =
    .say = Du kan också fråga om ett eget drag. Pandan behöver ju ett gult skott, så varför inte äta på C?
    .tell = Samma tugga som hjälper det ena kortet kortar stjälken till det andra. Lägg tiden på att undvika sådana drag, inte på att välja mellan två bra.
story-strategy-one-stalk =
    .say = Du har ett gult skott, och både ”Två gula skott” och kortet med en hög gul stjälk. Uppfyll båda den här turen.
    .tell = Låt trädgårdsmästaren odla på C och uppfyll trädgårdsmästarkortet innan pandan äter där. Ett uppfyllt kort är ditt för gott. Datorn som sparade sina kort till nästa tur förlorade på det.
story-strategy-sites =
    .heading = Vatten utan kanaler
    .say = Du har dragit en grön bricka. Tillsammans med A och E kan den bilda ”Tre gröna i båge” på flera platser.
    .ask = Vilken plats är bäst?
story-strategy-wet =
    .say = Du lägger den intill startbrickan. Till höger om A hade det behövts tre kanaler.
    .tell = Varje kanal kostar en handling, så ta en först när du vet vad den ska ge. Datorn som tog kanaler för säkerhets skull förlorade oftast, medan den som avstod helt klarade sig bra.
story-strategy-weather =
    .say = Du har slagit åska, och har ”Två gröna skott” på handen. Pandan får bara gå en gång nu. Ge den ändå två gröna skott.
    .tell = Åskan ger en tugga utan att det kostar en handling. Spelet är en kapplöpning, så ta allt som är gratis. Datorn som struntade i vädret vann sällan.
story-strategy-six =
    .heading = Det sista kortet
    .say = Du leder med 2 poäng, och ”Två gröna skott” blir ditt sjunde kort. Det ger bara 3 poäng. Du har just dragit ”Fyra gröna stjälkar”, som skulle ge 8.
    .ask = Tar du kejsarkortet nu, eller väntar du på det stora kortet?
story-strategy-eight =
    .heading = { story-strategy-six.heading }
    .say = Lite senare leder du med 2 poäng, och ”Två gröna skott” kan bli ditt nionde kort. Det ger bara 3 poäng. Du har just dragit ”Fyra gröna stjälkar”, som skulle ge 8.
    .ask = { story-strategy-six.ask }
story-strategy-finish =
    .say = Du uppfyller kortet och får kejsarkortet.
    .tell = Nu leder du med 7, och Bo har bara en tur kvar. Räkna poängen före det sista kortet, och uppfyll det om du då leder. När vi lät datorer spela mot varandra förlorade oftast den som väntade i det läget.
