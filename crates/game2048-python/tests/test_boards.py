"""Slides, spawns and the coach, on arrays of boards."""

import gymnasium
import numpy as np
import pytest

import game2048


def played_boards(size, observation="exponents"):
    env = gymnasium.make_vec("Game2048-v0", 20, size=size, observation=observation)
    env.reset(seed=0)
    for actions in np.random.default_rng(0).integers(4, size=(30, 20)):
        env.step(actions)
    return env


def test_one_board_slides_four_ways():
    boards, points, legal = game2048.slide_all([[1, 1, 2], [0, 0, 0]])
    assert boards[:, 0].tolist() == [[1, 1, 2], [0, 0, 0], [2, 2, 0], [0, 2, 2]]
    assert (points.tolist(), legal.tolist()) == ([0, 0, 4, 4], [False, True, True, True])


@pytest.mark.parametrize("size", [4, "3x4", "6x5"])
def test_a_step_is_one_of_the_slides_and_then_one_of_its_spawns(size):
    env = played_boards(size, "one_hot")
    slides = game2048.slide_all(env.boards)
    spawns = game2048.spawns(slides.boards)
    actions = slides.legal.argmax(axis=1)
    observations, rewards, *_ = env.step(actions)
    np.testing.assert_array_equal(observations, game2048.one_hot(env.boards), strict=True)
    assert (observations.argmax(axis=1) == env.boards).all()
    np.testing.assert_allclose(spawns.probabilities[slides.legal].sum(axis=1), 1)
    for lane in np.flatnonzero(slides.legal.any(axis=1)):
        move = (lane, actions[lane])
        is_outcome = (spawns.boards[move] == env.boards[lane]).all(axis=(1, 2))
        assert rewards[lane] == slides.points[move]
        assert spawns.probabilities[move][is_outcome].item() > 0


def test_a_spawn_has_its_probability():
    boards, probabilities = game2048.spawns([[3, 0], [0, 4]], prob4=25)
    assert probabilities.tolist() == [0, 0, 0.375, 0.125, 0.375, 0.125, 0, 0]
    assert boards[[0, 3, 4]].tolist() == [[[3, 0], [0, 4]], [[3, 2], [0, 4]], [[3, 0], [1, 4]]]


@pytest.mark.parametrize(("prob4", "chance"), [(100 * 0.07, 0.07), (np.float32(12.3), 0.123)])
def test_a_percentage_may_come_from_arithmetic(prob4, chance):
    probabilities = game2048.spawns([[0, 1], [1, 1]], prob4=prob4).probabilities
    assert probabilities[1] == pytest.approx(chance)


def test_the_coachs_exact_values_obey_the_rules():
    boards = played_boards("3x2").boards
    slides = game2048.slide_all(boards)
    spawns = game2048.spawns(slides.boards, prob4=30)
    futures = game2048.coach(spawns.boards, prob4=30).values.max(axis=-1, initial=0)
    expected = slides.points + (spawns.probabilities * futures).sum(axis=-1)
    advice = game2048.coach(boards, prob4=30)
    np.testing.assert_allclose(advice.values, np.where(slides.legal, expected, -np.inf))
    assert advice.has_points.all()


@pytest.mark.parametrize(("size", "has_points"), [(4, True), ("3x4", True), (5, False)])
def test_the_coachs_move_has_the_highest_value(size, has_points):
    boards = played_boards(size).boards
    advice = game2048.coach(boards, depth=1)
    can_move = game2048.slide_all(boards).legal.any(axis=1)
    assert (advice.moves == np.where(can_move, advice.values.argmax(axis=1), -1)).all()
    assert (advice.has_points == has_points).all()


def test_the_coach_sees_a_trap_and_a_lost_game():
    trap = [[3, 2, 1, 0], [7, 6, 1, 3], [9, 4, 2, 1], [2, 1, 8, 2]]
    lost = [[1, 2, 1, 2], [2, 1, 2, 1]] * 2
    moves, values, _ = game2048.coach([trap, lost])
    assert values[0, game2048.RIGHT] == 0 < values[0, moves[0]]
    assert (moves[1], values[1].max()) == (-1, -np.inf)


@pytest.mark.parametrize(
    "function", [game2048.slide_all, game2048.spawns, game2048.coach, game2048.one_hot]
)
def test_any_layout_of_an_array_gives_the_same_results(function):
    boards = played_boards("3x2").boards.reshape(4, 5, 2, 3)
    expected = function(boards)
    turned = boards.swapaxes(-1, -2).copy().swapaxes(-1, -2)
    for same in [np.asfortranarray(boards), turned, boards.astype(">i8"), boards.tolist()]:
        np.testing.assert_equal(function(same), expected)
    assert all(len(part) == 0 for part in function(boards[:0]))
