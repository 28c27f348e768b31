"""The tab that tries moves: the table's own input, with a ruling on each."""

from markupsafe import Markup
from msgspec.structs import replace

from ...draw.geometry import cell_at
from ...draw.sprites import drawn_sprite
from ...explain.journal import ROUTINE, explain, rule_text
from ...explain.sentences import plot_title
from ...formats.notation import read_move
from ...game import Game
from ...rules import engine
from ...rules.components import PLOTS
from ...rules.hexes import Cell
from ...rules.moves import Move
from ...rules.plots import rim, site_fault
from ...rules.rulebook import Refusal, Rule
from ...rules.state import State
from ..board import panels, presenter
from ..board.cursor import Cursor
from ..board.log import Log
from ..board.move_input import AIMED, MoveInput
from ..board.offers import Offers, offers, with_last_turn
from ..board.preview import preview
from ..board.tray import Choice
from ..board.what_is import look_up
from ..parts.messages import Grip, Message, MoveButton, OnBoard, Play
from ..parts.scene import Controls, Scene
from ..parts.viewpoint import Viewpoint
from ..parts.voice import Notice
from .bench import Bench
from .lending import lend, turn_fault, turn_is_set
from .messages import InNewTurn
from .spots import edge_near, edge_spot, edges, rim_spot

_FROM_SUPPLY = "draw", "channel", "card", "take"
_IN_VAIN = "too-dry", "too-tall", "enclosed"  # what people argue about, so it is told first


def _has_sheets(built: State, state: State) -> bool:
    """Whether the question is also about what players hold, or whose turn it is."""
    held = (p.hand or p.claimed or p.channels or p.chips or any(p.eaten) for p in built.players)
    return any(held) or state.current != built.current


