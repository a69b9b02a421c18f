"""The reader's three rules as seeded properties, and the names that give a field its role."""

import csv
import io
import json
import random

import pytest
from readings import DAMAGED, PAIR, json_lines, lists, readings_of, table
from samples import NO, PUZZLE, YES, rows

PUZZLES = ["puzzle", "Problem", "start_grid", "input", "unsolved", "board", "Rätsel", "問題",
           "problema"]
KEYS = ["solution", "Key", "expected_answer", "reference", "correctAnswer", "answer_key", "Lösung",
        "Solución", "正解"]
ANSWERS = ["answer", "Your answer (81 digits)", "entry", "work", "final_board", "end_grid",
           "model_output", "student_answer", "prediction", "Antwort", "Respuesta", "回答",
           "Your answer: type the digits", "Solution (student)", "Answer in the right order"]
ODD = ["", "#", "%", "04/03", "7", "puzzle_id", "answer_time", "is_correct", "Timestamp", "score",
       "a, b", 'the "best"', "comment"]
NONSENSE = ["", None, 0, False, "no", "I give up", "n/a", YES[:40], [], {"error": "late"}]
MISSING = object()


def as_table(fields, records, rand):
    def line(record):
        values = ["" if value in (None, MISSING) else value for value in record]
        while short and len(values) > 1 and values[-1] == "":
            values.pop()
        return values
    short = rand.random() < 0.5
    return table(fields, *map(line, records), delimiter=rand.choice(",;\t"))


def as_objects(fields, records):
    return [{field: value for field, value in zip(fields, record) if value is not MISSING}
            for record in records]


SPELLINGS = [
    as_table, as_table, as_table,
    lambda fields, records, _: json_lines(*as_objects(fields, records)),
    lambda fields, records, _: json.dumps(as_objects(fields, records), indent=1),
    lambda fields, records, _: json.dumps({"run": 1, "results": as_objects(fields, records)}),
]


def random_file(seed, key):
    """A text, and what each record must read as. Only the key depends on `key`."""
    rand = random.Random(seed)
    roles = {"name": "name", "key": rand.choice(KEYS), "answer": rand.choice(ANSWERS)}
    if rand.random() < 0.7:
        roles["puzzle"] = rand.choice(PUZZLES)
    if roles["answer"] in ("student_answer", "prediction") and rand.random() < 0.5:
        roles["key"] = "answer"
    columns = [*roles.items(), *(("", odd) for odd in rand.sample(ODD, rand.randrange(6))),
               *(("", f"item {n}") for n in range(rand.choice([0, 0, 9, 80, 300])))]
    rand.shuffle(columns)

    answers = [rand.choice([YES, NO, rows(NO)] * rand.randrange(3) + NONSENSE + [MISSING] * bool(n))
               for n in range(rand.randrange(1, 6))]
    records = [[{"name": rand.choice(["Ada", "# 12", "% late", "Lee, Bo", "7"]), "key": key,
                 "puzzle": PUZZLE, "answer": answer}.get(role, rand.choice(["", 3, 1, "ok"]))
                for role, _ in columns] for answer in answers]
    clues = PUZZLE if "puzzle" in roles else "-"
    return (rand.choice(SPELLINGS)([name for _, name in columns], records, rand),
            [("".join(answer.split()), clues) if answer in (YES, NO, rows(NO)) else DAMAGED
             for answer in answers])


@pytest.mark.parametrize("key", [YES, NO, ""], ids=["right key", "wrong key", "no key"])
def test_each_record_is_its_answer_whatever_the_key(entries, key):
    files = {f"{seed}.txt": random_file(seed, key) for seed in range(1500)}
    found = {name: [] for name in files}
    for name, (text, _) in files.items():
        with open(name, "w", newline="") as file:
            file.write(text)
    for entry in entries("", *files):
        found[entry["file"]].append(entry)
    for name, (text, expected) in files.items():
        assert readings_of(found[name]) == expected, text


UNCLEAR = [
    (["name", "solution", "handed in"], ["A", YES, NO], "handed in"),
    (["puzzle", "answer", "response"], [PUZZLE, YES, NO], "response"),
    (["student", "board", "solution"], ["A", PUZZLE, YES], "board"),
    (["puzzle", "theirs", "mine"], [PUZZLE, YES, NO], "mine"),
]


@pytest.mark.parametrize("spell", [table, lambda fields, record: json.dumps(
    {"rows": as_objects(fields, [record] * 2)})])
@pytest.mark.parametrize("fields, record, answer", UNCLEAR)
def test_an_unclear_file_asks_which_field(check, entries, spell, fields, record, answer):
    text = spell(fields, record)
    status, output, errors = check(text)
    assert (status, output) == (2, "ERROR\n")
    assert f"“{answer}”" in errors and "--answer-field" in errors
    assert entries(text, "--answer-field", answer.upper())[0]["grid"] == (
        record[fields.index(answer)])
    assert "no field is called “other”" in check(text, "--answer-field=other")[2]


