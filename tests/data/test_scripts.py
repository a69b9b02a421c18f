"""The scripts in build-aux that judge something."""

import os
import subprocess

import pytest
from samples import SOURCE


def run(script, *arguments, **options):
    return subprocess.run([SOURCE / "build-aux" / script, *arguments], text=True,
                          capture_output=True, timeout=60, **options)


def test_the_source_keeps_to_its_layers():
    done = run("check-layers", SOURCE / "src")
    assert (done.returncode, done.stdout) == (0, "")


@pytest.mark.parametrize("path, header", [
    ("core/a.c", '"words/report.h"'), ("core/a.h", "<glib.h>"), ("single/a.c", '"read/reader.h"'),
    ("read/a.c", '"model/document.h"'), ("read/a.c", '"picture/picture.h"'),
    ("read/a.c", "<gio/gio.h>"), ("picture/a.c", '"read/reader.h"'), ("model/a.c", "<gtk/gtk.h>"),
    ("model/a.c", "<app/window.h>"), ("model/a.c", '"../app/window.h"'),
    ("cli/a.c", '"model/storage.h"'), ("app/a.c", '"cli/json.h"')])
def test_an_include_against_the_layers(tmp_path, path, header):
    (tmp_path / path).parent.mkdir(parents=True)
    (tmp_path / path).write_text(f'#include <string.h>\n#include <stdio.h>\n# include {header}')
    done = run("check-layers", tmp_path)
    [complaint] = done.stdout.splitlines()
    assert done.returncode != 0
    assert complaint.startswith(f"{path}:3: ") and header[1:-1] in complaint


def test_a_circle_of_includes(tmp_path):
    (tmp_path / "core/deep").mkdir(parents=True)
    for path, header in ("a.c", "a.h"), ("a.h", "deep/b.h"), ("deep/b.c", "c.h"), ("c.c", "d.h"):
        (tmp_path / "core" / path).write_text(f'#include "core/{header}"\n')
    assert run("check-layers", tmp_path).returncode == 0
    (tmp_path / "core/c.h").write_text('#include "core/a.h"\n')
    done = run("check-layers", tmp_path)
    assert done.returncode != 0 and done.stdout == (
        "core/c.h:1: a circle of includes: core/a -> core/deep/b -> core/c -> core/a\n")


def test_a_folder_that_is_no_layer(tmp_path):
    (tmp_path / "misc").mkdir()
    (tmp_path / "misc/a.c").write_text("int a;\n")
    assert run("check-layers", tmp_path).stdout == "misc/a.c:1: misc is not a layer\n"


@pytest.mark.parametrize("gtk, meson, complaint", [
    ("4.6.9", "1.0.1", "needs GTK 4.8 or later, and this system has 4.6.9"),
    ("4.8.3", "0.61.2", "needs Meson 1.0 or later, and this system has 0.61.2"),
    ("4.10.0", "1.10.0", None), ("4.8", "1.0", None)])
def test_need_names_what_is_too_old(tmp_path, gtk, meson, complaint):
    fakes = {"pkg-config": f'[ "$2" = gtk4 ] && echo {gtk} || echo 2.74.0',
             "meson": f"echo {meson}", "dpkg-query": "echo installed", "apt-get": "exit 1"}
    for name, script in fakes.items():
        (tmp_path / name).write_text(f"#!/bin/sh\n{script}\n")
        (tmp_path / name).chmod(0o755)
    done = run("need", "build", env={"PATH": f"{tmp_path}:{os.environ['PATH']}"})
    assert done.returncode == bool(complaint)
    assert complaint in done.stderr if complaint else done.stderr == ""
