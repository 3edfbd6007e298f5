"""Bad arguments raise a clear exception, and change nothing."""

import numpy as np
import pytest
from gymnasium.error import ResetNeeded

import game2048
from game2048 import Game2048Env, Game2048VectorEnv


@pytest.mark.parametrize("make", [Game2048Env, Game2048VectorEnv])
@pytest.mark.parametrize(
    ("arguments", "error", "message"),
    [
        ({"size": 9}, ValueError, "'9' is not a board size"),
        ({"size": (4, 3)}, TypeError, "COLUMNSxROWS"),
        ({"prob4": 0.1}, ValueError, "prob4: '0.1' is ambiguous"),
        ({"prob4": 1}, ValueError, "ambiguous"),
        ({"prob4": 101}, ValueError, "not a chance"),
        ({"prob4": float("nan")}, ValueError, "not a chance"),
        ({"prob4": None}, TypeError, "must be a percentage"),
        ({"observation": "tiles"}, ValueError, "'exponents', 'one_hot'"),
        ({"render_mode": "human"}, ValueError, "'ansi', 'rgb_array'"),
    ],
)
def test_bad_rules(make, arguments, error, message):
    with pytest.raises(error, match=message):
        make(**arguments)


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        ({"num_envs": 0}, "num_envs must be from 1 to 1048576"),
        ({"num_envs": 10**12}, "num_envs must be from"),
        ({"autoreset_mode": "never"}, "'NextStep', 'SameStep', 'Disabled'"),
        ({"max_episode_steps": 0}, "max_episode_steps must be from 1"),
    ],
)
def test_a_bad_vector_environment(arguments, message):
    with pytest.raises(ValueError, match=message):
        Game2048VectorEnv(**arguments)


@pytest.mark.parametrize("make", [Game2048Env, Game2048VectorEnv])
@pytest.mark.parametrize(
    ("arguments", "error", "message"),
    [
        ({"seed": -1}, ValueError, "seed must be from 0"),
        ({"seed": 2**64}, ValueError, "seed must be from 0"),
        ({"seed": 1.5}, TypeError, "seed must be an integer"),
        ({"options": ["board"]}, TypeError, "options must be a dict"),
        ({"seed": 2, "options": {"board": [[4, 4], [4, 4]]}}, ValueError, "add up to more"),
        ({"options": {"boards": None}}, ValueError, "not 'boards'"),
        ({"options": {"board": [[1, 0, 0], [0, 0, 0]]}}, ValueError, r"shape \(2, 2\)"),
        ({"options": {"board": [[0, 0], [0, 0]]}}, ValueError, "no legal move"),
        ({"options": {"board": [[1, 2], [2, 1]]}}, ValueError, "no legal move"),
        ({"options": {"board": [[8, 2], [0, 0]]}}, ValueError, "read as exponents"),
        ({"options": {"board": [[2048, 2], [0, 0]]}}, ValueError, "11 for a 2048, not 2048"),
    ],
)
def test_a_bad_reset(make, arguments, error, message):
    env = make(size=2, render_mode="ansi")
    env.reset(seed=1)
    before = env.render()
    with pytest.raises(error, match=message):
        env.reset(**arguments)
    assert (env.render(), env.np_random_seed) == (before, 1)


@pytest.mark.parametrize(
    ("actions", "error", "message"),
    [
        ([2, 4], ValueError, "4 is not a direction: use 0 for up"),
        ([2, -1], ValueError, "-1 is not a direction"),
        ([2, 256], ValueError, "256 is not a direction"),
        ([2], ValueError, r"shape \(2,\), not \(1,\)"),
        ([[2, 2]], ValueError, "shape"),
        ([2.0, 1.0], TypeError, "integers, not float64"),
        ([True, False], TypeError, "integers"),
        (None, TypeError, "integers"),
    ],
)
def test_bad_actions(actions, error, message):
    env = Game2048VectorEnv(2)
    before, _ = env.reset(seed=1)
    with pytest.raises(error, match=message):
        env.step(actions)
    assert (env.boards == before).all()


def test_a_game_that_needs_a_reset():
    with pytest.raises(ResetNeeded):
        Game2048Env().step(0)
    env = Game2048VectorEnv(2, autoreset_mode="Disabled", max_episode_steps=1)
    with pytest.raises(ResetNeeded):
        env.reset(options={"reset_mask": np.array([True, False])})
    with pytest.raises(ValueError, match="3 seeds for 2 games"):
        env.reset(seed=[1, 2, 3])
    with pytest.raises(ValueError, match="must be booleans"):
        env.reset(options={"reset_mask": [0, 1]})
    env.reset()
    env.step([0, 0])
    with pytest.raises(ResetNeeded, match="game 0 has ended"):
        env.step([0, 0])


@pytest.mark.parametrize(
    "function", [game2048.slide_all, game2048.spawns, game2048.coach, game2048.one_hot]
)
@pytest.mark.parametrize(
    ("boards", "error", "message"),
    [
        (np.zeros(16, int), ValueError, r"\(..., rows, columns\).*not \(16,\)"),
        (np.zeros((5, 16), int), ValueError, "2 to 8 rows and columns"),
        (np.zeros((4, 4)), TypeError, "integers, not float64"),
        (np.full((4, 4), 256), ValueError, "not 256"),
        (np.full((4, 4), -1), ValueError, "not -1"),
        ("2 2/0 0", TypeError, "integers"),
    ],
)
def test_bad_boards(function, boards, error, message):
    with pytest.raises(error, match=message):
        function(boards)


def test_a_depth_that_would_take_minutes():
    with pytest.raises(ValueError, match="on 8x8, the depth can be at most 3"):
        game2048.coach(np.eye(8, dtype=int), depth=4)


def test_a_tile_with_no_plane():
    with pytest.raises(ValueError, match="up to 5, and none for 8"):
        game2048.one_hot([[8, 2], [0, 0]])


def test_a_depth_is_never_taken_for_a_chance():
    with pytest.raises(TypeError, match="positional"):
        game2048.coach([[1, 1], [0, 0]], 2)
