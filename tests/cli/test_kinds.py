"""Other kinds of Sudoku in the terminal, and the one-file checker beside the validator."""

import csv
import random
import subprocess
from pathlib import Path

import pytest
from samples import BUILD, PUZZLE, YES, put, rows

SMALL = "1234341243212143"
REGIONS = "ABBCABBCADDCADDC"
KILLER = "[Cages]\n3 r1c1 r1c2\n7 r1c3 r1c4\n7 r2c1 r3c1\n7 r2c2 r3c2\n3 r2c3 r3c3\n" \
         "3 r2c4 r3c4\n7 r4c1 r4c2 r4c3\n3 r4c4\n"
X_PUZZLE = "....64......3......6...95..........941.....6...7....4.......6.5.....8.718.3......"
X_SOLUTION = "531864927294357816768129534386472159412935768957681243129743685645298371873516492"
X_BUT_FOR_A_CLUE = (
    "235614798789325416164789532326471859418593267597862143941237685652948371873156924")
SYMMETRIC = ".7...52.3...68.1..14............1.92...764...86.9............34..6.78...2.14...6."


def small(digits, section="State"):
    return f"[{section}]\n" + "".join(digits[at:at + 4] + "\n" for at in range(0, 16, 4))


def cell(row, column, **more):
    return {"row": row, "column": column, **more}


def test_rules_in_json(entries):
    text = "[Rules]\ndiagonals\n" + small(REGIONS, "Regions") + "[Cages]\n3 r1c1 r1c2\n"
    [entry] = entries(text + small(SMALL))
    assert (entry["grid"], entry["clues"], entry["valid"]) == (SMALL, None, True)
    assert entry["rules"] == {"size": 4, "regions": REGIONS, "diagonals": True, "windows": False,
                              "cages": [{"sum": 3, "cells": [cell(1, 1), cell(1, 2)]}]}
    assert entries(small(SMALL))[0]["rules"]["regions"] == "AABBAABBCCDDCCDD"


def test_a_killer_without_clues_gets_a_proof_a_reason_and_a_hint(check, entries):
    [entry] = entries(KILLER + small("1234341243212144"), "--why")
    assert entry["fixes"] == [cell(4, 4, digit=4, correct=3)] and entry["certain"]
    assert entry["broken"][-1] == {"unit": "cage", "number": 8, "repeated": [], "missing": [],
                                   "sum": 3, "total": 4}
    [entry] = entries(KILLER + small("4" + "." * 15), "--why")
    assert entry["why"] == cell(1, 1, digit=4,
                                steps=[{"rule": "cage", "remove": [cell(1, 1, digit=4)]}])
    assert "adds up to 4, not 3" in check(KILLER + small("1234341243212144"), "--explain")[1]


@pytest.mark.parametrize("cages, says", [
    (KILLER.replace("3 r4c4", "4 r4c4"), "add up to 41, but a full grid adds up to 40"),
    ("[Cages]\n8 r1c1 r1c2\n", "cannot add up to 8 with 2 different digits"),
    ("[Cages]\n10 r1c1 r1c2 r1c3 r1c4 r2c1\n", "with 5 different digits")])
def test_cages_that_cannot_be_filled(check, entries, cages, says):
    assert entries(cages + small(SMALL))[0]["status"] == "bad-clues"
    assert says in check(cages + small(SMALL), "--explain")[1]


def test_a_cage_that_reaches_its_sum_too_soon(entries):
    def broken(first):
        return [unit["total"] for unit in entries(KILLER + small(first + "." * 15))[0]["broken"]]
    assert (broken("2"), broken("3")) == ([], [3])


def test_regions_that_allow_no_grid(check, entries):
    text = small("AAABCABBCCBDCDDD", "Regions")
    assert entries(text + small(SMALL))[0]["status"] == "bad-clues"
    assert "No grid can keep these rules" in check(text + small(SMALL), "--explain")[1]


def test_regions_and_cages_are_drawn(check):
    text = small(REGIONS, "Regions") + "[Cages]\n10 r1c1 r1c2 r2c1 r2c2\n" + small(SMALL)
    assert check(text, "--explain")[1].splitlines()[1:7] == [
        "    1   2   3   4        1   2   3   4",
        "  +---+-------+---+    +10-----+-------+",
        "1 | 1 | 2   3 | 4 |  1 | 1   2 | 3   4 |",
        "  |   |       |   |    |       |       |",
        "2 | 3 | 4   1 | 2 |  2 | 3   4 | 1   2 |",
        "  |   +-------+   |    +-------+       |"]


def test_rules_option(check, entries):
    assert check(f"{YES}\n" * 500, "--rules=diagonals")[:2] == (1, "NO\n" * 500)
    assert check(X_SOLUTION, "--rules=diagonals")[:2] == (0, "YES\n")
    assert {broken["unit"] for broken in entries(YES, "--rules=diagonals,windows")[0]["broken"]} \
        == {"diagonal", "window"}
    assert "9×9" in entries(small(SMALL), "--rules=windows")[0]["error"]
    for words in "knights", "":
        assert check(YES, f"--rules={words}")[:2] == (2, "")


