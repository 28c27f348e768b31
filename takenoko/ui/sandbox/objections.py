"""Why an edit is not accepted, in terms of the board that is still on screen."""

from msgspec.structs import replace

from ...formats.soundness import defect
from ...rules.components import CARDS, PLOTS
from ...rules.rulebook import Refusal
from ...rules.state import State
from .draft import without_piles


def objection(before: State, edited: State | Refusal) -> Refusal | None:
    """Soundness decides. The wording depends on whether the piece at fault was there before."""
    if isinstance(edited, Refusal):
        return edited
    if not (found := defect(without_piles(edited))):
        return None
    garden, kind, facts, old = before.garden, found.kind, dict(found.facts), False
    match kind:
        case "too-many" if facts["piece"] in PLOTS:
            kind, facts["plot"] = "too-many-plots", PLOTS[facts["piece"]]
        case "too-many" if facts["piece"] in CARDS:
            kind, facts["card"] = "too-many-cards", facts["piece"]
        case "too-many":
            facts["chip"] = facts["piece"]
        case "plot-adrift" | "figure-outside":
            old = facts["cell"] in garden.land.plots
        case "bamboo-on-dry":
            old = garden.height(facts["cell"]) > 0
        case "channel-unsound" if found.cells in garden.land.channels:
            facts["plots"] = found.cells
        case "channel-unsound":
            fault: Refusal = facts["why"]
            return fault
    return replace(found, kind=f"sandbox-{kind}", facts=facts | {"old": "yes" if old else "no"})
