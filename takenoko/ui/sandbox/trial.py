"""The tab that tries moves: the table's own input, with a ruling on each."""

from msgspec.structs import replace

from ...game import Game
from ...rules.moves import Move
from ...rules.plots import rim
from ..play import panels, presenter
from ..play.cursor import Cursor
from ..play.log import Log
from ..play.lookup import look_up
from ..play.messages import Message
from ..play.move_input import MoveInput
from ..play.offers import offers, with_last_turn
from ..play.scene import Scene
from ..play.viewpoint import Viewpoint
from ..play.voice import Notice
from .bench import Bench
from .places import edge_spot, edges, rim_spot


class Trial:
    def __init__(self, bench: Bench) -> None:
        self.bench = bench
        self.input = MoveInput(bench.voice)

    def handle(self, message: Message) -> None:
        view = self.bench.view
        if not self.input.takes(message, view.state):
            self.bench.voice.notice = look_up(message, view)
        elif isinstance(move := self.input.read(message, view), Move):
            self._play(move)

    def _play(self, move: Move) -> None:
        # The move is made in a copy, so that undo finds the game as it was.
        draft, voice = self.bench.draft, self.bench.voice
        game = Game.from_state(draft.game.start, draft.game.history)
        game.play(move)
        draft.push(game)
        self.input.played(move, game.state)
        lines = tuple(Log(Cursor(game)).newest(self.bench.view))
        voice.notice = Notice("praise", voice.say("sandbox-allowed"), lines=lines)

    def scene(self) -> Scene:
        bench, view, notice = self.bench, self.bench.view, self.bench.voice.notice
        game, land = bench.draft.game, view.state.garden.land
        offered, log = offers(self.input, view, self._orders(view)), Log(Cursor(game))
        orders, lines = with_last_turn(offered.orders, view), log.newest(view)
        # Forbidden places can be reached too, since they are what people argue about.
        sites = rim(land.tiles) if self.input.board_verb(view.state) == "place" else []
        targets = [*(rim_spot(view.narrator, cell) for cell in sites), *offered.targets]
        offered, newest = replace(offered, targets=targets), game.history[-1:]
        board = presenter.board(view, notice, lines, newest, offered=offered, also=sites)
        if self.input.aim == "lay":
            spots = (*(edge_spot(view.narrator, side) for side in edges(land)), *offered.targets)
            board.spots = list({spot.at: spot for spot in spots}.values())
        story = log.news(view) if game.history else bench.html("help", "sandbox-help-try")
        return Scene(
            board=board,
            panels={
                "sheets": panels.sheets(view),
                "prompt": panels.prompt(orders, view.lang, view),
                "tray": panels.tray(offered.tray, view.lang),
                "hand": panels.hand(view, may_act=True),
                "supply": panels.supply(view),
                "news": panels.notices(view.lang, notice) or story,
            },
            controls=offered.controls,
            flags=offered.flags,
            caption=orders,
            speech=presenter.speech(notice, lines, orders),
        )

    def _orders(self, view: Viewpoint) -> str:
        if (aim := self.input.aim) in ("panda", "gardener"):
            return view.say("sandbox-prompt-walk", figure=str(aim))
        idle = view.state.phase == "act" and not (aim or self.input.reminded)
        return view.say("sandbox-prompt-try") if idle else ""
