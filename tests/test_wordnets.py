"""Wordnets that are downloaded, from a server on this machine."""

import io
import os
import tarfile

import pytest
import wn
from small_wordnet import write_wordnet

from paraset.describe.definitions import choose_wordnet
from paraset.describe.labels import naming_weights
from paraset.language import wordnets
from paraset.language.wordnet import WordNet
from paraset.retrieval.cache import folder_of, write_manifest
from paraset.retrieval.sources import load_sources

LMF = """<?xml version="1.0" encoding="UTF-8"?>
<!DOCTYPE LexicalResource SYSTEM "http://globalwordnet.github.io/schemas/WN-LMF-1.4.dtd">
<LexicalResource xmlns:dc="https://globalwordnet.github.io/schemas/dc/">
<Lexicon id="t" label="T" language="de" email="" license="" version="1">
<LexicalEntry id="e1"><Lemma writtenForm="Bank" partOfSpeech="n"/>
  <Sense id="s1" synset="seat" n="2"/><Sense id="s2" synset="firm" n="1"/></LexicalEntry>
<LexicalEntry id="e2"><Lemma writtenForm="großes Möbel" partOfSpeech="n"/><Sense id="s3" synset="thing"/></LexicalEntry>
<LexicalEntry id="e3"><Lemma writtenForm="hell" partOfSpeech="s"/>
  <Sense id="s4" synset="light"><SenseRelation relType="antonym" target="s5"/></Sense></LexicalEntry>
<LexicalEntry id="e4"><Lemma writtenForm="dunkel" partOfSpeech="a"/><Sense id="s5" synset="dark"/></LexicalEntry>
<Synset id="seat" ili="" partOfSpeech="n"><Definition language="en">a seat</Definition>
  <Definition>Sitz für "mehrere" | viele
  Leute</Definition><SynsetRelation relType="hypernym" target="thing"/></Synset>
<Synset id="firm" ili="" partOfSpeech="n"><Definition>Geldhaus</Definition></Synset>
<Synset id="thing" ili="" partOfSpeech="n"/>
<Synset id="light" ili="" partOfSpeech="s"/><Synset id="dark" ili="" partOfSpeech="a"/>
</Lexicon></LexicalResource>"""


def package():
    buffer = io.BytesIO()
    with tarfile.open(fileobj=buffer, mode="w:xz") as archive:
        for name, text in {"t/t.xml": LMF, "t/LICENSE": "free"}.items():
            member = tarfile.TarInfo(name)
            member.size = len(text.encode())
            archive.addfile(member, io.BytesIO(text.encode()))
    return buffer.getvalue()


@pytest.fixture
def mirror(server, monkeypatch):
    monkeypatch.setenv(wordnets.MIRROR_VARIABLE, server.url)
    return server


def test_every_wordnet_is_in_the_index_of_wn():
    for project, version in wordnets.PROJECTS.values():
        assert wn.config.index[project]["versions"][version]["resource_urls"][0].startswith("https://")


@pytest.mark.parametrize(
    ("code", "file", "name"), [("de", "odenet-1.4.tar.xz", "odenet 1.4"), ("en", "omw-en-2.0.tar.xz", "WordNet 3.0")]
)
def test_a_wordnet_is_downloaded_once(mirror, tmp_path, code, file, name):
    mirror.files[file] = package()
    source, notes = choose_wordnet(None, code, tmp_path)
    assert (source.name, notes) == (name, [])
    wordnet = source.wordnet
    assert [one.definition for one in wordnet.senses("Bank", "n")] == ["Geldhaus", "Sitz für 'mehrere' / viele Leute"]
    assert naming_weights(wordnet, "Bank", "n", "") == {"Bank": 6, "großes Möbel": 4}
    assert [one.words for one in wordnet.linked(*wordnet.senses("hell", "a"), "!")] == [("dunkel",)]
    assert choose_wordnet(None, code, tmp_path)[0] == source
    assert mirror.requests == [f"/{file}"]
    assert [licence.read_text() for licence in tmp_path.glob("*/LICENSE")] == ["free"]


@pytest.mark.parametrize(
    ("body", "cause"), [(None, "download failed"), (b"<html>", "is no wordnet"), (package()[:300], "is no wordnet")]
)
def test_a_failure_is_a_note_and_is_not_repeated_that_day(mirror, tmp_path, body, cause):
    mirror.files["odenet-1.4.tar.xz"] = body
    source, (note,) = choose_wordnet(None, "de", tmp_path)
    assert source is None and cause in note
    assert choose_wordnet(None, "de", tmp_path) == (None, [note])
    assert len(mirror.requests) == 1
    choose_wordnet(True, "de", tmp_path)
    assert len(mirror.requests) == 2
    os.utime(next(tmp_path.glob("*.failed")), (0, 0))
    mirror.files["odenet-1.4.tar.xz"] = package()
    assert choose_wordnet(None, "de", tmp_path)[0]


def test_nothing_is_downloaded_without_need(mirror, tmp_path):
    assert choose_wordnet(False, "en", tmp_path) == choose_wordnet(None, "ru", tmp_path) == (None, [])
    assert "no open wordnet" in choose_wordnet(True, "ru", tmp_path)[1][0]
    write_manifest(write_wordnet(folder_of(load_sources()["nltk_data"], tmp_path)))
    assert choose_wordnet(None, "en", tmp_path)[0].wordnet.senses("mouse", "n")
    assert not mirror.requests


def test_labels_favour_synonyms_and_broader_words_but_no_co_hyponym(tmp_path):
    weights = naming_weights(WordNet(write_wordnet(tmp_path)), "bank", "n", "")
    assert weights["lender"] > weights["firm"] > weights.get("fund", 1)