def test_fields_are_chosen_by_name_or_number(check, entries):
    text = table(["a", "b", "c", "who"], [PUZZLE, NO, YES, "Ada"])
    assert check(text)[0] == 2
    assert readings_of(entries(text, "--puzzle-field=a", "--answer-field=c")) == [PAIR]
    assert ",Ada,YES," in check(text, "--answer-field=c", "--name-field=who", "--csv")[1]
    assert readings_of(entries(f"{PUZZLE},{NO},{YES}\n", "--puzzle-field=1",
                               "--answer-field=3")) == [PAIR]


RECORDS = {
    "nested": ({"solution": YES, "tries": [{"answer": NO}, {"answer": None}], "puzzle": PUZZLE},
               [(NO, PUZZLE), DAMAGED]),
    "nested beside a key called answer": (
        {"question": PUZZLE, "answer": YES, "completions": [{"model_answer": NO}]}, [(NO, PUZZLE)]),
    "no nested answer": ([{"puzzle": PUZZLE, "solution": YES, "runs": runs}
                          for runs in ([], [{"answer": NO}])], [DAMAGED, (NO, PUZZLE)]),
    "in parts": ({"task": {"puzzle": PUZZLE, "solution": YES}, "output": {"solution": NO}},
                 [(NO, PUZZLE)]),
    "a map of records": ({"puzzle": PUZZLE, "solution": YES, "Ada": {"answer": NO},
                          "Bo": {"answer": YES}, "Cy": None}, [(NO, PUZZLE), PAIR, DAMAGED]),
    "in parts of unknown name": ({"game": {"puzzle": PUZZLE}, "round": {"answer": NO}},
                                 [(NO, PUZZLE)]),
    "two sets": ({"train": [{"puzzle": PUZZLE, "solution": YES}], "test": [{"puzzle": PUZZLE}]},
                 [PAIR, (PUZZLE, "-")]),
    "a prompt": ({"prompt": f"Solve this:\n{rows(PUZZLE)}", "completion": NO}, [(NO, PUZZLE)]),
    "chats": ([{"messages": [{"role": "user", "content": f"Solve: {PUZZLE}"},
                             {"role": "assistant", "content": reply}]}
               for reply in ("I cannot.", f"Here:\n{rows(NO)}")], [(PUZZLE, "-"), (NO, PUZZLE)]),
    "a chat beside a key": ({"puzzle": PUZZLE, "solution": YES, "messages": [
        {"role": "assistant", "content": NO}]}, [DAMAGED]),
    "long ids": ({"uuid": "123e4567-e89b-12d3-a456-426614174000", "hash": "0123456789" * 4,
                  "when": "2026-12-25 08:30:00.123456", "times": [[1, 2, 3, 4, 5]] * 7,
                  "puzzle": lists(PUZZLE), "solution": YES}, [PAIR]),
    "rows under a header": ([["name", "solution", "answer"], ["A", YES, NO], ["B", YES]],
                            [(NO, "-"), DAMAGED]),
    "rows beside their columns": ({"columns": ["answer", "solution"],
                                   "data": [[None, YES], [NO, YES]]}, [DAMAGED, (NO, "-")]),
    "half a pair alone in its list": ([[PUZZLE, YES], [YES]], [PAIR, DAMAGED]),
    "counters": ({"entry": 1, "attempts": 3, "puzzle": PUZZLE, "solution": YES}, [PAIR]),
    "no counter": ({"entry": 0, "puzzle": PUZZLE, "solution": YES}, [DAMAGED]),
    "a refusal beside a key called answer": (
        {"puzzle": PUZZLE, "answer": YES, "completion": "I cannot."}, [DAMAGED]),
    "an id like a 4×4": ({"id": "1234123412341234", "answer": YES}, [(YES, "-")]),
    "rules in prose": ({"grid": YES, "rules": "Fill each row and box with 1-9"}, [(YES, "-")]),
    "one absent of two": ({"Ada": YES, "Bo": "absent"}, [(YES, "-"), DAMAGED]),
    "fifteen digits": ({"answer": YES[:15] + "0" * 66}, [DAMAGED]),
}


@pytest.mark.parametrize("kind", RECORDS)
def test_records(entries, kind):
    value, expected = RECORDS[kind]
    assert readings_of(entries(json.dumps(value))) == expected


