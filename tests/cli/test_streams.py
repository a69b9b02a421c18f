"""Pipes, terminals, large files, and a system that refuses things."""

import os
import pty
import resource
import select
import subprocess
import time
from pathlib import Path
from subprocess import DEVNULL, PIPE

import pytest
from samples import CHECKER, NO, PUZZLE, YES, put, rows

LARGE = "".join(f"{YES}\n" * (run % 500) + f"{NO}\n" for run in range(600))


def test_a_large_file_reads_as_a_pipe_does(check):
    Path("large").write_text(LARGE + YES[1:])
    status, output, errors = check("", "large")
    assert (status, output, errors.replace("large", "-")) == check(LARGE + YES[1:])
    assert output.count("NO") == 600

    Path("large").write_bytes(bytes(20_000_000))
    assert "binary file" in check("", "large")[2]


def test_standard_input_is_read_from_where_it_stands():
    Path("large").write_text(LARGE)
    with open("large", "rb", buffering=0) as source:
        source.seek(82 * 30_000)
        done = subprocess.run([CHECKER], stdin=source, capture_output=True, text=True)
    assert done.stdout.split() == ["YES" if line == YES else "NO"
                                   for line in LARGE.split()[30_000:]]


@pytest.mark.parametrize("size", [0, 3_000_001])
def test_a_file_that_shrinks_meanwhile(size):
    """The full output pipe holds the program in the first megabytes while the file is cut."""
    Path("large").write_text(LARGE)
    with subprocess.Popen([CHECKER, "large"], stdout=PIPE, stderr=PIPE, bufsize=0) as process:
        first = process.stdout.read(4)
        os.truncate("large", size)
        output, errors = process.communicate()
    *verdicts, last = (first + output).decode().split()
    assert (process.returncode, last) == (2, "ERROR")
    assert errors.startswith(b"large: the file shrank") and errors.count(b"\n") == 1
    assert verdicts == ["YES" if line == YES else "NO" for line in LARGE.split()[:len(verdicts)]]


def test_entries_keep_their_order_however_long_they_take(entries):
    slow = put(put(put(put(YES, 1, 1, 5), 1, 2, 3), 4, 4, 8), 4, 5, 4)
    grids = [YES, PUZZLE, slow, NO[1:], PUZZLE, NO, YES] * 1000
    found = entries("\n".join(grids))
    assert [(entry["line"], entry.get("grid", NO[1:])) for entry in found] == list(
        enumerate(grids, 1))


@pytest.mark.skipif(b"libasan" in CHECKER.read_bytes(), reason="ASan needs vast address space")
@pytest.mark.parametrize("option, lines", [("--summary", 1), ("--json", LARGE.count("\n"))])
def test_no_thread_can_start(option, lines):
    def leave_no_room_for_a_stack():
        for limit in resource.RLIMIT_STACK, resource.RLIMIT_AS:
            resource.setrlimit(limit, (256 << 20, 256 << 20))

    Path("large").write_text(LARGE)
    done = subprocess.run([CHECKER, option, "large"], capture_output=True, timeout=60,
                          preexec_fn=leave_no_room_for_a_stack)
    assert (done.returncode, done.stdout.count(b"\n"), done.stderr) == (1, lines, b"")


@pytest.mark.parametrize("options", [[], ["--help"], ["--version"], ["--table"]])
def test_failed_write(options):
    with open("/dev/full", "w") as full:
        done = subprocess.run([CHECKER, *options], input=YES, stdout=full, stderr=PIPE, text=True)
    assert done.returncode == 2 and "No space left" in done.stderr


@pytest.mark.parametrize("option", ["--summary", "--only=wrong", "--table"])
@pytest.mark.parametrize("feeder", [["yes", YES], ["sleep", "100"]])
def test_stops_when_nobody_would_read_the_result(option, feeder):
    with subprocess.Popen(feeder, stdout=PIPE) as source:
        process = subprocess.Popen([CHECKER, option], stdin=source.stdout, stdout=PIPE, stderr=PIPE)
        process.stdout.close()
        try:
            assert process.wait(timeout=30) == 2 and process.stderr.read() == b""
        finally:
            source.kill()


