"""Folders, --table, --csv, --only and --extract."""

import csv
import io
import itertools
import os
import re
import subprocess
from pathlib import Path

import pytest
from samples import CHECKER, NO, PUZZLE, YES, put, rows

OTHER = put(NO, 7, 1, 4)
LOOSE = YES[:9] + "." * 72
DATA_SET = {
    2: f"a,{PUZZLE},{YES}\n",
    3: f"b,{put(PUZZLE, 1, 1, 3)},{put(YES, 9, 9, 1)}\n",
    4: f"c,{LOOSE},{YES}\n",
    5: f"d,{put(PUZZLE, 1, 1, 5)},{YES}\n",
    6: f"e,{PUZZLE},{YES[1:]}\n",
    7: f'"f, again",{PUZZLE},{put(YES, 9, 9, ".")}\n',
}
HEADER = "id,puzzle,solution\n"


@pytest.fixture
def data_set():
    Path("set.csv").write_text(HEADER + "".join(DATA_SET.values()))
    return "set.csv"


@pytest.fixture
def table(check):
    def run(text, *arguments):
        return list(csv.DictReader(io.StringIO(check(text, "--csv", *arguments)[1], newline="")))
    return run


def make_folder(names, text=YES):
    Path("class").mkdir()
    for name in names:
        Path("class", name).write_text(text)


def test_a_folder_is_its_files_in_natural_order(check):
    names = ["2.txt", "10.txt", "a.txt", "B.txt", "c9.txt", "c10.txt"]
    make_folder([*reversed(names), ".hidden"])
    os.mkfifo("class/pipe")
    expected = "".join(f"class/{name}: YES\n" for name in names)
    assert check("", "class") == check("", "class/") == (0, expected, "")


def test_a_folder_includes_its_subfolders_once(check):
    make_folder(["1", "3"])
    for folder in "2/work", "4 absent/.cache", "__MACOSX/2", ".git":
        Path("class", folder).mkdir(parents=True)
    for name in "class/2/work/grid", "class/.git/grid", "outside":
        Path(name).write_text(NO)
    for name, target in [("itself", "."), ("2/up", ".."), ("2/work/above", "../../.."),
                         ("again", "2"), ("root", "/")]:
        os.symlink(target, f"class/{name}")
    assert check("", "class") == (
        2, "class/1: YES\nclass/2/work/grid: NO\nclass/3: YES\nclass/4 absent: ERROR\n",
        "class/4 absent: this folder has no files\n")


def test_a_folder_with_one_file_or_none(check):
    make_folder([])
    status, output, errors = check("", "class")
    assert (status, output) == (2, "ERROR\n") and "class: this folder has no files" in errors
    os.symlink("gone", "class/link")
    assert check("", "class")[:2] == (2, "class/link: ERROR\n")


def test_the_output_is_not_read_as_input():
    make_folder(["a"])
    with open("class/results.csv", "w") as output:
        assert subprocess.run([CHECKER, "--csv", "class"], stdout=output).returncode == 0
    with open("class/a", "a") as output:
        assert subprocess.run([CHECKER, "--extract", "class/a"], stdout=output).returncode == 2
    assert Path("class/a").read_text() == YES


def test_csv(check):
    Path("puzzle").write_text(PUZZLE)
    text = "Monday\n" + rows(put(put(YES, 1, 1, 4), 5, 1, 9)) + f"\n{YES[1:]}\n"
    assert check(text, "--csv", "--puzzle=puzzle")[:2] == (2, (
        "file,line,name,verdict,status,blanks,wrong,cells,solutions,note\r\n"
        "-,2,Monday,NO,wrong,0,2,r1c1 r5c1,1,2 digits are wrong.\r\n"
        '-,12,,ERROR,error,,,,,"this line has 80 cells, not 81"\r\n'))


@pytest.mark.parametrize("name, field", [("=1+1", "'=1+1"), ("+1", "'+1"), ("@a", "'@a"),
                                         (" -1", "' -1"), ('a,"b"', 'a,"b"'), ("a\nb", r"a\x0ab")])
def test_csv_fields_stay_text(table, name, field):
    Path(name).write_text(YES)
    assert [row["file"] for row in table("", name)] == [field]


@pytest.mark.parametrize("text, note", [
    (f"{PUZZLE},{YES}", "^$"),
    (f"{PUZZLE},{YES[:60] + PUZZLE[60:]}", "Unfinished, and right so far"),
    (f"{PUZZLE},{put(YES, 1, 1, 4)}", "^1 digit is wrong"),
    (f"{LOOSE},{put(YES, 9, 9, 1)}", "^At least 1 digit must change"),
    (NO, "At least 1 digit.*only the clues can tell"),
    (YES[:13] + YES[14:] + ".", "digit seems skipped.*r2c5"),
    (YES[:20] + YES[19:80], "digit seems doubled.*r3c3"),
    (f"{PUZZLE[:12] + PUZZLE[13:]}.,{YES}", "seems skipped in copying the clues"),
    (f"{put(PUZZLE, 1, 2, 3)},{YES}", "clue may be miscopied.*r1c2"),
    (f"{PUZZLE},{OTHER}", "seems to answer another puzzle"),
    (f"{LOOSE},{YES}", "^The clues have several solutions"),
    (f"{put(PUZZLE, 1, 1, 5)},{PUZZLE}", "^The clues have no solution"),
    (LOOSE, "several ways"),
    (f"{PUZZLE},{PUZZLE}", "^Nothing is filled in"),
])
def test_notes(table, text, note):
    [row] = table(text)
    assert re.search(note, row["note"])


