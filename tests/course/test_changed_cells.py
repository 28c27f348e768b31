"""A reader changes a move in a notebook, and runs on."""

import subprocess
import sys

from support import ROOT

READER = """
import sys, nbformat
from IPython.core.interactiveshell import InteractiveShell
shell = InteractiveShell.instance()
cells = [c.source for c in nbformat.read(sys.argv[1], 4).cells if c.cell_type == "code"]
cells = [cell + ";" for cell in cells if "takenoko." not in cell.split("\\n")[-1][:9]]
def failed(cells):
    return [cell.split()[0] for cell in cells if not shell.run_cell(cell).success]
changed = [cell.replace("lägg grön 4", "lägg gul 4") for cell in cells[1:]]
own = ['mitt = start.after()', 'mitt = mitt.after("avsluta")', 'mitt.scores']
print([failed(cells), failed(changed), failed(cells[1:]), failed(own)])
"""


def test_no_cell_below_a_refused_one_shows_the_old_game():
    command = [sys.executable, "-X", "utf8", "-c", READER, ROOT / "notebooks/steg_for_steg.ipynb"]
    said = subprocess.check_output(command, encoding="utf-8")
    assert said.splitlines()[-1] == "[[], ['poäng', 'poäng.hint();'], [], ['mitt']]"
    assert "”poäng” är inget spel just nu" in said
