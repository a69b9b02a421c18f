import json
import os
import subprocess

import pytest
from readings import DAMAGED, readings_of
from samples import CHECKER


@pytest.fixture(autouse=True)
def plain_surroundings(monkeypatch, tmp_path):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("LC_ALL", "C.UTF-8")
    monkeypatch.setenv("TERM", "xterm")
    monkeypatch.delenv("NO_COLOR", raising=False)


@pytest.fixture
def check():
    """Run sudokode-check, and give its status, output and errors."""
    def run(text, *arguments):
        data = text if isinstance(text, bytes) else text.encode()
        done = subprocess.run([CHECKER, *map(os.fsencode, arguments)], input=data,
                              capture_output=True, timeout=120)
        return done.returncode, done.stdout.decode(), done.stderr.decode()
    return run


@pytest.fixture
def entries(check):
    def run(text, *arguments):
        return [json.loads(line) for line in check(text, "--json", *arguments)[1].splitlines()]
    return run


@pytest.fixture
def reads_as(check, entries):
    """Assert a text's readings, and that --extract prints its grids so that they read back."""
    def run(text, expected):
        assert readings_of(entries(text)) == expected
        again = readings_of(entries(check(text, "--extract")[1]))
        assert [entry for entry in again if entry != DAMAGED] == [
            entry for entry in expected if entry != DAMAGED]
    return run
