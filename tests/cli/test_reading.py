"""Each form of a grid, and each refusal. tests/read has the seeded properties."""

import csv
import io
import json
import re
import subprocess
from collections import defaultdict

import pytest
from readings import (DAMAGED, GRID, OPEN, OTHER, PAIR, cells, each, json_lines, lists, readings_of,
                      table)
from samples import BUILD, FIXTURES, NO, PUZZLE, SOURCE, YES, put, rows, sections


def fixture_readings():
    readings = defaultdict(list)
    with open(FIXTURES.parent / "readings.tsv") as table:
        for row in csv.DictReader(table, delimiter="\t"):
            readings[row["file"]].append((row["grid"], row["clues"]))
    return readings.items()


@pytest.mark.parametrize("name, expected", fixture_readings())
def test_fixtures(entries, name, expected):
    assert readings_of(entries("", FIXTURES / name)) == expected


COUNTING = YES.translate(str.maketrans(YES[:9], "123456789"))
DASHES = "-" * 9 + PUZZLE[9:].replace(".", "-")


@pytest.mark.parametrize("text, expected", [
    (rows(YES) + rows(NO), [(YES, "-"), (NO, "-")]),
    (f"Grid 01\n{rows(YES)}Grid 02\n{rows(NO)}", [(YES, "-"), (NO, "-")]),
    (f"puzzle,solution\n{PUZZLE},{YES}\n", [(YES, PUZZLE)]),
    (sections(PUZZLE, YES) + "[Colours]\n" + rows("0" * 81), [(YES, PUZZLE)]),
    ("[Puzzle]\n" + rows(PUZZLE), [(PUZZLE, "-")]),
    (rows(DASHES), [(DASHES.replace("-", "."), "-")]),
    (rows(YES)[:30] + "---------\n" + rows(YES)[30:], [(YES, "-")]),
    ("  1 2 3 4 5 6 7 8 9\n" + "".join(f"{n + 1} {row}\n" for n, row in
                                       enumerate(rows(YES, " ").splitlines())), [(YES, "-")]),
    (json.dumps({"board": [list(map(int, row)) for row in rows(YES).split()]}, indent=2),
     [(YES, "-")]),
    (f"[Easy]\n{rows(YES)}[Hard]\n{rows(NO)}", [(YES, "-"), (NO, "-")]),
    ("[Colours]\n" + rows("0" * 81) + sections(PUZZLE, YES), [(YES, PUZZLE)]),
    ("5.12.2024\n" + rows(YES), [(YES, "-")]),
    ("5.12.2024\n" + rows(YES)[10:], [DAMAGED]),
    ("0,1,2,3,4,5,6,7,8\n" + rows(PUZZLE, ",").replace(".", "NA"), [(PUZZLE, "-")]),
    (("1 2 3 4 5 6 7 8 9\n" + rows(YES, " ") + "\n") * 3, [(YES, "-")] * 3),
    (rows(COUNTING, " ") + "\n" + rows(YES, " ")[:18], [(COUNTING, "-"), DAMAGED]),
    (rows(COUNTING, " ") * 2, [(COUNTING, "-")] * 2),
    (rows(COUNTING, " ") + rows(COUNTING, " ")[-18:], [DAMAGED]),
    (json.dumps([YES, NO]), [(YES, "-"), (NO, "-")]),
    (json.dumps([PUZZLE, PUZZLE[::-1]]), [(PUZZLE, "-"), (PUZZLE[::-1], "-")]),
    (json.dumps({"solution": YES, "puzzle": PUZZLE}), [(YES, PUZZLE)]),
    (f"{YES}\n{PUZZLE.replace('.', 'e')},{YES}\n", [(YES, "-"), DAMAGED]),
    (f"id,answer\n1,{YES}\n2,\n3,timeout\nid,answer\n4,{NO}\n",
     [(YES, "-"), DAMAGED, DAMAGED, (NO, "-")]),
    (f"{PUZZLE},{YES}\n{PUZZLE},{YES[:20]}", [(YES, PUZZLE), DAMAGED]),
    (rows(YES) + "\n" + rows(NO)[10:] + "\n" + rows(YES), [(YES, "-"), DAMAGED, (YES, "-")]),
])
def test_forms(entries, text, expected):
    assert readings_of(entries(text)) == expected


