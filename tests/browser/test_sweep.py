"""On every screen and in frames of every shape, each control can be hit and each word be read.

tests/support/screens.py has the screens, and sweep.js the checks. It is the frame that is resized,
and not the window, so the page need not be painted in between.
"""

import json
import os
from itertools import product
from pathlib import Path

import pytest

from support import TESTS

SWEEP = Path(__file__).with_name("sweep.js").read_text("utf-8").partition("export ")[2]
TOURS = os.environ.get("TAKENOKO_TOURS", "").split()  # to run only some
PHONE = 390, 626  # under the site's menu
SIZES = [
    PHONE,
    *(
        (360, 560),
        (375, 600),
        (430, 740),
        (520, 700),
        (640, 490),
        (660, 540),
        (660, 930),
        (790, 600),
    ),
    *((768, 986), (810, 1042), (1024, 1328)),  # upright tablets
    *((667, 375), (740, 360), (844, 390), (932, 430), (799, 479), (700, 520), (790, 580)),
    *product((800, 880, 1000, 1100), (480, 572, 790)),
    *((842, 572), (842, 652)),  # JupyterLab with its file browser, at 1280x720 and 1280x800
    *((1080, 772), (1199, 540), (1280, 682), (1366, 730), (1920, 1042)),
]
STAGE = f"""
import sys, json, ipywidgets
sys.path.insert(0, {str(TESTS)!r})
from support.screens import moments
stage = ipywidgets.Box(_dom_classes=["stage"])
stage
"""
RAISE = """(stage, [width, height]) => {
    stage.style.cssText = `inset: 0 auto auto 0; margin: 0; padding: 0; border: 0;
        overflow: visible; width: ${width}px; --tk-height: ${height}px`;
    Object.assign(stage, {popover: "manual"}).showPopover();
}"""
DRAWN = """([mark, buttons]) => {
    const root = document.querySelector(`.stage .${mark} > .tk`);
    return root?.checkVisibility() && root.querySelector("[data-scene]")
        && buttons.every((name) => root.querySelector(`.tk-do-${name}[data-state]`));
}"""
PAINTED = "new Promise(done => requestAnimationFrame(() => requestAnimationFrame(done)))"
WINDOW = {
    "viewport": {"width": 1920, "height": 1330},
    "has_touch": True,
    "reduced_motion": "reduce",
}


def screens(lab, lang, *tours):
    """Brings each screen on stage in turn, and gives its name."""
    lab.write(STAGE)
    lab.run_all()
    lab.page.locator(".stage").evaluate(RAISE, PHONE)
    lab.python(f"tour = moments({lang!r}, stage, {tours})")
    while moment := json.loads(lab.python("print(json.dumps(await anext(tour, None)))")):
        name, *awaited = moment
        lab.page.wait_for_function(DRAWN, arg=awaited)
        lab.page.evaluate(PAINTED)
        yield name


@pytest.mark.timeout(600)
@pytest.mark.parametrize("lang", ["sv", "en"])
def test_every_screen_can_be_used_in_every_size(window, lang):
    lab = window(**WINDOW)
    faults = {
        name: lab.page.evaluate(SWEEP, {"sizes": SIZES}) for name in screens(lab, lang, *TOURS)
    }
    assert faults
    assert {name: found for name, found in faults.items() if found} == {}
