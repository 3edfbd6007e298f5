from typing import TypeAlias, final

import numpy as np
from numpy.typing import NDArray

__all__ = ["VERSION", "Games", "coach", "one_hot", "plane_count", "slide_all", "spawns"]

_Bytes: TypeAlias = NDArray[np.uint8]
_Integers: TypeAlias = NDArray[np.int64]
_Floats: TypeAlias = NDArray[np.float64]
_Flags: TypeAlias = NDArray[np.bool_]
_Observed: TypeAlias = tuple[_Bytes, NDArray[np.int8], _Integers, _Flags]

VERSION: str

@final
class Games:
    def __new__(
        cls, count: int, size: str, prob4: str, is_one_hot: bool, max_steps: int | None
    ) -> Games: ...
    @property
    def shape(self) -> tuple[int, int]: ...
    @property
    def seeds(self) -> list[int]: ...
    @property
    def ended(self) -> list[int]: ...
    def reset(
        self, lanes: list[int], seeds: list[int | None], start_boards: _Bytes | None
    ) -> None: ...
    def step(
        self, actions: _Integers, restarts: bool
    ) -> tuple[_Observed, tuple[_Floats, _Flags, _Flags]]: ...
    def observe(self) -> _Observed: ...
    def boards(self) -> _Bytes: ...
    @classmethod
    def load(cls, json: str) -> Games: ...

def plane_count(rows: int, columns: int) -> int: ...
def one_hot(input: _Bytes, planes: _Bytes) -> None: ...
def slide_all(input: _Bytes, after: _Bytes, points: _Integers, legal: _Flags) -> None: ...
def spawns(input: _Bytes, prob4: str, after: _Bytes, probabilities: _Floats) -> None: ...
def coach(
    input: _Bytes,
    prob4: str,
    depth: int | None,
    moves: _Integers,
    values: _Floats,
    has_points: _Flags,
) -> None: ...
