"""Lists that the window has saved, also after a spreadsheet has had them."""

import csv
import io
from pathlib import Path

import pytest
from samples import NO, PUZZLE, YES, put

HEADINGS = ("file,line,name,verdict,status,blanks,wrong,cells,solutions,note,"
            "answer,clues,puzzle,error,unread,doubts,picture").split(",")
KILLER = "[Cages]/1 r1c1/2 r1c2/[Puzzle]/..../..../..../...."


def slashed(grid):
    return "/".join(grid[at:at + 9] for at in range(0, 81, 9))


def pupil(name, grid, **more):
    """The saved verdict is wrong on purpose: it is never to be believed."""
    return {"file": "a.txt", "line": 1, "name": name, "verdict": "YES", "status": "solved",
            "note": "Unfinished; it can, or cannot; be completed.", "answer": slashed(grid),
            "puzzle": slashed(PUZZLE), **more}


CLASS = [
    pupil('Zoë "Z", Müller', YES),
    pupil("'=Ben", put(YES, 1, 1, 1)),
    pupil("Cy; Jr", put(YES, 1, 1, 1), doubts="r1c1=3:240"),
    pupil("Di", "." * 9 + YES[9:], error="this row has 8 cells", unread="[35764891]"),
    pupil("Ed", NO, answer="2134/3421/4312/1243", puzzle=KILLER),
]
READ = [('Zoë "Z", Müller', "solved"), ("'=Ben", "wrong"), ("Cy; Jr", "unsure"), ("Di", "error"),
        ("Ed", "wrong")]


def table(rows, headings=HEADINGS, **dialect):
    text = io.StringIO()
    writer = csv.DictWriter(text, headings, **dialect)
    writer.writeheader()
    writer.writerows(rows)
    return text.getvalue()


def results(check, data):
    printed = check(data, "--csv")[1]
    return [(row["name"], row["status"]) for row in csv.DictReader(io.StringIO(printed))]


def split_at_semicolons(text):
    """What a German Excel saves once it has opened a file of commas by a double click."""
    lines = [line.split(";") for line in text.splitlines()]
    saved = io.StringIO()
    csv.writer(saved, delimiter=";").writerows(line + [""] * (4 - len(line)) for line in lines)
    return saved.getvalue()


@pytest.mark.parametrize("data", [
    table(CLASS).encode("utf-8-sig"),
    table(CLASS, delimiter=";").encode("cp1252"),
    table(CLASS, delimiter="\t", lineterminator="\r").encode(),
    table(CLASS, quoting=csv.QUOTE_ALL).encode() + b",,,\r\n\r\n",
    table(CLASS, ["grade", *reversed(HEADINGS)]).encode(),
    split_at_semicolons(table(CLASS)).encode("utf-8-sig"),
], ids=["ours", "semicolons", "tabs", "quoted", "rearranged", "one-column"])
def test_every_row_is_judged_anew(check, data):
    assert results(check, data) == READ


@pytest.mark.parametrize("column, text", [
    ("answer", "3.57649E+80"), ("answer", ""), ("answer", "1234/3412/4321/2145"),
    ("clues", "..../..../..../...."), ("puzzle", "[Rules]/knights/[Puzzle]/" + slashed(PUZZLE)),
    ("doubts", "r0c1=3:240"),
])
def test_a_spoilt_cell_is_an_error(entries, column, text):
    spoilt, whole = entries(table([pupil("Al", YES, **{column: text}), pupil("Bo", YES)]))
    assert f"“{column}”" in spoilt["error"] and whole["valid"]


def test_a_list_without_rows(check):
    status, _, errors = check(table([]))
    assert status == 2 and "no rows" in errors


def test_extracted_rows_read_back(check):
    assert results(check, check(table(CLASS), "--extract", "--only=wrong")[1]) == [READ[1], READ[4]]


def test_own_results_are_no_pupils(check, entries):
    Path("class").mkdir()
    Path("class/al.txt").write_text(YES)
    for option in "--csv", "--table", "--json":
        Path(f"class/results{option}").write_text(check("", option, "class/al.txt")[1])
    Path("class/list.csv").write_text(table(CLASS, delimiter=";"))
    for padding in range(8170, 8200, 6):
        Path(f"class/{padding}.pdf").write_text(f"%PDF-1.4{' ' * padding}/Creator (Sudokode)\n")
    Path("class/bo.pdf").write_text("%PDF-1.4 /Creator (A scanner)\n")
    assert [entry["file"] for entry in entries("", "class")] == ["class/al.txt", "class/bo.pdf"]
    assert len(entries("", "class/list.csv")) == len(CLASS)
