"""Pages to leaf through: to look at, or with one move for the learner to make."""

from collections.abc import Sequence

from msgspec.structs import replace

from ...course.progress import note_seen
from ...course.stories.walkthroughs import Page
from ...draw.geometry import middle
from ...rules.moves import Move
from ..board import presenter
from ..board.move_input import MoveInput
from ..board.offers import NO_OFFERS, Offers, offers
from ..board.what_is import look_up
from ..parts.messages import Message, Play
from ..parts.places import Way
from ..parts.scene import Controls, Scene
from ..parts.viewpoint import Viewpoint
from ..parts.voice import Voice
from .messages import PageButton
from .screen import Instruction, lesson_scene


class Slides:
    def __init__(
        self,
        pages: Sequence[Page],
        voice: Voice,
        then: Way | None,
        last_note: str = "",
        last_button: str = "",
        page: int = 1,
    ) -> None:
        self.pages, self.voice, self.then, self._last_note = pages, voice, then, last_note
        self._last_button = last_button
        self.open(min(max(page, 1), len(pages)) - 1)

    def open(self, index: int) -> None:
        self.index, self.shown = index, self.pages[index]
        self.input = MoveInput(self.voice, reminds=False)  # the script knows best
        if (wanted := self.shown.wanted) and wanted.verb == "place":
            self.input.plot = self.shown.state.drawn.index(wanted.piece)

    @property
    def page(self) -> tuple[int, int]:
        return self.index + 1, len(self.pages)

    @property
    def at_end(self) -> bool:
        return self.index == len(self.pages) - 1

    @property
    def view(self) -> Viewpoint:
        return Viewpoint.of(self.shown.state, self.shown.seat, self.voice.lang)

    def handle(self, message: Message) -> Way | None:
        view = self.view
        match message:
            case PageButton.BACK:
                return self._turn(-1)
            case PageButton.NEXT:
                return self._turn(1)
            case _ if self.shown.wanted and self.input.takes(message, view.state):
                result = self.input.read(message, view)
                if result == self.shown.wanted:
                    return self._turn(1)
                if isinstance(result, Move):
                    self.voice.tell("course-follow-the-guide")
                elif result:
                    note_seen([result.rule])
            case Play():
                self.voice.tell("course-only-looking")
            case _:
                self.voice.notice = look_up(message, view)
        return None

    def _turn(self, pages: int) -> Way | None:
        if self.at_end and pages > 0:
            return self.then
        self.open(self.index + pages)
        note_seen(line.about.rule for line in self.shown.lines)
        return None

    def scene(self) -> Scene:
        page, view, notice, say = self.shown, self.view, self.voice.notice, self.voice.say
        offered = self._guided(page.wanted, view) if page.wanted else NO_OFFERS
        known = say("course-only-an-example") * page.example
        how = offered.orders or self._last_note * self.at_end
        controls: Controls = {PageButton.BACK: "open"} if self.index else {}
        if not page.wanted and (self.then or not self.at_end):
            controls[PageButton.NEXT] = "next"
        board = presenter.board(
            view,
            notice,
            page.lines,
            page.steps,
            offered=offered,
            refused=page.refused,
            plan=page.plan,
            also=page.cells,
            rings=page.cells,
        )
        instruction = Instruction(known, page.text, how)
        return lesson_scene(
            view, instruction, controls, board, notice=notice, lines=page.lines, offered=offered
        ) + Scene(
            labels={PageButton.NEXT: self._last_button}
            if self.at_end and self._last_button
            else {},
            flags=["refused"] * bool(page.refused) + ["example"] * page.example,
        )

    def _guided(self, wanted: Move, view: Viewpoint) -> Offers:
        """The table's own offers, of which only the wanted move's are shown."""
        offered, aiming = offers(self.input, view), bool(self.input.aim)
        controls: Controls = {
            verb: "active" if aiming else "next" for verb in offered.controls if verb == wanted.verb
        }
        if controls and not aiming:
            how = view.say("course-press", button=view.say(f"do-{wanted.verb}"))
        else:
            how = view.say(f"course-point-{wanted.verb}", piece=_piece(wanted, view))
        targets = [s for s in offered.targets if wanted.cells and s.at == middle(wanted.cells)]
        grips = [
            figure for figure in offered.grips if figure == wanted.verb or wanted.verb == "storm"
        ]
        return replace(offered, orders=how, controls=controls, targets=targets, grips=grips)


def _piece(move: Move, view: Viewpoint) -> str:
    """The label of the piece on the tray that makes a move."""
    return view.say(f"ui-piece-{move.piece}") if move.verb in ("take", "card", "weather") else ""
