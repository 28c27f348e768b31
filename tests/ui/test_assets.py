"""What the browser is sent once."""

from takenoko.ui.widget.assets import core_of, plotly_js


def test_only_the_core_of_plotly_is_sent():
    """If a new plotly fails this, boards still work, but start a second later."""
    assert len(core_of(plotly_js())) < len(plotly_js()) / 3


def test_a_plotly_that_is_built_another_way_is_sent_whole():
    assert core_of("var Plotly = {};") == "var Plotly = {};"
