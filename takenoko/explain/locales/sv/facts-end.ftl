# Answers: the end. The first sentence states the fact, however the question was turned.

fact-ending = Spelet går mot sitt slut när någon har uppfyllt { fact-target }{ fact-contrast-target }, och { $last_turns ->
    [yes] då får alla andra en tur till
   *[no] då spelas spelrundan klart
}.
    .question = När tar spelet slut?
fact-last-round = { $last_turns ->
    [yes] När någon har fått kejsarkortet får alla andra spelare en sista, vanlig tur, men inte den som fick kortet, och sedan räknas poängen.
   *[no] När någon har fått kejsarkortet spelas spelrundan klart med vanliga turer, så bara de som inte har haft sin tur i den får spela, och sedan räknas poängen{ fact-contrast-last }.
}
    .question = Får de andra en tur till när någon har fått kejsarkortet?
fact-plays-on = Den som får kejsarkortet spelar klart sin tur, och alla får uppfylla fler kort än gränsen på sin sista tur och räkna poängen för dem.
    .question = Får man uppfylla fler kort efter det som avslutar spelet?
fact-emperor = Kejsarkortet ger { $emperor } bonuspoäng och går till den som först har uppfyllt { fact-target }.
    .question = Vad är kejsarkortet?
fact-one-emperor = Det finns bara ett kejsarkort, och den som når gränsen först behåller det, även om andra sedan uppfyller lika många kort eller fler.
    .question = Kan två spelare få kejsarkortet?
fact-emperor-aside = Kejsarkortet ligger vid sidan tills någon får det, och räknas varken som uppfyllt kort, handkort eller pandakort, bara som { $emperor } poäng.
    .question = Räknas kejsarkortet som ett vanligt kort?
fact-first-not-winner = Flest poäng vinner, inte flest kort, så den som avslutar spelet och får kejsarkortets { $emperor } poäng kan ändå förlora.
    .question = Vinner den som avslutar spelet?
fact-scoring = Lägg ihop poängen på dina uppfyllda kort och { $emperor } för kejsarkortet om du har det; inget annat räknas, och flest poäng vinner.
    .question = Hur räknar man poäng?
fact-hand-worthless = Kort som är kvar på handen när spelet är slut ger varken plus eller minus, även om deras mål är nått.
    .question = Ger kort på handen minuspoäng?
fact-leftovers = Bambu, kanaler, specialmarkörer och brickor ger inga poäng i sig, inte heller det som blir över: bara uppfyllda kort och kejsarkortet räknas.
    .question = Ger bambu som blir över poäng?
fact-tie = Vid lika poäng vinner den som har flest poäng på uppfyllda pandakort, och är även det lika delas segern.
    .question = Vem vinner vid lika poäng?
fact-stalemate = Reglerna säger inget om ett spel som kör fast, men här slutar det efter { $stalemate } spelrundor utan uppfyllt kort, och poängen räknas.
    .question = Vad händer om ingen kan uppfylla något kort?
