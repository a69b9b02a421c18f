"""The output, options and exit codes that other programs rely on."""

import re
import subprocess
from pathlib import Path

import pytest
from samples import BUILD, CHECKER, NO, NOISE, PUZZLE, SOURCE, YES, put, rows, sections


def test_verdicts_and_exit_codes(check):
    assert check(rows(YES)) == (0, "YES\n", "")
    assert check(rows(YES) + rows(NO), "-") == (1, "YES\nNO\n", "")
    assert check(PUZZLE) == (1, "NO\n", "")
    assert check(f"{YES}\n{YES[1:]}\n{NO}\n") == (
        2, "YES\nERROR\nNO\n", "-:2: this line has 80 cells, not 81\n")


def test_several_files(check):
    Path("a").write_text(YES)
    assert check(NO, "a", "gone", "-") == (
        2, "a: YES\ngone: ERROR\n-: NO\n", "gone: No such file or directory\n")


def test_summary(check):
    text = f"{YES}\n" * 990 + f"{NO}\n" * 9 + YES[1:]
    assert check(text, "--summary")[:2] == (2, "1000 checked: 990 YES, 9 NO, 1 ERROR\n")


@pytest.mark.parametrize("options", [["--nope"], ["--json", "--summary"], ["--puzzle"],
                                     ["--reveal=all"], ["--puzzle", "gone"], ["--puzzle", "."],
                                     ["--table", "--csv"], ["--extract", "--reveal=count"],
                                     ["--why", "--summary"], ["--hint", "--csv"], ["--only="],
                                     ["--only=wrong,right"]])
def test_wrong_usage(check, options):
    status, output, errors = check(YES, *options)
    assert (status, output) == (2, "") and errors


def test_help_and_version(check):
    assert re.fullmatch(r"sudokode-check \d+\.\d+\.\d+\n", check("", "--version")[1])
    status, output, _ = check("", "--help")
    assert status == 0 and "--puzzle" in output


def test_json(entries):
    broken = [{"unit": unit, "number": number, "repeated": [6], "missing": [4]}
              for unit, number in [("row", 7), ("column", 1), ("box", 7)]]
    assert entries(f"{NO}\n{NO[1:]}") == [
        {"file": "-", "line": 1, "grid": NO, "clues": None, "valid": False, "broken": broken,
         "rules": None, "suggested_rules": None,
         "status": "wrong", "solutions": 0, "certain": True, "slip": None,
         "fixes": [{"row": 7, "column": 1, "digit": 6, "correct": 4}]},
        {"file": "-", "line": 2, "error": "this line has 80 cells, not 81"}]


@pytest.mark.parametrize("text, expected", [
    (f"{PUZZLE},{YES}", {"valid": True, "status": "solved", "clues": PUZZLE, "fixes": []}),
    (PUZZLE, {"valid": False, "status": "unfinished", "solutions": 1, "fixes": []}),
    (sections(put(PUZZLE, 1, 1, 5), PUZZLE), {"status": "bad-clues", "fixes": None}),
    ("." * 79 + "55", {"certain": False,
                       "fixes": [{"row": 9, "column": 8, "digit": 5, "correct": None}]}),
    (NOISE, {"status": "wrong", "fixes": None, "certain": False}),
])
def test_json_findings(entries, text, expected):
    [entry] = entries(text)
    assert {key: entry[key] for key in expected} == expected


def test_not_certain_when_the_search_was_cut_short(entries):
    """The budget reaches one of this grid's four equally small repairs."""
    [entry] = entries("816.4792..39185.74..5.2.8.325.4...9.3..2.84.77..3965.2628..9.15.7.862.4.9"
                      ".157..68")
    assert len(entry["fixes"]) == 8 and entry["certain"] is False


def test_puzzle_option(check):
    Path("puzzle").write_text(rows(PUZZLE))
    Path("two").write_text(rows(PUZZLE) * 2)
    assert check(f"{YES}\n{put(NO, 7, 1, 4)}\n" * 50, "--puzzle", "puzzle")[1] == "YES\nNO\n" * 50
    assert check(YES, "--puzzle", "two")[:2] == (2, "")


def test_explain(check):
    everything = check(NO, "--explain")[1]
    assert everything.startswith("NO\n") and "\x1b" not in everything
    assert "Row 7 has two 6s and no 4" in everything and "[6]" in everything
    assert "Change row 7, column 1 from 6 to 4" in everything
    assert "row 7, column 1" not in check(NO, "--reveal=count")[1]
    assert "Look at row 7, column 1" in check(NO, "--reveal=where")[1]


@pytest.mark.parametrize("name", [b'a"b\\c', b"<b>&amp;%s%n", b"\x1b[31m\n", b"caf\xe9"])
def test_odd_names_and_titles_stay_text(check, entries, name):
    with open(name, "wb") as file:
        file.write(b"Title " + name + b"\n" + rows(put(YES, 4, 4, "\x1b")).encode())
    assert entries("", name)[0]["error"].startswith("“\\x1b” is not a digit")
    status, output, errors = check(YES, name, "-")
    assert status == 2 and len(output.splitlines()) == 2 and "\x1b" not in output + errors


@pytest.mark.parametrize("words, offered", [
    (["--only", "=", "wrong,d"], ["wrong,duplicate"]),
    (["--only", "un"], ["unfinished", "unknown", "unsure"]),
    (["--ex"], ["--explain", "--extract"]),
])
def test_completion(words, offered):
    script = ('. "$0"; COMP_WORDS=(sudokode-check "$@"); COMP_CWORD=$#; '
              '_sudokode_check sudokode-check "${COMP_WORDS[-1]}" "${COMP_WORDS[-2]}"; '
              'echo "${COMPREPLY[@]}"')
    assert subprocess.check_output(["bash", "-c", script, SOURCE / "data/sudokode-check.bash",
                                    *words], text=True).split() == offered


def test_no_gtk():
    libraries = subprocess.check_output(["ldd", CHECKER], text=True)
    assert "libglib" in libraries and "libgtk" not in libraries


def test_single_source_file():
    subprocess.run(["cc", "-std=c99", "-pedantic", "-Wall", "-Werror", BUILD / "sudokode.c"],
                   check=True)

    def run(text):
        done = subprocess.run(["./a.out"], input=text, capture_output=True, text=True)
        return done.returncode, done.stdout, bool(done.stderr)

    assert run(rows(YES)) == run(rows(YES, " ").replace("\n", "\r\n")) == (0, "YES\n", False)
    assert run(rows(NO)) == (0, "NO\n", False)
    for bad in ["", rows(YES)[1:], rows(YES) + "1", rows(put(YES, 2, 2, "a"))]:
        assert run(bad) == (2, "", True)
