"""Functions of boards, for search and for teaching a model.

Each takes one board, or an array of them with the shape `(..., rows, columns)`. Its results keep
the leading axes, so one function's boards can go straight into another.
"""

from typing import NamedTuple

import numpy as np
from numpy.typing import ArrayLike, NDArray

from game2048 import _arguments, _native


class Slides(NamedTuple):
    """The four moves of each board, in the order of the actions."""

    boards: NDArray[np.uint8]
    """`(..., 4, rows, columns)`: the board after the move, before its new tile."""
    points: NDArray[np.int64]
    """`(..., 4)`: the move's points."""
    legal: NDArray[np.bool_]
    """`(..., 4)`: whether the move changes the board."""


class Spawns(NamedTuple):
    """The new tiles of each board."""

    boards: NDArray[np.uint8]
    """`(..., 2 * cells, rows, columns)`: the board with the tile; unchanged if it cannot come."""
    probabilities: NDArray[np.float64]
    """`(..., 2 * cells)`: the tile's probability, which is 0 on a cell that is taken."""


class Advice(NamedTuple):
    """What the coach thinks of each board."""

    moves: NDArray[np.int64]
    """`(...)`: the coach's action, or -1 if the game is over."""
    values: NDArray[np.float64]
    """`(..., 4)`: what each move is worth, or minus infinity if it is not legal."""
    has_points: NDArray[np.bool_]
    """`(...)`: whether the values are the points still to come. If not, they only rank moves."""


def slide_all(boards: ArrayLike) -> Slides:
    """Slides each board in all four directions, and adds no tile."""
    cells = _arguments.exponents(boards)
    moves = (*cells.shape[:-2], 4)
    slides = Slides(
        boards=np.empty((*moves, *cells.shape[-2:]), np.uint8),
        points=np.empty(moves, np.int64),
        legal=np.empty(moves, np.bool_),
    )
    _native.slide_all(
        _listed(cells), slides.boards.ravel(), slides.points.ravel(), slides.legal.ravel()
    )
    return slides


def spawns(boards: ArrayLike, *, prob4: float | str = 10) -> Spawns:
    """Adds every possible new tile to each board: a 2 and then a 4, for each cell in reading order.

    `prob4` is the chance of a 4, in percent.
    """
    cells = _arguments.exponents(boards)
    outcomes = 2 * cells.shape[-2] * cells.shape[-1]
    result = Spawns(
        boards=np.repeat(cells[..., np.newaxis, :, :], outcomes, axis=-3),
        probabilities=np.zeros((*cells.shape[:-2], outcomes), np.float64),
    )
    chance = _arguments.percentage(prob4)
    _native.spawns(_listed(cells), chance, result.boards.ravel(), result.probabilities.ravel())
    return result


def coach(boards: ArrayLike, *, prob4: float | str = 10, depth: int | None = None) -> Advice:
    """Asks the coach about each board.

    With no `depth`, the coach looks as far ahead as the danger calls for. Depth 1 is the fastest,
    and each further move takes ten to twenty times as long. The greatest is 6, or less past 4x4.
    """
    cells = _arguments.exponents(boards)
    if depth is not None:
        depth = _arguments.whole_number("depth", depth, 1, 6)
    leading = cells.shape[:-2]
    advice = Advice(
        moves=np.full(leading, -1, np.int64),
        values=np.full((*leading, 4), -np.inf),
        has_points=np.empty(leading, np.bool_),
    )
    _native.coach(
        _listed(cells),
        _arguments.percentage(prob4),
        depth,
        advice.moves.ravel(),
        advice.values.ravel(),
        advice.has_points.ravel(),
    )
    return advice


def one_hot(boards: ArrayLike) -> NDArray[np.uint8]:
    """Returns each board as a `"one_hot"` observation: `(..., planes, rows, columns)`."""
    cells = _arguments.exponents(boards)
    rows, columns = cells.shape[-2:]
    plane_count = _native.plane_count(rows, columns)
    if cells.max(initial=0) >= plane_count:
        raise ValueError(
            f"on {columns}x{rows} there is a plane for each exponent up to {plane_count - 1}, "
            f"and none for {cells.max()}"
        )
    planes = np.empty((*cells.shape[:-2], plane_count, rows, columns), np.uint8)
    _native.one_hot(_listed(cells), planes.ravel())
    return planes


def _listed(boards: NDArray[np.uint8]) -> NDArray[np.uint8]:
    """Joins the leading axes into one."""
    return boards.reshape(-1, *boards.shape[-2:])