def boxes(pattern, grid=PUZZLE, between=" ", blank=" "):
    return "".join(pattern.format(*(between.join(row[at:at + 3]) for at in (0, 3, 6))) + "\n"
                   for row in cells(grid, blank))


def without_line(text, number):
    return "".join(line for at, line in enumerate(text.splitlines(True), 1) if at != number)


def candidates(grid):
    return "".join("1.3...7.." if cell == "." else "".join(
        digit if digit == cell else "." for digit in "123456789") for cell in grid)


def lines_of(width, text):
    return "".join(text[at:at + width] + "\n" for at in range(0, len(text), width))


FRAMED = boxes("| {} | {} | {} |")
SPACER = ",,,,,,,,\n"
SHEET = each("{row}", PUZZLE, ",", "")
TOPLESS = "." * 9 + PUZZLE[9:]
HOLLOW = PUZZLE[:18] + "." * 9 + PUZZLE[27:]
BOTTOMLESS = PUZZLE[:72] + "." * 9
LEFTLESS = re.sub(".(.{8})", r".\1", PUZZLE)
PLUSSED = "".join(clue if clue != "." else "+" + digit for clue, digit in zip(PUZZLE, YES))
MOVES = "".join(f"I{at:02}{YES[at]}\n" for at in range(81) if PUZZLE[at] == ".")
BARRED = boxes("{}|{}|{}", between="", blank=".")
HASHED = PUZZLE.replace(".", "#")

