"""Checks what users pass, and turns it into the types that the native module takes."""

from collections.abc import Collection, Mapping
from numbers import Integral, Real
from typing import Any, Literal

import numpy as np
from gymnasium import spaces
from numpy.typing import ArrayLike, NDArray

from game2048 import _native

Observation = Literal["exponents", "one_hot"]

LARGEST_EXPONENT = 52
LARGEST_SEED = 2**64 - 1


def whole_number(name: str, value: object, least: int, most: int) -> int:
    if isinstance(value, bool) or not isinstance(value, Integral):
        raise TypeError(f"{name} must be an integer, not {value!r}")
    if not least <= int(value) <= most:
        raise ValueError(f"{name} must be from {least} to {most}, not {value}")
    return int(value)


def check_choice(name: str, value: object, choices: Collection[object]) -> None:
    if value not in choices:
        raise ValueError(f"{name} must be one of {list(choices)}, not {value!r}")


def percentage(prob4: float | str) -> str:
    """Writes `prob4` with decimals, so that a 1 is refused as ambiguous, as 0.1 is."""
    if isinstance(prob4, str):
        return prob4
    if isinstance(prob4, bool) or not isinstance(prob4, Real):
        raise TypeError(f"prob4 must be a percentage, such as 10 or '12.5%', not {prob4!r}")
    # Six digits drop the noise of arithmetic, as in 100 * 0.07.
    rounded = float(f"{float(prob4):.6g}")
    return str(rounded)


def known_options(options: object, names: Collection[str]) -> Mapping[str, Any]:
    """Checks the `options` of a reset, which may have only `names`."""
    if options is None:
        return {}
    if not isinstance(options, Mapping):
        raise TypeError(f"options must be a dict, not {options!r}")
    for name in options:
        check_choice("an option", name, names)
    return options


def integers(name: str, values: ArrayLike) -> NDArray[Any]:
    array = np.asarray(values)
    if array.dtype.kind not in "iu":
        raise TypeError(f"{name} must be integers, not {array.dtype}")
    return array


def exponents(boards: ArrayLike) -> NDArray[np.uint8]:
    """Checks a board, or an array of boards, and returns a contiguous array of the same shape."""
    array = integers("a board's cells", boards)
    if array.ndim < 2 or not all(2 <= side <= 8 for side in array.shape[-2:]):
        raise ValueError(
            f"boards must have the shape (..., rows, columns), with 2 to 8 rows and columns, "
            f"not {array.shape}"
        )
    if array.size > 0 and (array.min() < 0 or array.max() > LARGEST_EXPONENT):
        wrong = array[(array < 0) | (array > LARGEST_EXPONENT)][0]
        raise ValueError(
            f"a board's cells are exponents from 0 to {LARGEST_EXPONENT}, "
            f"such as 11 for a 2048, not {wrong}"
        )
    return np.ascontiguousarray(array, dtype=np.uint8)


def start_boards(
    options: Mapping[str, Any], shape: tuple[int, int], count: int
) -> NDArray[np.uint8] | None:
    """Returns the board of `options` for each of `count` games, if it has one."""
    if options.get("board") is None:
        return None
    boards = exponents(options["board"])
    if boards.shape not in (shape, (count, *shape)):
        for_each = f", or {(count, *shape)} for a board in each game" if count > 1 else ""
        raise ValueError(
            f"options['board'] must have the shape {shape}{for_each}, not {boards.shape}"
        )
    return np.broadcast_to(boards, (count, *shape))


def make_games(
    count: int, size: int | str, prob4: float | str, observation: Observation, max_steps: int | None
) -> tuple[_native.Games, spaces.Space[Any]]:
    """Makes the games of an environment, and the space of one game's observations."""
    if not isinstance(size, Integral | str):
        raise TypeError(f"size must be an integer, or 'COLUMNSxROWS' such as '4x3', not {size!r}")
    check_choice("observation", observation, ["exponents", "one_hot"])
    games = _native.Games(count, str(size), percentage(prob4), observation == "one_hot", max_steps)
    planes = _native.plane_count(*games.shape)
    if observation == "one_hot":
        return games, spaces.Box(0, 1, (planes, *games.shape), np.uint8)
    return games, spaces.Box(0, planes - 1, games.shape, np.uint8)
