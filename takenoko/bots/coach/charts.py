"""How the chance and the scores went during a game."""

from collections import Counter
from collections.abc import Sequence
from textwrap import wrap

from ...draw.charts import DASHES, SEAT_COLOURS, SYMBOLS, Figure, as_text, axis, layout
from ...explain.catalogue import catalogue
from ...explain.labels import player_names
from ...formats.arguments import checked
from ...game import Game
from ...rules.engine import Step
from ..views import check_game
from .fortunes import CAUSES, Point, Turning
from .purposes import percent

LEGEND = {"orientation": "h", "x": 0, "y": 1.02, "yanchor": "bottom"}


def chance_chart(
    history: Sequence[Step], curve: Sequence[Point], turning: Sequence[Turning], lang: str
) -> Figure:
    """One seat's chance, with the turning points numbered. `customdata` is a move's number."""
    say, rounds = catalogue(lang).say, [step.before.round for step in history]
    lengths = Counter(rounds)
    # A round is centred on its tick, so that its last turn is not read as the next round's.
    xs = [at - 0.5 + (n - rounds.index(at)) / lengths[at] for n, at in enumerate(rounds)]
    xs += [at + 0.5 for at in rounds[-1:]]
    line = {
        "type": "scatter",
        "mode": "lines",
        "x": [xs[point.number] for point in curve],
        "y": [percent(point.chance) for point in curve],
        "customdata": [point.number for point in curve],
        "hovertext": [
            say("coach-chart-point", round=p.round, chance=percent(p.chance)) for p in curve
        ],
        "hoverinfo": "text",
        "line": {"color": SEAT_COLOURS[0], "width": 2.5},
        "fill": "tozeroy",
        "fillcolor": "rgba(43,131,198,0.15)",
        "showlegend": False,
    }
    marks = []
    for look, cause in enumerate(CAUSES, 1):
        if turns := {n: turn for n, turn in enumerate(turning, 1) if turn.kind == cause}:
            # A mark stands where its swing has led.
            ends = [next(p for p in curve if p.number > turn.number) for turn in turns.values()]
            mark = {
                "type": "scatter",
                "mode": "markers+text",
                "name": say(f"coach-chart-{cause}"),
                "x": [xs[point.number] for point in ends],
                "y": [percent(point.chance) for point in ends],
                "customdata": [turn.number for turn in turns.values()],
                "text": list(map(str, turns)),
                "textfont": {"color": "#fff", "weight": "bold"},
                "hovertext": ["<br>".join(map(as_text, wrap(t.text, 32))) for t in turns.values()],
                "hoverinfo": "text",
                "marker": {"color": SEAT_COLOURS[look], "symbol": SYMBOLS[look - 1], "size": 22},
                "cliponaxis": False,
            }
            marks.append(mark)
    return {
        "data": [line, *marks],
        "layout": layout(
            xaxis=axis(say("coach-chart-round"), dtick=1 + len(lengths) // 10),
            yaxis=axis(say("coach-chart-chance"), range=[-4, 104], dtick=25),
            legend=LEGEND,
            showlegend=True,
            hoverdistance=-1,
        ),
    }


@checked
def score_chart(game: Game, lang: str | None = None) -> Figure:
    """Each player's score after each round."""
    check_game(game)
    say = catalogue(lang or game.lang).say
    ends = {step.before.round: step.after for step in game.history}
    states = {game.start.round - 1: game.start} | ends
    lines = [
        {
            "type": "scatter",
            "mode": "lines+markers",
            "name": as_text(name),
            "x": list(states),
            "y": [state.scores[seat] for state in states.values()],
            "line": {"color": SEAT_COLOURS[seat], "dash": DASHES[seat], "width": 2.5},
            "marker": {"symbol": SYMBOLS[seat], "size": 7},
        }
        for seat, name in enumerate(player_names(game.start))
    ]
    top = max(5, *game.scores)  # a shorter axis would have ticks at half points
    return {
        "data": lines,
        "layout": layout(
            xaxis=axis(say("coach-chart-round"), dtick=1 + len(states) // 10),
            yaxis=axis(say("coach-chart-points"), range=[-0.04 * top, 1.06 * top]),
            legend=LEGEND,
        ),
    }
