"""How the scores rose during a game."""

from ...draw.charts import DASHES, SEAT_COLOURS, SYMBOLS, Figure, as_text, axis, layout
from ...explain.catalogue import catalogue
from ...explain.labels import player_names
from ...formats.arguments import checked
from ...game import Game
from ..views import check_game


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
            legend={"orientation": "h", "x": 0, "y": 1.02, "yanchor": "bottom"},
        ),
    }
