# The site's live pages.

# Each page's name in the menu and the title.
site-page =
    .index = Spelkväll
    .course = Kursen
    .play = Spela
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

site-fetching = Hämtar spelet …
site-starting = Trädgården görs i ordning …
site-failed = Spelet kunde inte starta
site-failed-fetching = Allt gick inte att hämta. Kontrollera uppkopplingen och försök igen.
site-failed-starting = Webbläsaren kunde inte köra spelet. Stäng några flikar och försök igen, eller använd en nyare webbläsare.
site-stopped = Spelet har stannat. Ladda om sidan för att fortsätta från det som är sparat.
site-no-script = Spelet behöver JavaScript, som är avstängt i din webbläsare.
site-bad-address = Länken går inte att öppna
site-again = Försök igen
site-reload = Ladda om
site-details = Teknisk information
site-close = Stäng

site-storage = webbläsarens lagring
site-file = { $name } i webbläsaren
site-refused = Webbläsaren låter inte sidan spara något. Du kan spela ändå, men spel och framsteg försvinner när du lämnar sidan, om du inte laddar ner dem.
site-full = Webbläsarens lagring är full. Du kan spela vidare, men det senaste försvinner när du lämnar sidan, om du inte laddar ner det.
