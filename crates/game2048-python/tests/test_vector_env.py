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


def assert_same_infos(found, expected):
    assert found.keys() == expected.keys()
    for name in (name for name in expected if not name.startswith("_")):
        is_present = expected[f"_{name}"]
        assert (found[f"_{name}"] >= is_present).all()
        if name == "final_info":
            assert (found["_final_info"] == is_present).all()
            assert_same_infos(found[name], expected[name])
        else:
            assert found[name].dtype == expected[name].dtype
            assert np.array_equal(list(found[name][is_present]), list(expected[name][is_present]))


def assert_same(found, expected):
    for one, other in zip(found[:-1], expected[:-1], strict=True):
        np.testing.assert_array_equal(one, other, strict=True)
    assert_same_infos(found[-1], expected[-1])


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
            assert_same(*(env.reset(options={"reset_mask": has_ended}) for env in (ours, theirs)))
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


@pytest.mark.parametrize(
    "line", (Path(__file__).parent / "data/games-v1.jsonl").read_text().split("\n")[:-1]
)
def test_version_1_of_the_pickled_games_loads(line):
    assert _native.Games.load(line).__reduce__()[1] == (line,)
    for good, bad in [('{"version":1', '{"version":2'), ('"seeds":[', '"seeds":[1,'), ("{", "")]:
        with pytest.raises(ValueError, match="the pickled games do not load"):
            _native.Games.load(line.replace(good, bad, 1))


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
