"""Other kinds of Sudoku in ordinary layouts, in format 2, in Solo's IDs and in ipuz."""

import json
import random
from pathlib import Path

import pytest
from readings import DAMAGED, OPEN, PAIR, json_lines, lists, readings_of, table
from samples import PUZZLE, YES, rows

FOUR = ("1243431234212134", "..43...23...21..")
SIX = ("456213213456132564564132321645645321", "......2134.61.25..5.41.23..6.5.4.32.")
EIGHT = ("".join(str((4 * row + row // 2 + column) * 3 % 8 + 1) for row in range(8)
                 for column in range(8)),)
EIGHT += ("".join(cell if at % 3 and at // 8 != 4 else "." for at, cell in enumerate(EIGHT[0])),)
JIGSAW = "654372189729863514183459726378945261291736845465218937936581472517624398842197653"
MAP = "AAABBBBCCAAABBCCCCAAABBBCCDEEEFFFDCDEGEFFFDDDEGEFFFDDDEGEHHIIIIGGGHHHHIIGGGHHHIII"
# From Solo, with their solutions.
GAMES = {
    "2x2:e3a1_4a3e": "1423234141323214",
    "2x2k:p,_b_a___aaaa__a_a,5_8c4_6a5a9_3d": "2413312413424231",
    "5j:3b1f4c3f3b2,c_aa_a_acbbb_____abb": "3241551234451232435113542",
    "2x3k:zj,__a___a_____a___aaaaeaaa___a___a_a___a__a,6_7_6a7_11b7d5_8_7_7a11c7b4a8a15_10e":
        "154236326145245361613452531624462513",
    "3x3x:3_1a7b9_2d3b1a6a7b8h4a7m8a9h1b5a7a6b8d2_1b5a3_4":
        "315764928482359176679281345193546782567823491248197563834912657756438219921675834",
}


def split(grid, blank="."):
    size = round(len(grid) ** 0.5)
    return [[cell.replace(".", blank) for cell in grid[at:at + size]]
            for at in range(0, len(grid), size)]


def lay(pattern, between=" ", blank=".", top="", bottom=""):
    """{n} is the row's number and {a} its letter; {columns} numbers the columns."""
    def spell(grid):
        cells = split(grid, blank)
        columns = between.join(str(n + 1) for n in range(len(cells)))
        return top.format(columns=columns) + "".join(
            pattern.format(n=n + 1, a="ABCDEFGHI"[n], row=between.join(row)) + "\n"
            for n, row in enumerate(cells)) + bottom
    return spell


def framed(grid):
    cells = split(grid)
    half, rule = len(cells) // 2, "+" + ("-" * (len(cells) + 1) + "+") * 2 + "\n"
    return rule + "".join(f"| {' '.join(row[:half])} | {' '.join(row[half:])} |\n" + rule * (n % 2)
                          for n, row in enumerate(cells))


def numbers(grid):
    return [[int(cell) for cell in row] for row in split(grid, "0")]


LAYOUTS = {
    "packed": lay("{row}", ""), "zeros": lay("{row}", "", "0"), "spaced": lay("{row}"),
    "underscores": lay("{row}", " ", "_"), "dashes": lay("{row}", "", "-"),
    "letter o": lay("{row}", "", "o"), "brackets": lay("[{row}]", "][", " "),
    "commas": lay("{row}", ",", ""), "tabs": lay("{row}", "\t", ""), "framed": framed,
    "labelled": lay("{a},{row}", ",", "", ",{columns}\n"),
    "numbered": lay("{n},{row}", ",", "0", ",{columns}\n"),
    "under numbers": lay("{row}", ",", "0", "{columns}\n"),
    "margins": lay(",,{row}", ",", ""),
    "Markdown": lay("| {row} |", " | ", " ", "| {columns} |\n|---|---|---|---|\n"),
    "chat": lay("**Row {n}:** {row}"), "chat with commas": lay("- Row {n}: {row}", ", ", "_"),
    "bullets": lay("- {row}"), "a list of rows": lay("{n}. {row}"),
    "HTML": lay("<tr><td>{row}</td></tr>", "</td><td>", "", "<table>", "</table>\n"),
    "LaTeX": lay("{row} \\\\", " & ", "", "\\begin{{array}}{{c}}\n", "\\end{array}\n"),
    "printed lists": lay("[{row}]", ", ", "0"),
    "line": lambda grid: grid + "\n", "spaced line": lambda grid: " ".join(grid) + "\n",
    "groups": lambda grid: "/".join(map("".join, split(grid))) + "\n",
    "named line": lambda grid: f"Ada {grid} # hard\n",
    "JSON": lambda grid: json.dumps(numbers(grid)) + "\n",
    "flat JSON": lambda grid: json.dumps(sum(numbers(grid), [])) + "\n",
    "strings": lambda grid: json.dumps({"grid": list(map("".join, split(grid)))}, indent=1) + "\n",
}


@pytest.mark.parametrize("layout", LAYOUTS)
def test_small_grids_in_every_layout(reads_as, layout):
    grids = [*FOUR, *SIX, *EIGHT]
    for grid in grids:
        reads_as(LAYOUTS[layout](grid), [(grid, "-")])
    grids += [YES, FOUR[0], PUZZLE, SIX[0]]
    reads_as("".join(f"Day {n}\n{LAYOUTS[layout](grid)}\n" for n, grid in enumerate(grids)),
             [(grid, "-") for grid in grids])


@pytest.mark.parametrize("answer, puzzle", [FOUR, SIX, EIGHT])
def test_small_pairs(reads_as, check, answer, puzzle):
    spell = LAYOUTS["packed"]
    for text in [f"{puzzle},{answer}\n", f"{puzzle} {answer}\n",
                 table(["name", "answer", "puzzle"], ["A", spell(answer), puzzle]),
                 json_lines({"puzzle": numbers(puzzle), "solution": answer}),
                 f"Puzzle:\n{spell(puzzle)}\nSolution:\n{spell(answer)}",
                 f"[Puzzle]\n{spell(puzzle)}[State]\n{spell(answer)}"]:
        reads_as(text * 2, [(answer, puzzle)] * 2)
    for between in "", "\n":
        reads_as((spell(answer) + between) * 12 + spell(puzzle),
                 [(answer, "-")] * 12 + [(puzzle, "-")])
    reads_as("".join(f"{a}   {b}\n" for a, b in zip(*(
        LAYOUTS["spaced"](grid).splitlines() for grid in (puzzle, answer)))),
        [(puzzle, "-"), (answer, "-")])
    assert check(f"{len(split(answer))}\n{spell(answer)}") == (0, "YES\n", "")


def test_part_of_a_nine_by_nine_is_no_small_grid(entries):
    rand = random.Random(1)
    grids = [YES] + ["".join(cell if rand.random() < 0.3 else "." for cell in YES.translate(
        str.maketrans("123456789", "".join(rand.sample("123456789", 9))))) for _ in range(300)]
    found = entries("".join(f"{YES}\n{grid[:cut]}\n" for grid in grids for cut in (16, 36, 64)))
    assert {entry.get("grid", YES) for entry in found} == {YES}
    found = entries("".join("Day\n" + "".join(row[:wide] + "\n" for row in rows(YES).split()[:high])
                            for wide in range(4, 10) for high in range(4, 10) if wide * high < 81))
    assert set(readings_of(found)) == {DAMAGED}


def test_bars_show_tall_boxes(entries):
    text = "".join(f"{a}{b}|{c}{d}|{e}{f}\n" for a, b, c, d, e, f in zip(*split(SIX[0])))
    assert entries(text)[0]["valid"]


@pytest.mark.parametrize("text", [
    f"{JIGSAW}\n{MAP}\n", f"{JIGSAW} {MAP.lower()}\n", f"{JIGSAW},{MAP}\n",
    rows(JIGSAW) + rows(MAP), f"{rows(JIGSAW, ' ')}\nRegions:\n{rows(MAP, ' ')}",
    rows(JIGSAW, ",") + "\n" + rows(MAP, ","), table(["regions", "grid"], [MAP, JIGSAW]),
    json_lines({"answer": JIGSAW, "regions": [[ord(c) - 65 for c in row] for row in split(MAP)]}),
    json_lines({"grid": JIGSAW, "variant": "jigsaw", "regions": rows(MAP).split()}),
    rows(JIGSAW) + "Regions:\n" + rows(MAP.translate(str.maketrans("ABCDEFGHI", "012345678"))),
    "".join(f"{a}  {b}\n" for a, b in zip(rows(JIGSAW).split(), rows(MAP).split())) + "\n",
], ids=range(11))
def test_maps_of_regions(check, entries, text):
    assert check(text * 150) == (0, "YES\n" * 150, "")
    assert entries(check(text, "--extract")[1])[0]["rules"]["regions"] == MAP


@pytest.mark.parametrize("spell", [
    "{}\n{}\n".format, "{}\t{}\n".format, "{},{}\n".format, "{} {}\n".format,
    lambda game, grid: f"{game}\n{LAYOUTS['packed'](grid)}",
    lambda game, grid: f"game_id,solution\n{game},{grid}\n",
    lambda game, grid: json_lines({"id": game, "answer": grid}),
    lambda game, grid: f"https://example.org/solo.html#{game.replace(':', '%3A')}\n{grid}\n",
])
def test_solo(check, spell):
    text = "".join(spell(*game) for game in GAMES.items())
    assert check(text) == check(check(text, "--extract")[1]) == (0, "YES\n" * len(GAMES), "")
    swap = str.maketrans("12", "21")
    assert check("".join(spell(game, grid.translate(swap)) for game, grid in GAMES.items())) == (
        1, "NO\n" * len(GAMES), "")


def test_rules_below_the_last_grid_are_its_own(check):
    assert check(f"[State]\n{rows(JIGSAW)}[Regions]\n{rows(MAP)}") == (0, "YES\n", "")


def test_a_puzzle_lends_its_regions_to_bare_answers(check):
    game, grid = list(GAMES.items())[2]
    Path("puzzle").write_text(game)
    assert check(f"{grid}\n{LAYOUTS['packed'](grid)}", "--puzzle=puzzle")[:2] == (0, "YES\nYES\n")
    assert "5×5 grid has no boxes" in check(grid)[2]


def ipuz(**fields):
    return json.dumps({"version": "http://ipuz.org/v2", "kind": ["http://ipuz.org/sudoku#1"],
                       "puzzle": lists(PUZZLE), "solution": lists(YES), **fields})


def test_ipuz(reads_as, entries):
    for text in ipuz(), ipuz(saved=None), f"ipuz({ipuz(boxes=True, cages=[])})":
        reads_as(text, [OPEN])
    reads_as(ipuz(saved=lists(YES)), [PAIR])
    [entry] = entries(ipuz(saved=lists(YES), kind=[
        "http://ipuz.org/sudoku#1", "http://ipuz.org/sudoku/diagonalsudoku#1"]))
    assert entry["rules"]["diagonals"] and not entry["valid"]


STATE = "[State]\n" + LAYOUTS["packed"](FOUR[0])
REFUSALS = [
    ("[Rules]\ndiagonals\nknights\n" + STATE, "3: “knights” is not a rule"),
    ("[Rules]\nwindows\n" + STATE, "2: only a 9×9 grid has windows"),
    ("[Regions]\nAAAB\nCCCB\nCCDB\nADDB\n" + STATE, "3: the region of r2c1 has 5 cells, not 4"),
    ("[Regions]\nAAAB\nACCB\nCCDB\nDD.B\n" + STATE, "the region of r3c3 has 3 cells"),
    ("[Regions]\nAAAB\nACCB\nCCD\nDDDB\n" + STATE, "4: this map of regions does not have"),
    ("[Cages]\n3 r1c1 r1c2\n6 r1c2 r1c3\n" + STATE, "3: r1c2 is in two cages"),
    ("[Cages]\n3 r1c1 r1c2\n6 r1c4 r1c5\n" + STATE, "3: r1c5 is outside the grid"),
    ("[Cages]\n3 r1c1 r1c10\n" + STATE, "2: r1c10 is outside the grid"),
    ("[Cages]\n0 r1c1\n" + STATE, "2: the cage of r1c1 has no sum"),
    ("[Cages]\nr1c1 3\n" + STATE, "2: “r1c1 3” is not a cage"),
    (STATE.replace("3421", "3425"), "4: the digit 5 is too large for a grid of 4×4"),
    (STATE.replace("3421", "342"), "4: row 3 has 3 cells, not 4"),
    (f"[Puzzle]\n{rows(PUZZLE)}{STATE}", "not the same size"),
    (f"{JIGSAW}\n{MAP.replace('A', 'B', 1)}\n", "2: the region of r1c1 has 10 cells"),
    (rows(MAP), "1: this map of regions has no grid"),
    (f"Rules: diagonals\n{rows(YES)}", "“diagonals”"),
    (f"{rows(YES)}Cages:\n3 r1c1 r1c2\n", "“Cages”"),
    ("2x2:e3a1_4a3d", "Solo is damaged"),
    ("4x4:a1_2b3zzz", "16×16"),
    (ipuz(kind=["http://ipuz.org/sudoku#1", "http://ipuz.org/sudoku/killersudoku#1"]),
     "killersudoku"),
    (ipuz(zones=[{"cells": [[1, 1], [2, 2]]}]), "“zones”"),
    (ipuz(cages=[{"cells": [[1, 1]], "value": 3}]), "“cages”"),
    (ipuz(boxes=False), "“boxes”"),
    (json_lines({"grid": YES, "variant": "killer"}), "“killer”"),
    (json_lines({"grid": YES, "rules": ["anti-knight"]}), "“anti-knight”"),
    (table(["grid", "rules"], [YES, "Normal rules apply. Digits along a thermometer must rise."]),
     "“thermometer”"),
]


@pytest.mark.parametrize("text, cause", REFUSALS, ids=[cause for _, cause in REFUSALS])
def test_refusals(check, text, cause):
    status, output, errors = check(text)
    assert (status, output) == (2, "ERROR\n") and cause in errors


def test_struck_candidates_get_a_warning(check):
    assert "warning: candidates are struck out" in check(f":0000:x:{PUZZLE}:847::\n")[2]
    assert not check(f":0000:x:{PUZZLE}::847:\n")[2]
