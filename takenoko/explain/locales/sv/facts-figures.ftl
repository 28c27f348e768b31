# Answers: the panda and the gardener. The first sentence states the fact, however the question was turned.

fact-straight = Pandan och trädgårdsmästaren går i rak linje åt något av sex håll, minst ett steg och så långt du vill över utlagda brickor, och får inte svänga.
    .question = Hur går pandan och trädgårdsmästaren?
fact-distance = Pandan och trädgårdsmästaren går så många steg du vill i rak linje, minst ett, och får stanna på vilken bricka som helst längs vägen.
    .question = Hur långt får en figur gå?
fact-panda-stays = Pandan äter bara när den har flyttats minst ett steg, så den får inte stå kvar och äta på brickan där den redan står.
    .question = Får pandan stå kvar och äta?
fact-gardener-stays = Trädgårdsmästaren odlar bara när han har flyttats minst ett steg, så inget växer av att han står kvar.
    .question = Får trädgårdsmästaren stå kvar och odla?
fact-must-move = En figur som du väljer att flytta måste gå minst ett steg och kan inte gå fram och tillbaka i samma drag.
    .question = Får en figur gå noll steg?
fact-move-back = I ett nytt drag får en figur gå åt vilket håll som helst, också tillbaka dit den kom ifrån.
    .question = Får pandan gå tillbaka dit den kom ifrån?
fact-gaps = Pandan och trädgårdsmästaren går bara på utlagda brickor, och får varken gå över en lucka eller lämna trädgården.
    .question = Får en figur hoppa över luckor?
fact-nowhere = Figurerna kan flyttas så snart minst en bricka ligger ute, även i första turen, men inte så länge startbrickan är ensam.
    .question = Kan figurerna flyttas när bara startbrickan ligger ute?
fact-pass-figure = Pandan och trädgårdsmästaren får gå förbi varandra och stå på samma bricka, så de blockerar aldrig varandra.
    .question = Får pandan gå förbi trädgårdsmästaren?
fact-same-tile = Pandan och trädgårdsmästaren får stå på samma bricka och gå förbi varandra, och den som kommer dit äter eller odlar som vanligt.
    .question = Får båda figurerna stå på samma bricka?
fact-cross-pond = Pandan och trädgårdsmästaren får både gå över startbrickan (dammen) och stanna på den, men där äts och odlas ingenting.
    .question = Får en figur gå över startbrickan?
fact-no-obstacles = Figurerna får gå över och stanna på alla utlagda brickor, med eller utan vatten och bambu, och kanaler är aldrig i vägen.
    .question = Stoppar kanaler, bambu eller torra brickor en figur?
fact-new-plot-walk = En ny bricka gäller direkt, så samma tur får du flytta dit en figur och låta den äta eller odla.
    .question = Får en figur gå till en bricka som just har lagts?
fact-eats = Pandan äter ett enda skott, det översta, på brickan där den stannar, och du som flyttade den lägger skottet på ditt spelark.
    .question = Vad gör pandan?
fact-eaten-where = Den som flyttade pandan får det uppätna skottet, och det ligger kvar på spelarket tills det används till ett pandakort.
    .question = Vart tar den uppätna bambun vägen?
fact-eats-at-stop = Pandan äter bara på brickan där den stannar, inte på dem den passerar, lämnar eller står intill.
    .question = Äter pandan på brickorna den passerar?
fact-must-eat = Pandan måste äta ett skott där den stannar, om det finns bambu där och brickan inte är inhägnad.
    .question = Måste pandan äta?
fact-nothing-to-eat = Pandan får stanna på en bricka utan bambu, men då äter den inget och handlingen är ändå använd.
    .question = Får pandan gå till en bricka utan bambu?
fact-eats-any = Bambun i trädgården tillhör ingen, så pandan får äta av vilken stjälk som helst som inte är inhägnad, oavsett färg, höjd och vem som odlade den.
    .question = Får pandan äta bambu som någon annan har odlat?
fact-eats-last = Pandan får äta det sista skottet, och då står brickan tom men bevattnad tills trädgårdsmästaren eller regnet får bambun att växa igen.
    .question = Får pandan äta det sista skottet?
fact-no-auto-eat = Bambu växer som vanligt där pandan står, och pandan äter inget av den förrän någon flyttar dit den på nytt.
    .question = Äter pandan när det växer där den står?
fact-no-limit-sheet = Du får spara hur många uppätna skott, kanaler och specialmarkörer du vill på spelarket, och hur länge du vill.
    .question = Hur mycket får man ha på spelarket?
fact-gardener = Trädgårdsmästaren låter ett skott växa på brickan där han stannar{ $neighbours ->
    [yes] {" "}och på varje granne av samma färg, men bara på bevattnade brickor
   *[no] , om den är bevattnad
}, upp till höjden { $height }.
    .question = Vad gör trädgårdsmästaren?
fact-neighbours = { $neighbours ->
    [yes] Det växer både där trädgårdsmästaren stannar och på varje bevattnad bricka av samma färg som ligger direkt intill, men inte på andra färger eller grannarnas grannar.
   *[no] Det växer bara på brickan där trädgårdsmästaren stannar, inte på grannarna{ fact-contrast-neighbours }.
}
    .question = Växer det också på brickorna intill trädgårdsmästaren?
fact-neighbours-anyway = { $neighbours ->
    [yes] Det växer på bevattnade grannar av samma färg även när trädgårdsmästarens egen bricka är torr eller full, men aldrig på torra.
   *[no] Är trädgårdsmästarens bricka torr eller full växer ingenting, inte heller på grannarna{ fact-contrast-neighbours }.
}
    .question = Växer grannarna om trädgårdsmästarens egen bricka är torr eller full?
fact-gardener-path = Trädgårdsmästaren odlar först när han stannar, inte på brickorna han passerar eller lämnar.
    .question = Växer det där trädgårdsmästaren passerar?
fact-must-grow = Bambun måste växa överallt där trädgårdsmästaren kan odla när han stannar, och du får inte välja bort något skott.
    .question = Måste bambun växa där trädgårdsmästaren stannar?
fact-gardener-dry = Trädgårdsmästaren får gå till en torr bricka, men han vattnar den inte och inget växer på den.
    .question = Kan trädgårdsmästaren odla på en torr bricka?
fact-gardener-bare = Trädgårdsmästaren odlar också på en bricka utan bambu, bara den är bevattnad.
    .question = Kan trädgårdsmästaren odla på en tom bricka?
fact-gardener-gives = Bambun som växer tas ur lådan och står kvar på brickan, och du får skott till spelarket bara genom att pandan äter dem.
    .question = Får jag bambun som trädgårdsmästaren odlar?
fact-pond-barren = På startbrickan (dammen) växer aldrig bambu, och stannar trädgårdsmästaren där växer det inte heller på brickorna runt om.
    .question = Växer det bambu på startbrickan?
