# The pages of app mode.

app-start = Lär dig
app-play = Spela
app-rules = Regelboken
app-loading = Trädgården görs i ordning …
app-about-code = Den här sidan handlar om att skriva kod, så den läser du i JupyterLab.
app-open-lab = Öppna sidan i JupyterLab
