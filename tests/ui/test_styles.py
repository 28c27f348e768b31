"""The style sheet's layers make heavy selectors needless, and its shapes are decided once."""

import re

import pytest

from takenoko.ui.widget.styles import UI, style_sheet


@pytest.mark.parametrize("path", sorted(UI.rglob("*.css")), ids=lambda path: path.name)
def test_no_selector_wins_by_repeating_a_class(path):
    assert re.findall(r"(\.[\w-]+)\1(?![\w-])", path.read_text(encoding="utf-8")) == []


def test_every_file_is_in_the_sheet_with_its_shapes_spelled_out():
    sheet = style_sheet()
    assert all(
        path.read_text(encoding="utf-8").split("\n")[0] in sheet for path in UI.rglob("*.css")
    )
    assert re.findall(r"@container[^{]*--", sheet) == []
