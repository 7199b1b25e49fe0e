import sys
from dataclasses import replace

import numpy as np
import pytest
import torch
from tiny import write_masked_model

from paraset.encoding.lexicon import Lexicon
from paraset.encoding.model import MaskedModel
from paraset.encoding.output_layer import NarrowedModel
from paraset.encoding.passes import choose_pass
from paraset.encoding.window import Window
from paraset.errors import ParasetError
from paraset.language.base import language_notes, load_language, preset_models, reading_identity
from paraset.language.english import English
from paraset.language.guess import guess_language
from paraset.language.records import LanguageRecord, registry
from paraset.settings import Reading

# The tiny models know English words, and so this language borrows the English dictionary.
BORROWED = LanguageRecord(code="qq", scripts=["Latin"], dictionary="en", stop_words=["the", "of"])
WINDOWS = [Window("she sat on the ", "bank", " of the stream."), Window("", "rivers", ""), Window("a ", "loan", ".")]


@pytest.mark.parametrize(("name", "code"), [
    ("de", "de"), ("DEU", "de"), ("ger", "de"), ("de-AT", "de"), ("German", "de"), ("pt_BR", "pt"), ("no", "nb"),
    ("zh-Hant", "zh"), ("eng", "en"), ("en-GB", "en"), ("qqq", "qqq"),
])  # fmt: skip
def test_codes_and_names(name, code):
    language = load_language(name)
    assert language.code == code
    assert isinstance(language, English) == (code == "en")


@pytest.mark.parametrize("choice", ["", "Deutschland", "d3", 7, "spacy:no_such_pipeline", "no.such.module"])
def test_what_is_no_language_is_refused(choice):
    with pytest.raises(ParasetError):
        load_language(choice)


@pytest.mark.parametrize("fields", [{"pattern": " (or)"}, {"pattern": "{} {0}"}, {"scripts": ["Elvish"]}])
def test_a_faulty_record_is_refused(fields):
    with pytest.raises(ParasetError):
        load_language(LanguageRecord(code="qq", **fields))


def test_the_registry_is_consistent():
    from simplemma.strategies.dictionaries.dictionary_factory import SUPPORTED_LANGUAGES

    names = [name for record in registry().values() for name in (record.code, *record.aliases)]
    assert len(names) == len(set(names))
    for record in registry().values():
        assert record.dictionary in {"", *SUPPORTED_LANGUAGES}
        if record.code != "en":
            language = load_language(record)
            assert [word for word in record.stop_words if not language.in_script(word) or word != word.lower()] == []


def test_a_language_picks_its_models():
    assert preset_models(load_language("en"), "fast") == ["FacebookAI/roberta-base"]
    assert preset_models(load_language("de"), "fast") == ["FacebookAI/xlm-roberta-base"]
    assert preset_models(load_language("qqq"), "best")[1] == "FacebookAI/xlm-roberta-large"
    with pytest.raises(ParasetError, match="fast, best"):
        preset_models(load_language("de"), "good")


@pytest.mark.parametrize(("code", "lemma", "forms", "others"), [
    ("es", "casa", ["casa", "Casas"], ["caso", "casar", "casos"]),
    ("es", "flor", ["flores"], ["florece"]),
    ("ru", "день", ["дня", "Днями", "день"], ["деньги"]),
    ("ru", "мир", ["мира", "миром"], ["мираж"]),
    ("ru", "ключ", ["ключа", "ключи"], ["ключица"]),
    ("ru", "берёза", ["березы", "берёзой"], ["берег"]),
    ("ru", "железная дорога", ["железной дороги"], ["железной руды", "дороги"]),
    ("de", "schloss", ["Schloss", "Schloß", "Schlosses", "Schlössern", "SCHLOSS"], ["schloss", "Schlosser"]),
    ("de", "Parkbank", ["Parkbänken"], ["Bank"]),
    ("de", "laufen", ["lief", "läuft", "laufen"], ["Läufer"]),
    ("ru", "среда", ["среду", "среды"], ["среди", "средний"]),
    ("de", "abbauen", ["abgebaut", "abbaute"], ["Abbau", "angebaut"]),
    ("de", "fahren", ["fährt"], ["Fahrt"]),
    ("nb", "katt", ["katten", "katter"], ["kattunge"]),
    ("qqq", "wort", ["Wort"], ["worte"]),
])  # fmt: skip
def test_forms_of_a_target(code, lemma, forms, others):
    language = load_language(code)
    assert [form for form in forms + others if language.matches(form, lemma, "")] == forms


@pytest.mark.parametrize(("code", "form", "lemma"), [
    ("de", "Häuser", "Haus"), ("de", "häuser", "Haus"), ("de", "Schnell", "schnell"), ("de", "essen", "essen"),
    ("de", "Essen", "Essen"), ("es", "Casas", "casa"), ("es", "Madrid", "Madrid"),
    ("es", "flores", "flor"), ("es", "luces", "luz"), ("es", "tienes", "tener"), ("ru", "Москвы", "Москва"),
])  # fmt: skip
def test_lemmas_keep_the_case_that_the_language_writes(code, form, lemma):
    assert load_language(code).lemma(form, "") == lemma


def test_stop_lists_keep_nouns():
    for code, function_word, nouns in [
        ("de", "und", {"zeit", "jahr", "mann"}),
        ("es", "para", {"casa", "tiempo", "trabajo"}),
        ("ca", "malgrat", {"casa", "temps", "mode"}),
    ]:
        stop_words = load_language(code).stop_words
        assert function_word in stop_words
        assert not nouns & stop_words


