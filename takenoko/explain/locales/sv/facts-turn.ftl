# Answers: the turn and the weather. The first sentence states the fact, however the question was turned.

fact-turn = På din tur slår du tärningen och gör sedan två olika handlingar av fem: dra brickor, ta en kanal, flytta pandan, flytta trädgårdsmästaren eller dra ett kort.
    .question = Vad gör man på sin tur?
fact-action-count = Du gör två handlingar per tur, och får göra en tredje bara när vädret är sol.
    .question = Hur många handlingar får man göra?
fact-same-action = Samma handling får du göra två gånger i en tur bara när vädret är vind; annars måste handlingarna vara olika.
    .question = Får man göra samma handling två gånger?
fact-same-next-turn = Varje tur väljer du fritt bland alla fem handlingar, oavsett vad du eller någon annan gjorde förra turen.
    .question = Får man göra samma sak som förra turen?
fact-both-figures = Att flytta pandan och att flytta trädgårdsmästaren är två olika handlingar, så du får göra båda samma tur, i valfri ordning.
    .question = Får man flytta båda figurerna samma tur?
fact-action-order = Du gör dina handlingar i vilken ordning du vill, och gör färdigt den första innan du behöver välja den andra.
    .question = Spelar ordningen på handlingarna någon roll?
fact-must-act = Du måste göra båda dina handlingar och får varken passa eller spara en till senare, så länge någon handling är möjlig.
    .question = Måste man göra båda handlingarna?
fact-free-choice = Ingen särskild handling är obligatorisk: du väljer själv vilka två av de fem du gör varje tur.
    .question = Måste man flytta pandan varje tur?
fact-no-action = Om ingen tillåten handling finns kvar förfaller den, och du avslutar turen.
    .question = Vad händer om ingen handling går att göra?
fact-end-turn = Turen är slut när du har gjort dina handlingar och själv säger till, så du hinner uppfylla kort efter den sista.
    .question = När är turen slut?
fact-markers = Dina två handlingsmarkörer läggs på spelarket bara för att visa vilka handlingar du gör, och tas bort till nästa tur; solens tredje handling får ingen markör.
    .question = Vad är handlingsmarkörerna till för?
fact-free-things = Att uppfylla kort, lägga ut sparade kanaler och specialmarkörer och använda vädret kostar ingen handling.
    .question = Vad kostar ingen handling?
fact-free-when = Sparade kanaler och specialmarkörer får du lägga ut när som helst på din egen tur, även före tärningen och mellan eller efter handlingarna, men aldrig på någon annans tur.
    .question = När får man lägga ut sparade kanaler och specialmarkörer?
fact-out-of-turn = Du får uppfylla kort bara på din egen tur, och målet måste vara nått just då; på andras turer får du inte göra något.
    .question = Får man uppfylla kort på någon annans tur?
fact-roll-first = Du måste slå tärningen en gång i början av varje tur, före dina handlingar{ $roll ->
    [yes] , också i första spelrundan
   *[no] , utom i första spelrundan
}.
    .question = Måste man slå tärningen?
fact-reroll = Du får inte slå om: tärningen slås en gång per tur, och går vädret inte att använda blir du utan.
    .question = Får man slå om tärningen?
fact-die = Sol ger en tredje handling, regn ett bambuskott, vind samma handling två gånger, åska flyttar pandan fritt, moln ger en specialmarkör och frågetecknet valfritt väder.
    .question = Vad betyder tärningens sidor?
fact-weather-lasts = Vädret gäller bara den som slog tärningen och bara den turen, så det går inte att spara.
    .question = Gäller vädret för alla?
fact-first-round = { $roll ->
    [yes] Tärningen slås redan i första spelrundan{ fact-contrast-roll }.
   *[no] I första spelrundan slår ingen tärningen: vädret börjar i andra spelrundan.
}
    .question = Slår man tärningen i första spelrundan?
fact-weather-optional = Vädrets fördel är frivillig, så du får alltid avstå från den.
    .question = Måste man använda vädret?
fact-weather-when = Regn, åska och moln använder du före första handlingen eller inte alls, och sedan gör du dina två handlingar som vanligt.
    .question = När använder man vädret?
fact-weather-free = Att slå tärningen och använda vädret kostar ingen handling, så du har båda handlingarna kvar efter regn, åska eller moln.
    .question = Kostar vädret en handling?
fact-sun = Sol ger dig en frivillig tredje handling, och alla tre måste vara olika.
    .question = Vad gör solen?
fact-wind = Vid vind får du göra samma handling två gånger om du vill, vilken som helst av de fem, men du har fortfarande bara två handlingar.
    .question = Vad gör vinden?
fact-wind-panda = Med vind får du flytta samma figur två gånger, åt vilket håll du vill varje gång, och den äter eller odlar vid båda stoppen.
    .question = Äter pandan två gånger när det blåser?
fact-rain = Vid regn växer ett skott på en enda bevattnad bricka som du väljer, var som helst i trädgården, upp till höjden { $height }.
    .question = Vad gör regnet?
fact-rain-dry = Regn ger bambu bara på en bricka som redan är bevattnad, och gör inte en torr bricka bevattnad.
    .question = Får det regna på en torr bricka?
fact-rain-useless = Regn kan inte göra en stjälk högre än { $height }, och finns det ingen bevattnad bricka med plats för mer bambu ger regnet ingenting.
    .question = Vad händer om regnet inte kan användas?
fact-storm = Vid åska (blixt) får du ställa pandan på vilken annan bricka som helst, utan rak linje och utan att det kostar en handling, och finns det bambu utan inhägnad där äter den ett skott som du får.
    .question = Vad gör åskan?
fact-storm-gardener = Åskan flyttar bara pandan, aldrig trädgårdsmästaren.
    .question = Får åskan flytta trädgårdsmästaren?
fact-storm-stay = Här måste åskan flytta pandan till en annan bricka för att den ska äta, men källorna är oense, så kom överens vid ett riktigt bord.
    .question = Får pandan stå kvar när det åskar?
fact-storm-then-panda = Åskan kostar ingen handling, så du får flytta pandan igen som en av dina två handlingar och låta den äta en gång till.
    .question = Får man flytta pandan igen efter åskan?
fact-clouds = Vid moln får du välja en specialmarkör ur reserven (vattenmagasin, inhägnad eller gödsel), som du lägger ut direkt eller sparar.
    .question = Vad gör molnen?
fact-get-chip = En specialmarkör får du bara när vädret är moln, slaget eller valt med frågetecknet; den går inte att ta som en handling.
    .question = Hur får man en specialmarkör?
fact-clouds-empty = När alla { $chips } specialmarkörer är tagna får den som slår moln välja ett av de fyra andra vädren i stället.
    .question = Vad händer vid moln om specialmarkörerna är slut?
fact-wild = Vid frågetecknet väljer du vilket av de fem vädren du vill ha: sol, regn, vind, åska eller moln.
    .question = Vad betyder frågetecknet?
