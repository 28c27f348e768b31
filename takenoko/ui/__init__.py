"""What a player sees: a Plotly garden in an anywidget, with ipywidgets controls around it."""
