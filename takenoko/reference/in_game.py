"""A question that names a tile or a card in hand, put to the engine."""

import re
from collections.abc import Sequence

from msgspec import Struct
from msgspec.structs import replace

from ..draw.overlay import overlay_of, refusal_overlay
from ..draw.tray import tray_of
from ..explain.labels import tile_labels
from ..explain.moves import move_phrase
from ..explain.sentences import Narrator, card_title, plot_title
from ..results.cards import Card, faces
from ..results.illustration import illustrated
from ..results.result import Result
from ..rules import engine
from ..rules.bamboo import growth_fault, water_report
from ..rules.components import CARDS, DECKS, IMPROVEMENTS
from ..rules.hexes import POND, Cell, edge
from ..rules.moves import Move
from ..rules.rulebook import Event, Refusal, Rule
from ..rules.shortfall import card_status
from ..rules.state import State
from ..rules.turn import actions_left
from .described import TRAITS, described, description
from .facts import stated
from .search.index import Question

_ALSO_WORDS = {"sv": "adeiuåäö", "en": "ailruw"}  # letters that are also typed as words
_BEFORE_A_LABEL = r"till|på|bricka|brickan|ruta|och|är|har|to|on|plot|tile|and|is|does"
_AFTER_A_LABEL = r"och|till|nu|bevattnad|vatten|torr|and|to|now|irrigated|watered|dry"
_ABOUT_A_CARD = TRAITS | {"card", "claim", "lack", "must", "hand", "left", "enough", "count"}
_ABOUT_A_CARD |= {"play", "place", "draw", "points", "worth", "already", "far", "chip", "colour"}
_TO_THE_POND = {"panda", "gardener", "move", "pond", "stop", "storm", "place", "plot", "back"}
# The moves that name no tile, by the senses that a question about one has.
_PLAIN_MOVES = {
    frozenset({"die"}): Move("roll"),
    frozenset({"draw", "plot"}): Move("draw"),
    frozenset({"draw", "channel"}): Move("channel"),
    frozenset({"end", "turn"}): Move("end"),
    **{frozenset({"draw", f"{deck}card"}): Move("card", deck) for deck in DECKS},
}


class Seen(Struct, frozen=True):
    """A game as a seat may know it, with all the rest face down. None is an onlooker."""

    state: State
    seat: int | None


class Finding(Struct, frozen=True):
    text: str
    picture: Result
    rule: Rule | None = None
    allowed: bool | None = None


def _letters(text: str, lang: str) -> list[tuple[str, bool]]:
    """The labels in a question, and whether each is only where a figure comes from.

    >>> _letters("Can I put a channel from a to B?", "en")
    [('A', True), ('B', False)]
    """
    found, words = [], ["", *re.findall(r"[\w'\u2019]+", text), ""]
    for before, word, after in zip(words, words[1:], words[2:], strict=False):
        if len(word) != 1 or not word.isalpha():
            continue
        led = re.fullmatch(_BEFORE_A_LABEL, before.lower())
        # As a word it has more after it: "a channel", "i rad".
        named = not after or bool(re.fullmatch(_AFTER_A_LABEL, after.lower()))
        capital = word.isupper() and bool(before) and not text.isupper()
        if word.lower() == "i":
            named = (bool(led) and named) or (capital and lang == "sv")
        elif capital or word.lower() not in _ALSO_WORDS[lang]:
            named = True
        if named:
            found.append((word.upper(), before.lower() in ("från", "from")))
    return found


