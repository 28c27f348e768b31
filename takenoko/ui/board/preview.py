"""A legal move as a glowing spot, which tells what the move would do."""

from ...draw.geometry import corners, middle
from ...draw.sprites import drawn_sprite
from ...explain.journal import ROUTINE
from ...explain.sentences import Narrator
from ...rules import engine
from ...rules.hexes import edge
from ...rules.moves import Move
from ..parts.scene import Spot
from .tiles import describe

# The events worth a place in a preview: what a move would do, not the move itself.
_OBVIOUS = ROUTINE | {
    *("walked", "rained", "stormed", "tended", "laid-chip", "laid-channel"),
    *("placed-by-pond", "placed-by-plots", "printed", "chip-with-plot", "wind-repeat", "sun-third"),
}


def preview(narrator: Narrator, move: Move) -> Spot:
    step, reader = engine.step(narrator.state, move), narrator.reader
    teller = Narrator(step.after, reader=reader, lang=narrator.lang)
    events = [event for event in step.seen_by(reader) if event.kind not in _OBVIOUS]
    tip, at = " ".join(map(teller.sentence, events)), middle(move.cells)
    if move.verb == "lay":
        label = narrator.words.say("ui-edge", plots=narrator.places(move.cells))
        return Spot(at, label, corners(edge(*move.cells)), glows=True, tip=tip)
    ghosts = {"place": drawn_sprite(move.piece), "chip": move.piece, "storm": "panda"}
    label = describe(narrator, move.cells[0])
    ghost, key = ghosts.get(move.verb, move.verb), narrator.labels[move.cells[0]]
    return Spot(at, label, glows=True, tip=tip, ghost=ghost, key=key if key.isalpha() else "")
