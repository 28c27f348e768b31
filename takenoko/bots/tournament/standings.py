"""What a tournament found, as numbers, as text and as a chart."""

from collections.abc import Sequence
from typing import Any, Self

from msgspec import Struct

from ...draw.charts import INK, SEAT_COLOURS, Figure, as_text, axis, layout
from ...explain.catalogue import catalogue
from .estimates import Estimate, mean, ratio, share


class Record(Struct, frozen=True):
    """How one bot did in one game."""

    seat: int
    win: float  # a shared win is split
    points: int
    turns: int
    turns_to_goal: int | None  # until it had the cards that trigger the end, if it got there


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
    games: int
    rules: str
    lang: str

    def __repr__(self) -> str:
        say = catalogue(self.lang).say
        lines = (say("tournament-standing", **self._facts(s)) for s in self.standings)
        return "\n".join((self._title(), *lines, say("tournament-intervals")))

    def figure(self) -> Any:
        """The shares of wins as a `plotly.graph_objects.Figure`."""
        from plotly.graph_objects import Figure as PlotlyFigure

        return PlotlyFigure(self._chart())

    def _repr_mimebundle_(self, **_: object) -> dict[str, Any]:
        chart = self._chart() | {"config": {"displayModeBar": False}}
        return {"text/plain": repr(self), "application/vnd.plotly.v1+json": chart}

    def _title(self) -> str:
        say = catalogue(self.lang).say
        return say("tournament-title", games=self.games, rules=say(f"rules-{self.rules}"))

    def _facts(self, standing: Standing) -> dict[str, str | int]:
        point = catalogue(self.lang).say("tournament-decimal")
        wins, low, high = (round(100 * part) for part in standing.wins)
        pace, slow, fast = (f"{part:.2f}".replace(".", point) for part in standing.points_per_turn)
        percents = {"wins": wins, "low": low, "high": high}
        return {"bot": standing.name, "pace": pace, "slow": slow, "fast": fast, **percents}

    def _chart(self) -> Figure:
        say, rows = catalogue(self.lang).say, list(range(len(self.standings)))
        wins = [standing.wins for standing in self.standings]
        names = [
            f"<b>{as_text(s.name)}</b><br>{say('tournament-label', **self._facts(s))}"
            for s in self.standings
        ]
        bars = {
            "type": "bar",
            "orientation": "h",
            "x": [100 * win.value for win in wins],
            "y": rows,
            "width": 0.55,
            "marker": {"color": SEAT_COLOURS[: len(rows)], "opacity": 0.6},
            "error_x": {
                "array": [100 * (win.high - win.value) for win in wins],
                "arrayminus": [100 * (win.value - win.low) for win in wins],
                "color": INK,
                "width": 6,
            },
            "hoverinfo": "skip",
        }
        rows_axis = {"tickvals": rows, "ticktext": names, "ticklabelstandoff": 8}
        return {
            "data": [bars],
            "layout": layout(
                title={"text": self._title()},
                height=130 + 60 * len(rows),
                xaxis=axis(say("tournament-axis"), range=[0, 101]),
                yaxis=axis("", autorange="reversed", showgrid=False, **rows_axis),
            ),
        }
