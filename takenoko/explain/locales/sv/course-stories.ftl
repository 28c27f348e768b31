# The chapters' worked examples, and the game night.

course-walk-start =
    .story = Kina har skänkt Japans kejsare en jättepanda som fredsgåva. Nu bor den i hans trädgård och äter bambun, medan trädgårdsmästaren sliter sitt hår. Ni ska hålla både panda och trädgård i gott skick.
    .garden = Så här dukar ni upp. Trädgården är gemensam och börjar med en enda bricka.
    .supplies = Resten av delarna läggs inom räckhåll.
    .cards = Du spelar som Alva, och här ser du dina tre hemliga kort. Varje kort visar ett mål och vad det är värt: ett mönster av brickor, bambu av viss höjd eller mat till pandan.
    .later = Några turer senare har pandan ätit två gröna bambuskott åt dig. De ligger på ditt spelark, och det är just vad ett av dina kort kräver.
    .claim = Du visar upp kortet och får poängen. Det kallas att uppfylla kortet.

course-walk-turn =
    .begin = En tur är ett tärningsslag och två handlingar. Det finns fem handlingar att välja på. Här ser du de två enklaste, och de andra får varsitt kapitel.
    .roll = Först tärningen. Den ger ett väder, och allt väder är till din fördel.
    .first = Första handlingen: du drar ett nytt kort, från den hög du vill.
    .second = Andra handlingen: du tar en vattenkanal och sparar den. Vad den är bra för kommer i kapitel 6.
    .third = Du försöker dra ett kort till, men det tar stopp.
    .end = Du säger att du är klar, och turen går vidare medsols.

course-walk-panda =
    .begin = Ditt pandakort kräver två gröna skott, och du har ett. Att flytta pandan är en handling. Vart ska den gå?
    .bent = Mest grönt finns på D, så du försöker gå dit.
    .straight = Till C går det däremot spikrakt, tvärs över startbrickan.
    .claim = Nu har du två gröna skott och uppfyller kortet.

course-walk-plots =
    .draw = Trädgården växer när någon drar brickor. Ditt brickkort kräver tre gröna i en båge, och två ligger redan ute.
    .loose = Du försöker lägga den gröna längst ut till höger.
    .pond = Intill startbrickan går det alltid bra, och där finns dessutom vatten.
    .claim = Bågen är klar. Den får ligga åt vilket håll som helst.
    .dry = Det blåser, så du drar en gång till. Nu lägger du brickan längre ut, intill två andra. Där blir den torr.

course-walk-gardener =
    .begin = Ditt trädgårdsmästarkort kräver en gul stjälk med fyra skott. Stjälken på A har tre. ”Utan förbättring” betyder att brickan saknar symbol, både tryckt och lagd som specialmarkör. Mer om dem i kapitel 8.
    .grow = Trädgårdsmästaren går precis som pandan, men där han stannar växer det.
    .claim = Du uppfyller kortet. Bambun står kvar.
    .dry = Det blåser, så han får gå en gång till. Men utan vatten kan inte ens han få något att växa.

course-walk-channels =
    .begin = C ligger inte intill startbrickan och är torr. Dit måste vattnet ledas. Du har en sparad kanal på spelarket.
    .take = Du använder en handling till att ta en kanal till.
    .loose = Du försöker lägga den direkt vid C, men där finns inget vatten att hämta.
    .spring = Börja i stället vid ett av startbrickans hörn. Kanalen pekar mot C, men det räcker inte.
    .on = Nästa kanal fortsätter där den första slutar, längs en av kanterna på C.

course-walk-weather =
    .rain = Vinden kan du redan. Här är tärningens andra sidor, en i taget. Först regn: det växer på en bevattnad bricka.
    .storm = Åska: pandan flyr till vilken annan bricka du vill, och tröstäter.
    .clouds = Moln: du får en specialmarkör. Vad den gör kommer i nästa kapitel.
    .choice = Frågetecknet: du väljer väder själv. Här väljer du sol.
    .sun = Sol: tre handlingar i stället för två, alla olika.

course-walk-improvements =
    .begin = En bricka kan ha en förbättring, tryckt eller lagd som specialmarkör. A har inhägnad och B har gödsel. På spelarket har du ett vattenmagasin.
    .fence = Inhägnaden skyddar bambun.
    .feed = Gödseln ger två skott i stället för ett.
    .taken = Du försöker lägga ditt vattenmagasin på D.
    .well = På C går det bra, för där står ingen bambu.

course-walk-end =
    .begin = Spelet närmar sig slutet. Både du och Bo har uppfyllt sex kort, och Bo leder.
    .seventh = Du uppfyller ditt sjunde kort.
    .finish = Du gör färdigt din tur som vanligt.
    .last = Du började spelet, så Bo har en tur kvar i spelrundan.
    .count = Nu räknas poängen. Kortet du har kvar på handen ger varken plus eller minus.

course-walk-boxed =
    .begin = Hittills har du följt den korta svenska regeltexten. Regelhäftet i lådan skiljer sig på fyra punkter. Kom överens om vilka regler som gäller innan ni börjar.
    .no-die = Punkt 1: i första spelrundan slår ingen tärningen.
    .neighbours = Punkt 2: trädgårdsmästaren odlar också på bevattnade grannar av samma färg.
    .ninth = Punkt 3: det krävs 9 kort för två spelare, 8 för tre och 7 för fyra. Punkt 4: sedan får alla andra en tur till.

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