KINDS = {
    # Spaces as blanks
    "spaces in a frame": (FRAMED, [OPEN]),
    "spaces in a tight frame": (boxes("|{}|{}|{}|"), [OPEN]),
    "spaces, packed": (boxes("|{}|{}|{}|", between=""), [OPEN]),
    "spaces with no outer frame": (boxes("{} | {} | {}"), [OPEN]),
    "spaces beside labels": (boxes("A | {} | {} | {} |"), [OPEN]),
    "spaces, one row shifted": (" " + FRAMED, [DAMAGED]),
    "a space among dots": (boxes("| {} | {} | {} |", blank=".").replace("5", " ", 1), [DAMAGED]),
    "a row of spaces among rows of dots": (
        boxes("| {} | {} | {} |", blank=".").replace(".", " ", 4), [DAMAGED]),
    "a digit between the places": (FRAMED.replace("5 7", "557", 1), [DAMAGED]),
    "spaces with no bars": (each("{row}", PUZZLE, "", " "), [DAMAGED]),
    # Margins
    "margin at the left": (each(",,{row}", PUZZLE, ",", ""), [OPEN]),
    "margin at the right": (each("{row},,", PUZZLE, ",", ""), [OPEN]),
    "margins at both sides": (each(",{row},", PUZZLE, ",", ""), [OPEN]),
    "margins between boxes": (boxes("{},,{},,{}", between=",", blank=""), [OPEN]),
    "margin beside an empty column": (
        each(",{row}", LEFTLESS, ",", ""), [(LEFTLESS, "-")]),
    "margin that could be either side": (
        "".join("," + ",".join(row[:8]) + ",\n" for row in cells(YES)), [DAMAGED]),
    "wide margins that could be either side": (
        "".join(",," + ",".join(row[:7]) + ",,\n" for row in cells(YES)), [DAMAGED]),
    "ten columns": (each("{row},5", YES, ","), [DAMAGED]),
    "empty rows around": ("Week 3,,,,,,,,\n" + SPACER * 2 + SHEET + SPACER * 12, [OPEN]),
    "empty rows between": ((SHEET + SPACER) * 5, [OPEN] * 5),
    "empty row above an empty row": (
        SPACER + each("{row}", TOPLESS, ",", ""), [(TOPLESS, "-")]),
    "empty row above labels": (
        "Week 3;;;;;;;;;\n;;;;;;;;;\n;1;2;3;4;5;6;7;8;9\n" + each("{n};{row}", PUZZLE, ";", ""),
        [OPEN]),
    "empty row above numbers": (SPACER + "1,2,3,4,5,6,7,8,9\n" + SHEET, [OPEN]),
    "a header is no lost row": (
        without_line((",1,2,3,4,5,6,7,8,9\n" + each("{n},{row}", YES, ",")) * 2, 10),
        [DAMAGED, GRID]),
    **{f"labels from {first} beside an empty column": (
        "".join(f"{n},{','.join(row)}\n" for n, row in enumerate(cells(LEFTLESS, ""), first)),
        [(LEFTLESS, "-")]) for first in (0, 1)},
    "0-8 down the left, among zeros": ("".join(
        f"{n},{','.join(row[1:])},\n" for n, row in enumerate(cells(PUZZLE, "0"))),
        [("".join(n + row[1:] for n, row in zip(".12345678", rows(PUZZLE).split())), "-")]),
    "empty rows around a padded title": (
        f"{SPACER}{SHEET}Day 2,,,,,,,,\n{SHEET}", [OPEN] * 2),
    "an index is no zero among NaN": ("".join(
        f"{n}  {'  '.join(row)}\n" for n, row in enumerate(cells(PUZZLE, "NaN"))), [OPEN]),
    "an empty row above a padded title": (
        f"Day 1,,,,,,,,\n{SHEET}{SPACER}Day 2,,,,,,,,\n" + each("{row}", HOLLOW, ",", ""),
        [OPEN, (HOLLOW, "-")]),
    "sheet named like a column": ("Puzzle,A,B,C,D,E,F,G,H,I\n" + each("{n},{row}", PUZZLE, ",", ""),
                                  [OPEN]),
    # Banners and titles
    **{f"under {title}": (f"{title}\n{rows(YES)}{title}\n{rows(NO, ' ')}", [GRID, OTHER])
       for title in ["----- Sudoku -----", "*** Grid 12 ***", "__ no 12345 __", "--- 3 ---",
                     "**** Day 1 ****", "Level 3 (12 minutes, 2 errors)", "Sudoku (1, 2 or 3)",
                     "Scores (3, 4, 5, 1)", "Set [2, 3] of 9", "Puzzle {7}", "2026-12-25 08:30",
                     "Here is the puzzle, and the solution", "Hard (:-(", 'Tom, "the best',
                     "https://example.org/a-long-address-with-no-grid-in-it/2026/12/25"]},
    "banners over dashes": (("---- Hard ----\n" + rows(DASHES)) * 4,
                            [(DASHES.replace("-", "."), "-")] * 4),
    "bands with no gap between grids": (re.sub(r"((?:.*\n){3})((?:.*\n){3})((?:.*\n){3})",
                                               r"\1\n\2\n\3", rows(YES) * 3), [GRID] * 3),
    "steps of a solver": (rows(YES) + "".join(
        f"{n}. Round: 1 - Mark given (Row: 1 - Column: 3 - Value: 5)\n" for n in range(1, 30)),
        [GRID]),
    # Hashes
    "hashes, packed": (rows(HASHED), [OPEN]),
    "hashes, spaced": ("# Monday\n" + rows(HASHED, " "), [OPEN]),
    "hashes on one line": (f"{HASHED}\n7,{HASHED},{YES}\n", [OPEN, PAIR]),
    "a row of hashes": (rows("#" * 9 + HASHED[9:]), [(TOPLESS, "-")]),
    "hashes as a banner": ("#########\n#12345678\n" + rows(YES) + "#########\n", [GRID]),
    "hashes over eight rows": ("#########\n" + rows(YES)[10:], [DAMAGED]),
    "a grid commented out": (each("#{row}", NO, "") + f"#{NO}\n" + rows(YES), [GRID]),
    # Rows as strings
    "strings": (json.dumps(rows(PUZZLE).split()), [OPEN]),
    "spaced strings": (json.dumps(rows(PUZZLE, " ").splitlines(), indent=1), [OPEN]),
    "strings after a word": (json.dumps(["Easy 1"] + rows(YES).split()), [GRID]),
    "strings with an empty row": (json.dumps(rows(DASHES).split()),
                                  [(DASHES.replace("-", "."), "-")]),
    "strings after an id": (json.dumps(["12-345"] + rows(YES).split()), [GRID]),
    "a string of dashes is no rule": (json.dumps(["-" * 9] + rows(PUZZLE).split()[1:]),
                                      [(TOPLESS, "-")]),
    "a short string": (json.dumps(rows(YES)[1:].split()), [DAMAGED]),
    "a tenth, short string": (json.dumps(rows(YES).split() + ["12345"]), [DAMAGED]),
    # Pasted text
    **{f"chat {pattern} {between!r} {blank}": (
        f"Here:\n\n{each(pattern, PUZZLE, between, blank)}\nEach 3x3 box holds 1-9.\n", [OPEN])
       for pattern in ["- {row}", "* Row {n}: {row}", "• {row}", "{n}. {row}", "{n}) {row}",
                       "**Row {n}:** {row}  ", "- **Row {n}**: `{row}`", "Row {n} - {row}",
                       "> {row}", "R{n}: [{row}]", "{n}. **Row {n}:** {row}", "Zeile {n}: {row}",
                       "Row {n}: ${row}$ ✓", "<li>{row}</li>", "{row}<br>",
                       "\t•\tRow {n}: {row}", "•\t{row}", "第{n}行：{row}",
                       "Row {n}: {row} (sum = 45)", "Row {n}: {row} → fine", "Row {n}: {row} = 45",
                       "Row #{n}: {row};", "*Row {n}:* {row}", "__Row {n}__: {row}"]
       for between, blank in [(" ", "-"), (", ", "_"), ("", "0"), (" | ", ".")]},
    "a bullet is no cell": (each("- {row}", PUZZLE, " ", "-").replace("5 7", "5", 1), [DAMAGED]),
    "bullets before eight cells": (re.sub("(?m)^.", "-", rows(YES, " ")), [DAMAGED]),
    "dashes down the left": (each("{row}", LEFTLESS, " ", "-"), [(LEFTLESS, "-")]),
    "a bullet before an empty row": (each("- {row}", HOLLOW, " ", "-"), [(HOLLOW, "-")]),
    "Markdown's rule is no row": (
        "|a|b|c|d|e|f|g|h|i|\n" + "|-" * 9 + "|\n" + each("|{row}|", BOTTOMLESS, "|", "-"),
        [(BOTTOMLESS, "-")]),
    "an empty first row under a title": (
        "Day 1\n" + each("|{row}|", TOPLESS, "|", "-"), [(TOPLESS, "-")]),
    "a grid twice, by numbered rows": (f"{rows(YES)}Again\n{each('Row {n}: {row}')}", [GRID] * 2),
    "a named row that lost cells": (
        each("line {n} = {row}", between="").replace(YES[36:45], "463197"), [DAMAGED]),
    "numbers that start again": (
        each("Row {n}: {row}") + f"Row 10: {' '.join(NO[:9])}\n"
        + without_line(each("Row {n}: {row}"), 9) + each("Row {n}: {row}", NO),
        [DAMAGED, DAMAGED, OTHER]),
    "entries in brackets": (each("| {row} |", between=" | ").replace("5", "[5]"), [GRID]),
    "hidden digits": (each("<tr>{row}</tr>", PUZZLE, "", '<span style="display:none">5</span>',
                           "<td>{}</td>"), [OPEN]),
    "a row quoted in an explanation": (
        f"{rows(YES)}Check:\n- Row 2: {','.join(YES[9:18])} ✓\n", [GRID]),
    "a row of another grid": (f"{rows(YES)}Next:\nRow 1: {' '.join(NO[:9])}\n", [GRID, DAMAGED]),
    "a number is no cell": (each("{n}. {row}").replace("3 5 7", "5 7", 1), [DAMAGED]),
    **{f"rows with letters and {mark}": ("".join(
        f"Row {letter}{mark} {', '.join(row)}\n" for letter, row in zip("ABCDEFGHI", cells(YES))),
        [GRID]) for mark in (":", " –")},
    "rows under headings": (each("**Row {n}:**\n{row}\n") + each("## Row {n}\n{row}", NO),
                            [GRID, OTHER]),
    "headings out of order": (each("Row {n}:\n{row}").replace("Row 9", "Row 2"), [DAMAGED] * 2),
    "a full stop": (f"So it is **{YES}**.\nIt began as {PUZZLE}.\n{YES}.\n",
                    [GRID, DAMAGED, DAMAGED]),
    "emoji": (rows(PUZZLE).replace(".", "⬜").replace("5", "5\ufe0f\u20e3"), [OPEN]),
    "rows out of order": (each("Row {n}: {row}").replace("Row 2", "Row 3", 1), [DAMAGED]),
    "columns are not rows": (
        rows(YES) + each("Column {n}: {row}", NO) + each("Box {n}: [{row}]", NO)
        + each("C{n}: {row}", NO) + each("{n}. Column {n}: {row}", NO), [GRID]),
    "row C is no column": ("".join(f"{letter} {line}\n" for letter, line in zip(
        "ABCDEFGHI", boxes("{} : {} : {}", YES).splitlines())), [GRID]),
    "lists of candidates": (rows(YES) + "Missing: 1, 2, 4, 6, 8\n" * 5, [GRID]),
    "lists in prose": (
        f"Row 2 lacks {list(range(1, 8))}.\n{rows(YES)}All have {set(range(1, 10))}.", [GRID]),
    "bold in packed rows": (rows(YES).replace("5", "**5**"), [GRID]),
    "bold in a list": (str(lists(YES)).replace("5", "**5**"), [GRID]),
    "bold cells": (each("{row}", cell="**{}**"), [GRID]),
    "italic cells": (each("| {row} |", between=" | ", cell="*{}*"), [GRID]),
    "italic among plain cells": (rows(YES, " ").replace("5", "*5*"), [GRID]),
    "stars in triplets": (boxes("{} {} {}", "*3*" + YES[3:], "", ""), [(".3." + YES[3:], "-")]),
    "stars are not bold": (rows("**53467**" + YES[9:]), [("..53467.." + YES[9:], "-")]),
    "a fenced block": (f"```text\n{rows(YES)}```\n", [GRID]),
    "forum tags": (f"[quote=\"A\"]See [b]this[/b]:[CODE]{rows(YES, ' ').strip()}[/CODE][/quote]"
                   .replace("7", "[color=red]7[/color]"), [GRID]),
    "forum tags with more": (f"[code lang=text]{rows(YES, ' ').strip()}[/code:1a2b]", [GRID]),
    "a table from Word": (each("<tr>{row}</tr>", cell="<td><p>{}<o:p></o:p></p></td>"), [GRID]),
    "HTML's header is no lost row": (
        "<tr>" + "".join(f"<th>{n}</th>" for n in range(9)) + "</tr>\n"
        + without_line(each("<tr>{row}</tr>", cell="<td>{}</td>"), 4), [DAMAGED]),
    "HTML with a first row of 1-9": (
        each("<tr>{row}</tr>", COUNTING, cell="<td>{}</td>"), [(COUNTING, "-")]),
    "HTML with heading cells alone": (
        each("<tr>{row}</tr>", COUNTING, cell="<th>{}</th>"), [(COUNTING, "-")]),
    "NumPy's scalars": (re.sub(r"\d", r"np.int64(\g<0>)", str(lists(PUZZLE))), [OPEN]),
    "a forum's table": ("[table]" + each("[tr]{row}[/tr]", cell="[td]{}[/td]"), [GRID]),
    "HTML on one line": (("<table>" + each("<tr>{row}</tr>", PUZZLE, "", "", "<td>{}</td>")
                          + "</table>").replace("\n", "") * 2, [OPEN] * 2),
    "HTML on many": ("<style>td { width: 2em; }</style>\n<TABLE>\n" + each(
        "<TR>\n{row}", PUZZLE, "\n", "&nbsp;", '  <TD\n class="c9"\n><b>{}</b>') + "</TABLE>",
        [OPEN]),
    "HTML below a style": ("<style>\ntd { color: #000; }\n</style>\n"
                           + each("<tr>{row}</tr>", cell="<td>{}</td>"), [GRID]),
    "LaTeX in a box": ("\\boxed{\n\\begin{array}{c}\n" + each("{row}\\\\", between="&")
                       + "\\end{array}\n}", [GRID]),
    "an HTML form": (each("<tr>{row}</tr>", PUZZLE, "", "", '<td><input size=1 value="{}"></td>'),
                     [OPEN]),
    "a form that hides its solution": (each(
        "<tr>{row}</tr>", PUZZLE, "", "", '<td><input value = "{}" data-value="7"></td>'), [OPEN]),
    "small digits are marks": (
        each("<tr>{row}</tr>", PUZZLE, "", "<sup>4</sup>", "<td>{}</td>"), [DAMAGED]),
    "HTML with a cell too few": (each("<tr>{row}</tr>", cell="<td>{}</td>")
                                 .replace("<td>3</td>", "", 1), [DAMAGED]),
    "an HTML link": (f'<p><a href="https://example.org/?g={YES}">Play</a></p>', [GRID]),
    "LaTeX": ("$$\n\\begin{array}{|c|c|c||c|c|c||c|c|c|}\n\\hline\n" + each(
        "{row} \\\\ \\hline", PUZZLE, " & ", "", "\\textcolor{{red}}{{\\mathbf{{{}}}}}")
        + "\\end{array}\n$$\n", [OPEN]),
    **{f"LaTeX with {end} and {blank}": (
        "\\begin{array}{c}\n" + each("{row}" + end, PUZZLE, " & ", blank) + "\\end{array}", [OPEN])
       for end, blank in [("\\\\ % band 1", "\\ast"), ("\\tabularnewline", "\\hspace{1em}"),
                          ("\\\\ \\Xhline{{2pt}}", "")]},
    "LaTeX on one line": ("\\[\\begin{bmatrix}" + "\\\\".join(
        "&".join(row) for row in cells(PUZZLE, "\\cdot")) + "\\end{bmatrix}\\]", [OPEN]),
    "LaTeX's sudoku package": (
        "\\begin{sudoku}\n" + each("|{row}|.", PUZZLE, "|", " ") + "\\end{sudoku}\n", [OPEN]),
    **{f"LaTeX rows alone with {blank}": (each("{row} \\\\", PUZZLE, " & ", blank), [OPEN])
       for blank in ["\\phantom{0}", "\\phantom0"]},
    # Other programs
    "a link with a bare query": (f"https://example.org/play.htm?{PUZZLE}", [OPEN]),
    "81 among many numbers": (" ".join(YES) + " 10 200" * 7, [DAMAGED]),
    "the state above the puzzle": (f"[State]\n{rows(YES)}[Puzzle]\n{rows(PUZZLE)}", [PAIR]),
    **{f"OpenSudoku's games, {between!r} between": (
        between.join(f'<game data="{grid}"/>' for grid in (YES, "", NO)), [GRID, DAMAGED, OTHER])
       for between in ("\n", "")},
    "HoDoKu": (f":0100:3:{PLUSSED}:{' '.join(['318'] * 27)}:327:\n{PLUSSED}\n", [PAIR] * 2),
    "HoDoKu, cut short": (f":0000:x:{PLUSSED[:-2]}:::\n", [DAMAGED]),
    "Simple Sudoku": (f"{BARRED}\nE00004\nI009\n{MOVES}", [PAIR]),
    "HoDoKu, damaged": (f"{YES}\n:0000:x:{PLUSSED.replace('+', '++', 1)}:::\n", [GRID, DAMAGED]),
    "encoded links among grids": (
        f"{YES}\nhttps://example.org/sudoku/{'N4IgzglgXgpiBcBOANCA' * 3}\n{NO}\n"
        f"https://example.org/#3x3%3A{'a5_7b4_8' * 4}\n", [GRID, DAMAGED, OTHER, DAMAGED]),
    "Simple Sudoku, with no bars": (f"{rows(PUZZLE.replace('.', 'X'))}\n{MOVES}", [PAIR]),
    "Simple Sudoku, cut short": (f"{BARRED}\n{MOVES[:-2]}", [DAMAGED]),
    "Simple Sudoku, off the grid": (f"{BARRED}\nI815\n", [DAMAGED]),
    "Simple Sudoku, with dots": (f"{rows(PUZZLE)}\n{MOVES}", [PAIR]),
    "pencil marks on nine lines": (lines_of(81, candidates(PUZZLE)) + YES, [DAMAGED, GRID]),
    "pencil marks with an empty cell": (lines_of(81, "." * 9 + candidates(PUZZLE)[9:]), [DAMAGED]),
    "one line that could be marks": (candidates(PUZZLE)[:81], [(candidates(PUZZLE)[:81], "-")]),
}


