"""Ways to spell a grid, and what the reader should make of them."""

import csv
import io
import json

from samples import NO, PUZZLE, YES, rows

DAMAGED = ("ERROR", "-")
GRID, OTHER, PAIR, OPEN = (YES, "-"), (NO, "-"), (YES, PUZZLE), (PUZZLE, "-")
SECOND = "".join(digit if clue == "." else "." for digit, clue in zip(NO, PUZZLE))


def cells(grid, blank="."):
    return [[blank if cell == "." else cell for cell in row] for row in rows(grid).split()]


def lists(grid):
    return [[int(cell) for cell in row] for row in cells(grid, "0")]


def each(pattern, grid=YES, between=" ", blank=".", cell="{}"):
    """A line for each row, with its number for {n} and its cells for {row}."""
    return "".join(
        pattern.format(n=n + 1, row=between.join(map(cell.format, row))) + "\n"
        for n, row in enumerate(cells(grid, blank)))


def table(*records, **options):
    text = io.StringIO()
    csv.writer(text, **options).writerows(records)
    return text.getvalue()


def json_lines(*records):
    return "".join(json.dumps(record) + "\n" for record in records)


def readings_of(found):
    return [DAMAGED if "error" in entry else (entry["grid"], entry["clues"] or "-")
            for entry in found]
