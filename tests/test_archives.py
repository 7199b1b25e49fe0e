"""Compressed files, and archives that are read as folders."""

import bz2
import gzip
import io
import lzma
import tarfile
import tempfile
import zipfile
from pathlib import Path

import pytest
from openpyxl import Workbook
from reading import marked, read, reasons, write

from paraset.corpus.options import InputOptions
from paraset.corpus.passages import input_files, stream_passages
from paraset.errors import ParasetError
from paraset.formats.archive_members import open_archive
from paraset.formats.compressed import EXPANSION_GRACE_BYTES, open_bytes, zstd

TEXT = "She sat on the bank.\n\nThe bank was shut.\n"
COMPRESS = {"gz": gzip.compress, "bz2": bz2.compress, "xz": lzma.compress, "zst": zstd.compress}
ARCHIVES = ["t.zip", "t.ZIP", "t.tar", "t.tar.gz", "t.tgz", "t.tar.bz2", "t.tar.xz", "t.tar.zst"]


def packed(name, members):
    members = {member: data if isinstance(data, bytes) else data.encode() for member, data in members.items()}
    buffer = io.BytesIO()
    if name.lower().endswith(".zip"):
        with zipfile.ZipFile(buffer, "w", zipfile.ZIP_DEFLATED) as archive:
            for member, data in members.items():
                archive.writestr(member, data)
        return buffer.getvalue()
    with tarfile.open(fileobj=buffer, mode="w") as archive:
        for member, data in members.items():
            entry = tarfile.TarInfo(member)
            entry.size = len(data)
            archive.addfile(entry, io.BytesIO(data))
    return COMPRESS.get(name.rpartition(".")[2].replace("tgz", "gz"), bytes)(buffer.getvalue())


def archive_of(name, members):
    return write(name, packed(name, members))


def places(found):
    return [(use.source, use.line) for use in found.uses]


@pytest.fixture(autouse=True)
def scratch(tmp_path, monkeypatch):
    """Work in an empty folder, and leave nothing among the temporary files."""
    for name in ("work", "temporary"):
        (tmp_path / name).mkdir()
    monkeypatch.chdir(tmp_path / "work")
    monkeypatch.setattr(tempfile, "tempdir", str(tmp_path / "temporary"))
    yield
    assert not list((tmp_path / "temporary").iterdir())


@pytest.mark.parametrize("suffix", COMPRESS)
def test_a_compressed_file_reads_as_the_plain_one(suffix):
    compress = COMPRESS[suffix]
    name = f"1990_a.txt.{suffix}"
    # Parallel compressors write several streams into one file.
    write(name, compress(TEXT[:25].encode()) + compress(TEXT[25:].encode()))
    found = read(name, "bank", path_pattern="{year}_{title}.txt", metadata=write("m.csv", "file,genre\n1990_a,news"))
    assert places(found) == [(name, 1), (name, 3)]
    assert found.uses[0].extra == {"genre": "news", "year": "1990", "title": "a"}
    xml = '<?xml version="1.0" encoding="latin-1"?><TEI><text><p>Café bank</p></text></TEI>'
    assert marked(read(write(f"a.xml.{suffix}", compress(xml.encode("latin-1"))), "bank")) == ["Café [bank]"]


@pytest.mark.parametrize("suffix", COMPRESS)
def test_a_damaged_compressed_file_is_named(suffix):
    for content in (COMPRESS[suffix](TEXT.encode())[:-9], b"this was never compressed"):
        with pytest.raises(ParasetError, match=f"a.txt.{suffix}: damaged"):
            read(write(f"a.txt.{suffix}", content), "bank")


def test_zstd_with_a_long_window():
    compressor = zstd.ZstdCompressor()
    frame = bytearray(compressor.compress(TEXT.encode()) + compressor.flush())
    frame[5] = (28 - 10) << 3
    assert len(read(write("a.txt.zst", bytes(frame)), "bank").uses) == 2


@pytest.mark.parametrize("name", ARCHIVES)
def test_an_archive_reads_as_its_folder(name):
    members = {
        "c/1990/a.txt": TEXT,
        "c/2000/b é.txt.gz": gzip.compress(b"A bank failed."),
        "c/README.txt": "The bank corpus.",
        "c/.hidden.txt": TEXT,
        "__MACOSX/c/x.txt": TEXT,
        "c/logo.png": b"\0",
        "c/metadata.csv": "file,genre\na.txt,novel\nb é.txt,news\n",
    }
    found = read(archive_of(name, members), "bank", exclude=["README*", "none"], path_pattern="{year}/*")
    assert places(found) == [(f"{name}/c/1990/a.txt", 1), (f"{name}/c/1990/a.txt", 3), (f"{name}/c/2000/b é.txt.gz", 1)]
    assert found.uses[2].extra == {"genre": "news", "year": "2000"}
    assert reasons(found) == ["1 file was left out: it is not text", "1 pattern of --exclude matched no file"]
    assert found.files == [name]
    assert list(Path().iterdir()) == [Path(name)]


def test_a_table_of_metadata_outside_names_the_members():
    metadata = write("meta.tsv", "name\tyear\na\t1990\n")
    assert read(archive_of("t.zip", {"a.txt": TEXT}), "bank", metadata=metadata).uses[0].extra == {"year": "1990"}