@pytest.mark.parametrize("kind", KINDS)
def test_kinds(reads_as, kind):
    reads_as(*KINDS[kind])


@pytest.mark.parametrize("text, expected", [
    (f"Grid 01\n{rows(YES)}\n{rows(NO)}17\n{rows(NO)}", ["Grid 01", "", "17"]),
    (f"2\n{rows(YES)}\n## **Monday** \n{rows(NO)[1:]}", ["", "Monday"]),
    (f"Week 3,,,,,,,,\n{SPACER}{SHEET}", ["Week 3"]),
    (f"p17 {YES} 2.5\n{YES} # hard\n{YES} 2.5\n", ["p17", "hard", ""]),
    (table(["id", "answer", "Student"], [1, YES, 'O’B "x"'], [2, "", ""]), ['O’B "x"', "2"]),
    (json_lines({"grid": YES, "id": 7}, {"title": "\x1b\U0001f600", "puzzle": lists(PUZZLE)}),
     ["7", "\\x1b\U0001f600"]),
    (json.dumps({"grid": YES, "userId": 7}), ["7"]),
    (json.dumps({"Ada": YES, "Bo": NO}), ["Ada", "Bo"]),
    ("<h2>Puzzle 14</h2>" + each("<tr>{row}</tr>", cell="<td>{}</td>"), ["Puzzle 14"]),
])
def test_names(check, text, expected):
    assert [row["name"] for row in csv.DictReader(io.StringIO(check(text, "--csv")[1]))] == expected


