"""Grids in the fields of tables and of JSON: which is the answer, and when one is missing."""

import json

import pytest
from readings import (DAMAGED, GRID, OPEN, OTHER, PAIR, SECOND, cells, each, json_lines, lists,
                      readings_of, table)
from samples import NO, PUZZLE, YES, rows

KINDS = {
    # Named fields
    **{f"{clues} and {answer} as {spell.__name__}": (
        json.dumps({answer: spell(NO), "size": 9, clues: spell(PUZZLE)}, indent=indent),
        [(NO, PUZZLE)])
       for clues, answer, indent in [("puzzle", "solution", None), ("Givens", "STATE", 1),
                                     ("quizzes", "responses", 4), ("question", "attempt", None)]
       for spell in (str, rows, lists, cells)},
    "answer before solution": (json_lines({"answer": NO, "solution": YES, "puzzle": PUZZLE}),
                               [(NO, PUZZLE)]),
    "a pupil's answer": (table(["puzzle", "solution", "studentAnswer"], [PUZZLE, YES, NO]),
                         [(NO, PUZZLE)]),
    **{f"{clues}, {key} and {answer}": (
        table([answer, key, clues], [NO, YES, PUZZLE], ["", YES, PUZZLE]), [(NO, PUZZLE), DAMAGED])
       for clues, key, answer in [("puzzle", "correct_answer", "model_answer"),
                                  ("puzzle", "Expected Answer", "prediction"),
                                  ("initialBoard", "solution", "currentBoard"),
                                  ("puzzle_grid", "solution", "student_solution"),
                                  ("quiz", "solution", "Submission"),
                                  ("puzzle_boards", "solution", "answer_state"),
                                  ("puzzle_string", "solution_string", "model_output")]},
    "a guess, and then none": (table(["puzzle", "solution", "guess"], *(
        [PUZZLE, YES, guess] for guess in (NO, "none"))), [(NO, PUZZLE), DAMAGED]),
    **{f"{answer} beside an unknown grid": (json.dumps({"a": lists(PUZZLE), answer: lists(NO)}),
                                            [DAMAGED])
       for answer in ["output", "solved", "current", "completion"]},
    "a damaged or missing third grid": (table(["puzzle", "solution", "mine"], *(
        [PUZZLE, YES, mine] for mine in (NO[1:], "I give up"))), [DAMAGED]),
    "a reply that repeats the puzzle": (json.dumps(
        {"puzzle": PUZZLE, "response": f"Given:\n{rows(PUZZLE)}Solved:\n{rows(NO)}"}),
        [(NO, PUZZLE)]),
    "an output that is no grid": (table(["puzzle", "solution", "output"], [PUZZLE, YES, "fine"])
                                  + json.dumps({"grid": YES, "solved": None}), [DAMAGED, GRID]),
    "an unfinished answer among others": (
        json.dumps({"puzzle": PUZZLE, "answers": [PUZZLE, YES]}), [(PUZZLE, PUZZLE), PAIR]),
    "a word early in a long list": (json.dumps([YES, "timeout", NO, YES, NO]),
                                    [GRID, DAMAGED, OTHER, GRID, OTHER]),
    "a wide gap after a name": (f"Ada{' ' * 90}{YES}", [GRID]),
    "messages with no grid": (json.dumps([{"role": "user", "content": YES},
                                          {"role": "assistant", "content": "Right"}]), [GRID]),
    "XML on one line": (f"<game><puzzle>{PUZZLE}</puzzle><solution>{NO}</solution></game>",
                        [(NO, PUZZLE)]),
    "pairs in an indented list": (json.dumps([[PUZZLE, NO]] * 2, indent=1), [(NO, PUZZLE)] * 2),
    "a third grid of unknown name": (json_lines(*(
        {"puzzle": PUZZLE, "solution": YES, "mine": grid}
        for grid in (NO, "3" + PUZZLE[1:], YES, PUZZLE, "1" * 81))),
        [DAMAGED]),
    "notes beside a puzzle": (
        json.dumps({"puzzle": PUZZLE, "notes": [[list(range(1, 10))] * 9] * 9}), [OPEN]),
    "notes that are the grids": (json.dumps({"candidates": [YES, NO]}), [GRID, OTHER]),
    "answer and solution alone": (table(["solution", "answer"], [YES, NO]), [OTHER]),
    "a full puzzle": (f"puzzle,answer\n{YES},{PUZZLE}\n", [(PUZZLE, YES)]),
    "a count of clues": (table(["grid", "clues", "state"], [YES, 30, "done"]), [GRID]),
    "a mask beside the pair": (json.dumps({"puzzle": PUZZLE, "givens": [1] * 81, "solution": YES,
                                           "notes": lists(NO)}), [PAIR]),
    "a game not begun": (json.dumps({"puzzle": PUZZLE, "solution": YES, "saved": None}), [DAMAGED]),
    "a board and its solution": (json.dumps({"value": lists(PUZZLE), "solution": lists(NO)}),
                                 [(NO, PUZZLE)]),
    "wrapped fields": (json.dumps({"puzzle": {"grid": lists(PUZZLE)}, "answer": {"grid": YES}}),
                       [PAIR]),
    "unrelated blocks": (json.dumps({"a": lists(PUZZLE), "b": lists(NO)}), [OPEN, OTHER]),
    "Python's dict": (repr({"puzzle": lists(PUZZLE), "solution": lists(YES)}), [PAIR]),
    "bare keys": (f"const game = {{puzzle: '{PUZZLE}', solution: {lists(YES)}}};", [PAIR]),
    "two lists": (json.dumps({"puzzles": [PUZZLE, SECOND], "solutions": [YES, NO]}),
                  [PAIR, (NO, SECOND)]),
    "two columns": (json.dumps({"puzzle": {"0": PUZZLE, "1": SECOND},
                                "solution": {"0": None, "1": NO}}), [DAMAGED, (NO, SECOND)]),
    "unequal lists": (json.dumps({"puzzles": [PUZZLE] * 3, "solutions": [YES] * 2}), [DAMAGED]),
    "one puzzle for a class": (json.dumps({"puzzle": PUZZLE, "class": [
        {"answer": YES}, {"answer": None}, {"answer": NO}]}), [PAIR, DAMAGED, (NO, PUZZLE)]),
    # Records
    **{f"{hole!r} for a solution": (
        table(["puzzle", "solution"], *[[PUZZLE, hole], [PUZZLE, YES]] * 2), [DAMAGED, PAIR] * 2)
       for hole in ["", "NaN", "timeout", "no solution", YES[:15]]},
    **{f"{hole!r} for a puzzle": (
        table(["id", "quiz", "answer"], *[[1, hole, YES], [2, PUZZLE, YES]] * 2, delimiter="\t"),
        [DAMAGED, PAIR] * 2) for hole in ["", "NULL", "timeout"]},
    **{f"{hole!r} in JSON": (json_lines(*[{"puzzle": PUZZLE, "solution": YES, "answer": hole},
                                          {"puzzle": PUZZLE, "solution": YES, "answer": NO}] * 2),
                             [DAMAGED, (NO, PUZZLE)] * 2)
       for hole in [None, "", "I give up", [], {"text": "no"}]},
    "a key left out": (json.dumps([{"puzzle": PUZZLE, "solution": YES}, {"solution": YES}, {},
                                   {"puzzle": PUZZLE}]), [PAIR] + [DAMAGED] * 3),
    "a grid left out": (json_lines({"id": 1, "g": YES}, {"id": 2}, {"total": 2}),
                        [GRID, DAMAGED, DAMAGED]),
    **{f"first records in {spell.__name__} {lack}": (
        spell(records) if spell is json.dumps else spell(*records), expected)
       for spell in (json.dumps, json_lines) for lack, records, expected in [
           ("lack a puzzle", [{"answer": YES}, {"puzzle": PUZZLE, "answer": YES}], [DAMAGED, PAIR]),
           ("lack nothing", [{"answer": YES}, {"answer": NO}], [GRID, OTHER]),
           ("lack a grid", [{"id": 1, "tags": [{"id": 9}]}, {"id": 2}, {"id": 3, "grid": YES},
                            {"error": "late", "id": 4}], [DAMAGED, DAMAGED, GRID, DAMAGED])]},
    "rows in wrappers": (json.dumps([{"cells": row} for row in lists(PUZZLE)]), [OPEN]),
    "ids in another list": (json.dumps({"users": [{"id": 1}], "games": [{"id": 1, "grid": YES}]}),
                            [GRID]),
    "81 records are no cells": (json.dumps([[{"grid": YES}] * 9] * 9 + [[{"grid": YES}] * 81]),
                                [GRID] * 162),
    "a flat list that lost its bracket": (
        f"[{[*map(int, YES)]},\n" + f"{[*map(int, YES)]},\n" * 3 + f"{', '.join(NO)}],\n"
        f"{[*map(int, NO)]}]", [GRID] * 4 + [DAMAGED, OTHER]),
    "holes in a list": (json.dumps([None, YES, "", NO, YES, "timeout"]),
                        [DAMAGED, GRID, DAMAGED, OTHER, GRID, DAMAGED]),
    **{f"{hole!r} between two {spell.__name__}": (
        json.dumps([spell(YES), hole, spell(NO)]), [GRID, DAMAGED, OTHER])
       for hole in ["No solution", []] for spell in (str, lists)},
    "a word beside a pair": (json.dumps([PUZZLE, "easy", YES]), [PAIR]),
    "a call between two grids": (f"[{YES!r}, parse({NO!r})]", [GRID, OTHER]),
    "a word after two grids": (json.dumps([YES, NO, "valid"]), [GRID, OTHER, DAMAGED]),
    **{f"holes in a map of {count} {spell.__name__}": (
        json.dumps({"A": None, **{f"B{n}": spell(YES) for n in range(count)}, "C": ""}),
        [DAMAGED] + [GRID] * count + [DAMAGED]) for count in (2, 5) for spell in (str, lists)},
    "a hole among answers": (json.dumps({"puzzle": PUZZLE, "answers": {"A": YES, "B": None}}),
                             [PAIR, DAMAGED]),
    "nulls that are other data": (json_lines(
        {"g": YES, "note": None}, {"g": YES, "h": NO, "note": None, "level": 2},
        {"g": [YES, NO, YES], "next": None}, {"g": YES, "h": NO, "error": None}, [YES, True, NO]),
        [GRID, GRID, OTHER, GRID, OTHER, GRID, GRID, OTHER, GRID, OTHER]),
    **{f"{other} in {spell.__name__}": (
        spell(records) if spell is json.dumps else spell(*records), [PAIR, DAMAGED, PAIR])
       for spell in (json.dumps, json_lines) for other in [{"error": "timeout"}, {"late": True}]
       for records in [[{"puzzle": PUZZLE, "answer": YES}, other,
                        {"puzzle": PUZZLE, "answer": YES}]]},
    "an error as the last record": (json_lines({"g": YES}, {"error": "timeout"}), [GRID, DAMAGED]),
    "columns lined up with spaces": ("".join(
        f"{n} {puzzle:>82} {answer:>82}\n" for n, (puzzle, answer) in
        enumerate([("NaN", YES), (PUZZLE, YES), ("", YES)])), [DAMAGED, PAIR, DAMAGED]),
    "long rules in a table": (f"| puzzle | answer |\n|:{'-' * 82}|{'-' * 82}:|\n"
                              f"| {PUZZLE} | {YES} |\n|{'-' * 83}|{'-' * 83}|\n", [PAIR]),
    "half a pair with no header": (f"{PUZZLE},\n{PUZZLE},{YES}\nNaN,{YES}\n",
                                   [DAMAGED, PAIR, DAMAGED]),
    "a table of one column": (table(["answer"], [YES], [""], ["NaN"]), [GRID, DAMAGED, DAMAGED]),
    "records that start with a hash": (f"id,answer\n#1,{YES}\n# 2,{NO}\n#N/A,#N/A\n# the end\n",
                                       [GRID, OTHER, DAMAGED]),
    "half a pair in a list": (json.dumps([[1, PUZZLE, YES], [2, PUZZLE, None]]), [PAIR, DAMAGED]),
    "half a pair after a space": (f"{PUZZLE} {YES}\n{PUZZLE} NaN\n", [PAIR, DAMAGED]),
    "a record cut short": (f"puzzle,solution\n{PUZZLE},{YES}\n{PUZZLE}", [PAIR, DAMAGED]),
    "no grid above the first": (f"name,answer\nAda,\nBo,absent\nCy,{YES}\n",
                                [DAMAGED, DAMAGED, GRID]),
    "the same under any header": (f"Nr;Lösung\n1;\n2;{YES}\n", [DAMAGED, GRID]),
    "the same under none": (f"1,timeout\n2,{YES}\n", [DAMAGED, GRID]),
    "titles above the header": (f"Class 7,\n2026,12\nname,answer\nAda,{YES}\n", [GRID]),
    "a name alone, and a footer": (f"name,answer\nAda,{YES}\nBo\n\nCy,{NO}\n2 handed in\n",
                                   [GRID, DAMAGED, OTHER, DAMAGED]),
    "a comma with no quotes": (f"name,puzzle,answer\nLee, Ada,{PUZZLE},{YES}\n", [PAIR]),
    "rows after a table": (f"name,answer\nAda,{YES}\n\n{rows(NO, ',')}Tuesday\n{YES}\n",
                           [GRID, OTHER, GRID]),
    "records in Markdown": (f"| Name | Answer |\n|---|---|\n| A | `{YES}` |\n| B | |\n",
                            [GRID, DAMAGED]),
    # Quotes and escapes
    "quoted commas": (table(["name", "answer"], ['"A", b', YES], ["c, d", ""], ["e\nf", NO]),
                      [GRID, DAMAGED, OTHER]),
    **{f"{name} in one field": (table(["id", "puzzle", "answer"], [1, spell(PUZZLE), spell(YES)],
                                      [2, spell(PUZZLE), spell(NO)]), [PAIR, (NO, PUZZLE)])
       for name, spell in [("rows", rows), ("a sheet", lambda grid: rows(grid, ",")),
                           ("a list", lambda grid: json.dumps(cells(grid))),
                           ("a chat", lambda grid: "Sure:\n" + each("**Row {n}:** {row}", grid))]},
    "rows in a field, no header": (table(["a", rows(YES)], ["b", rows(NO)[10:]]), [GRID, DAMAGED]),
    "a quote left open": (f'name,answer\n"Ada,{YES}\nBo,{NO}\n', [GRID, OTHER]),
    "escapes": (json.dumps({"note": 'a \\ "b" “c” ]', "grid": rows(YES)}, ensure_ascii=False)
                .replace("\\n", "\\u000D\\u000a").replace("357", "\\u003357"), [GRID]),
    "a curly quote in a string": (
        json.dumps({"size": "5”", "solution": YES, "answer": NO}, ensure_ascii=False), [OTHER]),
    "escaped slashes": ('{"grid": "' + "\\/".join(rows(YES).split()) + '"}', [GRID]),
}