@pytest.mark.parametrize("options", [[], ["--summary"], ["--json"], ["--table"]])
def test_missing_rules_are_suggested_once(check, options):
    status, _, errors = check(f"{X_PUZZLE},{X_SOLUTION}\n" * 3, *options)
    assert status == 0 and errors.count("--rules=diagonals") == 1
    assert check(f"{X_PUZZLE},{X_SOLUTION}", "--rules=diagonals", *options)[2] == ""


def test_no_clue_is_blamed_for_a_missing_rule(check, entries):
    [entry] = entries(f"{X_PUZZLE},{X_SOLUTION}")
    assert (entry["suggested_rules"], entry["slip"]) == (["diagonals"], None)
    assert entries(f"{X_PUZZLE},{X_BUT_FOR_A_CLUE}")[0]["slip"] is None
    explanation = check(f"{X_PUZZLE},{X_SOLUTION}", "--explain")[1]
    assert "Sudoku X" in explanation and "miscopied" not in explanation


def test_a_clue_left_out(check, entries):
    first = next(at for at, clue in enumerate(SYMMETRIC) if clue != ".")
    row, column = first // 9 + 1, first % 9 + 1
    [whole, lacking] = entries(f"{SYMMETRIC}\n{put(SYMMETRIC, row, column, '.')}")
    assert whole["slip"] is None
    assert lacking["slip"] == {"kind": "omitted", "cells": [cell(row, column)], "grid": None}
    assert f"left out in row {row}, column {column}" in check(lacking["grid"], "--explain")[1]
    assert entries(KILLER + small("1" + "." * 15, "Puzzle"))[0]["slip"] is None


def test_the_puzzle_brings_its_rules(check, entries):
    Path("puzzle").write_text(KILLER + small("1" + "." * 15, "Puzzle"))
    [right, other, large] = entries(f"{small(SMALL)}\n{small('2134341243211243')}\n[State]\n"
                                    + rows(YES), "--puzzle=puzzle")
    assert right["valid"] and len(right["rules"]["cages"]) == 8
    assert (other["valid"], other["clues"]) == (False, "1" + "." * 15)
    assert "4×4" in large["error"]


def test_a_plain_puzzle_leaves_an_answer_its_rules(entries):
    Path("puzzle").write_text(PUZZLE)
    [entry] = entries("[Rules]\ndiagonals\n[State]\n" + rows(YES), "--puzzle=puzzle")
    assert entry["rules"]["diagonals"] and not entry["valid"]


def test_an_answer_cannot_swap_the_puzzles_boxes_for_its_own_regions(entries):
    by_rows = small("AAAABBBBCCCCDDDD", "Regions") + small("1234234134124123")
    Path("proper").write_text(small("." + SMALL[1:], "Puzzle"))
    Path("loose").write_text(small("1" + "." * 15, "Puzzle"))
    assert "other boxes" in entries(by_rows, "--puzzle=proper")[0]["error"]
    assert entries(by_rows, "--puzzle=loose")[0]["valid"]


def test_a_miscopied_region_or_sum_is_not_blamed_on_a_clue(check, entries):
    latin = small(REGIONS, "Regions") + small("1234234134124123")
    assert "first compare the regions" in check(latin, "--explain")[1]
    [entry] = entries("[Cages]\n4 r1c1 r1c2\n" + small("12" + "." * 14, "Puzzle") + small(SMALL))
    assert (entry["status"], entry["slip"]) == ("bad-clues", None)
    bare = "[Cages]\n4 r1c1 r1c2\n" + small("12" + "." * 14, "Puzzle")
    assert "compare the cages" in check(bare, "--explain")[1]


def test_duplicates_need_the_same_rules_and_extracts_keep_them(check, entries):
    text = "\n".join([KILLER + small(SMALL), "[Cages]\n3 r4c4\n" + small(SMALL)] * 2)
    table = list(csv.DictReader(check(text, "--csv", "--only=duplicate")[1].splitlines()))
    assert [row["verdict"] for row in table] == ["YES", "YES"]
    assert [entry["rules"] for entry in entries(check(text, "--extract")[1])] == [
        entry["rules"] for entry in entries(text)]


def test_only_ones_own_digits(check, entries):
    answer = "".join(digit if clue == "." else "." for clue, digit in zip(PUZZLE, YES))
    assert check(f"{PUZZLE},{answer}\n" * 500)[:2] == (0, "YES\n" * 500)
    assert entries(f"{PUZZLE},{answer}")[0]["grid"] == answer


def test_the_one_file_checker_agrees_with_the_validator(check):
    rand = random.Random(1)
    grids = ["".join(str((at // 9 + at) % 9 + 1) for at in range(81)), "5" * 81]
    for changes in range(1500):
        cells = list(YES.translate(dict(zip(b"123456789", rand.sample("123456789", 9)))))
        first = rand.randrange(81)
        if changes % 3 == 1:
            cells[first] = rand.choice("0123456789")
        elif changes % 3 == 2:  # a swap along a row or a column keeps that line whole
            second = (first + rand.choice([1, 9])) % 81
            cells[first], cells[second] = cells[second], cells[first]
        grids.append("".join(cells))
    text = "\n".join(grids)
    verdicts = subprocess.check_output([BUILD / "sudokode-single"], input=text, text=True)
    assert verdicts == check(text)[1] and 400 < verdicts.count("YES") < 700
    assert len((BUILD / "sudokode.c").read_text().splitlines()) <= 120
