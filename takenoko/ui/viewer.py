"""A game drawn for a watching seat, with a read-only cursor over its history. No widgets."""

from collections.abc import Callable, Iterator
from typing import Any

from ..draw.figure import garden_figure
from ..draw.geometry import Point, cell_at, centre
from ..explain.catalogue import DEFAULT_LANGUAGE, catalogue
from ..explain.journal import Journal, Line, explain, rule_text
from ..explain.sentences import Narrator
from ..game import Game
from ..rules.bamboo import water_report
from ..rules.chips import improvement_report
from ..rules.dealing import conceal
from ..rules.ending import verdict, winners
from ..rules.hexes import POND, Cell
from ..rules.rulebook import Event, Rule
from ..rules.state import State
from ..rules.weather import RULE_OF
from .describing import describe, tile_spots
from .errand import Job
from .log import by_move, by_turn, follows_computer, heading
from .panels import Notice, held_cards, kept_panel, panel, sheets, supply
from .scene import ControlState, Scene, Spot
from .tray import Choice

LOG_LENGTH = 10  # lines; earlier ones are a step back away


class Viewer:
    """Answers messages (`{"do": "back"}` calls `on_back`) and gives the scene that results."""

    log_length = LOG_LENGTH
    joins_turns = False

    def __init__(self, game: Game, watcher: int | None, lang: str = DEFAULT_LANGUAGE) -> None:
        self.game, self.lang, self._watcher = game, lang, watcher
        self.cursor: int | None = None  # how many moves are shown; None is all of them
        self.notice: Notice | None = None
        self._journals: dict[int | None, Journal] = {}

    def handle(self, do: str, **details: Any) -> None:
        self.notice = None
        getattr(self, "on_" + do.replace("-", "_"))(**details)

    def moved(self) -> None:
        """The game has changed, by a click here or by anyone else."""
        self.notice = None
        if self.cursor is not None and self.cursor >= len(self.game.history):
            self.cursor = None

    @property
    def say(self) -> Callable[..., str]:
        return catalogue(self.lang).say

    @property
    def watcher(self) -> int | None:
        """The seat whose secrets may be shown; None is an onlooker."""
        return self._watcher

    @property
    def number(self) -> int:
        return len(self.game.history) if self.cursor is None else self.cursor

    @property
    def state(self) -> State:
        """The position shown, with all that the watcher may not know face down."""
        shown = self.game.history[self.number - 1].after if self.number else self.game.start
        return conceal(shown, self.watcher)

    def narrator(self, state: State) -> Narrator:
        return Narrator(state, reader=self.watcher, lang=self.lang)

    def lines(self, number: int) -> list[Line]:
        if (reader := self.watcher) not in self._journals:
            self._journals[reader] = Journal(self.game.start, reader)
        return self._journals[reader].lines(self.game.history, number, self.lang)

    def job(self) -> Job | None:
        """The slow work that this moment waits for, if any."""
        return None

    # Answers

    def tell(self, key: str, **facts: str | int) -> None:
        self.notice = Notice("info", self.say("ui-note"), (self.say(key, **facts),))

    def warn(self, title: str, *texts: str) -> None:
        self.notice = Notice("refused", self.say(title), texts)

    def on_cancel(self) -> None:
        """Any message clears the notice, and this one does nothing else."""

    def on_board(self, at: Point) -> None:
        cell, state = cell_at(at), self.state
        narrator, events = self.narrator(state), list[Event]()
        if plot := state.garden.land.plots.get(cell):
            events.append(water_report(state.garden.land, cell))
            if plot.improvement:
                events.append(improvement_report(plot.improvement, cell))
        elif cell == POND:
            events.append(Event("pond-waters", Rule.IRRIGATION, (POND,)))
            events.append(Event("pond-barren", Rule.POND_BARREN, (POND,)))
        lines = tuple(explain(narrator, event) for event in events)
        self.notice = Notice("info", self.say("ui-what-is-it"), (describe(narrator, cell),), lines)

    def on_about(self, rule: str) -> None:
        about = rule_text(Rule(rule), self.lang)  # type: ignore[call-arg]
        self.notice = Notice("info", about.title, (about.text,))

    def on_die(self) -> None:
        weather = self.state.weather
        self.on_about(RULE_OF[weather] if weather else self.state.rules.first_round)

    def on_sheet(self, seat: int) -> None:
        state = self.state
        player = state.players[seat]
        eaten = self.say("ui-sheet-eaten", **player.eaten._asdict())
        kept = self.say("ui-sheet-kept", count=player.channels, chips=len(player.chips))
        cards = self.say("ui-sheet-cards", count=len(player.claimed), hand=len(player.hand))
        title = self.say("ui-sheet", name=player.name)
        self.notice = Notice("info", title, (eaten, kept, cards), cards=player.claimed)

    def on_move(self, move: str) -> None:
        self.tell("ui-only-looking")

    def on_jump(self, number: int) -> None:
        last = len(self.game.history)
        self.cursor = None if number >= last else max(number, 0)
        if not 0 <= number <= last:
            self.tell("ui-at-start" if number < 0 else "ui-at-end")

    def on_back(self) -> None:
        self.on_jump(self.number - 1)

    def on_forward(self) -> None:
        self.on_jump(self.number + 1)

    def on_latest(self) -> None:
        self.on_jump(len(self.game.history) + (self.cursor is None))

    # The scene, part by part

    def orders(self, state: State) -> str:
        """The line that says what to do next."""
        if state.phase == "over":
            return self.narrator(state).sentence(verdict(state)[-1])
        return self.say("ui-prompt-look")

    def tray(self, state: State) -> list[Choice]:
        return []

    def controls(self, state: State) -> dict[str, ControlState]:
        return {}

    def flags(self, state: State) -> list[str]:
        tone = [self.notice.tone] if self.notice else []
        return tone + ["over"] * (state.phase == "over")

    def spots(self, state: State) -> list[Spot]:
        return list(tile_spots(state.garden, self.lang))

    def hand(self, state: State) -> str:
        if state.phase == "over":
            best = winners(state)
            ranking = sorted(
                range(len(state.players)), key=lambda s: (s not in best, -state.scores[s])
            )
            return panel(self.lang, "result", state, ranking, best)
        if self.watcher is None:
            return panel(self.lang, "curtain", self.say("ui-hands-hidden"))
        cards = held_cards(state, self.watcher, self.lang)
        return kept_panel(self.lang, "hand", cards, self.may_act)

    @property
    def may_act(self) -> bool:
        return False

    def _entries(self) -> Iterator[range]:
        joined = self.joins_turns and self.cursor is None
        return by_turn(self.game.history, self.watcher) if joined else by_move(self.number)

    def _told(self, numbers: range) -> tuple[Line, ...]:
        return tuple(line for number in numbers for line in self.lines(number))

    def log(self) -> str:
        parts = [panel(self.lang, "notice", self.notice)] if self.notice else []
        room = self.log_length
        for numbers in self._entries():
            if lines := self._told(numbers):
                title = heading(self.game.history, numbers, self.lang)
                parts.append(kept_panel(self.lang, "entry", title, lines))
            room -= len(lines)
            if room <= 0 and not follows_computer(self.game, numbers):
                break
        return "".join(parts)

    def _trail(self) -> tuple[Cell, ...]:
        """The walk that the newest move made, if it made one."""
        for step in self.game.history[self.number - 1 : self.number]:
            if step.move.verb in ("panda", "gardener"):
                return getattr(step.before.garden, step.move.verb), *step.move.cells
        return ()

    def scene(self) -> Scene:
        state, lines = self.state, self.lines(self.number)
        orders = self.orders(state)
        newest = self.notice.lines if self.notice else self._told(next(self._entries()))
        news = str(self.notice or " ".join(line.sentence for line in lines))
        return Scene(
            figure=garden_figure(state),
            trail=list(map(centre, self._trail())),
            spots=self.spots(state),
            rings=[
                centre(cell) for cell in dict.fromkeys(c for line in newest for c in line.cells)
            ],
            controls=self.controls(state),
            flags=self.flags(state),
            timeline=(self.number, len(self.game.history)),
            speech=f"{news} {orders}",
            sheets=sheets(state, self.lang),
            prompt=panel(self.lang, "prompt", state, orders, self.tray(state)),
            hand=self.hand(state),
            supply=supply(state, self.lang),
            log=self.log(),
        )
