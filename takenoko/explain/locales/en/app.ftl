# The pages of app mode.

app-start = Learn
app-play = Play
app-companion = { companion-title }
app-rules = Rule book
app-loading = Getting the garden ready…
app-about-code = This page is about writing code, so it is one to read in JupyterLab.
app-open-lab = Open the page in JupyterLab

# What an upgrade did with the user's notebooks.

app-notice = About your notebooks
app-replaced = { $count ->
    [one] One notebook that you had not edited has been replaced by its new version.
   *[other] { $count } notebooks that you had not edited have been replaced by their new versions.
}
app-beside = Your copy of { $kept } has been changed, so it is kept as it is. The new version is beside it, as { $new }.
app-failed = Could not update { $first }{ $others ->
    [0] {""}
    [one] {" "}and one more file
   *[other] {" "}and { $others } more files
} ({ $reason }). What you had is still there, and Takenoko will try again next time.
app-open-file = Open { $file }
app-go-on = Go on to the start page
# Ends the name of a new version's file.
app-new-file = new
