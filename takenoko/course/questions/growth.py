"""Why a question's moves make bamboo grow on one plot, or do not."""

from collections.abc import Sequence

from ...explain.journal import Told, told_by
from ...rules.engine import Step
from ...rules.hexes import POND, Cell, neighbours
from ...rules.rulebook import Event, Rule

# The kinds of event that bring growth or tell of it, and those that say why there was none.
_BRINGING = frozenset(
    {"tended", "tended-neighbours", "rained", "watered", "wet", "improves", "grew"}
    | {"fertilized", "fertilizer-capped"}
)
_STOPPING = frozenset({"too-dry", "too-tall", "watered-before", "dry", "dry-corner"})
# The moves besides the gardener's that can bring growth, and the rule that says where.
_GROWERS = {
    "lay": Rule.CHANNEL_IRRIGATES,
    "place": Rule.PLACED_GROWTH,
    "rain": Rule.RAIN,
    "chip": Rule.WATERSHED,
}


def why_it_grows(steps: Sequence[Step], cell: Cell, reader: int) -> list[Told]:
    """What brings the growth and then the growth, from each move that makes the plot grow."""
    growing = (step for step in steps if _about(step, cell, frozenset({"grew"}), reader))
    told = (why for step in growing for why in _about(step, cell, _BRINGING, reader))
    return [why for why in told if why.event.rule is not Rule.ENCLOSURE]


def why_not(steps: Sequence[Step], cell: Cell, reader: int) -> list[Told]:
    """A plot's water and height matter only if a move reaches it."""
    if stopped := [why for step in steps for why in _about(step, cell, _STOPPING, reader)]:
        return stopped
    steps = [step for step in steps if cell in step.after.garden.land.plots]
    tries = [step for step in steps if step.move.verb in (*_GROWERS, "gardener")] or steps[-1:]
    return [Told(step.after, reader, _passed_over(step, cell)) for step in tries]


def _about(step: Step, cell: Cell, kinds: frozenset[str], reader: int) -> list[Told]:
    return [t for t in told_by([step], reader) if t.event.kind in kinds and cell in t.event.cells]


def _passed_over(step: Step, cell: Cell) -> Event:
    move, plots = step.move, step.after.garden.land.plots
    stop = move.cells[0] if move.cells else None
    why, rule = move.verb, _GROWERS.get(move.verb, Rule.GROWTH)
    if move.verb == "gardener":
        rule = step.before.rules.gardener
        if stop == POND:
            why, rule = "pond", Rule.POND_BARREN
        elif rule is Rule.GARDENER_NEIGHBOURS:
            why = "colour" if stop in neighbours(cell) else "far"
    elif move.verb == "chip" and stop == cell:
        why, rule = "no-water", Rule.FIRST_WATER
    facts: dict[str, object] = {"at": cell, "why": why, "stop": stop}
    if why == "colour":
        facts["colour"] = plots[cell].colour
    elif why == "no-water":
        facts["chip"] = move.piece
    return Event("course-untouched", rule, (cell,), facts)
