"""Runs first in a simulation's kernel, and keeps its tournaments in build/.

So both languages show the same games, and a changed sentence or chart does not play them again.
"""

import pickle
from hashlib import sha256
from pathlib import Path

from msgspec.structs import replace

import takenoko
from takenoko.bots.tournament import tournament

KEPT = Path(takenoko.__file__).parents[1] / "build" / "tournaments"
PROBE = 10  # games, which a change in the rules or the bots would show in


def kept_tournament(bots, games, *, rules, seed, workers=1, lang="sv"):
    options = {"rules": rules, "seed": seed, "progress": False, "lang": lang}
    probe = tournament(bots, PROBE, **options)
    key = games, probe.rules, probe.table("games"), probe.table("moves")
    path = KEPT / sha256(repr(key).encode()).hexdigest()
    if not path.exists():
        KEPT.mkdir(parents=True, exist_ok=True)
        path.write_bytes(pickle.dumps(tournament(bots, games, workers=workers, **options)))
    return replace(pickle.loads(path.read_bytes()), lang=lang)


takenoko.tournament = kept_tournament
