"""2048 for reinforcement learning. Importing this registers `Game2048-v0` with Gymnasium.

A board is an array of rows whose cells are exponents: 0 is empty, 1 is a 2, and 11 is a 2048.
"""

import gymnasium

from game2048 import _native
from game2048._boards import Advice, Slides, Spawns, coach, one_hot, slide_all, spawns
from game2048._env import Game2048Env
from game2048._vector_env import Game2048VectorEnv

__all__ = [
    "DOWN",
    "LEFT",
    "RIGHT",
    "UP",
    "Advice",
    "Game2048Env",
    "Game2048VectorEnv",
    "Slides",
    "Spawns",
    "coach",
    "one_hot",
    "slide_all",
    "spawns",
]
__version__: str = _native.VERSION

UP: int = 0
DOWN: int = 1
LEFT: int = 2
RIGHT: int = 3

gymnasium.register(
    "Game2048-v0",
    entry_point="game2048:Game2048Env",
    vector_entry_point="game2048:Game2048VectorEnv",
)