class Referee:
    def __init__(self, question: Question, seen: Seen, lang: str) -> None:
        self.question, self.state, self.seat, self.lang = question, seen.state, seen.seat, lang
        self.narrator = Narrator(seen.state, reader=seen.seat, lang=lang)
        self.say = self.narrator.words.say

    def finding(self) -> Finding | None:
        """None if the question is not about this game in particular."""
        question, letters = self.question, _letters(self.question.text, self.lang)
        cells = {label: cell for cell, label in tile_labels(self.state.garden.land).items()}
        if unknown := [label for label, _ in letters if label not in cells]:
            return self._told(self.say("ask-no-plot", label=unknown[0]))
        named = [cells[label] for label, _ in letters]
        goals = [cells[label] for label, origin in letters if not origin]
        goes = question.has("panda gardener") and question.has("may")
        if question.has("pond") and (named or (goes and question.subjects <= _TO_THE_POND)):
            named, goals = [POND, *named], goals or [POND]
        if named and not question.has("card pandacard gardenercard plotcard pattern"):
            return self._on_tiles(named, goals)
        if question.has("may") and (move := _PLAIN_MOVES.get(question.subjects)):
            return self._ruling(move)
        return self._on_cards(named) or self._on_the_game()

    def _on_the_game(self) -> Finding | None:
        """Whose turn it is, the score, and where a figure can go."""
        question, state, subjects = self.question, self.state, self.question.subjects
        names, words = self.narrator.names, self.narrator.words
        standing = subjects == {"points"} and question.has("have") and not question.has("must")
        if standing or subjects == {"lead"}:
            scores = zip(names, state.scores, strict=True)
            each = (self.say("ask-score", name=name, points=points) for name, points in scores)
            return self._told(f"{words.listing(each)}.")
        whose = subjects == {"whose", "turn"} and not question.has("after before")
        if (whose or subjects == {"action", "left"}) and state.phase != "over":
            said = self.say("ask-turn", name=names[state.current], left=actions_left(state))
            return self._told(said, Rule.TWO_ACTIONS)
        figures = subjects & {"panda", "gardener"}
        if len(figures) == 1 and subjects - figures <= {"move", "plot"} and question.has("where"):
            (figure,) = figures
            goals = [move.cells[0] for move in engine.VERBS[figure].options(state)]
            if goals and question.has("may"):
                places = self.narrator.places(goals)
                said = self.say("ask-reach", figure=figure, places=places)
                rule = Rule.STRAIGHT_LINE
                return self._told(said, rule, [Event("ask-reach", rule, tuple(goals))])
        return None

    def _on_tiles(self, named: Sequence[Cell], goals: Sequence[Cell]) -> Finding | None:
        question, state, cell = self.question, self.state, (goals or named)[-1]
        if len(named) == 2 and question.has("channel"):
            return self._ruling(Move("lay", cells=edge(*named)))
        chips = [chip for chip in IMPROVEMENTS if question.has(chip)]
        if question.has("place use may") and (chips or question.has("chip")):
            chip = (*chips, *state.player.chips, *IMPROVEMENTS)[0]
            if not question.has("panda gardener"):
                return self._ruling(Move("chip", chip, (cell,)))
        figure = "gardener" if question.has("gardener") else "panda"
        stands = getattr(state.garden, figure)
        if question.has(figure) and goals and {*named} - {*goals, stands}:
            return self._told(self.say("ask-stands", figure=figure, at=self.narrator.place(stands)))
        why_not = question.has("why") and question.has("grow bamboo")
        if question.has("panda eat storm") and goals:
            storm = question.has("storm") or (state.phase, state.weather) == ("weather", "storm")
            if question.has("why") and question.has("eat") and cell == state.garden.panda:
                return self._tile(cell)
            return self._ruling(Move("storm" if storm else "panda", cells=(cell,)))
        if question.has("gardener") and goals and not why_not:
            return self._ruling(Move("gardener", cells=(cell,)))
        if question.has("rain") and not why_not:
            return self._ruling(Move("rain", cells=(cell,)))
        if question.has("panda gardener") and not goals:
            return None
        if question.has("grow") or why_not:
            fault = growth_fault(state.garden, cell)
            return self._event(fault or Event("ask-may-grow", Rule.GROWTH, (cell,), {"at": cell}))
        if question.has("water dry channel") and cell != POND:
            return self._event(water_report(state.garden.land, cell))
        return self._tile(cell)

    def _tile(self, cell: Cell) -> Finding | None:
        garden = self.state.garden
        if cell == POND:
            return None
        plot, report = garden.land.plots[cell], water_report(garden.land, cell)
        facts = {"at": self.narrator.place(cell), "plot": plot_title(plot, self.lang)}
        said = self.say("ask-tile", **facts, height=garden.height(cell))
        return self._told(f"{said} {self.narrator.sentence(report)}", None, [report])

    def _ruling(self, move: Move) -> Finding:
        state, sentence = self.state, self.narrator.sentence
        refusal = engine.refusal(state, move)
        facts = {
            "name": self.narrator.names[state.current],
            "you": "yes" if self.seat == state.current else "no",
            "move": move_phrase(state, move, self.lang),
        }
        if not refusal:
            return self._allowed(move, self.say("ask-allowed", **facts))
        fault = self._fault(move)
        key = "ask-refused" if fault or not move.cells else "ask-not-now"
        why = fault or refusal
        picture = refusal_overlay((), state, move, why)
        text = f"{self.say(key, **facts)} {sentence(why)}"
        return Finding(text, illustrated(Result(lang=self.lang), state, picture), why.rule, False)

    def _fault(self, move: Move) -> Refusal | None:
        """What would stop a move even at the right moment, and with the chip in hand."""
        state = self.state.with_player(chips=IMPROVEMENTS)
        return engine.VERBS[move.verb].fault(state, move)

    def _allowed(self, move: Move, said: str) -> Finding:
        if not move.cells:  # what a roll or a draw would give is not to be known
            return replace(self._told(said), allowed=True)
        step = engine.step(self.state, move)
        first, *rest = step.seen_by(None)
        news = [e for e in rest if e.cells and e.kind not in ("tended", "shared-tile")]
        narrator = Narrator(step.after, actor=self.state.current, reader=self.seat, lang=self.lang)
        told = [narrator.sentence(event) for event in news[: len(move.cells)]]
        # Whoever asks about the meal or the growth wants that first.
        told = [*told, said] if self.question.has("eat grow") else [said, *told]
        shown = illustrated(Result(lang=self.lang), step.after, overlay_of([step], step.events))
        rule = news[0].rule if news and self.question.has("eat grow") else first.rule
        return Finding(" ".join(told), shown, rule, True)

    def _on_cards(self, named: Sequence[Cell]) -> Finding | None:
        question, state, seat = self.question, self.state, self.seat
        said = description(question)
        card = question.has("card pandacard gardenercard plotcard pattern")
        if card and self._names_a_rival() and question.has("what which lack"):
            return self._told(stated("secret", state.rules, self.lang), Rule.SECRET_HANDS)
        this = question.has("own now why") or bool(said.keys() & {"green", "yellow", "pink"})
        asks = question.has("claim") and (this or question.has("which someone"))
        asks |= question.has("own") and question.has("must enough count points worth left far")
        if not (question.has("lack") or asks or (named and card)):
            return None
        if not (card or said or question.has("claim")) or not question.subjects <= _ABOUT_A_CARD:
            return None
        if question.has("when how per each twice") and not question.has("lack far"):
            return None
        if question.has("other") or self._names_a_rival():
            return None
        if seat is None:
            return self._told(self.say("ask-no-hand"))
        hand = state.players[seat].hand
        cards = described(question, hand)
        if not cards and named:  # its words were about the tiles
            cards = [*dict.fromkeys(hand)]
        if not cards:
            text = self.say("ask-no-such-card", count=len(hand))
            claim = question.has("claim") and question.has("may")
            return replace(self._told(text), allowed=False if claim else None)
        return self._standing(cards, seat)

    def _names_a_rival(self) -> bool:
        rivals = (name for seat, name in enumerate(self.narrator.names) if seat != self.seat)
        named = "|".join(map(re.escape, rivals))
        return bool(re.search(rf"(?i)\b({named})s?\b", self.question.text))

    def _standing(self, cards: Sequence[str], seat: int) -> Finding:
        state, lang = self.state, self.lang
        narrator = Narrator(state, actor=seat, lang=lang)
        standing = {c: card_status(c, state.garden, state.players[seat].eaten) for c in cards}
        cards = sorted(cards, key=lambda card: standing[card].kind != "goal-met")
        may = [seat == state.current and not engine.refusal(state, Move("claim", c)) for c in cards]
        key = "ask-card-worth" if self.question.has("points worth") else "ask-card"
        text = " ".join(
            self.say(
                key,
                card=card_title(card, lang),
                points=CARDS[card].points,
                status="now" if now else standing[card].kind,
                lack=_continuing(narrator.sentence(standing[card])),
            )
            for card, now in zip(cards, may, strict=True)
        )
        events = [standing[cards[0]]]
        shown = Result(cards=faces(Card(card, lang) for card in cards), lang=lang)
        picture = illustrated(shown, state, overlay_of((), events), tray_of(state, seat))
        claim = self.question.has("claim") and not self.question.has("lack must")
        return Finding(text, picture, events[0].rule, may[0] if claim else None)

    def _event(self, event: Event) -> Finding:
        return self._told(self.narrator.sentence(event), event.rule, [event])

    def _told(self, text: str, rule: Rule | None = None, events: Sequence[Event] = ()) -> Finding:
        picture = illustrated(Result(lang=self.lang), self.state, overlay_of((), events))
        return Finding(text, picture, rule)


def _continuing(sentence: str) -> str:
    """After a colon. One that begins with a label keeps its capital."""
    return sentence[0].lower() + sentence[1:] if sentence[1].islower() else sentence
