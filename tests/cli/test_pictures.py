"""Pictures go wherever text does. How well they are read is for tests/picture to say."""

import functools
import math
import os
import re
import select
import subprocess
import time
from pathlib import Path

import pytest
from samples import CHECKER, NO, PUZZLE, YES, put

CELL, MARGIN = 48, 30
SIDE = 9 * CELL + 2 * MARGIN
# Each pair of figures is the next point of a stroke: 0-4 across, and 0-8 down.
STROKES = {
    "1": "12 20 28", "2": "01 10 30 41 43 08 48", "3": "01 10 30 41 43 24 45 47 38 18 07",
    "4": "38 30 06 46", "5": "40 00 04 23 44 47 38 18 07", "6": "30 11 04 07 18 38 47 45 34 14 05",
    "7": "00 40 18", "8": "14 03 01 10 30 41 43 34 14 05 07 18 38 47 45 34",
    "9": "43 34 14 03 01 10 30 41 44 37 18",
}


@functools.cache
def draw(grid, overwritten=False, faint=False):
    """A PGM file. If asked, a second digit is written over each one in the middle row, or
    the first digit is very faint, on grainy paper."""
    grain = 12 if faint else 1
    pixels = bytearray(255 - at * at // 7 % grain for at in range(SIDE * SIDE))

    def line(start, end, width):
        steps = int(math.dist(start, end)) + 1
        for step in range(steps + 1):
            x, y = (round(a + (b - a) * step / steps - width / 2) for a, b in zip(start, end))
            for row in range(y, y + width):
                pixels[row * SIDE + x:row * SIDE + x + width] = bytes(width)

    def write(cell, digit):
        left, top = MARGIN + cell % 9 * CELL + 16, MARGIN + cell // 9 * CELL + 10
        points = [(left + 4 * int(x), top + 3.5 * int(y)) for x, y in STROKES[digit].split()]
        for start, end in zip(points, points[1:]):
            line(start, end, 3)

    for number in range(10):
        at, width = MARGIN + number * CELL, 1 if number % 3 else 3
        line((at, MARGIN), (at, SIDE - MARGIN), width)
        line((MARGIN, at), (SIDE - MARGIN, at), width)
    for cell, digit in enumerate(grid):
        if digit != ".":
            write(cell, digit)
        if overwritten and cell // 9 == 4:
            write(cell, grid[cell - 9])
    for row in range(MARGIN + 4, MARGIN + CELL - 4) if faint else ():
        part = slice(row * SIDE + MARGIN + 4, row * SIDE + MARGIN + CELL - 4)
        pixels[part] = bytes(max(shade, 188) for shade in pixels[part])
    return f"P5\n{SIDE} {SIDE}\n255\n".encode() + pixels


def test_a_picture_is_known_by_its_content(check, entries):
    Path("picture.txt").write_bytes(draw(YES))
    Path("text.jpg").write_text(NO)
    assert check(draw(PUZZLE), "picture.txt", "text.jpg", "-")[:2] == (
        1, "picture.txt: YES\ntext.jpg: NO\n-: NO\n")

    picture, text = entries("", "picture.txt", "text.jpg")
    assert (picture["line"], picture["grid"], "picture" in text) == (0, YES, False)
    near, far = MARGIN, SIDE - MARGIN
    assert max(map(math.dist, picture["picture"]["corners"],
                   [(near, near), (far, near), (far, far), (near, far)])) < 5


def test_a_picture_that_trickles_in():
    theirs, ours = os.pipe()
    with subprocess.Popen([CHECKER], stdin=theirs, stdout=subprocess.PIPE) as process:
        with open(ours, "wb") as pipe:
            os.write(ours, draw(YES)[:1])
            while process.poll() is None and select.select([theirs], [], [], 0)[0]:
                time.sleep(0.01)
            os.close(theirs)
            pipe.write(draw(YES)[1:])
        assert process.stdout.read() == b"YES\n"


def test_a_picture_as_the_puzzle_and_as_the_answer(check, entries):
    Path("picture").write_bytes(draw(PUZZLE))
    Path("text").write_text(PUZZLE)
    assert check(f"{YES}\n{put(NO, 7, 1, 4)}\n", "--puzzle=picture")[:2] == (1, "YES\nNO\n")
    assert entries(draw(YES), "--puzzle=text")[0]["clues"] == PUZZLE


def cells_in(errors):
    return [{"row": int(row), "column": int(column)}
            for row, column in re.findall(r"row (\d), column (\d)", errors)]


def test_a_misreading_is_not_the_writers_mistake(check, entries):
    picture = draw(YES, overwritten=True)
    entry, = entries(picture, "--why", "--hint")
    ask = entry["picture"]["ask"]
    assert (entry["status"], entry["valid"], entry["certain"]) == ("unsure", False, False)
    assert not any(entry[field] for field in ("broken", "fixes", "slip", "why", "origin", "hint"))
    assert (entry["picture"]["ask_rules"], entry["picture"]["grids"]) == (False, 1)
    assert all(cell in entry["picture"]["doubtful"] for cell in ask)
    assert [9 * cell["row"] + cell["column"] - 10 for cell in ask] == [
        cell for cell in range(81) if entry["grid"][cell] != YES[cell]]

    status, output, errors = check(picture)
    assert (status, output, cells_in(errors)) == (2, "UNSURE\n", ask)
    assert "wrong" not in check(picture, "--why")[1]
    assert re.search(rf"UNSURE,unsure,.*{len(ask)} cells? may be", check(picture, "--csv")[1])
    assert check(picture, "--table")[1].endswith("\n1 checked: 0 YES, 0 NO, 0 ERROR, 1 UNSURE\n")
    assert check(picture, "--only=unsure")[:2] == (2, "-:0: UNSURE\n")
    assert check(picture, "--only=wrong") == (2, "", errors)

    Path("picture").write_bytes(picture)
    status, output, errors = check(YES, "--puzzle=picture")
    assert (status, output, cells_in(errors)) == (2, "", ask)


def test_plain_mistakes_are_no_however_the_rest_is_read(check, entries):
    picture = draw(YES[8::-1] + YES[9:], overwritten=True)
    Path("puzzle").write_text(PUZZLE)
    entry, = entries(picture, "--puzzle=puzzle")
    assert (entry["status"], entry["certain"]) == ("wrong", False)
    assert 5 in {cell["row"] for cell in entry["picture"]["ask"]}
    status, output, errors = check(picture, "--puzzle=puzzle")
    assert (status, output, cells_in(errors)) == (1, "NO\n", entry["picture"]["ask"])


def test_a_yes_says_what_it_rests_on(check, entries):
    picture = draw(YES, faint=True)
    found = entries(picture)[0]["picture"]
    status, output, errors = check(picture)
    assert (status, output, found["ask"]) == (0, "YES\n", [])
    assert f"rests on {len(found['doubtful'])} doubtful" in errors


@pytest.mark.parametrize("content, cause", [
    (b"P5\n200 200\n255\n" + b"\xff" * 40_000, "no Sudoku"),
    (b"\x89PNG\r\n\x1a\n" + bytes(100), "damaged"),
    (b"%PDF-1.7\n", "PDF"),
], ids=["blank", "damaged", "pdf"])
def test_a_picture_with_no_grid(check, content, cause):
    Path("picture").write_bytes(content)
    status, output, errors = check(YES, "picture", "-")
    assert (status, output) == (2, "picture: ERROR\n-: YES\n") and cause in errors
    assert check(YES, "--puzzle=picture")[:2] == (2, "")


def test_a_folder_of_pictures_and_text(check, entries):
    grids = [PUZZLE, PUZZLE, YES, PUZZLE]
    Path("class").mkdir()
    for number, grid in enumerate(grids):
        Path(f"class/{number}").write_bytes(draw(grid) if number % 2 else grid.encode())
    assert [entry["grid"] for entry in entries("", "class")] == grids
    assert [entry["grid"] for entry in entries(check("", "--extract", "class")[1])] == grids
    assert re.findall(r"\d+(?=:\d:)", check("", "--only=duplicate", "class")[1]) == ["1", "3"]
