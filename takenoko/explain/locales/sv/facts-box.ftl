# Answers: the game and its box. The first sentence states the fact, however the question was turned.

fact-aim = Ni bygger en bambuträdgård åt kejsarens panda, och den som får flest poäng genom att uppfylla sina kort vinner.
    .question = Vad går spelet ut på?
fact-players = Ni kan vara { $fewest } till { $most } spelare, varken fler eller färre, och alla spelar var för sig.
    .question = Hur många kan spela?
fact-two-players = Reglerna och delarna är desamma för { $fewest } till { $most } spelare, och spelet går mot sitt slut vid { fact-target }.
    .question = Är reglerna annorlunda för två spelare?
fact-duration = Ett spel tar ungefär { $minutes } minuter.
    .question = Hur lång tid tar ett spel?
fact-age = Spelet är gjort för spelare från { $age } år.
    .question = Från vilken ålder passar spelet?
fact-easier = Reglerna har ingen lättare eller kortare variant, men ett förslag är att spela till fem kort, gärna med öppna kort.
    .question = Går det att göra spelet lättare eller kortare?
fact-advanced = I lådans variant för vana spelare visar du ett nydraget brickkort eller trädgårdsmästarkort vars mål redan är nått, lägger det under högen och drar nästa. { $redraw ->
    [yes] Ni spelar med den.
   *[no] Ni spelar utan den.
}
    .question = Vad är varianten för vana spelare?
fact-house-rules = Ni får spela med vilka husregler ni vill, om alla är överens innan ni börjar.
    .question = Får vi ha husregler?
fact-two-rule-sets = Med reglerna i lådan slås ingen tärning i första spelrundan, trädgårdsmästaren odlar också på grannar av samma färg, slutet kräver { fact-boxed }, och alla andra får sedan en tur till.
    .question = Vad skiljer den korta regeltexten från reglerna i lådan?
fact-chibis = Det hör till expansionen Chibis, som inte tas upp här: svaren gäller bara grundspelet.
    .question = Hur fungerar expansionen Chibis?
fact-author = Takenoko, som betyder bambuskott på japanska, är gjort av Antoine Bauza och kom ut 2011.
    .question = Vem har gjort spelet?
fact-contents = I lådan finns startbrickan, { $plots } brickor, { $sections } bambuskott, { $channels } kanaler, { $chips } specialmarkörer, { $cards } kort och kejsarkortet, { $most } spelark, { $markers } handlingsmarkörer, tärningen, pandan och trädgårdsmästaren.
    .question = Vad finns i lådan?
fact-count-plots = Det finns { $plots } brickor förutom startbrickan: { $plots_green } gröna, { $plots_yellow } gula och { $plots_pink } rosa.
    .question = Hur många brickor finns det?
fact-count-sections = Det finns { $sections } bambuskott: { $sections_green } gröna, { $sections_yellow } gula och { $sections_pink } rosa, och tar de slut använder ni något annat.
    .question = Hur många bambuskott finns det?
fact-count-cards = Det finns { $cards } kort, { $deck } vardera av brickkort, trädgårdsmästarkort och pandakort, och dessutom kejsarkortet.
    .question = Hur många kort finns det?
fact-count-printed = Av de { $plots } brickorna har { $printed_watershed } vattenmagasin, { $printed_enclosure } inhägnad och { $printed_fertilizer } gödsel tryckt på sig.
    .question = Hur många brickor har en tryckt förbättring?
fact-missing-piece = Reglerna säger inget om delar som har kommit bort, så ersätt dem med något annat, till exempel en tändsticka eller ett mynt.
    .question = Vad gör vi om en del har kommit bort?
fact-drop = Den blå droppen är vårt eget märke för en bevattnad bricka, och finns inte på de riktiga brickorna.
    .question = Vad betyder den blå droppen?
fact-letters = Bokstäverna är våra egna namn på brickorna, i den ordning de lades, och finns inte på de riktiga brickorna.
    .question = Vad betyder bokstäverna på brickorna?
fact-undo = Reglerna säger inget om att ångra sig, så kom överens, till exempel om att det går tills något nytt har dragits eller slagits.
    .question = Får man ångra ett drag?
fact-mistake = Reglerna säger inget om misstag, så kom överens: rätta det som går att rätta, och spela rätt härifrån.
    .question = Vad gör vi om vi har spelat fel?
fact-table-talk = Reglerna säger inget om att prata, ge tips, samarbeta eller tänka länge, så det kommer ni överens om själva.
    .question = Får man ge varandra tips?
fact-leaving = Reglerna säger inget om att hoppa av, komma med sent eller sluta i förtid, så kom överens, till exempel om att spela klart spelrundan och räkna poängen.
    .question = Vad gör vi om någon måste gå?
fact-accident = Reglerna säger inget om olyckor vid bordet, så kom överens, till exempel om att slå om en sned tärning och ställa tillbaka det som har vält.
    .question = Vad gör vi om tärningen hamnar på golvet eller bambun välter?
fact-strategy = Ett råd, inte en regel: ha flera kort på handen, uppfyll dem så fort du kan och välj drag som hjälper mer än ett kort. I ett spel här ger ”Tips” ett förslag.
    .question = Vilken strategi är bäst?
fact-sabotage = Du får göra vilket tillåtet drag du vill, även bara för att förstöra för någon annan.
    .question = Får man förstöra för de andra?
