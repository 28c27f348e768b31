"""Hand-ins as school platforms and file managers deliver them."""

import io
import json
import zipfile
from random import Random

import pytest

import takenoko
from support import TESTS
from support.school import drop, table_of
from support.tables import send, text
from takenoko.school.delivery import MAX_FILES, MAX_ZIP, in_memory, unpack

SAMPLE = json.loads((TESTS / "samples" / "hand-in-v1.json").read_bytes())


def of(name):
    return json.dumps(SAMPLE | {"name": name}).encode()


def zipped(files, method=zipfile.ZIP_DEFLATED):
    with zipfile.ZipFile(data := io.BytesIO(), "w", method) as archive:
        for name, content in files.items():
            archive.writestr(name, content)
    return data.getvalue()


def names(page):
    return [row["Namn"] for row in table_of(page)]


PLATFORM = {
    "Alva_1_file/": b"",
    "Alva_1_file/inlämning.json": of("Alva"),
    "Bo_2_file\\inlämning.json": of("Bo"),
    "Cim_3_file/min.ZIP": zipped({"inlämning.json": of("Cim")}),
    "Dan_4_file/inlämning.json": of("Dan")[:99],
    "__MACOSX/Alva_1_file/._inlämning.json": b"\0",
    ".DS_Store": b"\0",
}


@pytest.mark.parametrize("dropped", [True, False])
def test_a_zip_with_a_folder_for_each_pupil_is_read(tmp_path, dropped):
    (path := tmp_path / "7B.zip").write_bytes(zipped(PLATFORM))
    page = takenoko.teacher(files=() if dropped else path)
    if dropped:
        drop(page, **{path.name: path.read_bytes()})
    assert "3 filer är inlästa, och en går inte att läsa" in text(page)
    assert "7B.zip/Dan_4_file/inlämning.json: Filen är ofullständig" in text(page)
    assert names(page) == ["Alva", "Bo", "Cim"]


def test_a_folder_is_read_with_its_subfolders_whatever_the_files_are_called(tmp_path):
    files = {"a.json": "Alva", "b.txt": "Bo", "c.JSON": "Cim", "d/e/f": "Dan", ".git/g": "Eva"}
    for name, pupil in files.items():
        (path := tmp_path / "7B" / name).parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(of(pupil))
    assert names(takenoko.teacher(files=tmp_path / "7B")) == ["Alva", "Bo", "Cim", "Dan"]


def test_damaged_namesakes_count_each_and_a_good_one_clears_none():
    page, files = takenoko.teacher(), [b"", b"", b"{", of("Alva")]
    for _ in range(2):  # the same files again are no more
        send(page, "Upload", files, names=["a.json"] * 4)
        assert "En fil är inläst, och 3 går inte att läsa" in text(page)
    drop(page, **{"a.json": of("Bo")})
    assert "En fil är inläst, och 3 går inte att läsa" in text(page)


def with_password(data):
    at = data.index(b"PK\1\2") + 8
    return data[:at] + b"\1" + data[at + 1 :]


@pytest.mark.parametrize(
    ("make", "cause"),
    [
        (lambda: zipped(PLATFORM)[:-30], "skadad eller ofullständig"),
        (lambda: zipped({}), "är tom"),
        (lambda: b" " * (MAX_ZIP + 1), "större än 8 MB"),
        (lambda: with_password(zipped({"a": of("Alva")})), "lösenord"),
        (lambda: zipped({"a": of("Alva")}, zipfile.ZIP_BZIP2), "ovanligt sätt"),
        (lambda: zipped({"a": b" " * 20_000_000}), "större än 2 MB"),
        (lambda: zipped(dict.fromkeys("abcdefghijklmnop", b" " * 2_000_000)), "högst 30 MB"),
        (lambda: zipped(dict.fromkeys(map(str, range(MAX_FILES + 1)), b"")), "högst 300 filer"),
    ],
)
def test_what_cannot_be_read_is_refused_with_its_cause(make, cause):
    drop(page := takenoko.teacher(), **{"a.zip": make()})
    assert cause in text(page, "news") and not page.roster


def test_a_zip_with_any_byte_changed_gives_the_file_whole_or_says_why():
    data, rng = zipped({"a/b.json": b"{}" * 20}), Random(1)
    for at in [*range(len(data))] * 4:
        changed = data[:at] + bytes([rng.randrange(256)]) + data[at + 1 :]
        (file,) = unpack(in_memory(["a.zip"], [changed]))
        assert file.fault or file.data == b"{}" * 20
