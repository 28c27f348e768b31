"""Fit the chance of winning: `python tools/forecast.py GAMES [--play N] [--calibrate]`.

GAMES is a folder of saved games. `--play` first adds that many games of `hard` against itself, at
tables of every size, with both rule sets and some house rules. All are then fitted, and
takenoko/bots/forecast.toml is written. `hard` plays by that table, so a second round fits it to
the play that it leads to. `--calibrate` keeps the weights, and fits only how they become a chance.
"""

import argparse
from functools import partial
from itertools import groupby
from pathlib import Path
from typing import NamedTuple

import numpy as np
from msgspec.structs import replace

from takenoko import Bot, Game, Rules
from takenoko.bots.forecast import TABLE, Own, Rival, lateness, table, threat
from takenoko.bots.outlook import Outlook, is_closing, outcome, room
from takenoko.rules.dealing import conceal
from takenoko.rules.ending import plays_again

PLAYERS = (2, 2, 2, 3, 4)
RULES = ("svenska", "original")
HOUSE_RULES = (*[{}] * 5, {"cards_to_end": 4}, {"cards_to_end": 4, "redraw_met": True})
TRUST = 0.6  # how far a position is judged by what came later, rather than by the next forecast
RIDGE = 10.0  # draws a weight that the games say little about toward zero
CLAIMING = 1.0  # in points: how much better a claimed card is than one that is only met
LEADS = range(14)  # those that a last turn is tried against


class Turn(NamedTuple):
    """The end of a turn as its player saw it, with a row for each opponent."""

    terms: np.ndarray
    leads: np.ndarray
    room: int


class Run(NamedTuple):
    """One seat's turns in one game, and how it ended."""

    turns: list[Turn]
    leads: list[int]
    win: float


def play(seed):
    rules = Rules(RULES[seed % len(RULES)], **HOUSE_RULES[seed % len(HOUSE_RULES)])
    game = Game(PLAYERS[seed % len(PLAYERS)], rules=rules, seed=seed)
    bot = Bot("hard", seed)
    while not game.over:
        game.play(bot.choose(game))
    return game


def seen(outlook, state):
    late, scores, rivals = lateness(room(state)), state.scores, outlook.rivals
    rows = ((*outlook.own(state), *outlook.rival(state, rival)) for rival in rivals)
    terms = [[term * share for term in row for share in (1 - late, late)] for row in rows]
    leads = [scores[state.current] - scores[rival] for rival in rivals]
    return Turn(np.array(terms), np.array(leads), room(state))


class Samples:
    def __init__(self):
        self.runs = []
        self.claims = []  # how a claim changed the terms, and the points that it gave
        self.replies = []  # the threat of a last turn, and the points that it gave

    def add(self, game):
        final = game.scores
        turns = [[] for _ in final]
        for seat, group in groupby(game.history, key=lambda step: step.before.current):
            steps = list(group)
            state = conceal(steps[-1].before, seat)
            outlook = Outlook(replace(state, garden=steps[0].before.garden))
            if not is_closing(state):
                turns[seat].append(seen(outlook, state))
                for claim in (step for step in steps if step.move.verb == "claim"):
                    held, claimed = seen(outlook, claim.before), seen(outlook, claim.after)
                    change = claimed.terms[0] - held.terms[0]
                    self.claims.append((change, claimed.leads[0] - held.leads[0]))
            elif state.emperor is not None:
                for rival in filter(partial(plays_again, state), outlook.rivals):
                    gain = final[rival] - state.scores[rival]
                    self.replies.append((threat(outlook.rival(state, rival)), gain))
        for seat, own in enumerate(turns):
            leads = [final[seat] - score for score in final[seat + 1 :] + final[:seat]]
            self.runs += [Run(own, leads, outcome(game.state, seat).chance)] if own else []


def least_squares(terms, targets):
    return np.linalg.solve(terms.T @ terms + RIDGE * np.eye(terms.shape[1]), terms.T @ targets)