def test_stops_reading_a_file_when_nobody_would_read_the_result():
    """This input never makes it wait, and takes minutes."""
    Path("slow").write_text(f"{'123456789' * 9}\n" * 100_000)
    with subprocess.Popen([CHECKER, "--summary", "--only=wrong", "slow"], stdout=PIPE) as process:
        process.stdout.close()
        try:
            assert process.wait(timeout=30) == 2
        finally:
            process.kill()


def test_non_blocking_output():
    Path("large").write_text(LARGE)
    ours, theirs = os.pipe()
    os.set_blocking(theirs, False)
    with subprocess.Popen([CHECKER, "large"], stdout=theirs) as process, open(ours) as output:
        while process.poll() is None and select.select([], [theirs], [], 0)[1]:
            time.sleep(0.01)
        os.close(theirs)
        assert output.read().count("\n") == LARGE.count("\n")
    assert process.returncode == 1


@pytest.mark.parametrize("blocking", [True, False])
@pytest.mark.parametrize("options, answer", [([], b"NO\n"), (["--json"], b'"slip": null}\n'),
                                             (["--table"], b"r7c1"), (["--csv"], b"r7c1"),
                                             (["--extract", "--only=wrong"], NO.encode())])
def test_a_program_waits_for_each_answer(options, answer, blocking):
    theirs, ours = os.pipe()
    os.set_blocking(theirs, blocking)
    with subprocess.Popen([CHECKER, *options], stdin=theirs, stdout=PIPE) as process:
        with open(ours, "w", buffering=1) as grids:
            for _ in range(3):
                print(NO, file=grids)
                assert answer in read_until(process.stdout.fileno(), answer)
        assert process.wait() == 1


def test_answers_come_before_a_named_pipe_is_opened():
    Path("first").write_text(YES)
    os.mkfifo("second")
    with subprocess.Popen([CHECKER, "first", "second"], stdout=PIPE) as process:
        seen = read_until(process.stdout.fileno(), b"\n")
        Path("second").write_text(NO)
        assert (seen, process.wait()) == (b"first: YES\n", 1)


def test_closed_pipe_is_quiet():
    done = subprocess.run(["sh", "-c", f'yes {YES} | "$0" | head -1', CHECKER],
                          capture_output=True, text=True, timeout=60)
    assert (done.stdout, done.stderr) == ("YES\n", "")


def read_until(descriptor, wanted, meanwhile=lambda: None):
    os.set_blocking(descriptor, False)
    seen = b""
    deadline = time.monotonic() + 30
    while wanted not in seen and time.monotonic() < deadline:
        meanwhile()
        time.sleep(0.02)
        try:
            seen += os.read(descriptor, 65536)
        except BlockingIOError:
            pass
    return seen


@pytest.mark.parametrize("no_color, coloured", [("", True), ("1", False)])
def test_typed_at_a_terminal(no_color, coloured):
    ours, theirs = pty.openpty()
    with subprocess.Popen([CHECKER, "--explain"], stdin=theirs, stdout=theirs,
                          env={**os.environ, "NO_COLOR": no_color}) as process:
        os.write(ours, rows(NO).encode())
        seen = read_until(ours, b"bottom-left")
        os.write(ours, b"\x04")
    assert b"bottom-left" in seen and (b"\x1b[" in seen) == coloured and process.returncode == 1


def test_progress_on_a_terminal():
    ours, theirs = pty.openpty()
    with subprocess.Popen([CHECKER], stdin=PIPE, stdout=DEVNULL,
                          stderr=theirs, bufsize=0) as process:
        seen = read_until(ours, b"checked", lambda: process.stdin.write(f"{YES}\n".encode()))
    assert b"grids checked" in seen
