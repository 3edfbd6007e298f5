"""A board as text, and as a picture in the game's classic colours."""

from functools import cache

import numpy as np
from numpy.typing import NDArray
from PIL import Image, ImageDraw, ImageFont

MODES = ["ansi", "rgb_array"]
FRAMES_PER_SECOND = 8

BOARD_COLOUR = "#bbada0"
DARK_INK = "#3b2f25"
LIGHT_INK = "#fffcf7"
# The colour of an empty cell, and then of each tile from the 2. Larger tiles take the last.
CELL_COLOURS = (
    *("#cdc1b4", "#eee4da", "#f0dcae", "#f2b179", "#f59050", "#f6745f"),
    *("#c9381a", "#edcf72", "#dfa821", "#a9c95a", "#4fb58b", "#ffd21f"),
    *("#7b4fc9", "#2568b8", "#0f7578", "#b5307f", "#40307f", "#3c3a32"),
)

# A picture's sides are then multiples of 16 pixels, as video encoders want.
CELL_PIXELS = 96
BORDER_PIXELS = 8
GAP_PIXELS = 10


def render(board: NDArray[np.uint8], mode: str) -> str | NDArray[np.uint8]:
    return _as_text(board) if mode == "ansi" else _as_picture(board)


def _as_text(board: NDArray[np.uint8]) -> str:
    width = max(4, len(str(2 ** int(board.max()))))
    lines = []
    for row in board.tolist():
        cells = [str(2**exponent) if exponent else "." for exponent in row]
        lines.append(" ".join(cell.rjust(width) for cell in cells))
    return "\n".join(lines) + "\n"


def _as_picture(board: NDArray[np.uint8]) -> NDArray[np.uint8]:
    rows, columns = board.shape
    size = (columns * CELL_PIXELS + 2 * BORDER_PIXELS, rows * CELL_PIXELS + 2 * BORDER_PIXELS)
    picture = Image.new("RGB", size, BOARD_COLOUR)
    for (row, column), exponent in np.ndenumerate(board):
        corner = (BORDER_PIXELS + column * CELL_PIXELS, BORDER_PIXELS + row * CELL_PIXELS)
        picture.paste(_cell_picture(int(exponent)), corner)
    return np.array(picture)


@cache
def _cell_picture(exponent: int) -> Image.Image:
    # The cell is drawn larger and then reduced, which smooths its corners.
    scale = 3
    side = scale * CELL_PIXELS
    margin = scale * GAP_PIXELS // 2
    picture = Image.new("RGB", (side, side), BOARD_COLOUR)
    draw = ImageDraw.Draw(picture)
    colour = CELL_COLOURS[min(exponent, len(CELL_COLOURS) - 1)]
    draw.rounded_rectangle((margin, margin, side - margin - 1, side - margin - 1), margin, colour)
    if exponent > 0:
        number = str(2**exponent)
        font = ImageFont.load_default(side * min(0.46, 1.2 / len(number)))
        ink = LIGHT_INK if exponent == 6 or exponent >= 12 else DARK_INK
        draw.text((side / 2, side / 2), number, ink, font, anchor="mm", stroke_width=2)
    return picture.reduce(scale)