@pytest.mark.parametrize("first", [rows(YES), rows(YES, ","), SHEET, boxes("{}|{}|{}", between=""),
                                   rows(PUZZLE).replace(".", "·"), rows(HASHED)])
def test_a_flood_ends_at_any_row(check, first):
    assert check("Level 3, ok\n" * 20_000 + first)[:2] == check(first)[:2]


def test_short_lines_in_lists_tables_and_small_grids_are_no_flood(check):
    text = json.dumps({"times": ["so-so"] * 20_000, "grid": lists(YES)}, indent=2)
    assert check(text) == (0, "YES\n", "")
    assert check(f"id,answer\n1,{YES}\n" + "2,timeout\n" * 20_000)[1].count("ERROR") == 20_000
    assert check("1234\n3412\n2143\n4321\n" * 5000) == (0, "YES\n" * 5000, "")


@pytest.mark.parametrize("line", ["12345\r\n", "1, 2, 3, 4, 5\n", "Level 3, ok\r"])
def test_a_flood_of_short_lines_is_skipped_aloud(check, line):
    status, output, errors = check(line * 500_000 + rows(YES)[1:] + "\n" + rows(YES))
    assert output.endswith("ERROR\nYES\n") and output.count("ERROR") < 2100
    assert "-:10001: warning: 10,000 lines" in errors and "-:500002: this grid has 8 rows" in errors