def test_an_answer_without_the_clues_is_yes(table):
    Path("puzzle").write_text(PUZZLE)
    answer = "".join(digit if clue == "." else "." for clue, digit in zip(PUZZLE, YES))
    [row] = table(answer, "--puzzle=puzzle")
    assert (row["verdict"], row["blanks"]) == ("YES", "0")


@pytest.mark.parametrize("copies", [1, 10_000])
def test_table_is_aligned(check, copies):
    """With many copies, the widest fields come long after the widths are settled."""
    Path("a").write_text(f"{YES}\n" * copies)
    Path("表 and more").write_text("A long title, " * 4 + f"\n{rows(PUZZLE)}\n{PUZZLE},{OTHER}\n")
    output = check("", "--table", "a", "表 and more")[1].replace("表", "##")
    heading, *lines, blank, kinds, totals = output.splitlines()
    assert heading.split() == ("file line name verdict status blanks wrong cells solutions "
                               "note").split()
    assert [line[heading.index("verdict"):][:3] for line in lines] == ["YES"] * copies + ["NO "] * 2
    assert {line[heading.index("solutions") - 1:][:2] for line in lines} == {" 1"}
    assert "A long title" in lines[-2] and "r1c1 r1c2" in lines[-1]
    assert (blank, kinds) == ("", f"{copies} solved, 1 unfinished, 1 wrong")
    assert totals == f"{copies + 2} checked: {copies} YES, 2 NO, 0 ERROR"


@pytest.mark.parametrize("kinds, lines", [
    ("solved", [2, 4]), ("wrong", [3]), ("ambiguous", [4]), ("bad-clues", [5]), ("error", [6]),
    ("unfinished", [7]), ("duplicate", [7]), ("unknown", []), ("wrong,duplicate,error", [3, 6, 7]),
])
def test_only_in_every_mode(check, entries, table, data_set, kinds, lines):
    only = f"--only={kinds}"
    status, output, errors = check("", only, data_set)
    assert status == 2 and errors.startswith("set.csv:6: ")
    assert [int(line) for line in re.findall(r"(?m)^set\.csv:(\d): [A-Z]+$", output)] == lines
    assert re.findall(r"(?m)^set.*", check("", only, "--explain", data_set)[1]) == (
        output.splitlines())
    assert [entry["line"] for entry in entries("", only, data_set)] == lines
    assert [int(row["line"]) for row in table("", only, data_set)] == lines
    assert check("", only, "--summary", data_set)[1].startswith(f"{len(lines)} checked: ")
    assert f"Not counting {6 - len(lines)} " in check("", only, "--table", data_set)[1]
    assert check("", only, "--extract", data_set)[1] == HEADER + "".join(map(DATA_SET.get, lines))


def test_the_exit_status_covers_what_is_left_out(check):
    assert check(f"{YES}\n{NO}\n", "--only=solved") == (1, "-:1: YES\n", "")


def test_the_table_counts_loose_puzzles(check, data_set):
    assert "2 solved, 1 unfinished, 1 wrong, 1 bad-clues, 1 error; 1 ambiguous\n" in check(
        "", "--table", data_set)[1]


def test_extract_prints_a_header_once(check, data_set):
    Path("other.csv").write_text(f"quizzes,solutions\n{PUZZLE},{OTHER}\n")
    assert check("", "--extract", "--only=wrong", data_set, data_set, "other.csv")[1] == (
        HEADER + DATA_SET[3] * 2 + Path("other.csv").read_text())


def test_extract_warns_of_a_header_that_is_not_the_entrys_own(check):
    Path("named.csv").write_text(f"solution,puzzle\n{YES},{PUZZLE}\n")
    Path("bare").write_text(f"{PUZZLE},{YES}\n" * 2)
    assert check("", "--extract", "bare", "named.csv")[2] == ""
    status, output, warnings = check("", "--extract", "named.csv", "bare")
    assert (status, output) == (0, Path("named.csv").read_text() + Path("bare").read_text())
    assert warnings.startswith("bare:1: warning: ") and warnings.count("\n") == 1


def test_duplicates_name_the_first(table):
    relabellings = itertools.islice(itertools.permutations("123456789"), 5000)
    grids = [YES.translate(str.maketrans("123456789", "".join(new))) for new in relabellings]
    Path("a").write_text("\n".join([*grids, grids[0], put(grids[0], 9, 9, ".")]))
    found = table("\n".join(grids), "--only=duplicate", "a", "-")
    assert [(row["file"], int(row["line"]), row["note"]) for row in found] == [
        ("a", 5001, "A duplicate of line 1."),
        *[("-", line, f"A duplicate of a:{line}.") for line in range(1, 5001)]]
