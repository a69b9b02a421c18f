"""Usage: release.py MAKE-INPUT. Times this build beside the release built in SUDOKODE_RELEASE."""

import json
import os
import re
import subprocess
import sys
import tempfile
from pathlib import Path

from samples import BUILD, SOURCE, YES, rows

RUNS = 9
SKIPPED = 77


def processor_time(command):
    with open("output", "w") as output:
        process = subprocess.Popen(command, stdout=output, stderr=subprocess.DEVNULL)
        usage = os.wait4(process.pid, 0)[2]
    return usage.ru_utime + usage.ru_stime


def compare(what, *arguments):
    """The least of several turns, since whatever else runs can only add time."""
    theirs, ours = map(min, zip(*[
        [processor_time([build / "sudokode-check", *arguments]) for build in builds]
        for _ in range(RUNS)]))
    print(f"{ours / theirs:.2f}  {what}: {ours:.3f} s beside {theirs:.3f} s", flush=True)


def generate(kind, count):
    with open("input", "w") as file:
        subprocess.run([make_input, kind, str(count)], stdout=file, check=True)


def compare_diagnoses():
    def percentiles(build):
        output = subprocess.check_output([build / "tests/bench/bench-diagnosis"], text=True)
        return re.findall(r"^(.*) \(\d+ times\).*99th percentile ([\d.]+) ms", output, re.M)

    turns = [[percentiles(build) for build in builds] for _ in range(3)]
    for index, (what, _) in enumerate(turns[0][0]):
        theirs, ours = (min(float(turn[side][index][1]) for turn in turns) for side in (0, 1))
        print(f"{ours / theirs:.2f}  {what}: {ours} ms beside {theirs} ms", flush=True)


if "SUDOKODE_RELEASE" not in os.environ:
    sys.exit(SKIPPED)
builds = [Path(os.environ["SUDOKODE_RELEASE"]).resolve(), BUILD]
make_input = os.path.abspath(sys.argv[1])
with tempfile.TemporaryDirectory() as folder:
    os.chdir(folder)
    for layout in ["lines", "pairs", "rows"]:
        generate(layout, 2_000_000)
        compare(layout, "input")
    generate("puzzles", 10_000)
    compare("--json on puzzles", "--json", "input")
    generate("pairs", 30_000)
    for options in [["--json"], ["--table"], ["--csv"], ["--extract", "--only=wrong,ambiguous"]]:
        compare(" ".join(options), *options, "input")
    for what, piece in [("titled grids", "Grid 12\n" + rows(YES, " ")),
                        ("lists", json.dumps(list(map(int, YES))) + "\n"),
                        ("short lines", YES[1:] + "\n"), ("short rows", rows(YES)[1:]),
                        ("short lists", json.dumps(list(map(int, YES[1:]))) + "\n")]:
        Path("input").write_text(piece * (6_000_000 // len(piece)))
        compare(what, "input")
    compare("a photo", SOURCE / "data/samples/photo.jpg")
    compare_diagnoses()
