"""Grids and paths that the Python tests share. Meson says where the build is."""

import os
import random
from pathlib import Path

SOURCE = Path(__file__).resolve().parents[2]
BUILD = Path(os.environ.get("SUDOKODE_BUILD", SOURCE / "build"))
CHECKER = BUILD / "sudokode-check"
WINDOW = BUILD / "sudokode"
FIXTURES = SOURCE / "tests/read/fixtures"

YES = "357648912216539748948712536521486397463197285789325164632974851174853629895261473"
NO = "263847159514936278987125364645382917139574826872619543658791632791263485326458791"
PUZZLE = ".57.489.....5.9....48...536.2...6..7.6.197.8.7..3...6.632...85....8.3.....526.47."
EMPTY = "." * 81
NOISE = "".join(random.Random(1).choices("123456789", k=81))


def rows(grid, between=""):
    return "".join(between.join(grid[at:at + 9]) + "\n" for at in range(0, 81, 9))


def sections(clues, digits):
    return f"[Puzzle]\n{rows(clues)}[State]\n{rows(digits)}"


def put(grid, row, column, digit):
    at = (row - 1) * 9 + column - 1
    return grid[:at] + str(digit) + grid[at + 1:]
