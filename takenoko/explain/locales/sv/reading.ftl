# The site's pages for reading.

reading-about = Lär dig spela Takenoko, och få varje regel förklarad på brädet.
reading-intro = Varje kapitel är en liten berättelse i bilder, där du får gissa innan du får veta. Sist i kapitlet väntar övningarna.
reading-look-up = Slå upp
reading-all-chapters = Alla kapitel
reading-with-code = För dig som vill skriva kod
reading-all-notebooks = Alla notebooks och dina egna filer
reading-search = Sök och fråga i regelboken
reading-rules-intro = Reglerna står i kursens ordning och följer den korta regeltexten. Där reglerna i lådan säger något annat står det vid regeln.
reading-source = Källkod och manual
reading-binder = Kör i JupyterLab på Binder
reading-offline = Spelet och kapitlen är sparade på den här enheten och fungerar utan internet.
reading-notebooks-offline = Spara även notebooks på enheten (25 MB)
    .coming = Notebooks hämtas …
    .ready = Notebooks fungerar också utan internet.
reading-notebooks-unkept = Webbläsaren kunde inte spara eller uppdatera dina notebooks. Ladda ner det du vill behålla, med File → Download.
# The button that takes the place of a live board.
reading-live =
    .exercises = Gör övningarna
    .example = Klicka dig igenom berättelsen
    .exam = Gör slutprovet
    .practice = Träna
    .other = Prova själv
