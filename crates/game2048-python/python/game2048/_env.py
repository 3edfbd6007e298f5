"""The Gymnasium environment for one game."""

from typing import Any

import gymnasium
import numpy as np
from gymnasium import spaces
from numpy.typing import NDArray

from game2048 import _arguments, _render


class Game2048Env(gymnasium.Env[NDArray[np.uint8], int | np.integer[Any]]):
    """One game of 2048, which `gymnasium.make("Game2048-v0")` makes.

    The actions 0 to 3 are up, down, left and right, and the reward is the move's points. A move
    that changes nothing is `info["blocked"]`. The episode ends when no move is left.

    Args:
        size: The side of a square board, or `"COLUMNSxROWS"`; 2 to 8 each way.
        prob4: The chance that a new tile is a 4, in percent.
        observation: `"exponents"` or `"one_hot"`.
        render_mode: `"ansi"` for text, or `"rgb_array"` for a picture.
    """

    metadata: dict[str, Any] = {  # noqa: RUF012 - Gymnasium declares it so.
        "render_modes": _render.MODES,
        "render_fps": _render.FRAMES_PER_SECOND,
    }

    def __init__(
        self,
        size: int | str = 4,
        prob4: float | str = 10,
        observation: _arguments.Observation = "exponents",
        render_mode: str | None = None,
    ) -> None:
        _arguments.check_choice("render_mode", render_mode, [None, *_render.MODES])
        self._games, self.observation_space = _arguments.make_games(
            1, size, prob4, observation, max_steps=None
        )
        self.action_space = spaces.Discrete(4)
        self.render_mode = render_mode
        self._has_started = False

    @property
    def board(self) -> NDArray[np.uint8]:
        """The board as exponents, whatever the observation is."""
        self._check_started()
        board: NDArray[np.uint8] = self._games.boards()[0]
        return board

    @property
    def game_seed(self) -> int:
        """The seed that gives this episode's tiles, here and in the other game2048 programs."""
        self._check_started()
        return self._games.seeds[0]

    def action_masks(self) -> NDArray[np.bool_]:
        """Whether each action is legal. Libraries that mask actions look for this name."""
        self._check_started()
        _, masks, _, _ = self._games.observe()
        legal: NDArray[np.bool_] = masks[0] == 1
        return legal

    def reset(
        self, *, seed: int | None = None, options: dict[str, Any] | None = None
    ) -> tuple[NDArray[np.uint8], dict[str, Any]]:
        """Starts the game of `seed`, from `options["board"]` if there is one."""
        given = _arguments.known_options(options, ["board"])
        boards = _arguments.start_boards(given, self._games.shape, count=1)
        if seed is not None:
            seed = _arguments.whole_number("seed", seed, 0, _arguments.LARGEST_SEED)
        game_seed = seed
        if seed is None and not self._has_started:
            game_seed = int(self.np_random.integers(2**64, dtype=np.uint64))
        self._games.reset([0], [game_seed], None if boards is None else boards.flatten())
        super().reset(seed=seed)
        self._has_started = True
        observations, masks, _, _ = self._games.observe()
        return observations[0], {"action_mask": masks[0], "score": 0, "blocked": False}

    def step(
        self, action: int | np.integer[Any] | NDArray[np.integer[Any]]
    ) -> tuple[NDArray[np.uint8], float, bool, bool, dict[str, Any]]:
        self._check_started()
        actions = _arguments.integers("actions", action)
        if actions.shape != ():
            raise ValueError(f"an action must be one number, not of the shape {actions.shape}")
        observed, (rewards, terminated, _) = self._games.step(
            actions.astype(np.int64).reshape(1), restarts=False
        )
        observations, masks, scores, blocked = observed
        info = {"action_mask": masks[0], "score": scores.item(), "blocked": blocked.item()}
        return observations[0], rewards.item(), terminated.item(), False, info

    def render(self) -> Any:
        """Returns the board as text or as a picture, by the `render_mode`."""
        if self.render_mode is None:
            return None
        return _render.render(self.board, self.render_mode)

    def _check_started(self) -> None:
        if not self._has_started:
            raise gymnasium.error.ResetNeeded("call reset() first")
