"""The companion's widget: two questions, and then four parts within a thumb's reach."""

from collections.abc import Sequence
from typing import Any

from ipywidgets import Text
from markupsafe import Markup
from msgspec.structs import replace

from ...draw.figure import garden_figure
from ...formats.house_rules import read_rules, spell_rules
from ...results.result import Result
from ...rules.components import PLAYER_COUNTS
from ...rules.rulebook import BOX_FIRST, RuleSet
from ...rules.state import State
from ...storage.kept import Kept
from ...storage.settings import choose_rules
from ..board import panels
from ..board.disputes import DISPUTES
from ..board.showpiece import showpiece
from ..parts import places as go
from ..parts.house_rules import HouseRules
from ..parts.messages import Message
from ..parts.scene import Scene
from ..parts.still import still_of
from ..parts.viewpoint import Viewpoint
from ..parts.voice import Voice
from ..widget.buttons import Areas
from ..widget.host import Host
from . import aid, count, steps
from .evening import Evening, kept_evening
from .macros import html
from .messages import Doubt, Leaf, NewGame, PointAt, SetPlayers, TurnTo, UndoNewGame, Wonder

PARTS: dict[go.Part, str] = {"setup": "pond", "explain": "panda", "aid": "die", "score": "emperor"}
_ORDER: list[go.Part] = ["start", *PARTS]
_STEPS = {"setup": steps.setting_up, "explain": steps.explaining}


