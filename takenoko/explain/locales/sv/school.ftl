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
school-hand-in = Lämna in till läraren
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
school-invitation = Eleverna öppnar länken, eller skriver spelets nummer, { $number }, på elevsidan och väljer samma regler. Till sist ger de dig var sin fil, som du öppnar med ”{ school-pick }”. Spara filerna, för sidan gör det inte.
school-pick = Välj filer
school-drop = Släpp elevernas filer här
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
school-go-over = Repetera! Här svarade flest elever fel senast:
    .rule = { $title } ({ $count } av { $all })
school-chart-pupils = Antal elever
school-grades = Eleven kan en regel efter tre rätta svar i rad. ”Påbörjad” betyder att eleven har mött regeln men inte svarat än.
school-grade =
    .mastered = kan
    .right = rätt senast
    .missed = fel senast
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
    .exam = Rätt på slutprovet
    .questions = Frågor på slutprovet
    .seed = Spel nr
    .round = Spelrunda
    .points = Poäng
    .computer = Datorns poäng