def fixture(name):
    return (FIXTURES / f"refuse-{name}").read_text()


REFUSALS = [
    (rows(YES)[:33] + rows(YES)[34:], "4: row 4 has 8 cells, not 9"),
    (rows(put(YES, 5, 3, "e")), "5: “e” is not a digit"),
    (each("Row {n}: {row}").replace("2 1 6 5 3 9", "2"), "2: row 2 has 4 cells, not 9"),
    (put(YES, 5, 3, "e"), "1: “e” is not a digit"),
    (rows(PUZZLE.replace(".", "e")), "“e” is not a digit"),
    ("{\\rtf1\\ansi\n" + rows(YES), "1: this is rich text"),
    ("Dear diary\n", "1: no grid found"),
    ("".join(" ".join(str((4 * row + row // 4 + column) % 16 + 1) for column in range(16)) + "\n"
             for row in range(16)), "this looks like a 16×16 puzzle"),
    (b"\x7fELF\x02\x01\x01\0\0\0\0", "this is a binary file"),
    ("1" * (2 << 20), "1: this line is longer than 1 MiB"),
    ("[" * 65, "1: lists are nested more than 64 deep"),
    (fixture("scientific.csv"), "2: a spreadsheet has rounded this grid to 7.00001E+78"),
    (fixture("lost-zeros.txt"), "leading zeros may have been lost"),
    (fixture("pencil-marks.txt"), "2: this looks like a grid of pencil marks"),
    (fixture("zero-based.json"), "both null and 0"),
    (candidates(PUZZLE), "1: this looks like a grid of pencil marks"),
    (lines_of(81, candidates(PUZZLE)), "1: this looks like a grid of pencil marks"),
    (str([*map(int, YES[1:])]), "this list has 80 cells"),
    (str([*map(int, YES[3:]), 135, 246, 789]), "pencil marks; give"),
    (each("{row}", PUZZLE, " ", "{1,2}"), "1: this looks like a grid of pencil marks"),
    (each("<tr>{row}</tr>", PUZZLE, "", "<small>1 2</small>", "<td>{}</td>"), "of pencil marks"),
    (str([1] * 256), "a 16×16 puzzle; only"),
    (str(lists(PUZZLE)).replace("0", "null", 1), "both null and 0, so"),
    ("[Puzzle]\n", "this section has no grid"),
    (f"{PUZZLE},{YES},{NO}", "more than two grids"),
    (json.dumps({"puzzle": PUZZLE, "solution": YES, "board": NO}), "which field is the answer"),
    *[(json.dumps({"puzzle": PUZZLE, "solution": YES, "saved": saved}), "objects or lists")
      for saved in ([[{"value": cell} for cell in row] for row in lists(NO)],
                    [{"value": cell} for cell in NO],
                    [[cell or [1, 2] for cell in row] for row in lists(PUZZLE)],
                    [[{"value": 1}] + lists(NO)[0][1:]] + lists(NO)[1:])],
    (f'name,answer\nA,"{rows(YES)}', "2: a quote on this line is never closed"),
    ('{"cells": [\n{"position": [0, 0], "value": 2, "fixed": false, "earmarks": []}]}',
     "GNOME Sudoku"),
    ("<!DOCTYPE ksudoku>\n<ksudoku><game><puzzle><values>"
     + PUZZLE.translate(str.maketrans(".123456789", "_bcdefghij")), "KSudoku"),
    ("version: 1\n" + "5|-|0|0|1,2,|1|" * 40, "OpenSudoku"),
    ('<game data="version: 3&#10;' + "5|0|0|" * 81 + '" />', "in OpenSudoku"),
    (each("{row}", YES, cell="u{}"), "SudoCue"),
    ("version: 3&#10;" + "5|0|0|" * 81, "OpenSudoku’s own"),
    ("SAVEFILE:41:Simon Tatham's Portable Puzzle Collection\nGAME    :4:Solo\n", "in Solo"),
    ("https://example.org/sudoku.htm?bd=S9B" + "0a7x" * 40 + "05", "SudokuWiki"),
    ("https://example.org/?load=N4IgzglgXgpiBcBOANCALhNAbO8QGYCATAGwBY", "an encoded puzzle"),
    (fixture("ten-rows.txt"), "a lost row shifts the grids before it"),
]


@pytest.mark.parametrize("text, cause", REFUSALS, ids=[cause for _, cause in REFUSALS])
def test_refusals(check, text, cause):
    status, output, errors = check(text)
    assert status == 2 and set(output.split()) == {"ERROR"} and cause in errors


def test_a_row_is_quoted_after_regular_grids(check):
    text = (rows(NO) + "\n") * 9 + f"{rows(YES)}\nRow 2: {' '.join(YES[9:18])}\n" + "\n" * 500
    assert check(text) == (1, "NO\n" * 9 + "YES\n", "")


def test_wrong_count_is_a_warning(check):
    assert check("3\n" + rows(YES) * 2) == (
        0, "YES\nYES\n", "-:1: warning: the count says 3, but 2 grids follow\n")


def test_endless_input_is_refused(check):
    assert check("", "/dev/zero")[0] == 2


def test_examples_in_the_manual(entries):
    examples = re.findall(r"```grid\n(.*?)```", (SOURCE / "docs/formats.md").read_text(), re.S)
    assert len(examples) > 5
    for example in examples:
        assert readings_of(entries(example)) in ([(PUZZLE, "-")], [(YES, PUZZLE)]), example


def test_single_file_for_graders():
    subprocess.run(["cc", "-std=c99", "-pedantic", "-Wall", "-Werror", BUILD / "sudokode.c"],
                   check=True)

    def run(text):
        done = subprocess.run(["./a.out"], input=text, capture_output=True, text=True)
        return done.returncode, done.stdout.split(), bool(done.stderr)

    for count in "", "3\n", "\ufeff 3 \r\n\r\n":
        for gap in "", "\n":
            assert run(count + gap.join([rows(YES), rows(NO, " "), YES])) == (
                0, ["YES", "NO", "YES"], False)
    assert run("12\n" + rows(YES) * 12) == (0, ["YES"] * 12, False)
    assert run("0\n") == (0, [], False)
    assert run("3\n" + rows(YES) * 2) == (0, ["YES"] * 2, True)
    assert run(rows(YES) + "\n" + rows(NO)[10:]) == (2, ["YES"], True)
    for bad in "2\n", "2\n2\n" + rows(YES), rows(YES)[1:], rows(YES) + YES[:9]:
        assert run(bad) == (2, [], True)
