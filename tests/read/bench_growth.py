"""Reads each shape of input at two sizes, ten times apart, and gives the growth and the memory.

Arguments choose shapes by a part of their name.
"""

import json
import os
import subprocess
import sys
import tempfile

from samples import CHECKER, NO, PUZZLE, YES, rows

LISTS = json.dumps([[int(cell) for cell in row] for row in rows(YES).split()])
LINE, FILE = 90_000, 1_000_000  # the smaller size, for shapes within one line and for the rest

# The start, what is repeated, the end, and the size.
SHAPES = {
    "doubled quotes in a field": (f'name,answer,log\nAda,{YES},"', '{""a"": ""b""}, ', '"\n', LINE),
    "a long tag": ("<td><span ", "hidden value=1 ", "", LINE),
    "a long input tag": ("<td><input ", "value = ", "", LINE),
    "many tags": ("", "<td><b>", "", LINE),
    "unclosed tags": ("", "<div <input ", "", LINE),
    "quotation marks": ("", "> ", YES, LINE),
    "bold": ("", "**a ", "", LINE),
    "forum tags": ("", "[code=[b=", "", LINE),
    "LaTeX": ("\\begin{array}", "\\textcolor{\\\\[", "", LINE),
    "spaces": ("Row 1: 1 2 3 4 5 6 7 8 9 a", " ", "b #", LINE),
    "brackets": ("", "(a) ", "", LINE),
    "links": ("", "http://sudoku/3x3:", "", LINE),
    "columns": ("name,answer", ",a", f"\nAda,{YES}\n", LINE),
    "columns of one name": ("name", ",answer", f"\nAda,{YES}\n", LINE),
    "accents": ("", "é", "", LINE),
    "one cage": ("[Cages]\n3 ", "r1c1 ", "", LINE),
    "empty lines": ("", "\n", "", FILE),
    "lines of 1": ("", "1\n", "", FILE),
    "titles with a comma": ("", "Level 3, ok\n", "", FILE),
    "4×4 grids": ("", "1234\n3412\n2143\n4321\n\n", "", FILE),
    "rows of ten cells": ("", "1234567890\n", "", FILE),
    "absentees": (f"name,answer\nAda,{YES}\n", "Bo\n", "", FILE // 4),
    "quotes left open": (f"name,answer\nAda,{YES}\n", '"a\nb\nc\n', "", FILE // 4),
    "sections": ("", f"[Rules]\ndiagonals\n[State]\n{rows(YES)}", "", FILE),
    "titled puzzles": ("", f"Puzzle\n{PUZZLE}\n", "", FILE),
    "answers to one puzzle": (f"Puzzle\n{PUZZLE}\nAnswers\n", f"{NO}\n", "", FILE),
    "lines of JSON": ("", json.dumps({"puzzle": PUZZLE, "answer": YES}) + "\n", "", FILE),
    "lines of empty objects": ("", "{}\n", "", FILE),
    "lists of lists": ("[", LISTS + ",", "]", FILE),
    "numbers": (f'{{"grid": "{YES}", "times": [', "1,", "]}", FILE),
    "empty objects": (f'{{"games": [{{"grid": "{YES}"}},', '{"a":0},', "]}", FILE),
    "nested records": (f'{{"puzzle": "{PUZZLE}", "all": [', f'{{"answer": "{YES}"}},', "]}", FILE),
    "a map of grids": ("{", f'"pupil @": "{YES}",\n', "}", FILE),
    "a map of records": ("{", f'"A@": {{"puzzle": "{PUZZLE}", "answer": "{YES}"}},\n', "}", FILE),
    "keys that differ": ("", f'{{"grid": "{YES}", "key @": {{"a @": []}}}}\n', "", FILE),
    "grids in one string": ('{"grids": "', f"{YES}\\n", '"}', FILE // 2),
}

# A child's peak memory starts from its parent's, so a small parent stands between.
MEASURE = ("import os, sys; _, _, use = os.wait4(os.posix_spawn(sys.argv[1], sys.argv[1:], {}, "
           "file_actions=[(os.POSIX_SPAWN_OPEN, n, os.devnull, os.O_WRONLY, 0) for n in (1, 2)]"
           "), 0); print(use.ru_utime + use.ru_stime, use.ru_maxrss / 1000)")


def measure(start, piece, end, size):
    with tempfile.NamedTemporaryFile("w") as file:
        count = size // len(piece.encode())
        file.write(start + ("".join(piece.replace("@", str(n)) for n in range(count))
                            if "@" in piece else piece * count) + end)
        file.flush()
        output = subprocess.check_output(
            [sys.executable, "-S", "-c", MEASURE, os.fspath(CHECKER), "--summary", file.name])
    return map(float, output.split())


for name, (*parts, size) in SHAPES.items():
    if len(sys.argv) == 1 or any(word in name for word in sys.argv[1:]):
        (small, _), (large, megabytes) = measure(*parts, size), measure(*parts, 10 * size)
        print(f"{name:28} {small:.3f} s, ten times as much {large:.3f} s, "
              f"ratio {large / small:4.1f}, {megabytes:.0f} MB", flush=True)