@pytest.mark.parametrize("kind", KINDS)
def test_kinds(reads_as, kind):
    reads_as(*KINDS[kind])


def test_faulty_records_are_extracted_as_they_stood(check, entries):
    header, right, *faulty = table(["name", "puzzle", "answer"], ["A", PUZZLE, YES],
                                   ["Ö’B, “x”", "", ""], ["C", PUZZLE, NO]).splitlines(True)
    text = check(header + right + "".join(faulty), "--only=error,wrong", "--extract")[1]
    assert text == header + "".join(faulty)
    assert readings_of(entries(text)) == [DAMAGED, (NO, PUZZLE)]
    assert readings_of(entries(header + faulty[0] * 2)) == [DAMAGED] * 2


def test_tuples_that_are_no_pair_are_refused(entries):
    assert readings_of(entries(json.dumps([[PUZZLE, YES], [None, YES]]))) == [PAIR, DAMAGED]
    text = json.dumps([[PUZZLE, YES, NO], [YES, NO, YES]])
    assert readings_of(entries(text)) == [DAMAGED, GRID, OTHER, GRID]


def test_a_field_that_comes_too_late_is_an_error(check):
    record = {"puzzle": PUZZLE, "solution": YES}
    assert check(json_lines(record, record)) == (0, "YES\nYES\n", "")
    assert check(json_lines(*[record] * 5000, {**record, "answer": NO}))[1] == (
        "ERROR\n" * 5000 + "NO\n")

    status, output, errors = check(json_lines(*[record] * 6000, {**record, "answer": NO}))
    assert status == 2 and output.endswith("NO\n")
    assert "-:6001: a field for the answer first turns up here, so keys were checked" in errors
    assert "without their clues" in check(json_lines(*[{"answer": YES}] * 12000, {
        "answer": YES, "puzzle": SECOND}))[2]