def test_a_language_says_what_it_lacks():
    assert language_notes(load_language("de")) == language_notes(load_language("zh")) == language_notes(English()) == []
    (korean,) = language_notes(load_language("ko"))
    (unknown,) = language_notes(load_language("qqq"))
    assert "no lemmatiser" in korean and "no stop words" not in korean
    assert all(lack in unknown for lack in ("'qqq'", "no lemmatiser", "no stop words", "no known script", "--model"))


def test_inventories_of_format_1_keep_their_stems():
    old = load_language("de", method=1)
    assert (old.lemma("Häuser", ""), old.aside, reading_identity(old)) == ("häuser", " ({})", [])
    assert "zeit" in old.stop_words
    assert load_language("es", method=1).matches("caso", "casa", "")
    assert isinstance(load_language("en", method=1), English)


def test_a_spacy_pipeline_gives_the_lemmas():
    import spacy

    pipeline = spacy.blank("eu")
    pipeline.add_pipe("attribute_ruler").add([[{"LOWER": "etxeak"}]], {"LEMMA": "etxe"})
    language = load_language(pipeline)
    assert (language.code, language.lemma("Etxeak", ""), language.lemma("mendi", "")) == ("eu", "etxe", "mendi")
    assert language.matches("etxeak", "etxe", "")
    assert language_notes(language) == []


def test_a_users_module_gives_a_record(tmp_path, monkeypatch):
    (tmp_path / "my_tongue.py").write_text(
        "from paraset.language.records import LanguageRecord\n"
        "def load():\n"
        "    return LanguageRecord(code='qq', lemmatiser=lambda form: form.lower().removesuffix('j'))\n"
    )
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr(sys, "path", list(sys.path))
    assert load_language("my_tongue").matches("Domoj", "domo", "")


@pytest.mark.parametrize(("text", "code"), [
    ("She sat on the bank.", "en"),
    ("Sie sitzt auf der Bank, und er ist nicht in dem Haus, das wir für sie gebaut haben.", "de"),
    ("Ella se sentó en el banco, pero él no está en la casa que hay para los dos.", "es"),
    ("Она сидела на берегу, а он не был в том доме, который мы для них строили.", "ru"),
    ("他在银行工作", "zh"),
    ("彼は銀行で働いています", "ja"),
    ("Sie sitzt auf der Bank.", "xx"),
    ("12 34", "xx"),
])  # fmt: skip
def test_guessing(text, code):
    assert guess_language([text]) == code


@pytest.fixture(scope="module", params=["sentencepiece", "wordpiece", "relative"])
def masked(request, tmp_path_factory):
    return MaskedModel(write_masked_model(tmp_path_factory.mktemp("model"), request.param), precision="fp32")


def read(model, record, windows=WINDOWS):
    return dict(choose_pass(model, load_language(record), Reading()).read(windows))


def test_substitutes_are_words_of_the_language(masked):
    language = load_language(BORROWED)
    for reading in read(masked, BORROWED).values():
        assert all(language.can_be(form, "") for form in reading.forms)
        assert not {"the", "of"} & set(reading.forms)
        assert (np.diff(reading.logits) <= 0).all()
    with pytest.raises(ParasetError, match="no whole words of the language 'ru'"):
        read(masked, "ru")


def test_words_of_two_pieces_need_a_dictionary_and_branches(masked):
    def longer_words(record):
        forms = {form for reading in read(masked, record).values() for form in reading.forms}
        return forms - set(masked.whole_words.values())

    assert bool(longer_words(BORROWED)) == masked.takes_branches
    assert not longer_words(replace(BORROWED, dictionary=""))


def test_a_reading_does_not_depend_on_its_batch(masked):
    long = Window("the water " * 40, "bank", " of a stream" * 40)
    together = read(masked, BORROWED, [long, *WINDOWS])[1]
    alone = read(masked, BORROWED, WINDOWS[:1])[0]
    assert together.forms[:10] == alone.forms[:10]
    np.testing.assert_allclose(together.logits, alone.logits, atol=1e-3)


def test_a_narrowed_model_gives_the_same_logits(masked):
    rows, ids = masked.rows(WINDOWS, aside=" ({})"), torch.tensor([9, 5, 20])
    narrowed = dict(NarrowedModel(masked, ids).run(rows))
    for index, output in masked.run(rows):
        torch.testing.assert_close(narrowed[index].logits, output.logits[:, ids])


def test_a_vocabulary_of_several_scripts(tmp_path):
    import transformers

    words = ["▁", "▁bank", "▁Ufer", "▁банк", "▁берег", "银行", "▁学校", "河", "的", "我的", "▁the", "s"]
    specials = ["<s>", "<pad>", "</s>", "<unk>", "<mask>"]
    tokenizer = transformers.XLMRobertaTokenizer(vocab=[(token, -1.0) for token in specials + words])
    folder = write_masked_model(tmp_path, "sentencepiece")
    tokenizer.save_pretrained(folder)
    model = MaskedModel(folder, precision="fp32")

    def substitutes(code, method=2):
        language = load_language(code, method=method)
        return set(Lexicon(model, language, stop_words=language.stop_words, method=method).forms)

    assert substitutes("zh") == {"银行", "学校", "河"}
    assert substitutes("ru") == {"банк", "берег"}
    assert substitutes("en") == {"bank"}
    assert substitutes("en", method=1) == {"bank", "Ufer", "банк", "берег", "学校"}