WHOLE = json.dumps({"puzzle": PUZZLE, "solution": YES, "answer": NO})
KEYED = f"puzzle: {PUZZLE}\nsolution: {YES}\n"
TEXTS = {
    "cut before the answer": (WHOLE[:-98], [DAMAGED]),
    "one line cut short": (f"{WHOLE}\n{WHOLE[:150]}\n{WHOLE}\n",
                           [(NO, PUZZLE), DAMAGED, (NO, PUZZLE)]),
    "a lost quote": (WHOLE.replace('puzzle"', "puzzle"), [DAMAGED]),
    "a table in a chat": (f"Here:\n```csv\nname,answer\nAda,{YES}\n```\nBye!\n", [(YES, "-")]),
    "a row of units": (f"name,solution,answer\n,(digits),(digits)\nAda,{YES},{NO}\n",
                       [DAMAGED, (NO, "-")]),
    "a row of dashes": (f"name,puzzle,solution,answer\n,,-,-\nAda,{PUZZLE},{YES},\n", [DAMAGED]),
    "a list in a heading": (f'puzzle,solution,"answer (1,2,3,4…)"\n{PUZZLE},{YES},\n', [DAMAGED]),
    "a record that is too long": (f"puzzle,solution,answer\n{'[1,' * 400_000}\n{PUZZLE},{YES},\n",
                                  [DAMAGED] * 2),
    "the answer's label first": (f"answer: null\n{KEYED}answer: {NO}\n{KEYED}",
                                 [DAMAGED, (NO, PUZZLE)]),
    "a label left out": (f"{KEYED}answer: {NO}\n{KEYED}", [(NO, PUZZLE), DAMAGED]),
    "a title with no answer": (f"Puzzle\n{PUZZLE}\nAnswer\n(none)\nSolution\n{YES}\n", [DAMAGED]),
    "no answer on one line": (f"puzzle={PUZZLE} solution={YES} answer=None\n", [DAMAGED]),
    "columns with spaces": (f"name solution answer\nA {YES} {YES}\nB {YES} -\n",
                            [(YES, YES), DAMAGED]),
    "answers by number": (f"Puzzle 1\n{PUZZLE}\nPuzzle 2\n{PUZZLE[::-1]}\nAnswer 1\n{YES}\n",
                          [(PUZZLE[::-1], "-"), PAIR]),
    "a label with no answer": (f"{KEYED}answer: null\n{KEYED}answer:\n{rows(NO)}{KEYED}<answer/>",
                               [DAMAGED, (NO, PUZZLE), DAMAGED]),
    "someone's solution": (f"Ann's answer\n{YES}\nBob's solution\n{NO}\nAnn Key\n{NO}\n",
                           [(YES, "-"), (NO, "-"), (NO, "-")]),
    "a request": (f"User: solve this sudoku\n{rows(PUZZLE)}Assistant: the solution:\n{rows(NO)}",
                  [(NO, PUZZLE)]),
    "another day's solution": (f"Puzzle 12\n{PUZZLE}\nSolution 11\n{NO}\n",
                               [(PUZZLE, "-"), (NO, "-")]),
    "three columns with no header": (f"A,{PUZZLE},{YES},{NO}\nB,{PUZZLE},{YES},\n", [DAMAGED] * 2),
    "a shifted row": (f"name,solution,answer\nLee,Ada,{YES},\nLee, Bo,{YES},{NO}\n",
                      [DAMAGED, (NO, "-")]),
}


@pytest.mark.parametrize("kind", TEXTS)
def test_texts(entries, kind):
    text, expected = TEXTS[kind]
    assert readings_of(entries(text)) == expected


@pytest.mark.parametrize("fields, values, name", [
    (["Timestamp", "What is your name?"], ["2026/12/25 08:30", "Ada"], "Ada"),
    (["Timestamp", "Email Address", "Who are you?"], ["12/25/2026", "a@b.org", "Ada"], "Ada"),
    (["Username", "Score"], ["a@b.org", 3], "a@b.org"),
    (["Last name", "ID", "First name"], ["Lee", 7, "Ada"], "Ada Lee"),
    (["Name", "Vorname"], ["Lee", "Ada"], "Ada Lee"),
    (["Nombre", "Apellidos"], ["Ada", "Lee"], "Ada Lee"),
    (["タイムスタンプ", "お名前"], ["2026/12/25", "𠮷田"], "𠮷田"),
    (["puzzle_name", "Class", "Student name"], ["Monday", "7b", "Ada"], "Ada"),
])
def test_names(check, fields, values, name):
    text = table([*fields, "Your\nanswer"], [*values, YES])
    for data in text, text.encode("utf-16"):
        assert next(csv.DictReader(io.StringIO(check(data, "--csv")[1])))["name"] == name


def test_excel_writes_windows_1252(check):
    text = table(["name", "answer"], ["Šimon O’Brien", YES]).encode("cp1252")
    assert ",Šimon O’Brien,YES," in check(text, "--csv")[1]