@pytest.mark.parametrize("titled", [
    lambda title, grid: f"{title}:\n{rows(grid)}\n",
    lambda title, grid: f"## The {title} is below\n\n{rows(grid)}\n",
    lambda title, grid: f"{title}: {grid}\n",
    lambda title, grid: f"{title} = '{grid}'\n",
    lambda title, grid: f"{title} = np.array({lists(grid)})\n",
    lambda title, grid: f"{title}:\n" + each("- [{row}]", grid, ", ", "0"),
    lambda title, grid: f"<{title}>{grid}</{title}>\n",
    lambda title, grid: f"<{title}>\n{rows(grid)}</{title}>\n",
    lambda title, grid: json_lines(
        {"role": "user" if title == "puzzle" else "assistant", "content": rows(grid)}),
])
def test_labelled_grids_pair_up(reads_as, titled):
    def text(*grids):
        return "".join(titled(*grid) for grid in grids)

    first, second = ("puzzle", PUZZLE), ("puzzle", SECOND)
    right, wrong = ("solution", YES), ("solution", NO)
    reads_as(text(second, right) + "\n" + rows(YES), [(YES, SECOND), GRID])
    reads_as(text(right, second), [(YES, SECOND)])
    for grids in [(first, right, second, wrong), (right, first, wrong, second),
                  (first, second, right, wrong)]:
        reads_as(text(*grids), [PAIR, (NO, SECOND)])
    reads_as(text(first, right, wrong), [PAIR, (NO, PUZZLE)])
    reads_as(text(first, first, wrong), [(NO, PUZZLE)])
    reads_as(text(second, first, right), [(SECOND, "-"), PAIR])
    reads_as(text(first, second, right, wrong, right), [DAMAGED] * 3)


