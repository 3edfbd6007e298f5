"""The Gymnasium environment that steps many games in one native call."""

from collections.abc import Mapping, Sequence
from functools import cache
from typing import Any

import gymnasium
import numpy as np
from gymnasium import spaces
from gymnasium.vector import AutoresetMode, VectorEnv
from gymnasium.vector.utils import batch_space
from numpy.typing import ArrayLike, NDArray

from game2048 import _arguments, _render

MAX_ENVS = 2**20
_INT64 = np.dtype(np.int64)

Infos = dict[str, Any]


class Game2048VectorEnv(VectorEnv[NDArray[np.uint8], ArrayLike, NDArray[Any]]):
    """Many games of 2048, which `gymnasium.make_vec("Game2048-v0", num_envs)` makes.

    It gives the results of a `SyncVectorEnv` of `Game2048Env`, whose arguments it takes too. Other
    threads run while it steps.

    Args:
        num_envs: How many games are played at once.
        autoreset_mode: When a game that has ended is replaced by the next.
        max_episode_steps: The number of steps after which an episode is truncated.
    """

    metadata: dict[str, Any] = {  # noqa: RUF012 - Gymnasium declares it so.
        "render_modes": _render.MODES,
        "render_fps": _render.FRAMES_PER_SECOND,
        "autoreset_mode": AutoresetMode.NEXT_STEP,
    }

    def __init__(
        self,
        num_envs: int = 1,
        size: int | str = 4,
        prob4: float | str = 10,
        observation: _arguments.Observation = "exponents",
        render_mode: str | None = None,
        autoreset_mode: AutoresetMode | str = AutoresetMode.NEXT_STEP,
        max_episode_steps: int | None = None,
    ) -> None:
        self.num_envs = _arguments.whole_number("num_envs", num_envs, 1, MAX_ENVS)
        _arguments.check_choice("render_mode", render_mode, [None, *_render.MODES])
        if not isinstance(autoreset_mode, AutoresetMode):
            names = [mode.value for mode in AutoresetMode]
            _arguments.check_choice("autoreset_mode", autoreset_mode, names)
        if max_episode_steps is not None:
            max_episode_steps = _arguments.whole_number(
                "max_episode_steps", max_episode_steps, 1, 2**63
            )
        self._games, self.single_observation_space = _arguments.make_games(
            self.num_envs, size, prob4, observation, max_episode_steps
        )
        self.single_action_space = spaces.Discrete(4)
        self.observation_space = batch_space(self.single_observation_space, self.num_envs)
        self.action_space = batch_space(self.single_action_space, self.num_envs)
        self.render_mode = render_mode
        self.autoreset_mode = AutoresetMode(autoreset_mode)
        self.metadata = {**self.metadata, "autoreset_mode": self.autoreset_mode}
        self._has_started = False
        self._restarts_on_next_step = self.autoreset_mode is AutoresetMode.NEXT_STEP

    @property
    def boards(self) -> NDArray[np.uint8]:
        """The boards as exponents, whatever the observations are."""
        self._check_started()
        return self._games.boards()

    @property
    def game_seeds(self) -> list[int]:
        """The seeds that give the episodes' tiles, here and in the other game2048 programs."""
        self._check_started()
        return self._games.seeds

    def reset(
        self,
        *,
        seed: int | Sequence[int | None] | NDArray[np.integer[Any]] | None = None,
        options: dict[str, Any] | None = None,
    ) -> tuple[NDArray[np.uint8], Infos]:
        """Starts the games of `seed`, `seed + 1` and so on, or those of a list of seeds.

        `options["board"]` is a board to start from, or one for each game. `options["reset_mask"]`
        marks the games to start, and leaves the others as they are. Unlike a `SyncVectorEnv`, this
        still gives every game's infos, so that each has its action mask.
        """
        given = _arguments.known_options(options, ["board", "reset_mask"])
        is_reset = self._reset_mask(given)
        lanes = np.flatnonzero(is_reset).tolist()
        boards = _arguments.start_boards(given, self._games.shape, self.num_envs)
        seeds = self._seeds(seed)
        self._games.reset(
            lanes,
            [seeds[lane] for lane in lanes],
            None if boards is None else boards[is_reset].ravel(),
        )
        if isinstance(seed, int | np.integer):
            super().reset(seed=int(seed))
        self._has_started = True
        observations, masks, scores, blocked = self._games.observe()
        return observations, _infos(masks, scores, blocked, _every_lane(self.num_envs))

    def step(
        self, actions: ArrayLike
    ) -> tuple[NDArray[np.uint8], NDArray[np.float64], NDArray[np.bool_], NDArray[np.bool_], Infos]:
        # A step of a thousand games takes ten microseconds, so the usual case skips the checks
        # that it would pass.
        array = np.asarray(actions, order="C")
        restarts = self._restarts_on_next_step
        is_usual = array.dtype is _INT64 and array.shape == (self.num_envs,) and self._has_started
        if not (is_usual and restarts):
            array = self._checked_actions(array)
        observed, (rewards, terminated, truncated) = self._games.step(array, restarts)
        observations, masks, scores, blocked = observed
        infos = _infos(masks, scores, blocked, _every_lane(self.num_envs))
        if not restarts and self.autoreset_mode is AutoresetMode.SAME_STEP:
            observations, infos = self._restart(terminated | truncated, observations, infos)
        return observations, rewards, terminated, truncated, infos

    def render(self) -> tuple[Any, ...] | None:
        """Returns each board as text or as a picture, by the `render_mode`."""
        if self.render_mode is None:
            return None
        return tuple(_render.render(board, self.render_mode) for board in self.boards)

    def _checked_actions(self, actions: ArrayLike) -> NDArray[np.int64]:
        """Checks that `actions` can be played now."""
        self._check_started()
        array = _arguments.integers("actions", actions)
        if array.shape != (self.num_envs,):
            raise ValueError(f"actions must have the shape ({self.num_envs},), not {array.shape}")
        if not self._restarts_on_next_step and (ended := self._games.ended):
            raise gymnasium.error.ResetNeeded(
                f"the episode of game {ended[0]} has ended; reset it with options['reset_mask']"
            )
        return np.ascontiguousarray(array, np.int64)

    def _restart(
        self, has_ended: NDArray[np.bool_], final_observations: NDArray[np.uint8], final: Infos
    ) -> tuple[NDArray[np.uint8], Infos]:
        """Starts the next game where one `has_ended`, and moves its last results to the infos."""
        lanes = self._games.ended
        if not lanes:
            return final_observations, final
        self._games.reset(lanes, [None] * len(lanes), None)
        observations, masks, scores, blocked = self._games.observe()
        infos = _infos(masks, scores, blocked, _every_lane(self.num_envs))
        infos["final_obs"] = np.full(self.num_envs, None, object)
        for lane in lanes:
            infos["final_obs"][lane] = final_observations[lane].copy()
        # As in Gymnasium, a game that goes on has zeros in the final infos.
        infos["final_info"] = _infos(
            final["action_mask"] * has_ended[:, np.newaxis],
            final["score"] * has_ended,
            final["blocked"] & has_ended,
            has_ended,
        )
        infos["_final_obs"] = infos["_final_info"] = has_ended
        return observations, infos

    def _reset_mask(self, options: Mapping[str, Any]) -> NDArray[np.bool_]:
        mask: NDArray[np.bool_] = np.asarray(options.get("reset_mask", _every_lane(self.num_envs)))
        if mask.dtype != np.bool_ or mask.shape != (self.num_envs,):
            raise ValueError(
                f"options['reset_mask'] must be booleans of the shape ({self.num_envs},), "
                f"not {mask.dtype} of the shape {mask.shape}"
            )
        if not mask.all():
            self._check_started()
        return mask

    def _seeds(self, seed: object) -> list[int | None]:
        """Returns each game's seed, or `None` for the one that follows its last."""
        given: list[object]
        if seed is None:
            given = [None] * self.num_envs
        elif isinstance(seed, Sequence | np.ndarray) and np.ndim(seed) == 1:
            given = list(seed)
        else:
            largest = _arguments.LARGEST_SEED - self.num_envs + 1
            first = _arguments.whole_number("seed", seed, 0, largest)
            given = list(range(first, first + self.num_envs))
        if len(given) != self.num_envs:
            raise ValueError(f"there are {len(given)} seeds for {self.num_envs} games")
        seeds: list[int | None] = []
        for one in given:
            if one is not None:
                seeds.append(_arguments.whole_number("seed", one, 0, _arguments.LARGEST_SEED))
            elif self._has_started:
                seeds.append(None)
            else:
                seeds.append(int(self.np_random.integers(2**64, dtype=np.uint64)))
        return seeds

    def _check_started(self) -> None:
        if not self._has_started:
            raise gymnasium.error.ResetNeeded("call reset() for all games first")


@cache
def _every_lane(count: int) -> NDArray[np.bool_]:
    """Marks all of `count` games. Every step's infos share this array, so it is read-only."""
    marks = np.ones(count, np.bool_)
    marks.flags.writeable = False
    return marks


def _infos(
    masks: NDArray[np.int8],
    scores: NDArray[np.int64],
    blocked: NDArray[np.bool_],
    is_present: NDArray[np.bool_],
) -> Infos:
    """Gathers the games' infos. By Gymnasium's rule, `_name` marks the games that have `name`."""
    return {
        "action_mask": masks,
        "_action_mask": is_present,
        "score": scores,
        "_score": is_present,
        "blocked": blocked,
        "_blocked": is_present,
    }
