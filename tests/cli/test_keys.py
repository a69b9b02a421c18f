"""Puzzles and answers under keys on lines of their own: YAML, XML and code."""

import csv
import io

import pytest
from readings import DAMAGED, GRID, OPEN, OTHER, PAIR, SECOND, each, lists, readings_of
from samples import NO, PUZZLE, YES, rows

WRONG = (NO, PUZZLE)


def indented(text):
    return "".join("  " + line for line in text.splitlines(True))


def braces(grid):
    return "{\n" + each("    {{{row}}},", grid, ", ", "0") + "}"


FIELDS = {
    "YAML": lambda key, grid: f"{key}: '{grid}'\n",
    "YAML lists": lambda key, grid: f"{key}:\n" + each("- [{row}]", grid, ", ", "0"),
    "YAML strings": lambda key, grid: f"{key}:\n" + each("  - '{row}'", grid, ""),
    "YAML blocks": lambda key, grid: f"{key}: |\n" + indented(rows(grid, " ")),
    "YAML wrappers": lambda key, grid: f"{key}:\n  size: 9\n  grid: {grid}\n",
    "XML": lambda key, grid: f'  <{key} size="9">{grid}</{key}>\n',
    "XML blocks": lambda key, grid: f"<{key}>\n{rows(grid)}</{key}>\n",
    "XML rows": lambda key, grid: f"<{key}>\n{each('<row>{row}</row>', grid, '')}</{key}>\n",
    "INI": lambda key, grid: f"{key.title()}={grid}\n",
    "Python": lambda key, grid: f"# The {key}\n{key} = {lists(grid)}\n\n",
    "NumPy": lambda key, grid: f"self.{key} = np.array([\n{each('[{row}],', grid, ',', '0')}])\n",
    "Python's strings": lambda key, grid: f'{key} = """\n{rows(grid)}"""\n',
    "C": lambda key, grid: f"static const int {key}[9][9] =\n{braces(grid)};\n",
    "Java": lambda key, grid: f"int[][] {key} = {braces(grid)};\n",
    "TypeScript": lambda key, grid: f"const {key}: number[][] = {lists(grid)};\n",
}


@pytest.mark.parametrize("syntax", FIELDS)
def test_keys_pair_in_any_order(reads_as, syntax):
    field = FIELDS[syntax]
    for text, expected in [
        (field("puzzle", PUZZLE) + field("solution", NO), [WRONG]),
        (field("answer", NO) + field("solution", YES) + field("puzzle", PUZZLE), [WRONG]),
        ((field("puzzle", PUZZLE) + field("solution", YES)) * 2 + "Next\n" + NO,
         [PAIR, PAIR, OTHER]),
        (field("puzzle", PUZZLE) + field("puzzle", SECOND), [OPEN, (SECOND, "-")]),
    ]:
        reads_as(text, expected)


@pytest.mark.parametrize("text, expected", [
    *[(f"puzzle: {PUZZLE}\nsolution: {YES}\nanswer:{hole}\nlevel: 3\n", [DAMAGED])
      for hole in ["", " null", " ~", " ''", " I give up"]],
    *[(f"<puzzle>{PUZZLE}</puzzle>\n<solution>{YES}</solution>\n{hole}\n", [DAMAGED])
      for hole in ["<answer/>", "<answer></answer>"]],
    (f"games:\n- answer: null\n- answer: {NO}\n  puzzle: {PUZZLE}\n- answer: {YES}\n- name: D\n"
     f"- puzzle: {PUZZLE}\n  answer: {YES}\n", [DAMAGED, WRONG, DAMAGED, DAMAGED, PAIR]),
    (f"<puzzle id='1'>\n<givens>{PUZZLE}</givens>\n<solution>{NO}</solution>\n</puzzle>", [WRONG]),
    (f"puzzle: {PUZZLE}\nanswers:\n  Ada: {YES}\n  Bo: {NO}\n", [PAIR, WRONG]),
    (f"puzzles = {[PUZZLE, SECOND]}\nsolutions = {[YES, NO]}\n", [PAIR, (NO, SECOND)]),
    (f"board = {lists(PUZZLE)}\nsolution = {lists(NO)}\n", [WRONG]),
    (f"solution = None\npuzzle = {lists(PUZZLE)}\nsolution = solve(puzzle)\n", [OPEN]),
    (f"puzzle: {PUZZLE}\nsolution: {YES}\n{NO}\n", [PAIR, OTHER]),
    (each("grid[{n}] = [{row}]", YES, ", "), [GRID]),
    (each("grid: {row}", YES, ""), [GRID]),
    (f"question: is this right?\nanswer: see below\n{rows(YES)}", [GRID]),
    (f"puzzle:\n{rows(PUZZLE)}solution:\n{rows(YES)}", [OPEN, GRID]),
    (f"Puzzle: {PUZZLE}\nSolution: {YES}\n", [OPEN, GRID]),
])
def test_records(reads_as, text, expected):
    reads_as(text, expected)


def test_fields_of_two_elements_do_not_pair(entries):
    text = "".join(f"<game>\n{fields}</game>\n" for fields in [
        f"<puzzle>{PUZZLE}</puzzle>\n<answer>{YES}</answer>\n", f"<puzzle>{SECOND}</puzzle>\n",
        f"<answer>{NO}</answer>\n"])
    assert readings_of(entries(text)) == [PAIR, DAMAGED, DAMAGED]


def test_names(check):
    text = (f"- answer: {YES}\n  name: Ada\n  puzzle: {PUZZLE}\n- id: 7\n  answer: null\n"
            f"- puzzle: {PUZZLE}\n  answer: {NO}\n")
    found = csv.DictReader(io.StringIO(check(text, "--csv")[1]))
    assert [row["name"] for row in found] == ["Ada", "7", ""]


def test_lists_too_long_to_pair_give_no_yes(check):
    text = "puzzles:\n" + f"- {SECOND}\n" * 9000 + "answers:\n" + f"- {YES}\n" * 9000
    status, output, errors = check(text)
    assert status == 2 and "YES" not in output and "too long to pair" in errors


@pytest.mark.parametrize("titled", ["{}:\n{}\n", "## The {} is below\n\n{}\n"])
def test_a_titled_solution_to_another_puzzle_gets_a_warning(check, titled):
    def errors(*grids):
        text = "".join(titled.format(title, rows(grid)) for title, grid in grids)
        return check(rows(YES) + "\n" + text + (rows(YES) + "\n") * 9)[2]

    assert "does not keep the clues" in errors(("Puzzle", SECOND), ("Solution", YES))
    assert not errors(("Puzzle", PUZZLE), ("Solution", YES))
    assert not errors(("Puzzle 1", SECOND), ("Puzzle 2", YES))
    assert not errors(("Puzzle 1", PUZZLE), ("Puzzle 2", SECOND), ("Solution 1", YES))