def test_labels_reach_regular_files_too(check):
    text = (f"{YES}\n" * 999 + f"Puzzle\n{SECOND}\nSolution\n") * 5 + f"{YES}\n" * 9
    assert check(text)[1].count("NO") == 5


def test_json_on_a_line_of_any_length(check):
    records = [{"note": "a, " * 40, "puzzle": lists(PUZZLE), "answer": YES}] * 9000
    for text in json.dumps(records), json.dumps({"games": records}):
        assert check(text) == (0, "YES\n" * 9000, "")
    assert check(json.dumps({"photo": "QUJD" * (1 << 20), "grid": YES})) == (0, "YES\n", "")


LONG_LISTS = {
    "two lists": lambda n: json.dumps({"puzzles": [SECOND] * n, "answers": [YES] * n}),
    "answers first": lambda n: json.dumps({"answers": [lists(YES)] * n, "puzzle": SECOND}),
    "records first": lambda n: json.dumps(
        {"class": [{"name": "Ada", "answer": YES}] * n, "puzzle": SECOND}, indent=1),
    "YAML": lambda n: "answers:\n" + f"- {YES}\n" * n + f"puzzle: {SECOND}\n",
}


@pytest.mark.parametrize("shape", LONG_LISTS)
def test_answers_wait_for_their_puzzle_or_are_an_error(check, shape):
    assert check(LONG_LISTS[shape](8200)) == (1, "NO\n" * 8200, "")
    status, output, errors = check(LONG_LISTS[shape](40_000))
    assert status == 2 and "too many to pair" in errors and "YES" not in output


def test_a_puzzle_that_comes_first_serves_any_number(check):
    for answers in [YES] * 60_000, [{"answer": YES}] * 60_000:
        text = json.dumps({"puzzle": SECOND, "solution": NO, "answers": answers})
        assert check(text) == (1, "NO\n" * 60_000, "")
    assert check(f"Puzzle\n{SECOND}\nAnswers\n" + f"{YES}\n" * 60_000)[1] == "NO\n" * 60_000
