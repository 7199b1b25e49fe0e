"""Finding the forms of a word outside English. No tagger can be downloaded here, unless a test brings its own."""

import os
from dataclasses import replace

import pytest
from reading import marked, read, reasons, write

from paraset.corpus.ambiguous_forms import SAMPLE_TOKENS
from paraset.corpus.finding import find_uses
from paraset.corpus.known_words import find_known_words
from paraset.corpus.options import InputOptions
from paraset.describe.grammar import analyse_uses
from paraset.describe.other_syntax import parse_uses
from paraset.errors import ParasetError
from paraset.instances import Instance
from paraset.language.base import load_language
from paraset.language.pipelines import licence_notes, pipeline_of
from paraset.language.records import find_record, registry
from paraset.locations import WORKFLOW, cache_folder
from paraset.retrieval.sources import load_sources


@pytest.fixture
def search(tmp_path):
    return lambda text, *words, **options: read(write(tmp_path / "a.txt", text), *words, **options)


@pytest.fixture(scope="module")
def german():
    """With spaCy's real pipeline, from the user's cache."""
    with pytest.MonkeyPatch.context() as patch:
        patch.delenv("PARASET_CACHE")
        patch.delenv("CONDA_CHANNEL_ALIAS")
        try:
            return replace(find_record("de"), tagger=pipeline_of(load_language("de"), cache_folder()))
        except ParasetError as error:
            if os.environ.get("CI"):
                raise
            pytest.skip(str(error))


@pytest.mark.parametrize(("code", "word", "text", "targets"), [
    ("de", "Kirche", "Eine Kirche, zwei Kirchen und Kirschen.", ["Kirche", "Kirchen"]),
    ("de", "Bank", "Die Ba\u0364nke, die Baenke und die BÄNKE.", ["Ba\u0364nke", "Baenke", "BÄNKE"]),
    ("de", "Schloss", "Sie schloss das Schloß.", ["Schloß"]),
    ("de", "fahren", "Ihr fahrt zur Fahrt.", ["fahrt"]),
    ("de", "Tür", "Die Thüren ſind zu.", ["Thüren"]),
    ("de", "politisch", "Politische Fragen.", ["Politische"]),
    ("de", "aufhören", "Hör auf. Er hört auf sie. Um aufzuhören. Aufgehört!", ["Hör", "aufzuhören", "Aufgehört"]),
    ("de", "hören", "Es hörte bald auf. Er hört auf sie.", ["hört"]),
    ("de", "herunterladen", "Sie lädt es herunter, ohne es herunterzuladen.", ["lädt", "herunterzuladen"]),
    ("fr", "jouer", "Ils ont joué et ils jouent. Le joueur.", ["joué", "jouent"]),
    ("fr", "école", "L'école d’écoles, à l'École, l'Ecole, ECOLES.", ["école", "écoles", "École", "Ecole", "ECOLES"]),
    ("fr", "aujourd'hui", "C'est aujourd’hui, et jusqu'aujourd'hui.", ["aujourd’hui", "aujourd'hui"]),
    ("fr", "grand", "Grand-père est un demi-grand.", ["grand"]),
    ("fr", "blorguer", "Nous blorguons, ils ont blorgué.", ["blorguons", "blorgué"]),
    ("ru", "начать", "Он начал, она начала, мы начнём. Начальник.", ["начал", "начала", "начнём"]),
    ("ru", "сталь", "Нож из стали. Они стали жить. Выпуск стали растёт. Лист прочной стали.", ["стали"] * 3),
    ("ru", "печь.v", "Она умеет печь. Он сел на печь.", ["печь"]),
    ("ru", "хлеб", "Хлѣбъ и хлѣба.", ["Хлѣбъ", "хлѣба"]),
    ("ar", "سبب", "السبب، بسبب المطر، وبِسَبَبِ ذلك", ["السبب", "سبب", "سَبَبِ"]),
    ("ar", "غرفة", "الغرفة كبيرة، وغرفتها صغيرة", ["الغرفة", "غرفتها"]),
    ("ar", "حر", "البحر واسع، بحر كبير، رجل حر", ["حر"]),
    ("az", "İşıq", "İŞIQ, İşıq, işıq və IŞIQ.", ["İŞIQ", "İşıq", "işıq"]),
])  # fmt: skip
def test_forms_without_a_pipeline(search, code, word, text, targets):
    assert [use.target for use in search(text, word, language=f"dictionary:{code}").uses] == targets


@pytest.mark.parametrize(("word", "text", "targets"), [
    ("Reise", "Ihre Reisen waren lang. Wir reisen morgen ab.", ["Reisen"]),
    ("reisen", "Ihre Reisen waren lang. Wir reisen gern.", ["reisen"]),
    ("anfangen", "Der Film fängt, wie sie sagt, um acht an. Sie fing an der Brücke Fische.", ["fängt"]),
    ("fangen", "Der Film fängt, wie sie sagt, um acht an. Sie fing an der Brücke Fische.", ["fing"]),
    ("essen.v", "Das Essen ist kalt. Wir essen spät.", ["essen"]),
    ("essen.n", "Das Essen ist kalt. Wir essen spät.", ["Essen"]),
    ("Häuser", "Die Häuser sind alt.", ["Häuser"]),
])  # fmt: skip
def test_the_tagger_decides(search, german, word, text, targets):
    assert [use.target for use in search(text, word, language=german).uses] == targets


