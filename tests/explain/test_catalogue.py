"""How the catalogues are found and loaded."""

import shutil
from concurrent.futures import ThreadPoolExecutor

import pytest
from fluent.syntax import ast, parse

from takenoko.explain import catalogue as module
from takenoko.explain.catalogue import LOCALES, Catalogue, languages
from takenoko.rules.rulebook import Rule


@pytest.fixture
def locales(tmp_path, monkeypatch):
    monkeypatch.setattr(module, "LOCALES", shutil.copytree(LOCALES, tmp_path / "locales"))
    return tmp_path / "locales"


@pytest.fixture
def parsed(monkeypatch):
    """The sources that are parsed."""
    from fluent import runtime

    sources, parse = [], runtime.FluentResource
    monkeypatch.setattr(runtime, "FluentResource", lambda s: sources.append(s) or parse(s))
    return sources


def test_stray_files_break_nothing(locales):
    for folder in locales, locales / "sv":
        for name in ".DS_Store", "._words.ftl", "Thumbs.db", "words.ftl~", "de":
            (folder / name).write_bytes(b"\x00\x05\x16\x07\xff")
        (folder / ".ipynb_checkpoints").mkdir()
    shutil.copytree(locales / "sv", locales / "sv copy")
    assert languages.__wrapped__() == ("en", "sv")
    assert Catalogue("sv").say("colour", colour="green") == "grön"


def test_a_new_file_needs_no_registering_and_may_refer_to_any_other(locales):
    (locales / "sv" / "new.ftl").write_text("novel={ rules-original }, { colour }", "utf-8")
    assert Catalogue("sv").say("novel", colour="pink") == "Reglerna i lådan, rosa"


def test_only_the_messages_that_are_needed_are_parsed_and_only_once(parsed):
    words = Catalogue("sv")
    assert words.say("typed-weather", weather="wind") == "väder vind"
    assert words.say("typed-take", chip="fertilizer") == "ta gödsel"
    assert words.say("typed-take", chip="enclosure") == "ta inhägnad"
    names = [source.split()[0] for source in parsed]
    assert names == ["typed-weather", "weather", "typed-take", "chip"]


@pytest.mark.parametrize("lang", languages())
def test_a_message_by_itself_is_what_it_is_in_its_file(lang, parsed):
    def messages(source):
        entries = parse(source, with_spans=False).body
        found = [each.to_json() for each in entries if isinstance(each, ast.Message)]
        return [each | {"comment": None} for each in found]

    list(Catalogue(lang).parse_ahead())
    whole = [
        m for path in (LOCALES / lang).glob("*.ftl") for m in messages(path.read_text("utf-8"))
    ]
    alone = [message for source in parsed for message in messages(source)]
    assert sorted(map(str, alone)) == sorted(map(str, whole))


@pytest.mark.parametrize("key", ["xyzzy", "colour.xyzzy", "typed-words", "default-name"])
def test_a_missing_message_or_argument_raises(key):
    with pytest.raises(LookupError):
        Catalogue("sv").say(key)


def test_threads_may_share_a_catalogue_that_is_still_loading():
    keys = [key for rule in Rule for key in (f"rule-{rule}", "error-nothing-to-undo", "typed-end")]
    with ThreadPoolExecutor(8) as pool:
        assert list(pool.map(Catalogue("sv").say, keys)) == list(map(Catalogue("sv").say, keys))
