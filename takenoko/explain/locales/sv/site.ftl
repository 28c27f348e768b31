# The site's live pages.

# Each page's name in the menu and the title.
site-page =
    .index = Lär dig spela
    .night = Spelkväll
    .course = Kursen
    .play = Spela
    .games = Sparade spel
    .rules = Regelboken
    .sandbox = Sandlådan
    .example = Berättelsen
    .boxed = Med reglerna i lådan
    .exercises = Övningar
    .practice = Träna
    .exam = Slutprovet
    .pupil = För eleven
    .teacher = För läraren
    .open = Delad länk
site-menu = Meny
site-more = Mer
site-read = Läs kapitlen
site-notebook = Öppna som notebook
site-language = På svenska
    .offer = Visa sidan på svenska
    .stay = Fortsätt på svenska
site-offline =
    .ready = ✓ Fungerar utan internet
    .coming = Sparas för att fungera utan internet …
    .not = Fungerar bara med internet

site-fetching = Hämtar spelet …
site-starting = Trädgården görs i ordning …
site-failed = Spelet kunde inte starta
site-failed-fetching = Allt gick inte att hämta. Kontrollera uppkopplingen och försök igen.
site-failed-starting = Webbläsaren kunde inte köra spelet. Stäng några flikar och försök igen, eller använd en nyare webbläsare.
site-failed-host = Servern som sidan ligger på skickar inte spelets filer som den ska. Det beror inte på din webbläsare. Försök igen om en stund, eller säg till den som har lagt upp sidan.
site-failed-old = Webbläsaren är för gammal för spelet, eller har WebAssembly avstängt. Det behöver iOS eller Safari 17.5, Chrome eller Edge 123, Firefox 120 eller något nyare. Kapitlen går att läsa ändå.
site-host =
    .scripts = Notebooks kan inte starta, eftersom servern som sidan ligger på inte märker .js-filer som JavaScript. Säg till den som har lagt upp sidan.
    .wheels = Notebooks kan inte köras, eftersom servern som sidan ligger på inte lämnar ut .whl-filer. Säg till den som har lagt upp sidan.
site-stopped = Spelet har stannat. Ladda om sidan för att fortsätta från det som är sparat.
site-no-script = Spelet behöver JavaScript, som är avstängt i din webbläsare.
site-bad-address = Länken går inte att öppna
site-again = Försök igen
site-reload = Ladda om
site-details = Teknisk information
site-close = Stäng

site-storage = webbläsarens lagring
site-file = { $name } i webbläsaren
site-keep = Behåll spel och framsteg
    .why = Webbläsaren kan rensa det som sidan har sparat. Safari gör det efter sju dagar utan besök.
    .download = Välj ”{ do-download }” och ”{ do-download-progress }” under ”{ do-menu }” i ett spel, så har du en kopia.
    .home-screen = Lägger du sidan på hemskärmen ligger allt kvar. På iPhone och iPad börjar den appen tom, så öppna kopiorna i den.
site-own-storage = Appen på hemskärmen har egen lagring och börjar tom. Har du spel eller framsteg i Safari? Ladda ner dem där, och välj ”{ do-upload }” under ”{ site-page.play }” här.
site-refused = Webbläsaren låter inte sidan spara något. Du kan spela ändå, men spel och framsteg försvinner när du lämnar sidan, om du inte laddar ner dem.
site-full = Webbläsarens lagring är full. Du kan spela vidare, men det senaste försvinner när du lämnar sidan, om du inte laddar ner det.
