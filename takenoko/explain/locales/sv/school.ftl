## The class game

school-number = Spel nr
school-deal = Spel nr { $number } · { $rules }
school-score = { $points } poäng mot datorns { $computer }
school-reached = { $phase ->
    [over] Färdigspelat
   *[other] Spelrunda { $round }
}
error-class-number = Spelets nummer ska vara ett tal med högst { $limit } siffror.

## The pupils' page

school-pupil-page = Elevsidan
    .about = Skriv ditt namn, lär dig reglerna, spela klassens spel och lämna in.
school-name = Ditt namn
school-who =
    .begin = Börja
    .known = Har du varit här förut? Välj ditt namn
    .namesake = Är det någon annan som heter som du? Skriv då efternamnet också.
    .elsewhere = Började du på en annan enhet?
    .open = Öppna din inlämning
    .other = Är du inte elev?
    .nobody = Fortsätt utan namn
school-owner = Är det du som har spelat här förut, { $name }?
    .text = Det finns redan framsteg eller spel på den här enheten. Är de dina följer de med när du lämnar in. Annars får de ligga kvar, och du börjar från början.
    .no = Nej, någon annan
    .yes = Ja, de är mina
school-gone-on = Dina framsteg och ditt spel är inlästa. Du kan fortsätta där du var.
school-not-yet = Något saknas
school-learn = Lär dig reglerna
    .text = Börja med några turer där du får hjälp.
    .night = Spelkväll
    .course = Hela kursen
school-play = Spela klassens spel
    .text = Alla får samma kort, brickor och väder.
    .begin = Starta spelet
    .resume = Fortsätt spelet
    .look = Visa spelet
    .afresh = Börja om
school-afresh = Vill du börja om?
    .text = Spelet du har nu finns kvar. Du lämnar alltid in det spel som har kommit längst.
    .yes = Ja, börja om
    .no = Nej
school-check = Visa vad du kan
    .text = { $count } korta frågor. Läraren ser svaren.
    .score = { $right } av { $count } rätt
school-hand-in = Lämna in till läraren
    .furthest = Filen får det spel som kom längst: { $reached }.
    .text = Du får en fil med namn, framsteg och spel.
    .button = Lämna in
school-file = takenoko-inlamning-{ $name }
school-handed-in = Ge filen till din lärare
    .text = Den heter { $file } och hamnar bland dina hämtade filer.{ $game ->
        [yes] {""}
       *[no] {" "}Klassens spel är inte med, för du har inte börjat på det.
    }
error-pupil-no-name = Namnet saknas.
error-pupil-long-name = Namnet får ha högst { $limit } tecken.
error-hand-in-one = Välj en enda fil: din senaste inlämning.
error-hand-in-elsewhere = Filen är en inlämning. Öppna den på elevsidan eller på lärarsidan.
error-hand-in-time = Inlämningen är skadad: tidpunkten är orimlig.
error-hand-in-damaged = Inlämningen är skadad: { $why }

## The teacher's page

school-teacher-page = Lärarsidan
    .about = Dela ut klassens spel, och släpp elevernas filer här för att se framsteg och trädgårdar.
school-pupil-count = { $count ->
    [0] Inga filer är öppnade
    [one] En elev har lämnat in
   *[other] { $count } elever har lämnat in
}
school-tab-link = Klassens spel
school-tab-rules = Regler
school-tab-gardens = Trädgårdar
school-tab-pupils = Elever
school-invitation = Eleverna { $way ->
    [link] öppnar länken, eller skriver
   *[number] skriver
} spelets nummer, { $number }, på elevsidan och väljer samma regler. Till sist ger de dig var sin fil, som du öppnar med ”{ school-pick }”. Spara filerna, för sidan gör det inte.
school-pick = Välj filer
school-drop = Släpp elevernas filer, en mapp eller en zip-fil här
    .text = Eleverna får dem med ”{ school-hand-in.button }”. { $platform ->
        [emscripten] Filerna lämnar inte den här enheten, och sidan sparar dem inte.
       *[other] Filerna läses på datorn som kör Jupyter, och sidan sparar dem inte.
    }
school-taken-in = { $count ->
    [0] Ingen fil är inläst
    [one] En fil är inläst
   *[other] { $count } filer är inlästa
}{ $bad ->
    [0] {""}
    [one] , och en går inte att läsa
   *[other] , och { $bad } går inte att läsa
}
school-repeats = { $count ->
    [one] En fil kom från en elev som redan har lämnat in.
   *[other] { $count } filer kom från elever som redan har lämnat in.
} Den senaste inlämningen gäller.
school-refused = Filer som inte går att läsa
    .forget = Töm listan
school-none-read = Ingen fil är inläst
error-delivery-many = Det går att läsa högst { $limit } filer åt gången. Ta en klass i taget.
error-delivery-big = Filerna får vara högst { $limit } MB tillsammans. Ta bort det som inte är inlämningar.
error-zip-big = Zip-filen är större än { $limit } MB. Packa upp den och välj inlämningarna.
error-zip-damaged = Zip-filen är skadad eller ofullständig. Hämta den igen.
error-zip-empty = Zip-filen är tom.
error-zip-closed = Filen har lösenord eller är packad på ett ovanligt sätt. Packa upp zip-filen själv först.
school-go-over = Repetera! Här svarade eller gissade flest elever fel senast:
    .rule = { $title } ({ $count } av { $all })
school-misguessed = Felgissningar i Spelkväll, innan regeln var förklarad:
school-chart-pupils = Antal elever
school-grades = Eleven kan en regel efter tre rätta svar i rad, och en fråga kan gälla flera regler. ”Påbörjad” betyder att eleven har mött regeln men inte svarat än. En gissning räknas inte som ett svar.
school-grade =
    .mastered = kan
    .right = rätt senast
    .missed = fel senast
    .guessed = gissade fel
    .seen = påbörjad
    .new = ny
school-round = Efter spelrunda { $round }
    .latest = Så långt de har kommit
    .earlier = En spelrunda tidigare
    .later = En spelrunda senare
school-other-games = Andra spel
school-watch = Se spelet drag för drag
school-no-game = Har inte lämnat in något spel:
school-namesakes = Samma namn från olika enheter räknas som olika elever och får ett nummer. Ta bort den ena raden om det är samma elev.
school-remove = Ta bort { $name } ur tabellen
school-save-table = Spara tabellen som CSV
school-table-file = takenoko-klassen-{ $date }

# What a spreadsheet in this language expects between two cells.
school-delimiter = ;
school-column =
    .name = Namn
    .time = Inlämnad
    .mastered = Regler som eleven kan
    .right = Regler rätt senast
    .missed = Regler fel senast
    .stars = Stjärnor
    .guessed = Felgissningar i Spelkväll
    .check = Rätt i snabbkollen
    .checked = Frågor i snabbkollen
    .exam = Rätt på slutprovet
    .questions = Frågor på slutprovet
    .seed = Spel nr
    .round = Spelrunda
    .points = Poäng
    .computer = Datorns poäng
