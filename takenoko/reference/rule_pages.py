"""A rule with a picture: from the course's first question about it, or else laid out here."""

from collections.abc import Iterable
from functools import cache

from ..course.questions.grading import kind_of
from ..course.questions.practice import models
from ..course.questions.question import Question
from ..course.syllabus import syllabus
from ..draw.sprites import badge_sprite, drawn_sprite
from ..draw.tray import Piece, Shelf
from ..explain.journal import Told, told_by
from ..game import Game
from ..results.rules import Example, Exhibit, RulePage
from ..rules.components import CARDS, COLOURS, DECKS, IMPROVEMENTS, MAX_HEIGHT
from ..rules.hexes import POND, neighbours
from ..rules.rulebook import Rule, RuleSet
from ..rules.turn import actions_left

MAX_EVENTS = 4  # in an example


def rule_page(rule: Rule, rules: RuleSet, lang: str) -> RulePage:
    if at_work := _house_example(rule, rules):
        return RulePage(rule, at_work, rules, lang)
    examples = (_example(question, rule) for question in models(syllabus(rules.name), rule))
    return RulePage(rule, _exhibits().get(rule) or next(filter(None, examples), None), rules, lang)


def _house_example(rule: Rule, rules: RuleSet) -> Example | None:
    """A house rule that rewrites a rule has no question in the course."""
    position: dict[str, object] = {"rules": rules, "seed": 1}
    match rules.house_rule_for(rule):
        case "cards_to_end":
            claimed = [*CARDS][: rules.cards_to_end][:-1]
            sheet = {"claimed": claimed, "hand": ["panda-pink"], "eaten": {"pink": 2}}
            position, move = position | {"players": [sheet, {}]}, "claim panda-pink"
        case "redraw_met":
            decks = {"gardener": ["stalk-green-plain", "grove-pink"]}
            position |= {"plots": {"1,0": f"green {MAX_HEIGHT}"}, "decks": decks}
            move = "card gardener"
        case _:
            return None
    game = Game.from_position(position).after(move)
    told = [each for each in told_by(game.history, 0) if each.event.rule is rule]
    return Example(game.state, game.history, None, told)


def _example(question: Question, shown: Rule) -> Example | None:
    """What a question shows of a rule. One about a bare fact has nothing on its board."""
    kinds: dict[object, Told] = {}  # one plot that is wet for a reason is enough
    for each in question.told:
        if each.event.rule is shown:
            kinds.setdefault(kind_of(each), each)
    told = list(kinds.values())
    if not told or question.ask == "fact":
        return None
    refused = question.moves[len(question.steps)] if question.stop else None
    return Example(question.after, question.steps, refused, told[:MAX_EVENTS])


@cache
def _exhibits() -> dict[Rule, Exhibit]:
    """The rules that no event cites, since they are about the things on the table."""
    new = Game(2, seed=1).state
    backs = [Piece(f"back-{deck}") for deck in DECKS]
    decks = [Piece(f"back-{deck}", len(new.deck(deck))) for deck in DECKS]
    hand = Shelf("own-hand", [Piece(f"card-{card}") for card in new.player.hand])
    chips = [Piece(chip, new.chips_left(chip)) for chip in IMPROVEMENTS]
    supply = Shelf("supply", [Piece("channel", new.channels_left), *chips, Piece("die")])
    markers = Shelf("markers", [Piece("slot")] * actions_left(new))
    box = Shelf("box", [Piece(f"section-{colour}") for colour in COLOURS])
    return {
        Rule.SETUP_GARDEN: Exhibit(new, [Shelf("stack", [Piece("stack", len(new.stack))])]),
        Rule.SETUP_SUPPLIES: Exhibit(new, [supply, markers, box]),
        Rule.SETUP_CARDS: Exhibit(new, [Shelf("decks", decks), hand]),
        Rule.SETUP_FIGURES: Exhibit(new),
        Rule.SECRET_HANDS: Exhibit(new, [hand, Shelf("other-hand", backs)]),
        Rule.RETURN_ORDER: _plots_going_back(),
        Rule.BAMBOO_UNLIMITED: _tall_garden(box),
    }


def _plots_going_back() -> Exhibit:
    def numbered(name: str, plots: Iterable[str]) -> Shelf:
        marks = {str(plot): badge_sprite("mark", n) for n, plot in enumerate(COLOURS, 1)}
        return Shelf(name, [Piece(drawn_sprite(plot), badge=marks[plot]) for plot in plots])

    game = Game.from_position({"stack": COLOURS, "seed": 1}).after("draw", "place yellow 1,0")
    shelves = numbered("drawn", COLOURS), numbered("under-stack", game.state.stack)
    return Exhibit(game.state, shelves, game.history[-1:])


def _tall_garden(box: Shelf) -> Exhibit:
    plots = {str(cell): f"green {MAX_HEIGHT}" for cell in sorted(neighbours(POND))}
    position = {"plots": plots | {"1,0": f"green {MAX_HEIGHT - 1}"}, "seed": 1}
    game = Game.from_position(position).after("gardener 1,0")
    return Exhibit(game.state, [box], game.history)