class Trial:
    def __init__(self, bench: Bench, about: MoveButton | None = None) -> None:
        """`about` is the kind of move that a ready board is there to try."""
        self.bench, self._about = bench, about
        self.input = MoveInput(bench.voice)
        self._site: Cell | None = None  # where a plot is to lie, once it has been chosen

    def moved(self) -> None:
        """The garden has been changed, or left for another tab."""
        self.input.moved(self.bench.state)
        self._site = None
        if not self.bench.draft.game.history:
            self._take_aim()

    def _take_aim(self) -> None:
        """A ready board has no buttons."""
        if (about := self._about) and about in AIMED and self.input.aim != about:
            view = self._lent_view(about)
            if not (self._set_fault(about) or engine.why_closed(view.state, about)):
                self.input.read(about, view)

    def _lent_view(self, verb: str, piece: str = "") -> Viewpoint:
        state = lend(self.bench.state, verb, piece)
        return Viewpoint.of(state, state.current, self.bench.voice.lang)

    def _set_fault(self, verb: str) -> Refusal | None:
        """What stops a verb in a turn that was set up on purpose. No new turn is lent unasked."""
        state = self.bench.state
        return turn_fault(state, verb) if turn_is_set(self.bench.draft.built, state) else None

    # Clicks

    def handle(self, message: Message) -> None:
        if isinstance(message, OnBoard):
            self._take_aim()
        insists, message = isinstance(message, InNewTurn), self._as_move(message)
        verb = self._verb_of(message)
        piece = read_move(message.move, self.bench.state).piece if isinstance(message, Play) else ""
        view, fault = self._lent_view(verb, piece), None if insists else self._set_fault(verb)
        self._site = None
        if not self.input.takes(message, view.state):
            self.bench.voice.notice = look_up(message, self.bench.view)
        elif isinstance(result := self.input.read(message, view), Move):
            if result.verb == "place" and not (piece or self.bench.state.drawn):
                self._ask_which(*result.cells)
            elif fault:
                self._refuse_for_now(fault, result)
            else:
                self._play(result)
        elif fault and not result and self.input.aim == verb:
            self._refuse_for_now(fault, None)

    def _as_move(self, message: Message) -> Message:
        """With no move under way, a click on any edge asks about a channel there."""
        state = self.bench.state
        match message:
            case InNewTurn(move):
                return Play(move)
            case OnBoard(at) if not (self.input.board_verb(state) or self.bench.ready):
                if side := edge_near(state.garden.land, at):
                    return Play(str(Move("lay", "", side)))
        return message

    def _verb_of(self, message: Message) -> str:
        """The kind of move that a message begins or goes on with."""
        state = self.bench.state
        under_way = self.input.board_verb(state)
        match message:
            case MoveButton():
                return message.value
            case Grip(figure) if under_way != "storm":
                return figure.value
            case Play(move):
                return read_move(move, state).verb
            case OnBoard(at) if not under_way and cell_at(at) in rim(state.garden.land.tiles):
                return "place"
        return under_way or ""

    def _ask_which(self, site: Cell) -> None:
        voice, self._site = self.bench.voice, site
        about = rule_text(Rule.PLOT_PLACEMENT, voice.lang)
        voice.notice = Notice("praise", voice.say("sandbox-site-allowed"), (about.text,))

    def _plots_for(self, site: Cell) -> list[Choice]:
        """Every kind of plot that the box has left."""
        stack, lang = self.bench.state.stack, self.bench.voice.lang
        return [
            Choice(
                drawn_sprite(name),
                "",
                plot_title(plot, lang),
                Play(str(Move("place", name, (site,)))),
            )
            for name, plot in PLOTS.items()
            if name in stack
        ]

    def _refuse_for_now(self, fault: Refusal, move: Move | None) -> None:
        """The turn's ruling, and the garden's too once there is a place to rule on."""
        say, line = self.bench.voice.say, explain(self.bench.view.narrator, fault, in_full=True)
        links = ((say("sandbox-in-new-turn"), InNewTurn(str(move))),) if move else ()
        notice = Notice("refused", say("sandbox-not-this-turn"), lines=(line,), links=links)
        if move and move.cells:
            texts = [f"{line.sentence} {say('sandbox-garden-allows')}"]
            if what := preview(self._lent_view(move.verb).narrator, move).tip:
                texts.append(say("sandbox-would", what=what))
            notice = replace(notice, texts=tuple(texts), lines=())
        self.bench.voice.notice = notice

    def _play(self, move: Move) -> None:
        draft, voice, before = self.bench.draft, self.bench.voice, self.bench.view
        state, fault = self.bench.state, turn_fault(self.bench.state, move.verb)
        lent = lend(state, move.verb, move.piece)
        # The move is made in a copy, so that undo finds the game as it was.
        start, history = (draft.game.start, draft.game.history) if lent == state else (lent, ())
        game = Game.from_state(start, history)
        game.play(move)
        draft.push(game, draft.built)
        self.input.played(move, game.state)
        if fault:
            why = before.narrator.sentence(fault)
            title, texts = "sandbox-allowed-later", [voice.say("sandbox-lent-turn", why=why)]
        else:
            title = "sandbox-allowed"
            texts = [voice.say("sandbox-lent", verb=move.verb)] * (lent != state)
        lines = tuple(Log(Cursor(game)).newest(self.bench.view))
        if self.bench.ready:  # what happened is the answer, and its rules are a tap away
            told = (replace(line, in_full=False) for line in lines if line.kind not in ROUTINE)
            lines = tuple(sorted(told, key=lambda line: line.kind not in _IN_VAIN))
        voice.notice = Notice("praise", voice.say(title), tuple(texts), lines)

    # The scene

    def scene(self) -> Scene:
        bench, view, notice = self.bench, self.bench.view, self.bench.voice.notice
        game, land = bench.draft.game, view.state.garden.land
        offered, log = self._offers(view), Log(Cursor(game))
        orders, lines = with_last_turn(offered.orders, view), log.newest(view)
        # Forbidden places can be reached too, since they are what people argue about.
        verb = self.input.board_verb(view.state)
        sites = rim(land.tiles) if verb == "place" or self._shows_sites else []
        forbidden = [replace(rim_spot(view.narrator, c), glows=self._is_lit(c)) for c in sites]
        if verb == "lay":
            forbidden += (edge_spot(view.narrator, side) for side in edges(land))
        offered = replace(offered, targets=[*forbidden, *offered.targets])
        board = presenter.board(view, notice, lines, game.history[-1:], offered=offered, also=sites)
        if verb == "lay":
            board = replace(board, spots=[spot for spot in board.spots if spot.ends])
        story = log.news(view) if game.history else bench.notice_or_help("try")
        tray = self._plots_for(self._site) if self._site else offered.tray
        with_hand = bool(view.state.player.hand) or view.over
        with_sheets = with_hand or _has_sheets(bench.draft.built, view.state)
        with_supply = not bench.ready and any(
            step.move.verb in _FROM_SUPPLY for step in game.history[-1:]
        )
        return Scene(
            board=board,
            panels={
                "sheets": panels.sheets(view) if with_sheets else Markup(),
                "prompt": panels.prompt(orders, view.lang, None if bench.ready else view),
                "tray": panels.tray(tray, view.lang),
                "hand": panels.hand(view, may_act=True) if with_hand else Markup(),
                "supply": panels.supply(view) if with_supply else Markup(),
                "news": panels.notices(view.lang, notice) or story,
            },
            controls={} if bench.ready else offered.controls,
            flags=[
                *offered.flags,
                *["bare"] * (not with_sheets),
                *["choosing-plot"] * bool(self._site),
            ],
            caption=orders,
            speech=presenter.speech(notice, lines, orders),
        )

    @property
    def _shows_sites(self) -> bool:
        return bool(self._site) or (self._about == MoveButton.DRAW and not self.input.aim)

    def _is_lit(self, site: Cell) -> bool:
        """The chosen site or else, until a plot has been laid, those that are allowed."""
        if self._site or self.bench.draft.game.history or not self._shows_sites:
            return site == self._site
        return not site_fault(self.bench.state.garden.land.tiles, site)

    def _offers(self, view: Viewpoint) -> Offers:
        # With no other aim, the edges are on offer as if a channel were kept.
        aim = self.input.aim or ("" if self.bench.ready else "lay")
        offered = offers(self.input, self._lent_view(aim), self._orders(view))
        controls: Controls = {
            verb: "closed" if self._is_closed(verb, view.state) else "open"
            for verb in MoveButton
            if offered.controls.get(verb) in ("open", "closed")
        }
        return replace(offered, controls=offered.controls | controls)

    def _is_closed(self, verb: MoveButton, state: State) -> bool:
        return bool(self._set_fault(verb) or engine.why_closed(lend(state, verb), verb))

    def _orders(self, view: Viewpoint) -> str:
        if (aim := self.input.aim or self._about) in ("panda", "gardener"):
            return view.say("sandbox-prompt-walk", figure=str(aim))
        if aim in ("lay", "chip"):
            return view.say(f"sandbox-prompt-try-{aim}")
        if self.input.board_verb(view.state) == "place":
            return view.say("sandbox-prompt-try-place")
        if self._shows_sites:
            return view.say("sandbox-prompt-which" if self._site else "sandbox-prompt-site")
        if (verb := self.input.board_verb(view.state)) in ("rain", "storm"):
            return view.say(f"sandbox-prompt-try-{verb}")
        if self.bench.ready:
            return view.say("sandbox-prompt-undo")
        idle = view.state.phase == "act" and not (aim or self.input.reminded)
        return view.say("sandbox-prompt-try") if idle else ""
