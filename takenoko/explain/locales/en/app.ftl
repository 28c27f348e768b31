# The pages of app mode.

app-start = Learn
app-play = Play
app-rules = Rule book
app-loading = Getting the garden ready…
app-about-code = This page is about writing code, so it is one to read in JupyterLab.
app-open-lab = Open the page in JupyterLab
