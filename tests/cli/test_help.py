"""Slips, --why and --hint."""

import re

import pytest
from samples import NO, PUZZLE, YES, put

# A wrong guess, and all that followed from it.
CLUES = "...8.9........367.......419.7..8...39...5...15...2..6.289.......574........2.8..."
ANSWER = "7..8.93...925.3678835..2419.7..8...392..578415.8.2.967289..5.3435749..8....2.8.9."
# Singles find no digit here.
HARD = "...5..68.........1.56.1...9..9.......2.7.3.9.4.8.....5...1.5...34...8...6.......7"


def index(cell):
    return (cell["row"] - 1) * 9 + cell["column"] - 1


def check_steps(steps, solution=None):
    """Each has the fields of its rule, and outside a trial agrees with the solution."""
    for step in steps:
        if step["rule"] in ("last-digit", "last-place"):
            assert set(step) == {"rule", "place"}
            assert not solution or solution[index(step["place"])] == str(step["place"]["digit"])
            continue
        assert step["rule"] in ("locked", "subset", "fish", "trial") and step["remove"]
        assert ("steps" in step) == (step["rule"] == "trial")
        for cell in step["remove"]:
            assert not solution or solution[index(cell)] != str(cell["digit"])
        check_steps(step.get("steps", []))


def solve(entries, clues):
    solution = ["1"] * 81
    for fix in entries(f"{clues},{'1' * 81}")[0]["fixes"]:
        solution[index(fix)] = str(fix["correct"])
    return "".join(solution)


@pytest.mark.parametrize("text, kind, cell, grid", [
    (YES[:13] + YES[14:] + ".", "skipped", {"row": 2, "column": 5}, YES),
    (YES[:20] + YES[19:80], "doubled", {"row": 3, "column": 3, "digit": 4}, YES),
    (f"{put(PUZZLE, 1, 2, 3)},{YES}", "clue", {"row": 1, "column": 2, "digit": 3}, None),
])
def test_slips(entries, text, kind, cell, grid):
    slip = entries(text)[0]["slip"]
    assert (set(slip), slip["kind"], slip["cells"][0]) == ({"kind", "cells", "grid"}, kind, cell)
    if grid:
        assert re.fullmatch(slip["grid"], grid) and slip["grid"].count(".") <= 2
    else:
        assert slip["grid"] is None


def test_a_slip_in_the_clues(entries):
    slip = entries(f"{PUZZLE[:12] + PUZZLE[13:]}.,{YES}")[0]["slip"]
    assert (slip["kind"], slip["in"], slip["grid"][14:]) == ("skipped", "clues", PUZZLE[14:])


def test_a_slip_is_explained_calmly(check):
    output = check(YES[:13] + YES[14:] + ".", "--explain")[1]
    assert "row 2, column 5" in output and "<9>" in output and not re.search(r"[\[(]", output)


def test_a_repair_without_clues_is_worded_as_a_guess(check):
    output = check(ANSWER, "--explain")[1]
    assert "If this is a slip" in output and "digit to change" not in output
    assert "digit to change" in check(f"{CLUES},{ANSWER}", "--explain")[1]


def test_why(check, entries):
    [entry] = entries(f"{CLUES},{ANSWER}", "--why")
    why = entry["why"]
    assert (index(why), why["digit"]) in [(index(fix), fix["digit"]) for fix in entry["fixes"]]
    assert why["steps"] and "hint" not in entry
    check_steps(why["steps"], solve(entries, CLUES))

    output = check(f"{CLUES},{ANSWER}", "--why")[1]
    assert "It probably began with" in output and "{ } marks" in output
    assert "began" not in check(f"{CLUES},{ANSWER}", "--reveal=where")[1]
    assert index(why) in map(index, entry["origin"]["cells"])
    assert "Why the {digit} in row {row}, column {column} is wrong\n  ".format(**why) in output


def test_why_needs_clues_and_a_mistake(check, entries):
    assert [entry["why"] for entry in entries(f"{NO}\n{YES}\n{PUZZLE}", "--why")] == [None] * 3
    assert "--puzzle" in check(NO, "--why")[1]
    assert entries(f"{PUZZLE},{put(YES, 1, 1, 5)}", "--why")[0]["why"] == {
        "row": 1, "column": 1, "digit": 5, "steps": []}


@pytest.mark.parametrize("clues", [PUZZLE, HARD])
def test_hint(entries, clues):
    steps = entries(clues, "--hint")[0]["hint"]["steps"]
    assert clues[index(steps[-1]["place"])] == "." and (len(steps) > 1) == (clues == HARD)
    check_steps(steps, solve(entries, clues))


def test_a_hint_tells_no_more_than_was_asked(check):
    before, whole = check(PUZZLE, "--hint")[1].split("Hint\n")
    where = check(PUZZLE, "--hint", "--reveal=where")[1].split("Hint\n")[1]
    assert before == check(PUZZLE, "--explain")[1]
    assert where.strip() == whole.splitlines()[0].strip() != whole.strip()
    assert check(PUZZLE, "--hint", "--why")[1].split("Hint\n")[1] == whole
    assert check(PUZZLE, "--hint", "--why", "--reveal=where")[1].split("Hint\n")[1] == where


def test_no_hint(check, entries):
    assert [entry["hint"] for entry in entries(f"{NO}\n{YES}\n{'.' * 81}", "--hint")] == [None] * 3
    assert "no hint" in check(NO, "--hint")[1]
