"""Builds a copy of the source, installs it under an odd prefix, and deletes the copy."""

import os
import re
import shutil
import subprocess

import pytest
from gui import App
from samples import NO, SOURCE

# A made-up translation, which puts marks around each message.
LANGUAGE = "he"
MARK = "⟦"


def run(*command, **options):
    return subprocess.run(command, check=True, text=True, stdout=subprocess.PIPE, **options).stdout


def add_translation(source, build):
    run("meson", "compile", "-C", build, "sudokode-pot")
    po = source / "data/po"
    english = run("msginit", "--no-translator", "-l", "en.UTF-8", "-i", po / "sudokode.pot", "-o-")
    (po / f"{LANGUAGE}.po").write_text(
        run("msgfilter", "--keep-header", "sed", f"1s/^/{MARK}/", input=english))
    with open(po / "LINGUAS", "a") as languages:
        print(LANGUAGE, file=languages)
    run("meson", "setup", "--reconfigure", build, source)


@pytest.fixture(scope="module")
def prefix(tmp_path_factory):
    top = tmp_path_factory.mktemp("installed")
    source, build = top / "source", top / "source/build"
    for name in ["src", "ui", "data", "tests", "build-aux"]:
        shutil.copytree(SOURCE / name, source / name)
    for name in ["meson.build", "meson_options.txt", "sudokode.desktop"]:
        shutil.copy(SOURCE / name, source)

    run("meson", "setup", "--prefix", top / "odd prefix", "--buildtype=plain", build, source)
    add_translation(source, build)
    run("meson", "install", "-C", build)
    shutil.rmtree(source)
    return top / "odd prefix"


def test_samples(prefix):
    done = subprocess.run([prefix / "bin/sudokode-check", "--summary",
                           *(prefix / "share/sudokode/samples").iterdir()], capture_output=True)
    assert done.stdout == b"16 checked: 5 YES, 11 NO, 0 ERROR\n"


def test_desktop_file(prefix):
    assert run("desktop-file-validate", prefix / "share/applications/sudokode.desktop") == ""
    assert (prefix / "share/icons/hicolor/scalable/apps/sudokode.svg").exists()
    assert (prefix / "share/icons/hicolor/symbolic/apps/sudokode-symbolic.svg").exists()


def test_metainfo(prefix):
    """Nothing may be wrong with it but what only the owner can supply."""
    [metainfo] = (prefix / "share/metainfo").iterdir()
    report = subprocess.run(["appstreamcli", "validate", "--no-net", metainfo], text=True,
                            capture_output=True).stdout
    faults = set(re.findall(r"^[EW]: \S+ (\S+)", report, re.M))
    assert "Validation" in report
    assert faults <= {"metadata-license-missing", "url-homepage-missing"}
    assert run(prefix / "bin/sudokode", "--version").split()[1] in metainfo.read_text()


def test_file_types(prefix, tmp_path):
    env = {**os.environ, "XDG_DATA_DIRS": f"{prefix}/share:/usr/share",
           "PATH": f"{prefix}/bin:{os.environ['PATH']}"}

    def opens_with_sudokode(name):
        (tmp_path / name).write_text(NO)
        kind = run("gio", "info", "-a", "standard::content-type", tmp_path / name, env=env)
        return "sudokode.desktop" in run("gio", "mime", kind.split()[-1], env=env)

    assert opens_with_sudokode("a.sdk") and opens_with_sudokode("a.sdm")
    assert not opens_with_sudokode("a.txt")


@pytest.mark.parametrize("language", ["de", "es", "ja"])
def test_the_desktop_is_told_in_each_language(prefix, language):
    [metainfo] = (prefix / "share/metainfo").iterdir()
    assert f"\nComment[{language}]=" in (prefix / "share/applications/sudokode.desktop").read_text()
    assert f'<summary xml:lang="{language}">' in metainfo.read_text()
    assert f'xml:lang="{language}"' in (prefix / "share/mime/packages/sudokode.xml").read_text()
    assert (prefix / "share/locale" / language / "LC_MESSAGES/sudokode.mo").exists()


def test_manual_pages_and_completion(prefix):
    options = set(re.findall(r"--[a-z][a-z-]*", run(prefix / "bin/sudokode-check", "--help")))
    for page in ["sudokode.1", "sudokode-check.1"]:
        shown = run("man", "--warnings", "-l", prefix / "share/man/man1" / page,
                    stderr=subprocess.STDOUT)
        assert "SYNOPSIS" in shown and "warning" not in shown
    assert options <= set(re.findall(r"--[a-z][a-z-]*", shown))

    def complete(before, word):
        script = '. "$0"; _sudokode_check x "$2" "$1"; echo "${COMPREPLY[@]}"'
        return set(run("bash", "-c", script,
                       prefix / "share/bash-completion/completions/sudokode-check",
                       before, word).split())

    assert complete("x", "--") == options and complete("--reveal", "w") == {"where"}


def test_every_file_with_words_is_listed():
    listed = set((SOURCE / "data/po/POTFILES").read_text().split())
    wordy = {str(path.relative_to(SOURCE)) for path in [*SOURCE.glob("src/**/*.c"),
                                                        *SOURCE.glob("ui/*.ui")]
             if re.search(r"\b(N?C?_|PLURAL)\(|translatable", path.read_text())}
    assert listed == wordy | {"sudokode.desktop", *(f"data/{path.name}"
                                                    for path in SOURCE.glob("data/*.xml"))}


def test_translated(prefix, tmp_path):
    run("localedef", "-i", "he_IL", "-f", "UTF-8", tmp_path / "he_IL.UTF-8")
    env = {**os.environ, "HOME": str(tmp_path), "LOCPATH": str(tmp_path), "LC_ALL": "he_IL.UTF-8"}

    def check(*options):
        return subprocess.run([prefix / "bin/sudokode-check", *options], input=f"{NO}\n{NO}1",
                              env=env, text=True, capture_output=True).stdout

    assert f"{MARK}Row 7 has" in check("--explain") and MARK not in check() + check("--json")

    app = App([prefix / "bin/sudokode"], accessible=False, env=env, cwd=tmp_path)
    try:
        app.find_root()
        app.type(NO + "\n")
        app.says("Row 7 has")
        assert [label for label in app.labels() if MARK not in label and not label.isdigit()] == []
    finally:
        app.kill()
