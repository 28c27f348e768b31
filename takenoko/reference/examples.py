"""A rule or a fact at work, as the engine plays it: for a picture, or for pages to step through."""

from collections.abc import Iterable, Iterator
from functools import cache, lru_cache

from ..course.stories.walkthroughs import Page
from ..draw.overlay import Attempt
from ..draw.sprites import badge_sprite, drawn_sprite
from ..draw.tray import Piece, Shelf
from ..explain.catalogue import DEFAULT_LANGUAGE, catalogue
from ..explain.moves import move_phrase
from ..formats.notation import read_move
from ..game import Game
from ..results.rules import Example, RulePage
from ..rules import engine
from ..rules.components import CARDS, COLOURS, DECK_OF, DECKS, IMPROVEMENTS, MAX_HEIGHT
from ..rules.hexes import POND, neighbours
from ..rules.rulebook import SVENSKA, Rule, RuleSet
from ..rules.state import State
from ..rules.turn import actions_left
from .facts import Case, facts, garden, threshold

NAMES = "Alva", "Bo"


def _start(case: Case, rules: RuleSet) -> State:
    base = garden(case.garden)
    plots = {**base.get("plots", {}), **case.position.get("plots", {})}
    sheets = [{**case.player}, {**case.rival}]
    if case.near_end:
        spare = iter(sorted((n for n in CARDS if DECK_OF[n] != "panda"), key=_points))
        for sheet in sheets:
            sheet.setdefault("claimed", [])
            more = threshold(rules, len(NAMES)) - 1 - len(sheet["claimed"])
            sheet["claimed"] = [*sheet["claimed"], *(next(spare) for _ in range(more))]
    seated = reversed(sheets) if case.position.get("current") else sheets
    players = [sheet | {"name": name} for sheet, name in zip(seated, NAMES, strict=True)]
    position = {**base, **case.position, "plots": plots, "players": players}
    return Game.from_position(position | {"rules": rules, "seed": 1}).state


def _points(card: str) -> int:
    return CARDS[card].points


def played(case: Case, rule: Rule, rules: RuleSet) -> Example:
    """A case, up to its first move that is refused."""
    start = state = _start(case, rules)
    steps: list[engine.Step] = []
    for given in case.moves:
        move = read_move(given, state)
        if refusal := engine.refusal(state, move):
            return Example(rule, start, steps, Attempt(move, refusal))
        steps.append(engine.step(state, move))
        state = steps[-1].after
    return Example(rule, start, steps)


def _examples(rule: Rule, rules: RuleSet) -> Iterator[Example]:
    """The cases of a rule's facts. Those in which the engine cites it come first."""
    if exhibit := _exhibits().get(rule):
        yield exhibit
        return
    rules = rules.home_of(rule)
    own = [fact for fact in facts().values() if rule in fact.rules]
    own.sort(key=lambda fact: fact.rule_in(rules) is not rule)
    others = []
    for example in (played(fact.case, rule, rules) for fact in own if fact.case):
        if example.cites_its_rule:
            yield example
        else:
            others.append(example)
    yield from others


@lru_cache(maxsize=64)
def rule_page(rule: Rule, rules: RuleSet, lang: str, fact: str | None = None) -> RulePage:
    """With the case of the fact that was asked about, or else one of the rule's own."""
    case = facts()[fact].case if fact else None
    example = played(case, rule, rules) if case else next(_examples(rule, rules))
    return RulePage(rule, example, rules, lang)


def rule_example(rule: Rule, rules: RuleSet, lang: str = DEFAULT_LANGUAGE) -> list[Page]:
    """Before and after the rule's first two examples."""
    words, pages = catalogue(lang), []
    for example, _ in zip(_examples(rule, rules), range(2), strict=False):
        seat, steps, refused = example.start.current, example.steps, example.refused
        moves = [(step.before, step.move) for step in steps]
        moves += [(example.state, refused.move)] if refused else []
        if moves:
            plan = words.listing(move_phrase(state, move, lang) for state, move in moves)
            text = words.say("example-plan", name=NAMES[seat], moves=plan)
            cells = tuple(cell for _, move in moves for cell in move.cells)
            pages.append(Page(example.start, seat, text, cells=cells, example=True))
        text = words.say(
            f"course-example-{'refused' if refused else 'played' if moves else 'look'}"
        )
        said = example.lines(lang)
        pages.append(Page(example.state, seat, text, said, steps, refused=refused, example=True))
    return pages


@cache
def _exhibits() -> dict[Rule, Example]:
    """The rules that no event cites, since they are about the things on the table."""
    new = Game(NAMES, seed=1)
    state = new.state
    backs = [Piece(f"back-{deck}") for deck in DECKS]
    decks = [Piece(f"back-{deck}", len(state.deck(deck))) for deck in DECKS]
    hand = Shelf("own-hand", [Piece(f"card-{card}") for card in state.player.hand])
    chips = [Piece(chip, state.chips_left(chip)) for chip in IMPROVEMENTS]
    supply = Shelf("supply", [Piece("channel", state.channels_left), *chips, Piece("die")])
    markers = Shelf("markers", [Piece("slot")] * actions_left(state))
    box = Shelf("box", [Piece(f"section-{colour}") for colour in COLOURS])
    laid_out = {
        Rule.SETUP_GARDEN: (new, [Shelf("stack", [Piece("stack", len(state.stack))])]),
        Rule.SETUP_SUPPLIES: (new, [supply, markers, box]),
        Rule.SETUP_CARDS: (new, [Shelf("decks", decks), hand]),
        Rule.SETUP_FIGURES: (new, []),
        Rule.SECRET_HANDS: (new, [hand, Shelf("other-hand", backs)]),
        Rule.RETURN_ORDER: _plots_going_back(),
        Rule.BAMBOO_UNLIMITED: (_tall_garden(), [box]),
    }
    return {
        rule: Example(rule, game.start, game.history, tray=tray, caption=f"result-exhibit-{rule}")
        for rule, (game, tray) in laid_out.items()
    }


def _plots_going_back() -> tuple[Game, list[Shelf]]:
    def numbered(name: str, plots: Iterable[str]) -> Shelf:
        marks = {str(plot): badge_sprite("mark", n) for n, plot in enumerate(COLOURS, 1)}
        return Shelf(name, [Piece(drawn_sprite(plot), badge=marks[plot]) for plot in plots])

    game = Game.from_state(_start(Case([], "bare", {"stack": COLOURS}), SVENSKA))
    game = game.after("draw", "place yellow 1,0")
    return game, [numbered("drawn", COLOURS), numbered("under-stack", game.state.stack)]


def _tall_garden() -> Game:
    plots = {str(cell): f"green {MAX_HEIGHT}" for cell in sorted(neighbours(POND))}
    position = {"plots": plots | {"1,0": f"green {MAX_HEIGHT - 1}"}}
    return Game.from_state(_start(Case([], "bare", position), SVENSKA)).after("gardener 1,0")