@pytest.mark.parametrize("name", ["t.zip", "t.tgz"])
def test_members_of_every_kind(name):
    workbook = Workbook()
    workbook.active.append(["text"])
    workbook.active.append(["a *bank* in a cell"])
    workbook.save(sheet := io.BytesIO())
    members = {
        "a.data.xml": '<corpus><sentence><instance id="i" lemma="bank">bank</instance></sentence></corpus>',
        "a.gold.key.txt": "i river\n",
        "b.xlsx": sheet.getvalue(),
        "c.tar.xz": packed("c.tar.xz", {"d.zip": packed("d.zip", {"e.txt": "The deepest bank."})}),
    }
    found = read(archive_of(name, members), "bank")
    assert marked(found) == ["[bank]", "a [bank] in a cell", "The deepest [bank]."]
    assert found.uses[0].gold == {"river": 1.0}
    assert found.uses[2].source == f"{name}/c.tar.xz/d.zip/e.txt"


def test_a_compressed_tar_can_be_read_in_any_order():
    with open_archive(archive_of("t.tgz", {f"{number}.txt": str(number) for number in range(12)})) as archive:
        for member in reversed(archive.members):
            with open_bytes(member) as file:
                assert file.read().decode() == member.stem


@pytest.mark.parametrize("name", ["t.zip", "t.tgz"])
def test_no_name_in_an_archive_leads_outside(name, tmp_path):
    found = read(archive_of(name, {"../up.txt": "A bank.", f"{tmp_path}/root.txt": "A bank."}), "bank")
    assert {use.source for use in found.uses} == {f"{name}/up.txt", f"{name}{tmp_path}/root.txt"}
    assert not list(tmp_path.rglob("*.txt"))


def test_links_are_not_followed():
    link = tarfile.TarInfo("link.txt")
    link.type, link.linkname = tarfile.SYMTYPE, str(write("outside.txt", TEXT).resolve())
    with tarfile.open("t.tar", "w") as archive:
        archive.addfile(link)
    with pytest.raises(ParasetError, match=r"no use of 'bank'.*1 file was left out: it is stored as a link"):
        read("t.tar", "bank")


def test_what_expands_too_far_is_refused():
    spaces = b" " * (EXPANSION_GRACE_BYTES // 2 + 1)
    header = tarfile.TarInfo("a.txt")
    header.size = 10**12
    bombs = {
        "a.txt.zst": zstd.compress(spaces) * 2,
        "t.zip": packed("t.zip", {"a.txt": spaces, "b.txt": spaces}),
        "t.tgz": gzip.compress(header.tobuf()),
        "shared.zip": packed("shared.zip", dict.fromkeys(["a.txt.zst", "b.txt.zst"], zstd.compress(spaces))),
    }
    for name, content in bombs.items():
        with pytest.raises(ParasetError, match=f"^{name}: expands to more than 200 times"):
            read(write(name, content), "bank")


def test_archives_nest_only_so_deep():
    content = packed("t.zip", {"a.txt": TEXT})
    for _ in range(3):
        content = packed("t.zip", {"t.zip": content})
    with pytest.raises(ParasetError, match="3 deep"):
        read(write("t.zip", content), "bank")


def test_a_damaged_archive_is_refused_if_named_and_noted_in_a_folder():
    tar = packed("t.tar", {"a.txt": TEXT, "b.txt": TEXT})
    locked = bytearray(packed("t.zip", {"a.txt": TEXT}))
    locked[locked.index(b"PK\1\2") + 8] |= 1
    write("f/good.txt", TEXT)
    for name, content, cause in [
        ("cut.zip", packed("t.zip", {"a.txt": TEXT})[:-30], "damaged zip"),
        ("locked.zip", bytes(locked), "it needs a password"),
        ("cut.tar", tar[:1550], "damaged tar"),
        ("header.tar", tar[:1024] + b"x" + tar[1025:], "damaged tar"),
        ("short.tgz", gzip.compress(tar)[:-9], "damaged gzip"),
    ]:
        with pytest.raises(ParasetError, match=f"{name}: {cause}"):
            read(write(f"f/{name}", content), "bank")
    assert reasons(read("f", "bank")) == ["5 files were left out: they can't be read"]


def test_a_fault_in_a_member_names_it():
    archive_of("t.zip", {"a.txt": TEXT, "old.txt": "A bank\ncafé".encode("cp1252")})
    with pytest.raises(ParasetError, match=r"t.zip/old.txt, line 2: not utf-8.*--encoding-of"):
        read("t.zip", "bank")
    assert len(read("t.zip", "bank", encodings={"old.txt": "cp1252"}).uses) == 3
    assert len(read("t.zip", "bank", skip_unreadable=True).uses) == 2
    with pytest.raises(ParasetError, match=r"one.zip/a.csv: this table has no header"):
        read(archive_of("one.zip", {"a.csv": "x,y\n1,2\n"}), "bank")


def test_copies_in_a_folder_count_once():
    write("f/a.txt", TEXT)
    write("f/a.txt.bz2", bz2.compress(TEXT.encode()))
    write("f/a.pdf", b"%PDF")
    write("f/~$a.docx", b"\0")
    write("f/more/b.txt", "A bank.")
    archive_of("f/more.zip", {"b.txt": "A bank.", "c.txt": "A new bank."})
    found = read("f", "bank")
    assert [use.source for use in found.uses] == ["f/a.txt", "f/a.txt", "f/more/b.txt", "f/more.zip/c.txt"]
    assert "2 files were left out: they are there as plain text too" in reasons(found)
    assert len(read([Path("f/a.txt"), Path("f/a.txt.bz2")], "bank").uses) == 4


def test_the_workflow_shares_out_whole_archives():
    archives = [archive_of(f"f/{name}.tgz", {f"{name}.txt": name, "README": "x"}) for name in ("one", "two")]
    options, notes = InputOptions(exclude=["README", "one.md"]), []
    assert input_files("f", options) == archives
    assert [passage.text for passage in stream_passages("f", options, notes, only=archives[1:])] == ["two"]
    assert len(notes) == 1
    write("f/two.txt", "two")
    assert not list(stream_passages("f", options, only=archives[1:]))
