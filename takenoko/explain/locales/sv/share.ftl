## Showing a link

do-share = Dela spelläget
share-button = Dela
share-button-sandbox = Länk och QR-kod
share-position = Dela spelläget
    .holds = Namnen och det du ser följer med. Dolda kort, högarnas ordning och kommande tärningsslag gör det inte.
    .whole = Allt följer med: allas kort, högarnas ordning och kommande tärningsslag. Skicka det inte till en motspelare.
share-secrets = Ta med det som är dolt
share-exercise = Dela övningen
    .holds = Den som öppnar kommer direkt till övningen. Dina svar och stjärnor följer inte med.
share-own-exercise = Dela övningen
    .holds = Övningen följer med, men inte svaret eller det som är dolt.
    .needed = Svaret kan bero på vad som slås, dras eller hålls dolt. Därför följer också tärningsslagen, högarna och allas kort med, så att övningen blir likadan för alla.
    .whole = Övningen följer med, och dessutom allas kort, högarna och tärningsslagen.
share-rule = Dela regeln
    .holds = Den som öppnar kommer direkt till regeln och dess exempel.
share-link = Länken
    .copy = Kopiera länken
share-code = Koden
    .copy = Kopiera koden
share-copied = Kopierad ✓
share-qr = QR-kod för länken
    .save = Spara QR-koden
share-no-qr = Länken är för lång för en QR-kod som går att skanna. Kopiera den i stället.
share-no-site = Den här installationen hör inte till någon webbplats, så du får en kod i stället för länk och QR-kod. Mottagaren klistrar in den under ”{ do-open-link }” vid spelbordet.
error-link-too-much = Det här är för stort för en länk. Korta texterna och försök igen.

## Opening a link

do-open-link = Öppna en länk
do-share-open = Öppna
share-field = Länk eller kod
share-paste = Klistra in en länk eller kod till ett spelläge, en övning, en regel eller klassens spel, och välj ”{ do-share-open }”.
share-unopened = Länken går inte att öppna
share-dealt-anew = Du spelar på en egen kopia av ett delat spelläge. Det som var dolt är slumpat på nytt.
error-link-foreign = Det här är ingen länk från Takenoko, eller så saknas allt efter tecknet #.
error-link-damaged = Länken är skadad eller avklippt. Kopiera hela länken, eller be om en ny.
error-link-too-big = Länken är för stor för att komma från Takenoko.
error-link-version = Länken har formatversion { $found }, men det här programmet läser till och med version { $known }. Uppdatera programmet om länken är nyare.
error-link-kind = Länken leder till något som det här programmet inte känner till. Uppdatera programmet om länken är nyare.
error-link-content = Länkens innehåll stämmer inte. { $why }
error-link-seat = En av datorspelarna är okänd: { $why }
error-link-face-down = De dolda korten och brickorna stämmer inte med spelläget.
error-link-exercise = Övningen finns inte i den här versionen av kursen.