class Companion(Host):
    """It goes on where it was left. A place's `rules` answer the question of which."""

    evening: Evening

    def __init__(self, place: go.Companion, lang: str) -> None:
        self.voice = voice = Voice(lang)
        self._kept, self._last_game = kept_evening(), Evening()
        self.reopen()
        self._house, self._topic = HouseRules(), ""
        self.turn_to(place)
        self._saved = self.evening  # to open it is no change
        hint = voice.say("companion-question.hint")
        self.question = Text(
            description=voice.say("companion-question"), placeholder=hint, continuous_update=False
        )
        self.question.observe(self._asked, "value")
        areas: Areas = {"doubts": (self.question, *Doubt), "leaves": list(Leaf)}
        super().__init__(voice, "companion", areas)

    @property
    def place(self) -> go.Place:
        return go.Companion(self.evening.part)

    @property
    def rules(self) -> str | None:
        return self.evening.rules or None

    @property
    def _rule_set(self) -> RuleSet | None:
        return read_rules(self.rules) if self.rules else None

    def turn_to(self, place: go.Place) -> bool:
        assert isinstance(place, go.Companion)
        rules = spell_rules(read_rules(place.rules)) if place.rules else self.evening.rules
        evening = replace(self.evening, rules=rules)
        self.evening = replace(evening, part=place.part or evening.part)
        return True

    def kept(self) -> Sequence[Kept[Any]]:
        return [self._kept]

    def reopen(self) -> None:
        self.evening = self._saved = self._kept.load()

    def keep(self) -> bool:
        if self.evening == self._saved:
            return False
        self._saved = self.evening
        self._kept.save(self.evening)
        return bool(self._kept.error or self._kept.others())

    # Clicks

    def _asked(self, change: Any) -> None:
        if change.new:  # or else the field has just been emptied
            self.click(Wonder(change.new))

    def handle(self, message: Message) -> go.Way | None:
        evening = self.evening
        match message:
            case SetPlayers(players) if players in PLAYER_COUNTS:
                self.evening = evening.with_players(players)
            case _ if rules := self._house.handle(message, self._rule_set):
                if rules.name != (self._rule_set and self._rule_set.name):
                    choose_rules(rules.name)
                self.evening = replace(evening, rules=spell_rules(rules))
            case Leaf() if not evening.is_ready:
                self.voice.tell("companion-answer-first")
            case _ if not evening.is_ready:
                pass
            case Leaf():
                return self._leaf(1 if message == Leaf.NEXT else -1)
            case TurnTo(page) if page in range(self._pages):
                self.evening = evening.at(page)
            case PointAt(topic):
                self._topic = "" if topic == self._topic else topic
            case Wonder(question):
                self.question.value = ""
                return go.Aside(go.Book(q=question, rules=self.rules))
            case Doubt.MAY_I:
                return go.Companion("disputes")
            case NewGame():
                self.evening, self._last_game = evening.anew(), evening
                undo = self.voice.say("companion-new-game.undo"), UndoNewGame()
                self.voice.tell("companion-new-game", undo)
            case UndoNewGame() if self._last_game.is_ready:
                self.evening = self._last_game
            case _ if evening.part == "score" and evening.page < len(evening.claimed):
                self.evening = count.counted(message, evening, self.voice)
        return None

    def _leaf(self, by: int) -> go.Place | None:
        """To the next page or the one before, which may be in another part."""
        evening = self.evening
        if evening.part == "disputes":
            return go.Companion("aid")
        if (page := self._page + by) in range(self._pages):
            self.evening = evening.at(page)
            return None
        part = _ORDER[_ORDER.index(evening.part) + by]
        if by > 0:
            self.evening = replace(evening, pages=evening.pages | {part: 0})
        return go.Companion(part)

    @property
    def _state(self) -> State:
        return self.evening.state(self.voice.lang)

    @property
    def _pages(self) -> int:
        part = self.evening.part
        if part in _STEPS:
            return len(_STEPS[part](self._state))
        return len(self.evening.claimed) + 1 if part == "score" else 1

    @property
    def _page(self) -> int:
        return min(self.evening.page, self._pages - 1)

    # The scene

    def scene(self) -> Scene:
        evening, lang, notice = self.evening, self.voice.lang, self.voice.notice
        part: go.Part = evening.part if evening.is_ready else "start"
        news = panels.notices(lang, notice)
        around = Scene(
            panels={
                "heading": html(lang, "heading", part, len(evening.claimed), self._rule_set),
                "news": Markup() if part == "score" else news,  # the cards must keep their places
            },
            flags=[f"companion-{part}"],
            speech=str(notice or ""),
        )
        tab = "aid" if part == "disputes" else part
        tabs = html(lang, "parts", PARTS, tab) if evening.is_ready else Markup()
        page = self._questions() if part == "start" else self._part(part, news)
        return around + page + Scene(panels={"parts": tabs})

    def _questions(self) -> Scene:
        lang, rules, say = self.voice.lang, self._rule_set, self.voice.say
        house = self._house.html(rules, lang) if rules else Markup()
        page = html(lang, "questions", len(self.evening.claimed), BOX_FIRST, rules, house)
        return Scene(
            panels={"page": page},
            controls={Leaf.NEXT: "next" if self.evening.is_ready else "closed"},
            labels={Leaf.NEXT: say("companion-next.start")},
            speech=say("companion-tagline"),
        )

    def _part(self, part: go.Part, news: Markup) -> Scene:
        lang, state, page = self.voice.lang, self._state, self._page
        if part == "aid":
            return Scene(
                panels={"page": aid.aid_page(self._topic, state, lang)},
                controls={Doubt.MAY_I: "next"},
                speech=" ".join(aid.told(self._topic, state, lang)),
            )
        if part == "disputes":
            content = html(lang, "disputes", DISPUTES, self.rules)
            return Scene(panels={"page": content}, controls={Leaf.BACK: "open"})
        left, view = self._pages - page - 1, Viewpoint.of(state, None, lang)
        if part in _STEPS:
            all_steps = _STEPS[part](state)
            content = steps.page_of(part, all_steps, page, state, lang)
            speech = " ".join(steps.words_of(part, all_steps[page], state, lang))
        else:
            content = count.count_page(self.evening, state, news, lang)
            speech = count.ruling(view).sentence
            if left:
                speech = f"{view.names[page]}: {view.say('ui-worth', points=state.scores[page])}"
        scene = Scene(panels={"page": content}, controls={Leaf.BACK: "open"}, speech=speech)
        if part == "score" and not left:
            return scene
        label = view.say(f"companion-next.{part}", count=left)
        return scene + Scene(controls={Leaf.NEXT: "next"}, labels={Leaf.NEXT: label})

    def still(self) -> Result:
        say = self.voice.say
        words = Result(heading=say("companion-title"), sentences=(say("companion-tagline"),))
        return still_of(words, garden_figure(showpiece()), self.voice.lang)

    def close(self) -> None:
        if self.comm:
            super().close()
            del self.question
