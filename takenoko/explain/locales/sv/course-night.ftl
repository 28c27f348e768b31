# The game night.

course-walk-night =
    .roll = Slå tärningen.
    .draw = { $rules ->
        [svenska] Vädret är turens bonus. Nu gör du två handlingar. Börja med att dra brickor.
       *[original] Gör två olika handlingar. Dra först brickor.
    }
    .place = Du drog tre brickor och får lägga ut en. Lägg den gröna intill startbrickan.
    .panda = Dammen på startbrickan ger vatten, så det växte ett skott. Ditt pandakort kräver två gröna. Flytta pandan till A.
    .end = Skottet hamnade på ditt spelark. Två handlingar är gjorda, så avsluta turen.
    .bo = Nu spelar Bo. Han lägger en gul bricka intill startbrickan.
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
    .spring = Kanaler börjar i ett av startbrickans hörn. Lägg din mellan A och B. Det kostar ingen handling.
    .end-again = C är fortfarande torr: kanalen måste följa en av brickans kanter. Avsluta turen.
    .bo-waters = Bo förlänger kanalen med den han sparade. C får vatten och sitt första skott.
    .bo-places = Bos första handling: han lägger en rosa bricka, D. Den är torr.
    .bo-feeds = Bos andra handling: han flyttar pandan till B och får ett gult skott.
    .third-roll = Din tur. Slå tärningen.
    .clouds = Moln ger en specialmarkör: gödsel ger dubbla skott, inhägnad stoppar pandans mumsande och vattenmagasin ger vatten. Ta ett vattenmagasin.
    .chip = En specialmarkör läggs på en bricka utan bambu och blir en förbättring där. Vissa brickor har en förbättring tryckt från början. Lägg din markör på D. Det kostar ingen handling.
    .second-bite = Nu till turens handlingar. Flytta pandan till C, så får du ditt andra gröna skott.
    .claim = Målet på ditt pandakort är nått. Uppfyll det genom att klicka på kortet. Det kostar ingen handling.
    .card = Tre poäng! Fyll på handen: dra ett pandakort. Du får ha högst fem kort.
    .rest = Nu har du gjort alla fem handlingarna. Vi hoppar framåt och tittar på tre väder och två sorters kort till.
    .plot-card = Brickkort kräver ett mönster av bevattnade brickor. A, E och F bildar din gröna triangel. Uppfyll kortet.
    .rain = Regn får bambun på en bricka att växa, om den har vatten. Här väljer du B.
    .gardener-card = Trädgårdsmästarkort kräver bambu av rätt höjd. Ditt kräver fyra gula skott, som på B. Uppfyll det.
    .storm = När det åskar får du flytta pandan vart du vill, även utan rak linje. Här hoppar den från D till G och äter.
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
