"""What the game night says: one rule at a time, at the moment when it first matters."""

from functools import partial

from msgspec.structs import astuple

from ...course.night import LEARNER, Night, script
from ...course.questions.grading import corrections
from ...explain.catalogue import catalogue
from ...explain.moves import turn_told
from ...results.cards import held
from ...rules import engine
from ...rules.cards import claimable
from ...rules.ending import cards_to_end, is_last_turn, winners
from ...rules.shortfall import card_status
from ..lesson.screen import Instruction
from ..parts.voice import Notice
from .pictured import Pictured

# The kinds of event that bring a rule with them, the first time that they happen.
LESSONS = ("claimed", "paid", "returned-plots", "emperor")
# The reasons that are not pinned to the board, since it has just been said that this will happen.
FORETOLD = ("ate", "grew", "wet", "tended-neighbours", "pattern-shown", "stalks-shown")
# Nothing glows for these until a try has gone wrong, since nothing does at a real table.
UNAIDED = ("panda", "gardener", "rain", "chip")


class NightWords:
    """`verb` is the kind of move that is waiting for its target, if any."""

    def __init__(self, night: Night, verb: str | None, lang: str) -> None:
        self._night, self._verb, self._lang = night, verb, lang
        self._state, self._beat = night.state, f"night-{night.beat.id}"
        self._say = partial(catalogue(lang).say, **night.state.rules.points)

    def instruction(self, usual: str) -> Instruction:
        """`usual` is what the table would say, for the moments that need nothing more."""
        return Instruction(*map(Pictured, astuple(self._instruction(usual))))

    def _instruction(self, usual: str) -> Instruction:
        night, say = self._night, self._say
        if self._state.phase == "over":
            outcome = "won" if LEARNER in winners(self._state) else "lost"
            return Instruction(say("night-over"), say(f"night-over.{outcome}"))
        if night.may_act:
            return self._in_turn(usual)
        if night.is_asking:
            return Instruction(say(self._beat), say(f"{self._beat}.ask"), say("night-mark"))
        return Instruction(say(self._beat) if night.beat.page else "", say(f"{self._beat}.tell"))

    def _in_turn(self, usual: str) -> Instruction:
        night, state, say = self._night, self._state, self._say
        settled = (
            state.phase == "act" and not self._verb and (state.actions or not night.beat.actions)
        )
        if settled and claimable(state, LEARNER):
            return Instruction(task=say("night-claim"))
        if state.phase == "roll":
            return self._before_roll()
        if not night.beat.actions:
            return self._in_free_turn(usual)
        if verb := self._verb:
            how = say("night-pick") if verb in ("panda", "gardener") else ""
            return Instruction(say(f"night-aim-{verb}"), self._task("aim", verb), how)
        if self._pattern_wants_channel:
            return Instruction(say("night-try-channel"), say("night-try-channel.kept"))
        if night.untried:
            verb = night.untried[0]
            frame = "" if state.actions else say(f"{self._beat}.actions")
            known = f"{frame} {say(f'night-try-{verb}')}".strip()
            return Instruction(known, self._task("try", verb))
        return Instruction(task=say("night-end"))

    def _task(self, stage: str, verb: str) -> str:
        """The gardener's goal is out of reach if the rain fell elsewhere."""
        if verb == "gardener" and not self._night.can_meet_a_card(verb):
            return self._say("night-try-gardener.anywhere")
        return self._say(f"night-{stage}-{verb}.task")

    def _before_roll(self) -> Instruction:
        night, state, say = self._night, self._state, self._say
        known = "" if night.improvised else say(self._beat)
        if not (night.beat.actions or is_last_turn(state)):
            lacking = cards_to_end(state) - len(state.player.claimed)
            known = f"{known} {say('night-to-go', count=lacking)}".strip()
        return Instruction(known, say("night-roll"))

    def _in_free_turn(self, usual: str) -> Instruction:
        state, say = self._state, self._say
        cards = held(state, LEARNER, self._lang)
        goal = cards[-1].status if cards else ""
        if state.phase == "choose":
            return Instruction(goal, say("night-choose"), say("night-choose.clouds"))
        if self._verb in UNAIDED:
            return Instruction(goal, say("night-pick"))
        if state.phase != "act" or self._verb:
            return Instruction(goal, usual)
        if not engine.why_closed(state, "end"):
            return Instruction(task=say("night-end"))
        if is_last_turn(state) or engine.why_closed(state, "card"):
            return Instruction(goal, say("night-act"))
        if not cards:
            return Instruction(task=say("night-try-card.task"))
        in_overtime = self._night.beat == script().beats[-1]
        return Instruction(goal, say("night-act"), say("night-act.card") * in_overtime)

    @property
    def _pattern_wants_channel(self) -> bool:
        state = self._state
        lacks = (card_status(c, state.garden, state.player.eaten).kind for c in state.player.hand)
        return not engine.why_closed(state, "lay") and "lacks-water" in lacks

    def news(self) -> list[str]:
        """The rules that the latest moves have brought up, after a turn that Bo chose himself."""
        night = self._night
        met = {event.kind for step in night.earlier for event in step.events}
        new = {event.kind for step in night.news for event in step.events} - met
        told: list[str] = [Pictured(self._say(f"night-learn.{k}")) for k in LESSONS if k in new]
        if night.improvised:
            told.insert(0, turn_told(night.improvised, self._lang, numbered=False))
        elif self._state.phase == "over" and len(night.news) > 1:  # the script had Bo's last turn
            told.insert(0, self._say(self._beat))
        return told

    def verdict(self) -> Notice | None:
        """On a prediction. A wrong one is no failure, since the rule had not been told."""
        question, given = self._night.question, self._night.given
        if not question or given is None:
            return None
        if given == question.answer:
            return Notice("praise", self._say("course-right"))
        return Notice(
            "info", self._say("night-wrong"), (*corrections(question, given, self._lang),)
        )
