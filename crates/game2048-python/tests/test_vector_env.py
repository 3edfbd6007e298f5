"""The native vector environment, against Gymnasium's own over single games."""

import copy
import pickle
import threading
from pathlib import Path

import gymnasium
import numpy as np
import pytest
from gymnasium.vector import AutoresetMode, SyncVectorEnv
from gymnasium.wrappers.vector import DictInfoToList, RecordEpisodeStatistics

import game2048
from game2048 import _native

LANES = 35


def native(lanes=LANES, **arguments):
    env = gymnasium.make_vec("Game2048-v0", lanes, **arguments)
    assert isinstance(env, game2048.Game2048VectorEnv)
    return env


def synchronous(autoreset_mode=AutoresetMode.NEXT_STEP, **arguments):
    makers = [lambda: gymnasium.make("Game2048-v0", **arguments)] * LANES
    return SyncVectorEnv(makers, autoreset_mode=autoreset_mode)


def assert_same_infos(found, expected, is_partial_reset=False):
    assert found.keys() == expected.keys()
    for name in (name for name in expected if not name.startswith("_")):
        is_present = expected[f"_{name}"]
        if name == "final_info":
            assert (found["_final_info"] == is_present).all()
            assert_same_infos(found[name], expected[name])
        elif is_partial_reset:
            assert found[f"_{name}"].all()
            np.testing.assert_array_equal(found[name][is_present], expected[name][is_present])
        else:
            assert (found[f"_{name}"] == is_present).all()
            assert found[name].dtype == expected[name].dtype
            np.testing.assert_equal(list(found[name]), list(expected[name]))


def assert_same(found, expected, is_partial_reset=False):
    for one, other in zip(found[:-1], expected[:-1], strict=True):
        np.testing.assert_array_equal(one, other, strict=True)
    assert_same_infos(found[-1], expected[-1], is_partial_reset)


@pytest.mark.parametrize("mode", list(AutoresetMode))
@pytest.mark.parametrize(
    "arguments",
    [
        {},
        {"size": "3x2", "prob4": 50, "observation": "one_hot"},
        {"size": "2x5", "observation": "one_hot"},
        {"size": 3, "max_episode_steps": 40},
        {"size": 5, "max_episode_steps": 40},
    ],
)
def test_it_gives_the_results_of_a_sync_vector_env(mode, arguments):
    ours = native(autoreset_mode=mode, **arguments)
    theirs = synchronous(mode, **arguments)
    assert (ours.observation_space, ours.action_space) == (
        theirs.observation_space,
        theirs.action_space,
    )
    assert ours.metadata["autoreset_mode"] == mode
    assert_same(ours.reset(seed=7), theirs.reset(seed=7))
    episodes = 0
    for actions in np.random.default_rng(0).integers(4, size=(250, LANES)):
        expected = theirs.step(actions)
        assert_same(ours.step(actions), expected)
        has_ended = expected[2] | expected[3]
        episodes += has_ended.sum()
        if mode == AutoresetMode.DISABLED and has_ended.any():
            results = [env.reset(options={"reset_mask": has_ended}) for env in (ours, theirs)]
            assert_same(*results, is_partial_reset=True)
    assert episodes >= LANES


def test_each_game_takes_its_own_seed_and_start_board():
    env = native(3, size=2)
    boards = [[[1, 1], [0, 0]], [[2, 0], [0, 0]], [[0, 0], [3, 3]]]
    assert env.reset(seed=[5, 2**64 - 1, 5], options={"board": boards})[0].tolist() == boards
    assert env.game_seeds == [5, 2**64 - 1, 5]
    only_second = np.array([False, True, False])
    env.reset(options={"board": boards[0], "reset_mask": only_second})
    assert env.boards.tolist() == [boards[0], boards[0], boards[2]]


def test_gymnasiums_wrappers_count_each_episode_once():
    env = DictInfoToList(RecordEpisodeStatistics(native(size=2)))
    env.reset(seed=0)
    ends = 0
    for actions in np.random.default_rng(0).integers(4, size=(100, LANES)):
        _, _, terminated, _, infos = env.step(actions)
        assert ["episode" in info for info in infos] == terminated.tolist()
        assert all(info["episode"]["r"] == info["score"] for info in infos if "episode" in info)
        ends += terminated.sum()
    assert ends > LANES


def test_each_game_is_rendered():
    ours, theirs = native(render_mode="ansi"), synchronous(render_mode="ansi")
    ours.reset(seed=1)
    theirs.reset(seed=1)
    assert ours.render() == theirs.render()


@pytest.mark.parametrize("make", [native, synchronous])
@pytest.mark.parametrize("size", [2, "5x2"])
def test_a_pickled_environment_plays_on_alike(make, size):
    env = make(size=size, max_episode_steps=30)
    env.reset(seed=3)
    for step, actions in enumerate(np.random.default_rng(0).integers(4, size=(70, LANES))):
        if step % 10 == 0 and make is native:
            twin = pickle.loads(pickle.dumps(env))
        elif step % 10 == 0:
            twin = copy.deepcopy(env)
        assert_same(twin.step(actions), env.step(actions))


def test_version_1_of_the_pickles_plays_on():
    """The fixture has one game on 3x2 and two on 5x2, each reset with seed 1 and moved down."""
    one, many = pickle.loads((Path(__file__).parent / "fixtures/envs-v1.pickle").read_bytes())
    for loaded, fresh, actions in [
        (one, game2048.Game2048Env(size="3x2"), [1, *range(4)]),
        (many, game2048.Game2048VectorEnv(2, size="5x2"), [[to, to] for to in [1, *range(4)]]),
    ]:
        fresh.reset(seed=1)
        fresh.step(actions[0])
        assert vars(loaded).keys() == vars(fresh).keys()
        for action in actions[1:]:
            np.testing.assert_equal(loaded.step(action), fresh.step(action))
        np.testing.assert_equal(loaded.reset(), fresh.reset())


@pytest.mark.parametrize("size", ["3x2", "5x2"])
@pytest.mark.parametrize(
    ("good", "bad"), [('{"version":1', '{"version":2'), ('"seeds":[', '"seeds":[1,'), ("{", "")]
)
def test_damaged_or_newer_games_do_not_load(size, good, bad):
    load, (json,) = _native.Games(2, size, "10", False, None).__reduce__()
    with pytest.raises(ValueError, match="the pickled games do not load"):
        load(json.replace(good, bad, 1))


def test_the_coachs_moves_can_be_played_past_the_end_of_a_game():
    env = native(3, size=2)
    boards, _ = env.reset(seed=0)
    ends = 0
    for _ in range(100):
        boards, _, terminated, _, _ = env.step(game2048.coach(boards).moves)
        ends += terminated.sum()
    assert ends > 3


def test_another_thread_runs_during_a_step():
    games = _native.Games(100_000, "4", "10", False, None)
    actions = np.zeros(100_000, np.int64)
    was_busy = threading.Event()

    def watch():
        # The games are borrowed only within the native step, so this fails only while one runs.
        while not was_busy.is_set():
            try:
                _ = games.shape
            except RuntimeError:
                was_busy.set()

    watcher = threading.Thread(target=watch, daemon=True)
    watcher.start()
    steps = 0
    while steps < 2000 and not was_busy.is_set():
        games.step(actions, restarts=True)
        steps += 1
    result = was_busy.is_set()
    was_busy.set()
    assert result