def test_the_tagger_decides_in_rows_but_never_against_a_mark_or_a_given_form(german):
    texts = ["Ihre Reisen waren lang.", "Wir reisen gern."]
    assert marked(read(texts, "reisen", language=german)) == ["Wir [reisen] gern."]
    assert len(read(texts, "reisen", forms=["Reisen"], language=german).uses) == 2
    assert len(read(["Ihre *Reisen* waren lang."], "reisen", language=german).uses) == 1


def test_a_separated_verb_is_joined_though_the_corpus_gives_its_parts_their_own_lemmas(tmp_path):
    tokens = ["Es\tPPER\tes", "fängt\tVVFIN\tfangen", "jetzt\tADV\tjetzt", "an\tPTKVZ\tan", ".\t$.\t."]
    path = write(tmp_path / "a.vert", "\n".join(["<s>", *tokens, "</s>"]))
    assert [use.target for use in read(path, "anfangen", language="dictionary:de").uses] == ["fängt"]


def test_marked_forms_get_their_lemma(german):
    assert [use.word for use in read(["Die *Schulen* sind alt."], language=german).uses] == ["schule"]
    found = read(["Voici *l'arbre*.", "Deux *arbres*."], language="dictionary:fr")
    assert [(use.word, use.target) for use in found.uses] == [("arbre", "arbre"), ("arbre", "arbres")]


def test_an_inventory_keeps_its_pos(german, tmp_path):
    language = load_language(german)
    path = write(tmp_path / "a.txt", "Das Essen ist kalt. Wir essen spät.")

    def find(options):
        return find_uses(path, options, language, tmp_path)

    found, _ = find_known_words(find, {"essen.v": ("essen", "v")}, [], InputOptions(), language)
    assert [use.target for use in found.uses] == ["essen"]


def test_of_a_frequent_form_that_is_always_the_word_only_a_sample_is_tagged(search):
    import spacy

    pipeline = spacy.blank("de")
    pipeline.add_pipe("attribute_ruler").add([[{"TEXT": "Schulen"}]], {"LEMMA": "Schule", "POS": "NOUN"})
    tokenizer, asked = pipeline.tokenizer, []
    pipeline.tokenizer = lambda text: asked.append(text) or tokenizer(text)
    text = "\n\n".join(f"Es sind {number} Schulen." for number in range(3 * SAMPLE_TOKENS))
    found = search(text, "Schule", language=replace(find_record("de"), tagger=pipeline))
    assert (len(found.uses), len(asked)) == (3 * SAMPLE_TOKENS, SAMPLE_TOKENS)


def test_a_noun_that_is_listed_only_as_a_verb_form(search):
    import spacy

    pipeline = spacy.blank("fr")
    ruler = pipeline.add_pipe("attribute_ruler")
    ruler.add([[{"LOWER": "a"}, {"TEXT": "été"}]], {"LEMMA": "être", "POS": "AUX"}, index=1)
    ruler.add([[{"LOWER": "cet"}, {"TEXT": "été"}]], {"LEMMA": "été", "POS": "NOUN"}, index=1)
    french = replace(find_record("fr"), tagger=pipeline)
    assert marked(search("Cet été a été chaud.", "été", language=french)) == ["Cet [été] a été chaud."]
    assert marked(search("Il a été vu.", "été", language=french)) == ["Il a [été] vu."]


def test_the_forms_are_shown_with_those_that_were_left_out(search, german):
    found = search("Wir reisen gern und er reist nie. Ihre Reisen waren lang. Reisebus.", "reisen", language=german)
    assert found.notes[-1] == (
        "forms of 'reisen': reisen 1, reist 1; left out as other words: Reisen 1; similar, and left out: Reisebus 1"
        " (--form adds a form)"
    )
    with pytest.raises(ParasetError, match=r"no use of 'etxe'.*similar, and left out: etxean 2, etxeak 1"):
        search("Etxean, etxean eta etxeak.", "etxe", language="eu")


def test_a_tagger_that_cannot_be_downloaded_is_named(search):
    found = search("Zwei Schulen.", "Schule", language="de")
    assert marked(found) == ["Zwei [Schulen]."]
    assert "no tagger checked" in found.notes[-1] and "de_core_news_md" in found.notes[-1]
    assert reasons(search("Zwei Bänke.", "Bank", language="de")) == []


def test_a_pos_needs_a_tagger(search):
    with pytest.raises(ParasetError, match="no tagger for the language 'eu'"):
        search("Etxe bat.", "etxe.n", language="eu")


def test_every_tagger_is_a_source_with_its_licence_in_the_docs():
    licences = (WORKFLOW / "docs/licences.md").read_text(encoding="utf-8")
    sources = load_sources()
    tagged = [record for record in registry().values() if record.tagger]
    assert len(tagged) == 18
    assert all(sources[record.tagger].licence.removeprefix("GNU ") in licences for record in tagged)
    assert [record.code for record in tagged if licence_notes(load_language(record))] == ["el", "it"]


def test_german_uses_get_a_pos_and_grammatical_collocates(german, tmp_path):
    language = load_language(german)
    texts = ["Er saß auf der alten *Bank* im Park.", "Die Räuber überfielen eine *Bank* und einen Laden."]
    uses = [Instance.between("", "Bank", "", *text.split("*")) for text in texts]
    assert [one.pos for one in analyse_uses(uses, language, tmp_path)] == ["n", "n"]
    first, second = (one.links for one in parse_uses(uses, language, german.tagger))
    assert first >= {("modifier", "alt"), ("pattern", "sitzen auf ~")}
    assert second == {("object of", "überfallen"), ("and/or", "Laden")}
