"""Times steps of this package beside `gymnasium-2048` and `pgx`, in turn and in one run.

Every environment gets the same kind of work: random actions that were drawn beforehand, a new game
whenever one ends, and a reader that sums each step's rewards.
"""

import statistics
import time
from collections.abc import Callable

import gymnasium
import jax
import numpy as np
import pgx
from pgx.experimental import auto_reset

import game2048

LANES = 1024
ROUNDS = 9

# Plays for a moment, and returns its number of steps and the sum of their rewards.
Workload = Callable[[], tuple[int, float]]


def single(name: str, steps: int) -> Workload:
    env = gymnasium.make(name)
    env.reset(seed=0)
    actions = np.random.default_rng(0).integers(4, size=steps).tolist()

    def play() -> tuple[int, float]:
        total = 0.0
        for action in actions:
            _, reward, terminated, truncated, _ = env.step(action)
            total += float(reward)
            if terminated or truncated:
                env.reset()
        return steps, total

    return play


def vector(lanes: int, size: int | str = 4, observation: str = "exponents") -> Workload:
    env = gymnasium.make_vec("Game2048-v0", lanes, size=size, observation=observation)
    env.reset(seed=0)
    actions = list(np.random.default_rng(0).integers(4, size=(200, lanes)))

    def play() -> tuple[int, float]:
        totals = np.zeros(lanes)
        for row in 25 * actions:
            totals += env.step(row)[1]
        return 25 * len(actions) * lanes, float(totals.sum())

    return play


def pgx_vector() -> Workload:
    env = pgx.make("2048")
    keys = list(jax.random.split(jax.random.key(0), (100, LANES)))
    noises = list(1 + jax.random.uniform(jax.random.key(1), (len(keys), LANES, 4)))
    state = jax.jit(jax.vmap(env.init))(keys[0])

    def step_one(game: pgx.State, noise: jax.Array, key: jax.Array) -> pgx.State:
        # In pgx a blocked move ends the game, so it is given only legal ones.
        action = (game.legal_action_mask * noise).argmax()
        return auto_reset(env.step, env.init)(game, action, key)

    step = jax.jit(jax.vmap(step_one))

    def play() -> tuple[int, float]:
        nonlocal state
        totals = np.zeros(LANES)
        for key, noise in zip(keys, noises, strict=True):
            state = step(state, noise, key)
            totals += np.asarray(state.rewards)[:, 0]
        return len(keys) * LANES, float(totals.sum())

    return play


def main() -> None:
    workloads = {
        "gymnasium-2048": single("gymnasium_2048:gymnasium_2048/TwentyFortyEight-v0", 3000),
        f"pgx, {LANES} lanes": pgx_vector(),
        "game2048, one game": single("Game2048-v0", 30_000),
        "game2048, 64 lanes": vector(64),
        f"game2048, {LANES} lanes": vector(LANES),
        "the same, one-hot": vector(LANES, observation="one_hot"),
        "the same, on 4x3": vector(LANES, size="4x3"),
        "the same, on 5x5": vector(LANES, size=5),
    }
    speeds: dict[str, list[float]] = {name: [] for name in workloads}
    # The first round compiles and warms up, so it is left out.
    for _ in range(1 + ROUNDS):
        for name, play in workloads.items():
            start = time.perf_counter()
            steps, rewards = play()
            speeds[name].append(steps / (time.perf_counter() - start))
            assert rewards > 0
    medians = {name: statistics.median(rounds[1:]) for name, rounds in speeds.items()}
    first_peer, second_peer, *_ = medians.values()
    print(f"game2048 {game2048.__version__}: steps a second, and as multiples of the two peers")
    for name, speed in medians.items():
        print(f"{name:22}{speed:14,.0f}{speed / first_peer:10,.1f}{speed / second_peer:10,.2f}")


if __name__ == "__main__":
    main()
