"""The notebooks that play thousands of games, here with a few."""

from functools import cache
from xml.etree import ElementTree

import nbformat
import pytest

from support import ROOT
from support.wording import worded
from takenoko.bots.tournament import chart, mean, share
from takenoko.rules.components import PLOT_COPIES, PLOTS
from takenoko.rules.rulebook import ORIGINAL

NAMES = "vad_lonar_sig.ipynb", "en/what_pays.ipynb"


def code_cells(name):
    return [c for c in nbformat.read(ROOT / "notebooks" / name, 4).cells if c.cell_type == "code"]


@cache
def run(name):
    first, *others = code_cells(name)
    exec(first.source, scope := {})
    scope["GAMES"] = 8
    for cell in others:
        exec(cell.source, scope)
    return scope


@pytest.mark.parametrize("name", NAMES)
def test_it_runs_and_its_premises_are_the_games(name):
    scope = run(name)
    assert scope["short"].games == 8
    changes = [rules.house_rules for rules in scope["CHANGES"].values()]
    box = ORIGINAL.settings | {"cards_to_end": 9}
    assert changes == [{key: box[key]} for change in changes for key in change]
    assert len({key for change in changes for key in change}) == 4
    plots = [PLOTS[plot].colour for plot in PLOT_COPIES.elements()]
    assert all(plots.count(colour) == count for colour, count in scope["COLOURS"].values())


def test_both_languages_find_the_same():
    for found in "by_deck", "extremes", "turns", "points", "starts", "simulated", "exact":
        swedish, english = ([*run(name)[found].values()] for name in NAMES)
        assert swedish == english


@pytest.mark.parametrize("name", NAMES)
def test_every_chart_is_stored_as_a_picture(name):
    charts = [cell for cell in code_cells(name) if "\nchart(" in cell.source]
    assert charts and all("image/svg+xml" in cell.outputs[0].data for cell in charts)


def test_a_chart_draws_its_intervals_and_keeps_names_as_text():
    loss = mean([-3, -1, -2, -2])
    shown = chart("<i>", {"<b>&": loss}, expected=0, lang="en")
    assert repr(shown) == "<i>\n<b>&: -2.0 (-2.8 to -1.2)"
    figure, forms = shown.figure(), shown._repr_mimebundle_()
    (bars,), (least, most) = figure.data, figure.layout.xaxis.range
    assert bars.x[0] - bars.error_x.arrayminus[0] == pytest.approx(loss.low)
    assert least < loss.low and figure.layout.shapes[0].x0 == 0 < most
    assert "<b>&" in ElementTree.fromstring(forms["image/svg+xml"]).itertext()
    assert "<i>" not in forms["text/html"] + figure.layout.title.text


def test_a_chart_in_percent_scales_what_is_expected_too():
    figure = chart("", {"a": share([1, 0])}, percent=True, expected={"a": 0.25}).figure()
    assert (figure.data[0].x[0], figure.layout.shapes[0].x0) == (50, 25)


@pytest.mark.parametrize("estimates", [{}, {"a": 0.5}, {"a": mean([1])}, [1]])
def test_a_chart_says_what_it_needs(estimates):
    assert "share" in worded(lambda: chart("", estimates))
