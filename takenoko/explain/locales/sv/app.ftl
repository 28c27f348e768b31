# The pages of app mode.

app-start = Lär dig
app-play = Spela
app-companion = { companion-title }
app-rules = Regelboken
app-loading = Trädgården görs i ordning …
app-about-code = Den här sidan handlar om att skriva kod, så den läser du i JupyterLab.
app-open-lab = Öppna sidan i JupyterLab

# What an upgrade did with the user's notebooks.

app-notice = Om dina notebooks
app-replaced = { $count ->
    [one] En notebook som du inte hade ändrat i har bytts ut mot den nya versionen.
   *[other] { $count } notebooks som du inte hade ändrat i har bytts ut mot de nya versionerna.
}
app-beside = Filen { $kept } har ändrats hos dig, så den ligger kvar som den är. Den nya versionen ligger bredvid och heter { $new }.
app-failed = Det gick inte att uppdatera { $first }{ $others ->
    [0] {""}
    [one] {" "}och en fil till
   *[other] {" "}och { $others } filer till
} ({ $reason }). Det du hade finns kvar, och Takenoko försöker igen nästa gång.
app-open-file = Öppna { $file }
app-go-on = Fortsätt till startsidan
# Ends the name of a new version's file.
app-new-file = ny
