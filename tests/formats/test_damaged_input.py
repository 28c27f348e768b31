"""However a save or a position is damaged, it gives a clear error or a sound, playable game."""

import json
from random import Random

from hypothesis import given, settings
from hypothesis import strategies as st

from support import TESTS
from support.playing import play_on
from support.wording import assert_worded
from takenoko import Game

SAMPLES = TESTS / "samples"
SAVE = (SAMPLES / "game-v1.json").read_bytes()
POSITION = (SAMPLES / "game-v1-position.json").read_bytes()

seeded = settings(derandomize=True, database=None, deadline=None, max_examples=150)

# Words that mean something somewhere else get past the first checks.
WORDS = st.sampled_from(
    [
        *("over", "roll", "choose", "weather", "place", "rain", "clouds", "choice", "original"),
        *("green", "pink 4", "pink+watershed 2", "0,0", "1,0", "9,9", "1,-1 1,0", "panda-pink"),
        *("end", "plot", "A", "rosa", "enclosure", "", "\ud800", "x" * 3000),
    ]
)
SCALARS = WORDS | st.integers(-2, 6) | st.none() | st.booleans() | st.floats() | st.integers()
VALUES = SCALARS | st.lists(WORDS, max_size=3) | st.dictionaries(WORDS, SCALARS, max_size=2)


@st.composite
def damaged(draw, data):
    """The JSON data with one or two values changed, moved or removed."""
    root = json.loads(data)
    for _ in range(draw(st.integers(1, 2))):
        parent = root
        while True:
            keys = list(parent) if isinstance(parent, dict) else range(len(parent))
            key = draw(st.sampled_from(keys))
            if not (isinstance(parent[key], dict | list) and parent[key] and draw(st.booleans())):
                break
            parent = parent[key]
        harm = draw(st.sampled_from(["change", "remove", "move"]))
        if harm == "change":
            parent[key] = draw(VALUES)
        elif harm == "remove":
            del parent[key]
        else:
            other = draw(WORDS if isinstance(parent, dict) else st.sampled_from(keys))
            parent[other] = parent[key]
    return root


def assert_clear_or_sound(read):
    try:
        game = read()
    except ValueError as error:
        assert type(error) is ValueError
        assert_worded(error)
        return
    assert Game.from_position(game.position()).state == game.state
    assert game.view().sample(Random(0)).view() == game.view()
    play_on(game, Random(0), 10)
    assert repr(game if game.over else game.play(game.legal_moves()[0]))
    assert Game.from_bytes(game.to_bytes()).history == game.history


@seeded
@given(damaged(POSITION))
def test_a_damaged_position(position):
    assert_clear_or_sound(lambda: Game.from_position(position))


@seeded
@given(damaged(SAVE))
def test_a_save_with_damaged_values(save):
    assert_clear_or_sound(lambda: Game.from_bytes(json.dumps(save).encode()))


@seeded
@given(st.integers(0, len(SAVE)), st.integers(0, 20), st.binary(max_size=3))
def test_a_save_with_damaged_bytes(start, length, noise):
    data = SAVE[:start] + noise + SAVE[start + length :]
    assert_clear_or_sound(lambda: Game.from_bytes(data))