def fit_leads(runs, claims):
    """What each term adds to the final lead, by temporal differences.

    A game's end is a noisy judge of its early turns, so each turn is fitted partly to the forecast
    that was made a turn later, until the two agree. The fixed point solves one linear system.
    """
    size = len(runs[0].turns[0].terms[0])
    left, right = RIDGE * np.eye(size), np.zeros(size)
    for change, points in claims:  # no turn ends with a met card, so the games cannot price one
        left += np.outer(change, change)
        right += change * (CLAIMING - points)
    for run in runs:
        terms = np.array([turn.terms for turn in run.turns])
        scored = np.diff([*(turn.leads for turn in run.turns), run.leads], axis=0)
        changes, traces = -np.diff(terms, axis=0, append=0), terms.copy()
        for turn in range(1, len(traces)):
            traces[turn] += TRUST * traces[turn - 1]
        left += np.einsum("tri,trj->ij", traces, changes)
        right += np.einsum("tri,tr->i", traces, scored)
    return np.linalg.solve(left, right)


def most_likely(chances, wins, start):
    """The parameters under which `chances` fits the wins best, by Fisher's scoring."""
    found = np.array(start, dtype=float)
    for _ in range(25):
        now = chances(found).clip(1e-9, 1 - 1e-9)
        slopes = np.array(
            [(chances(found + step) - now) / 1e-5 for step in 1e-5 * np.eye(len(found))]
        )
        weighted = slopes / (now * (1 - now))
        found += np.linalg.lstsq(weighted @ slopes.T, weighted @ (wins - now))[0] / 2
    return found


def fit_chance(runs, weights):
    turns = [(turn, run.win) for run in runs for turn in run.turns]
    leads = np.full((len(turns), max(PLAYERS) - 1), np.inf)
    for row, (turn, _) in zip(leads, turns, strict=True):
        row[: len(turn.leads)] = turn.leads + turn.terms @ weights
    terms = np.array([(1, turn.room**0.5, len(turn.leads) - 1) for turn, _ in turns])

    def chances(found):
        return 1 / (1 + np.exp((found[3] - leads) / (terms @ found[:3])[:, None]).sum(axis=1))

    found = most_likely(chances, np.array([win for _, win in turns]), (2, 1, 0, 0))
    return {"spread": found[:3], "optimism": found[3:]}


def fit_replies(replies):
    threats, gains = (np.array(column, dtype=float) for column in zip(*replies, strict=True))
    gain = least_squares(threats, gains)
    terms = np.array([(1, max(lead - 2, 0), hoped) for hoped in threats @ gain for lead in LEADS])
    held = np.array([scored <= lead for scored in gains for lead in LEADS])
    return gain, most_likely(lambda found: 1 / (1 + np.exp(-terms @ found)), held, (0, 0, 0))


def fitted(samples):
    """The table, by its parts and rows."""
    weights = fit_leads(samples.runs, samples.claims)
    pairs, (gain, holds) = weights.reshape(-1, 2), fit_replies(samples.replies)
    return {
        "own": dict(zip(Own._fields, pairs, strict=False)),
        "rival": dict(zip(Rival._fields, pairs[len(Own._fields) :], strict=True)),
        "chance": fit_chance(samples.runs, weights),
        "reply": {"gain": gain, "holds": holds},
    }


def calibrated(samples):
    weights = np.ravel([*table()["own"].values(), *table()["rival"].values()])
    return table() | {"chance": fit_chance(samples.runs, weights)}


def written(parts):
    lines = ["# Fitted by tools/forecast.py. forecast.py explains each row."]
    for part, rows in parts.items():
        lines += ["", f"[{part}]"]
        lines += (f"{name} = {np.round(row, 3).tolist()}" for name, row in rows.items())
    return "\n".join(lines) + "\n"


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("games", type=Path)
    parser.add_argument("--play", type=int, default=0)
    parser.add_argument("--seed", type=int, default=1000, help="of the first game that is played")
    parser.add_argument("--calibrate", action="store_true")
    args = parser.parse_args()
    args.games.mkdir(exist_ok=True)
    for seed in range(args.seed, args.seed + args.play):
        play(seed).save(args.games / f"{seed}.json")
    samples = Samples()
    for path in sorted(args.games.glob("*.json")):
        samples.add(Game.load(path))
    TABLE.write_text(written((calibrated if args.calibrate else fitted)(samples)), encoding="utf-8")
