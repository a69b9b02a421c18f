"""Holds each catalogue to the messages of the sources as they are now."""

import ast
import json
import os
import re
import subprocess
from collections import defaultdict
from xml.etree import ElementTree

import pytest
from gui import App
from samples import BUILD, CHECKER, NO, SOURCE, WINDOW, YES

PO = SOURCE / "data/po"
LANGUAGES = re.findall(r"^\w+", (PO / "LINGUAS").read_text(), re.M)
KEYWORDS = ["_", "N_", "C_:1c,2", "NC_:1c,2", "PLURAL:1,2"]

each_language = pytest.mark.parametrize("language", LANGUAGES)


def run(*command, **options):
    return subprocess.check_output(command, text=True, **options)


def messages(catalogue):
    """The fields of each entry, by its context and its English."""
    found = {}
    for block in catalogue.strip().split("\n\n"):
        entry = {field: ast.literal_eval(f"({text})")
                 for field, text in re.findall(r'^(msg\S+) ((?:".*"\n?)+)', block, re.M)}
        if entry.get("msgid"):
            entry["forms"] = [text for field, text in entry.items() if field.startswith("msgstr")]
            entry["fuzzy"] = bool(re.search(r"^#,.* fuzzy", block, re.M))
            entry["files"] = " ".join(re.findall(r"^#: (.*)", block, re.M)).split()
            found[entry.get("msgctxt"), entry["msgid"], entry.get("msgid_plural")] = entry
    return found


def catalogue_of(language):
    return messages((PO / f"{language}.po").read_text())


@pytest.fixture(scope="module")
def english():
    found = messages(run("xgettext", "-f", PO / "POTFILES", "--from-code=UTF-8", "-o-",
                         "--add-location=file", *(f"-k{word}" for word in KEYWORDS), cwd=SOURCE))
    assert len(found) > 500
    return found


def placeholders(text):
    """Each printf conversion with its argument's number, each {blank} and each --option."""
    conversions = re.findall(r"%(?:(\d+)\$)?([-+.*\d]*[hlz]*.?)", text.replace("%%", ""))
    return {*(f"%{number or at}${kind}" for at, (number, kind) in enumerate(conversions, 1)),
            *re.findall(r"\{\w+\}|--[a-z-]+", text)}


def mnemonic(label):
    return (match := re.search("_(.)", label)) and match[1].lower()


def labels_shown_together(english):
    """Those of each page of a menu, and of each other file with the Cancel of its dialogs."""
    groups = defaultdict(lambda: ["_Cancel"])
    for entry in english.values():
        for file in entry["files"]:
            groups[file].append(entry["msgid"])
    for file, labels in groups.items():
        pages = [page for page in ElementTree.parse(SOURCE / file).iter()
                 if page.tag in ("menu", "submenu")] if file.endswith(".ui") else []
        for page in pages:
            yield [label.text for path in ["*", "section/*"]
                   for label in page.findall(f"{path}/attribute[@translatable]")]
        if not pages:
            yield labels


def test_every_catalogue_is_built():
    assert sorted(LANGUAGES) == sorted(path.stem for path in PO.glob("*.po"))


@each_language
def test_every_message_is_translated(english, language):
    run("msgfmt", "--check", "-o", os.devnull, PO / f"{language}.po")
    done = {key for key, entry in catalogue_of(language).items()
            if all(entry["forms"]) and not entry["fuzzy"]}
    assert [key for key in english if key not in done] == []


@each_language
def test_placeholders_agree(language):
    def agree(entry):
        wanted = placeholders(entry.get("msgid_plural", entry["msgid"]))
        first, *others = map(placeholders, entry["forms"])
        if others:  # a singular need not say "1"
            first |= wanted & {"{count}"}
        return all(form == wanted for form in [first, *others])

    assert [key for key, entry in catalogue_of(language).items() if not agree(entry)] == []


@each_language
def test_mnemonics_are_as_distinct_as_in_english(english, language):
    keys = {entry["msgid"]: mnemonic(entry["forms"][-1])
            for entry in catalogue_of(language).values()}

    for group in labels_shown_together(english):
        labels = [label for label in group if mnemonic(label)]
        assert [label for label in labels if not keys.get(label)] == []
        assert [(one, other) for one in labels for other in labels
                if keys[one] == keys[other] and mnemonic(one) != mnemonic(other)] == []


@pytest.fixture(scope="module")
def speaking(tmp_path_factory):
    """The environment for a language. LANGUAGE chooses it, in any locale but C."""
    locales = tmp_path_factory.mktemp("locales")
    run("localedef", "-i", "de_DE", "-f", "UTF-8", locales / "de_DE.UTF-8")
    return lambda language: {**os.environ, "LOCPATH": str(locales), "LC_ALL": "de_DE.UTF-8",
                             "LANGUAGE": language, "SUDOKODE_LOCALE_DIR": str(BUILD / "data/po")}


@each_language
def test_only_prose_is_translated(speaking, language):
    def check(option, env):
        return subprocess.run([CHECKER, *option], input=f"{YES}\n{NO}\n{NO}1\n", env=env,
                              text=True, capture_output=True).stdout

    def both(*option):
        return check(option, speaking(language)), check(option, os.environ)

    assert both() == ("YES\nNO\nERROR\n",) * 2
    assert both("--summary") == ("3 checked: 1 YES, 1 NO, 1 ERROR\n",) * 2
    theirs, ours = both("--json")
    assert theirs == ours and json.loads(ours.splitlines()[-1])["error"]
    for option, stable in [("--explain", r"^(?:YES|NO|ERROR)$"), ("--csv", r"^(?:[^,\n]*,){9}")]:
        theirs, ours = both(option)
        assert theirs != ours
        assert re.findall(stable, theirs, re.M) == re.findall(stable, ours, re.M) != []


@each_language
def test_the_window_fits_a_phone(speaking, tmp_path, language):
    app = App([WINDOW], accessible=False, env={**speaking(language), "HOME": str(tmp_path)})
    try:
        app.find_root()
        app.type(NO + "\n")
        app.says(catalogue_of(language)[None, "Show Where", None]["forms"][0])
        app.resize(360, 640)
    finally:
        app.kill()
