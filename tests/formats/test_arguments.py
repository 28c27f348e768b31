"""Slips in calling a public function, and how a complaint shows in a cell."""

import inspect
import pickle
import subprocess
import sys
from typing import Annotated

import pytest
from msgspec import Meta

from support.playing import problem
from takenoko.explain.catalogue import complaint
from takenoko.formats.arguments import argument, checked
from takenoko.formats.house_rules import read_rules


@checked
def deal(names, lang="sv", *, games=1):
    """Deal."""
    argument("games", games, Annotated[int, Meta(ge=1)])
    return len(names), lang


class Table:
    @checked
    def __init__(self, seats): ...

    @checked
    def clear(self): ...


@pytest.mark.parametrize(
    ("slip", "told"),
    [
        (
            lambda: deal([], game=2),
            "inget argument som heter ”game”. Menade du ”games”?",
        ),
        (lambda: deal([], xyzzy=2), "Välj bland: names, lang, games."),
        (lambda: deal([], game=2, lang="en"), "Did you mean “games”?"),
        (lambda: deal([], "en", game=2), "Did you mean “games”?"),
        (lambda: deal([], game=2, lang="klingon"), "Menade du ”games”?"),
        (lambda: deal(), "deal() behöver argumentet ”names”."),
        (lambda: deal([], "sv", 2), "högst 2 argument utan namn, men fick 3"),
        (lambda: deal([], names=[]), "”names” två gånger"),
        (lambda: Table(), "Table() behöver argumentet ”seats”."),
        (lambda: Table(1, 2), "högst 1 argument utan namn, men fick 2"),
        (lambda: Table(1).clear(1), "Table.clear() ska inte ha något mellan parenteserna."),
    ],
)
def test_arguments_that_do_not_fit_are_a_worded_type_error(slip, told):
    with pytest.raises(TypeError) as caught:
        slip()
    assert told in str(caught.value)
    assert caught.value._render_traceback_() == [str(caught.value)]


def test_a_type_error_inside_the_call_is_left_alone():
    with pytest.raises(TypeError, match="has no len") as caught:
        deal(2)
    assert not hasattr(caught.value, "_render_traceback_")


def test_a_checked_call_keeps_its_signature_and_help():
    assert (str(inspect.signature(deal)), deal.__doc__) == (
        "(names, lang='sv', *, games=1)",
        "Deal.",
    )


@pytest.mark.parametrize(
    ("given", "lang"), [("EN", "en"), ("English", "en"), ("engelska", "en"), ("Svenska", "sv")]
)
def test_a_language_may_be_given_by_name(given, lang):
    assert deal([], given) == deal([], lang=given) == (0, lang)


def test_a_call_complains_in_its_language():
    assert (
        problem(deal, [], "en", games=0) == "“games” must be a whole number of at least 1, not 0."
    )
    assert problem(deal, [], games="2") == "”games” ska vara ett heltal som är minst 1, inte '2'."
    assert "Välj bland: en, sv" in problem(deal, [], "de")


@pytest.mark.parametrize(
    ("rules", "names"),
    [
        ("svenska", ["Svenska", " SVENSKA ", "Den korta regeltexten", "The short rules text"]),
        ("original", ["Original", "reglerna i lådan", "lådan", "The rules in the box", "box"]),
    ],
)
def test_a_rule_set_is_read_by_any_of_its_names(rules, names):
    assert {read_rules(name).name for name in names} == {rules}


def test_a_complaint_is_a_plain_value_error_that_a_cell_shows_without_a_stack(home, monkeypatch):
    monkeypatch.setenv("IPYTHONDIR", str(home))
    error = pickle.loads(pickle.dumps(complaint("nothing-to-undo")))
    assert type(error) is ValueError
    cell = "from takenoko import Game; Game(['Alva', 'Bo']).undo()"
    script = f"from IPython import InteractiveShell; InteractiveShell().run_cell({cell!r})"
    shown = subprocess.check_output([sys.executable, "-X", "utf8", "-c", script], encoding="utf-8")
    assert [shown.strip()] == error._render_traceback_() == ["Det finns inget drag att ångra."]
