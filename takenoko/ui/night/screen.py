"""The game night from its first question to the aid, and its place between visits."""

from ...bots import Bot
from ...course.lessons.exercises import NAMES
from ...course.night import LEARNER, OPPONENT, Night, deal
from ...game import Game
from ...rules.rulebook import BOX_FIRST, RULE_SETS
from ...storage.games import saved_files
from ...storage.night import SavedNight, kept_night
from ...storage.settings import choose_rules
from ..board import panels, presenter
from ..board.what_is import look_up
from ..lesson import texts
from ..lesson.messages import AnswerButton, Help, PageButton
from ..lesson.screen import html as lesson_html
from ..lesson.texts import TextScreen
from ..parts.macros import Macros
from ..parts.messages import Message
from ..parts.places import Aside, AtTable, Way
from ..parts.scene import Controls, Scene
from ..parts.viewpoint import Viewpoint
from ..parts.voice import Voice
from . import messages
from .game import NightGame
from .messages import NightAgain, PlayOn
from .pictured import Pictured

html = Macros("night.html", night=messages)
_CHOICES = dict(zip(AnswerButton, BOX_FIRST, strict=False))


class NightScreen:
    """Goes on where the learner was, unless that was under other `rules` than those given."""

    def __init__(self, rules: str | None, voice: Voice) -> None:
        self.voice, self.kept = voice, kept_night()
        resumed = self._resumed()
        night = Night(rules) if rules and not (resumed and resumed.rules == rules) else resumed
        self.game = NightGame(night, voice) if night else None
        self._afresh = night is not resumed  # so the one that was begun is set aside
        self._asking = night is None  # a game is kept until the answer, for a change of mind

    def _resumed(self) -> Night | None:
        if (saved := self.kept.load()) is None:
            return None
        night = Night(saved.rules, saved.deeds)
        if night.deeds != saved.deeds:
            self.voice.tell("night-lost-place")
        return night

    @property
    def page(self) -> tuple[int, int]:
        return self.game.page if self.game and not self._asking else (1, 1)

    def handle(self, message: Message) -> Way | None:
        game = self.game
        match message:
            case PlayOn() if game:
                return Aside(AtTable(self._whole_game(game.night.rules)))
            case AnswerButton() if self._asking:
                choose_rules(_CHOICES[message])
                self._open(Night(_CHOICES[message]))
            case PageButton.BACK if self._asking:
                self._asking = False
            case _ if self._asking or not game:
                self.voice.notice = look_up(message, self._first_view())
            case Help.RETRY | NightAgain():
                self._asking = True
            case PageButton.BACK:
                self._open(Night(game.night.rules, game.night.deeds[:-1]))
            case _:
                done = len(game.night.deeds)
                game.handle(message)
                if len(game.night.deeds) > done:
                    self._keep(game.night)
        return None

    def _whole_game(self, rules: str) -> Game:
        """The learner keeps their name from the game night."""
        names = NAMES[LEARNER], self.voice.say("night-computer")
        game = Game(names, rules, lang=self.voice.lang)
        game.computers[1] = Bot(OPPONENT, seed=1)
        return game

    def _open(self, night: Night) -> None:
        self.game, self._asking = NightGame(night, self.voice), False
        self._keep(night)

    def _keep(self, night: Night) -> None:
        self.kept.save(SavedNight(night.rules, night.deeds), afresh=self._afresh)
        self._afresh = False

    def scene(self) -> Scene:
        game = self.game
        if self._asking or not game:
            return self._question()
        return self._aid(game.night.rules) if game.night.finished else game.scene()

    def _first_view(self) -> Viewpoint:
        return Viewpoint.of(deal(BOX_FIRST[0]), None, self.voice.lang)

    def _question(self) -> Scene:
        say = self.voice.say
        lang, notice = self.voice.lang, self.voice.notice
        asked = Pictured(say("night-welcome")), say("night-question")
        controls: Controls = dict.fromkeys(_CHOICES, "open")
        if self.game:
            controls[PageButton.BACK] = "open"
        return Scene(
            board=presenter.board(self._first_view(), notice),
            panels={
                "prompt": panels.prompt(lesson_html(lang, "instruction", *asked, ""), lang, None),
                "news": panels.notices(lang, notice) + html(lang, "play_at_once"),
            },
            controls=controls,
            labels={button: say(f"night-question.{name}") for button, name in _CHOICES.items()},
            flags=[*presenter.tone(notice), "choosing"],
            caption=" ".join(asked),
            speech=presenter.speech(notice, (), *asked),
        )

    def _aid(self, rules: str) -> Scene:
        lang = self.voice.lang
        offer = html(lang, "play_on", RULE_SETS[rules], bool(saved_files()))
        done = Scene(caption=self.voice.say("night-done", **RULE_SETS[rules].points))
        return done + TextScreen(lambda: offer + texts.aid(rules, lang), self.voice).scene()
