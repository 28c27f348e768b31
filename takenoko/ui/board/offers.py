"""What the player in turn is offered: targets, pieces, buttons and a line on what to do."""

from msgspec import Struct
from msgspec.structs import replace

from ...rules import engine, weather
from ...rules.cards import claimable
from ...rules.ending import is_last_turn, verdict
from ...rules.state import State
from ...rules.turn import actions_left
from ..parts.messages import MoveButton, Play, Reply
from ..parts.scene import Controls, Spot
from ..parts.viewpoint import Viewpoint
from .move_input import MoveInput
from .preview import preview
from .tray import Choice, tray


class Offers(Struct, frozen=True):
    orders: str
    controls: Controls = {}
    targets: list[Spot] = []
    tray: list[Choice] = []
    flags: list[str] = []
    grips: list[str] = []


NO_OFFERS = Offers("")


def offers(making: MoveInput, view: Viewpoint, orders: str = "") -> Offers:
    """`orders` takes the place of the usual advice."""
    if view.over:
        return waiting(view.narrator.sentence(verdict(view.state)[-1]))
    state, verb = view.state, making.board_verb(view.state)
    moves = engine.VERBS[verb].options(state) if verb else ()
    targets = [preview(view.narrator, m) for m in moves if m == making.move_at(state, m.cells)]
    return Offers(
        orders=orders or _orders(making, view),
        controls=_controls(making, state),
        targets=targets if verb else _quiet_edges(making, view),
        tray=tray(making, view),
        flags=["aiming"] * (verb not in (None, "place", "lay")),
        grips=_grips(making, verb),
    )


def _quiet_edges(making: MoveInput, view: Viewpoint) -> list[Spot]:
    """A kept channel is laid on its edge, with no button first."""
    if making.aim or "lay" not in making.verbs or engine.why_closed(view.state, "lay"):
        return []
    moves = engine.VERBS["lay"].options(view.state)
    return [replace(preview(view.narrator, m), glows=False, click=Play(str(m))) for m in moves]


def _grips(making: MoveInput, verb: str | None) -> list[str]:
    """While a target is wanted, no other figure may stand in the way of its tile."""
    held = {None: ("panda", "gardener"), "storm": ("panda",)}.get(verb, (verb,))
    return [f for f in ("panda", "gardener") if f in held and (verb or f) in making.verbs]


def waiting(orders: str) -> Offers:
    """For a watcher who cannot move. The buttons keep their places."""
    return Offers(orders, {verb: "closed" for verb in MoveButton if verb != "skip"})


def with_last_turn(orders: str, view: Viewpoint) -> str:
    if view.over or not is_last_turn(view.state):
        return orders
    you = "yes" if view.watcher == view.state.current else "no"
    return f"{view.say('ui-last-turn', you=you, name=view.in_turn)} {orders}"


def _orders(making: MoveInput, view: Viewpoint) -> str:
    state, say = view.state, view.say
    if making.reminded:
        return say("ui-prompt-reminder")
    if making.aim:
        return say(f"ui-prompt-{making.aim}")
    if state.phase == "weather":
        verb = weather.VERB_OF[state.weather]
        return say("ui-prompt-skip" if engine.why_closed(state, verb) else f"ui-prompt-{verb}")
    if state.phase != "act":
        return say(f"ui-prompt-{state.phase}")
    if claimable(state, state.current):
        return say("ui-prompt-claim")
    if "end" not in making.verbs:  # an exercise that is about less than a turn
        return say("ui-prompt-buttons")
    if engine.why_closed(state, "end"):
        walks = not all(engine.why_closed(state, figure) for figure in ("panda", "gardener"))
        return say("ui-prompt-act", count=len(state.actions), walks="yes" if walks else "no")
    more = actions_left(state) and state.weather == "sun"
    return say("ui-prompt-third" if more else "ui-prompt-end")


def _controls(making: MoveInput, state: State) -> Controls:
    controls: Controls = {}
    for verb in (verb for verb in MoveButton if verb in making.verbs):
        if not engine.why_closed(state, verb):
            controls[verb] = "next" if _is_due(verb, making, state) else "open"
        elif verb != "skip":
            controls[verb] = "closed"
    if making.aim:
        controls[making.aim] = "active"
        controls[Reply.KEEP if making.aim == "lay" else Reply.CANCEL] = "open"
    if making.reminded:
        controls[Reply.END_ANYWAY] = "open"
    return controls


def _is_due(verb: MoveButton, making: MoveInput, state: State) -> bool:
    """Whether an open button is the obvious one to press."""
    if verb == "end":
        return not (making.aim or claimable(state, state.current))
    if verb == "skip":
        return bool(engine.why_closed(state, weather.VERB_OF[state.weather]))
    return verb == "roll"
