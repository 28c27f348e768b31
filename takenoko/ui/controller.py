"""Turns clicks into moves, and shows which would be legal. Every question goes to the rules."""

from typing import Any

from ..draw.geometry import Point, cell_at, edge_at
from ..explain.journal import explain
from ..formats.notation import read_move
from ..rules import chips, engine, weather
from ..rules.cards import claimable
from ..rules.components import DECKS, IMPROVEMENTS, PLOTS, WEATHERS, Improvement
from ..rules.hexes import Cell
from ..rules.moves import Move
from ..rules.rulebook import Refusal, Rule
from ..rules.state import State
from ..rules.turn import actions_left
from .buttons import ACTIONS, FREE_MOVES
from .panels import Notice
from .preview import preview
from .scene import ControlState, Spot
from .tray import Choice, drawn_plot, kept_chip, played_at_once
from .viewer import Viewer

AIMED = ("panda", "gardener", "card", *FREE_MOVES)  # a second click says where, or which


class Controller(Viewer):
    """A viewer whose watcher also plays."""

    aim: str | None = None  # the verb that is waiting for its target
    plot = 0  # which of the drawn plots is selected
    chip: Improvement | None = None
    reminded = False

    def handle(self, do: str, **details: Any) -> None:
        if do != "end-anyway":
            self.reminded = False
        if do in engine.VERBS:
            super().handle("verb", verb=do)
        else:
            super().handle(do, **details)

    def moved(self) -> None:
        super().moved()
        self.aim, self.chip, self.reminded = None, None, False
        if self.game.state.phase != "place" or self.plot >= len(self.game.state.drawn):
            self.plot = 0

    @property
    def may_act(self) -> bool:
        return self.cursor is None and self.watcher == self.game.state.current

    def must_wait(self) -> bool:
        """Says why, if the watcher cannot move now."""
        if self.cursor is not None:
            self.tell("ui-looking-back")
        elif refusal := self.game.over and engine.why_closed(self.game.state, "end"):
            self.refuse(refusal)
        elif not self.may_act:
            self.refuse(Refusal("not-your-turn", Rule.TURN_ORDER))
        return self.notice is not None

    def refuse(self, refusal: Refusal) -> None:
        line = explain(self.narrator(self.state), refusal, in_full=True)
        self.notice = Notice("refused", self.say("ui-refused"), lines=(line,))

    def attempt(self, move: Move) -> None:
        if self.must_wait():
            return
        if refusal := engine.refusal(self.game.state, move):
            self.refuse(refusal)
        else:
            self.play(move)

    def play(self, move: Move) -> None:
        self.game.play(move)
        self.moved()
        if move.verb == "channel" and not engine.why_closed(self.game.state, "lay"):
            self.aim = "lay"

    # Answers

    def on_verb(self, verb: str) -> None:
        state = self.game.state
        if self.must_wait():
            return
        if refusal := engine.why_closed(state, verb):
            self.refuse(refusal)
        elif verb in AIMED:
            self.aim = None if self.aim == verb else verb
            self.chip = chips.kept_chips(state)[0] if self.aim == "chip" else None
        elif verb == "end" and (cards := claimable(state, state.current)):
            self.aim, self.reminded = None, True
            text = self.say("ui-reminder", count=len(cards))
            self.notice = Notice("praise", self.say("ui-wait"), (text,), cards=tuple(cards))
        else:
            self.play(Move(verb))

    def on_end_anyway(self) -> None:
        if self.reminded:
            self.attempt(Move("end"))

    def on_move(self, move: str) -> None:
        self.attempt(read_move(move, self.game.state))

    def on_die(self) -> None:
        if self.may_act and self.game.state.phase == "roll":
            self.attempt(Move("roll"))
        else:
            super().on_die()

    def on_cancel(self) -> None:
        self.aim = self.chip = None

    on_keep = on_cancel

    def on_pick_plot(self, index: int) -> None:
        if index < len(self.game.state.drawn):
            self.plot, self.chip = index, None

    def on_pick_chip(self, chip: Improvement) -> None:
        if refusal := self._chip_refusal(self.game.state, chip):
            self.refuse(refusal)
        else:
            self.chip = None if self.chip == chip and self.aim != "chip" else chip

    def _chip_refusal(self, state: State, chip: Improvement) -> Refusal | None:
        """What keeps a chip off the selected plot, if one is being placed."""
        placing = self.board_verb(state) == "place"
        return chips.chip_fault(state, chip, PLOTS[state.drawn[self.plot]], ()) if placing else None

    def on_jump(self, number: int) -> None:
        self.on_cancel()
        super().on_jump(number)

    def on_board(self, at: Point) -> None:
        cells = edge_at(at) if self.aim == "lay" else (cell_at(at),)
        if move := self.move_at(self.game.state, cells):
            self.attempt(move)
        else:
            super().on_board(at)

    # What a click on the board would mean

    def board_verb(self, state: State) -> str | None:
        if not self.may_act or self.aim == "card":
            return None
        if self.aim:
            return self.aim
        if state.phase == "weather" and state.weather != "clouds":
            return weather.VERB_OF[state.weather]
        return "place" if state.phase == "place" else None

    def move_at(self, state: State, cells: tuple[Cell, ...]) -> Move | None:
        match self.board_verb(state):
            case None:
                return None
            case "place":
                return Move("place", state.drawn[self.plot], cells, self.chip)
            case verb:
                return Move(verb, self.chip if verb == "chip" else "", cells)

    def spots(self, state: State) -> list[Spot]:
        spots = {spot.at: spot for spot in super().spots(state)}
        if verb := self.board_verb(state):
            narrator = self.narrator(state)
            for move in engine.VERBS[verb].options(state):
                if move == self.move_at(state, move.cells):
                    target = preview(narrator, move)
                    spots[target.at] = target
        return list(spots.values())

    # The rest of the scene

    def flags(self, state: State) -> list[str]:
        at_tiles = self.board_verb(state) not in (None, "place", "lay")
        return super().flags(state) + ["aiming"] * at_tiles

    def orders(self, state: State) -> str:
        if self.cursor is not None:
            return self.say("ui-prompt-past", number=self.number, last=len(self.game.history))
        if not self.may_act or state.phase == "over":
            return super().orders(state)
        if self.reminded:
            return self.say("ui-prompt-reminder")
        if self.aim:
            return self.say(f"ui-prompt-{self.aim}")
        if state.phase == "weather":
            verb = weather.VERB_OF[state.weather]
            return self.say(
                "ui-prompt-skip" if engine.why_closed(state, verb) else f"ui-prompt-{verb}"
            )
        if state.phase != "act":
            return self.say(f"ui-prompt-{state.phase}")
        if claimable(state, state.current):
            return self.say("ui-prompt-claim")
        if engine.why_closed(state, "end"):
            return self.say("ui-prompt-act", count=len(state.actions))
        more = actions_left(state) and state.weather == "sun"
        return self.say("ui-prompt-third" if more else "ui-prompt-end")

    def tray(self, state: State) -> list[Choice]:
        if not self.may_act:
            return []
        if moves := self._played_at_once(state):
            return [played_at_once(state, move, self.lang) for move in moves]
        if self.aim:
            return self._chips(state) if self.aim == "chip" else []
        plots = [
            drawn_plot(index, name, self.lang, chosen=index == self.plot)
            for index, name in enumerate(state.drawn)
        ]
        return plots and plots + self._chips(state)

    def _played_at_once(self, state: State) -> list[Move]:
        if self.aim:
            return [Move("card", deck) for deck in DECKS if self.aim == "card"]
        if state.phase == "choose":
            return [Move("weather", face) for face in WEATHERS]
        cloudy = state.phase == "weather" and state.weather == "clouds"
        return [Move("take", chip) for chip in IMPROVEMENTS if cloudy]

    def _chips(self, state: State) -> list[Choice]:
        return [
            kept_chip(
                chip,
                self.lang,
                closed=bool(self._chip_refusal(state, chip)),
                chosen=chip == self.chip,
                with_plot=not self.aim,
            )
            for chip in chips.kept_chips(state)
        ]

    def controls(self, state: State) -> dict[str, ControlState]:
        controls: dict[str, ControlState] = {}
        for verb in (*ACTIONS, *FREE_MOVES, "end", "roll", "skip"):
            if self.may_act and not engine.why_closed(state, verb):
                controls[verb] = "next" if verb in ("roll", "end") else "open"
            elif verb not in ("roll", "skip"):
                controls[verb] = "closed"
        if self.aim:
            controls[self.aim] = "active"
            controls["keep" if self.aim == "lay" else "cancel"] = "open"
        if self.reminded:
            controls["end-anyway"] = "open"
        if controls["end"] == "next" and (self.aim or claimable(state, state.current)):
            controls["end"] = "open"
        if "skip" in controls and engine.why_closed(state, weather.VERB_OF[state.weather]):
            controls["skip"] = "next"
        return controls
