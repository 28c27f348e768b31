"""The coach at the table: a tip during a turn, and a review after the game."""

from collections import Counter, defaultdict
from functools import partial

from ..bots.advice import explained
from ..bots.coach import Advice, Review, advise, review, score_chart
from ..draw.geometry import middle
from ..explain.journal import rule_text
from ..game import Game
from ..rules.rulebook import Refusal, Rule
from ..rules.state import State
from .errand import Job, Report
from .panels import panel
from .scene import ControlState, Scene
from .sitting import Sitting

RULES_SHOWN = 4


class Coached(Sitting):
    _asked_at: State | None = None  # the position that a tip has been asked for
    _advice: tuple[str, Advice] | None = None  # with its language
    _reviewed: int | None = None  # the seat whose review is open
    _review: tuple[object, Review] | None = None  # with the key of its job
    _progress = 0.0

    def __init__(self, game: Game, lang: str) -> None:
        super().__init__(game, lang)
        # A refused click leaves no trace in the history, but belongs in the review.
        self._refused: defaultdict[int | None, Counter[Rule]] = defaultdict(Counter)

    def refuse(self, refusal: Refusal) -> None:
        super().refuse(refusal)
        if not self.game.over:
            self._refused[self.watcher][refusal.rule] += 1

    def moved(self) -> None:
        super().moved()
        self._reviewed = None

    def on_tip(self) -> None:
        if not self.must_wait():
            self._asked_at = None if self._plan(self.state) else self.state
            self._advice = None

    def on_review(self, seat: int | None = None) -> None:
        if self.game.over and self.humans:
            self.cursor, self._progress = None, 0
            self._reviewed = seat if seat in self.humans else self.humans[0]

    def on_close_review(self) -> None:
        self._reviewed = None

    def on_retry(self, number: int) -> None:
        self.cursor = number
        self.on_play_from_here()

    def on_jump(self, number: int) -> None:
        self._reviewed = None
        super().on_jump(number)

    def job(self) -> Job | None:
        if self._reviewed is not None and not self._findings():
            game = Game.from_state(self.game.start, self.game.history)
            work = partial(_review_in_tenths, game, self._reviewed, self.lang)
            return Job(self._review_key(), work, self._reviewed_now, progress=self._advance)
        if self._wants_tip():
            view, lang = self.game.view(), self.lang
            return Job((view, lang), lambda _: advise(view, lang), self._advised)
        return super().job()

    def _wants_tip(self) -> bool:
        return self.may_act and not self._advice and self._asked_at == self.state

    def _advised(self, advice: Advice | Exception) -> None:
        self._asked_at = self._advice = None
        if isinstance(advice, Exception):
            raise advice
        self._advice = self.lang, advice

    def _plan(self, state: State) -> Advice | None:
        """What is left of the tip, as long as the player follows it."""
        if self._advice and self.may_act:
            if self._advice[0] != self.lang:
                self._advice = self.lang, explained(self._advice[1].steps, self.lang)
            steps, reasons = self._advice[1].steps, self._advice[1].reasons
            for done, step in enumerate(steps):
                if step.before == state:
                    return Advice(steps[done:], reasons[done:])
        return None

    def _review_key(self) -> object:
        return self.game.state, self._reviewed, self.lang

    def _findings(self) -> Review | None:
        return self._review[1] if self._review and self._review[0] == self._review_key() else None

    def _advance(self, fraction: float) -> None:
        self._progress = fraction

    def _reviewed_now(self, findings: Review | Exception) -> None:
        if isinstance(findings, Exception):
            self._reviewed = None
            raise findings
        self._review = self._review_key(), findings

    def orders(self, state: State) -> str:
        if self._reviewed is not None:
            return self.say("ui-prompt-review", name=state.players[self._reviewed].name)
        return self.say("ui-prompt-thinking") if self._wants_tip() else super().orders(state)

    def controls(self, state: State) -> dict[str, ControlState]:
        controls = super().controls(state)
        if not self.humans:  # a review would tell of a computer's hand
            return controls
        if state.phase == "over":
            return controls | {"review" if self._reviewed is None else "close-review": "open"}
        plan = self._plan(state)
        if plan and controls.get(verb := plan.steps[0].move.verb) == "open":
            controls[verb] = "next"
        return controls | {"tip": "active" if plan else "open" if self.may_act else "closed"}

    def scene(self) -> Scene:
        scene, state = super().scene(), self.state
        if plan := self._plan(state):
            numbers = defaultdict(list)
            for number, step in enumerate(plan.steps, 1):
                if step.move.cells:
                    numbers[middle(step.move.cells)].append(f"{number}.")
            scene.marks = [(at, " ".join(texts)) for at, texts in numbers.items()]
            tip = panel(self.lang, "tip", plan.reasons, file="coach.html")
            scene.log = scene.log if self.notice else tip + scene.log
            scene.speech += " " + " ".join(plan.reasons)
        if self._reviewed is not None:
            findings = self._findings()
            counts = Counter(findings.rules if findings else {}) + self._refused[self._reviewed]
            rules = [(rule_text(rule, self.lang), n) for rule, n in counts.most_common(RULES_SHOWN)]
            others = [seat for seat in self.humans if seat != self._reviewed]
            scene.figure = score_chart(self.game, self.lang)
            scene.spots, scene.rings, scene.trail = [], [], []
            scene.flags.append("review")
            arguments = state, findings, rules, others, self._progress
            scene.log = panel(self.lang, "review", *arguments, file="coach.html")
        return scene


def _review_in_tenths(game: Game, seat: int, lang: str, report: Report) -> Review:
    """Each report redraws the table, so there are few of them."""
    tenths = {0}

    def progress(fraction: float) -> None:
        if int(fraction * 10) not in tenths:
            tenths.add(int(fraction * 10))
            report(fraction)

    return review(game, seat, lang, progress)
