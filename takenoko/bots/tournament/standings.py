"""What a tournament found, as numbers, as text and as a chart."""

from collections.abc import Sequence
from typing import Annotated, Any, Self

from msgspec import Meta, Struct

from ...draw.charts import SEAT_COLOURS
from ...explain.catalogue import catalogue, speaking
from ...explain.journal import rules_title
from ...formats.arguments import argument, checked
from ...game import Game
from ...rules.rulebook import RuleSet
from .charts import Bar, Chart, in_percent
from .estimates import Estimate, mean, ratio, share
from .tables import ROWS, Played, Record, Row, Table


class Standing(Struct, frozen=True):
    name: str
    wins: Estimate
    points: Estimate
    points_per_turn: Estimate
    records: tuple[Record, ...]

    @classmethod
    def of(cls, name: str, records: Sequence[Record]) -> Self:
        points, turns = [r.points for r in records], [r.turns for r in records]
        wins = share([record.win for record in records])
        return cls(name, wins, mean(points), ratio(points, turns), tuple(records))

    def __repr__(self) -> str:
        return f"<{self.name}: wins {self.wins}, points_per_turn {self.points_per_turn}>"


class Result(Struct, frozen=True):
    """In a notebook it shows itself as its chart."""

    standings: tuple[Standing, ...]  # in the order the bots were given
    _played: tuple[Played, ...]
    rules: RuleSet
    lang: str

    @property
    def games(self) -> int:
        """How many were played."""
        return len(self._played)

    @checked
    def table(self, name: Table = "games") -> list[Row]:
        """The "games", "cards" or "moves" as flat rows, which a `DataFrame` takes as they are."""
        with speaking(self.lang):
            rows = ROWS[argument("name", name, Table)]
        return [
            {"game": number, **row}
            for number, game in enumerate(self._played)
            for row in rows(game, self._names, self.rules)
        ]

    @checked
    def game(self, number: int) -> Game:
        """A game again, by its number in the tables. Its players are named after the bots."""
        with speaking(self.lang):
            number = argument("number", number, Annotated[int, Meta(ge=0, le=self.games - 1)])
        steps = self._played[number].steps(self._names, self.rules)
        return Game.from_state(steps[0].before, steps, self.lang)

    @property
    def _names(self) -> list[str]:
        return [standing.name for standing in self.standings]

    def __repr__(self) -> str:
        say = catalogue(self.lang).say
        lines = (say("tournament-standing", **self._facts(s)) for s in self.standings)
        return "\n".join((self._title(), *lines, say("tournament-intervals")))

    def figure(self) -> Any:
        """The shares of wins as a `plotly.graph_objects.Figure`."""
        return self._chart().figure()

    def _repr_mimebundle_(self, **_: object) -> dict[str, Any]:
        return self._chart()._repr_mimebundle_() | {"text/plain": repr(self)}

    def _title(self) -> str:
        say = catalogue(self.lang).say
        return say("tournament-title", games=self.games, rules=rules_title(self.rules, self.lang))

    def _facts(self, standing: Standing) -> dict[str, str | int]:
        point = catalogue(self.lang).say("tournament-decimal")
        wins, low, high = map(round, in_percent(standing.wins))
        pace, slow, fast = (f"{part:.2f}".replace(".", point) for part in standing.points_per_turn)
        percents = {"wins": wins, "low": low, "high": high}
        return {"bot": standing.name, "pace": pace, "slow": slow, "fast": fast, **percents}

    def _chart(self) -> Chart:
        say = catalogue(self.lang).say
        bars = [
            Bar(s.name, say("tournament-label", **self._facts(s)), in_percent(s.wins), colour)
            for s, colour in zip(self.standings, SEAT_COLOURS, strict=False)
        ]
        return Chart(self._title(), bars, percent=True, caption=say("tournament-axis"))
