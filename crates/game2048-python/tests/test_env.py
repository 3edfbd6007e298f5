"""One game: Gymnasium's rules, the Rust game's tiles, start boards and rendering."""

import configparser
import itertools
from pathlib import Path

import gymnasium
import numpy as np
import pytest
from gymnasium.utils.env_checker import check_env

import game2048

REPOSITORY = Path(__file__).parents[3]
GOLDEN_GAMES = (REPOSITORY / "crates/game2048-core/tests/data/golden.tsv").read_text("utf-8")


def make(**arguments):
    return gymnasium.make("Game2048-v0", **arguments)


def as_text(board):
    return "/".join(" ".join(str(2**cell & ~1) for cell in row) for row in board.tolist())


@pytest.mark.parametrize("size", [2, 4, "4x3", "2x5", 8])
@pytest.mark.parametrize("observation", ["exponents", "one_hot"])
def test_gymnasiums_checker_passes(size, observation):
    check_env(make(size=size, observation=observation).unwrapped)


@pytest.mark.parametrize("line", GOLDEN_GAMES.splitlines()[1:])
def test_a_seed_gives_the_rust_games_tiles(line):
    size, prob4, seed, opening, last_board, moves, score = line.split("\t")
    env = make(size=size, prob4=prob4)
    board, _ = env.reset(seed=int(seed))
    assert as_text(board) == opening
    played = rewards = 0
    for action in itertools.islice(itertools.cycle(range(4)), 2000):
        board, reward, terminated, _, info = env.step(action)
        played += not info["blocked"]
        rewards += reward
        assert terminated == (not info["action_mask"].any())
    assert (as_text(board), played) == (last_board, int(moves))
    assert info["score"] == rewards == int(score)


def test_an_episode_can_be_played_again_from_its_seed():
    env = make().unwrapped
    seeds = set()
    for _ in range(5):
        board, _ = env.reset()
        seeds.add(env.game_seed)
        assert (make().reset(seed=env.game_seed)[0] == board).all()
    assert len(seeds) == 5


def test_a_start_board_is_played_from():
    env = make(size="3x2", prob4=100)
    board, info = env.reset(seed=1, options={"board": [[3, 3, 0], [0, 0, 0]]})
    assert as_text(board) == "8 8 0/0 0 0"
    assert info["action_mask"].tolist() == [0, 1, 1, 1]
    assert env.unwrapped.action_masks().tolist() == [False, True, True, True]
    assert env.action_space.sample(info["action_mask"]) != game2048.UP
    board, reward, *_ = env.step(game2048.LEFT)
    assert (board[0, 0], reward, sorted(board.flat)) == (4, 16, [0, 0, 0, 0, 2, 4])


def test_the_largest_start_board_stays_in_the_observation_space():
    env = make(size=2, prob4=100)
    env.reset(options={"board": [[4, 4], [4, 3]]})
    for action in [game2048.LEFT, game2048.UP, game2048.RIGHT, game2048.DOWN] * 5:
        assert env.step(action)[0] in env.observation_space
    assert env.unwrapped.board.max() == 5


def test_a_board_renders_as_text():
    env = make(size="3x2", render_mode="ansi")
    env.reset(options={"board": [[1, 0, 7], [0, 0, 0]]})
    assert env.render() == "   2    .  128\n   .    .    .\n"


def test_a_picture_has_the_games_own_colours():
    theme = configparser.ConfigParser()
    theme.read(REPOSITORY / "assets/themes/classic.ini", "utf-8")
    board = np.zeros((4, 5), int)
    board.flat[:18] = range(18)
    env = make(size="5x4", render_mode="rgb_array")
    env.reset(options={"board": board})
    picture = env.render()
    assert picture.shape == (400, 496, 3)
    for exponent, colour in enumerate([theme["colors"]["Cell"], *theme["tiles"].values()]):
        row, column = divmod(exponent, 5)
        cell = picture[20 + 96 * row :, 20 + 96 * column :][:72, :72]
        assert f"#{cell[0, 0].tobytes().hex()}" == colour
        has_number = (cell != cell[0, 0]).any()
        assert has_number == (exponent > 0)
