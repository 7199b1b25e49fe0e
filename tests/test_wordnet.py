import pytest
from small_wordnet import write_wordnet

from paraset.evaluation.datasets.wordnet_extracts import oracle_substitutes
from paraset.instances import Instance
from paraset.language.wordnet import WordNet


@pytest.fixture
def wordnet(tmp_path):
    return WordNet(write_wordnet(tmp_path))


def test_senses_come_in_order_with_their_examples_apart(wordnet):
    lender, shore = wordnet.senses("Bank", "n")
    assert lender.words == ("bank", "lender", "credit firm", "Big Bank")
    assert (shore.definition, shore.examples) == ("mud beside water", ("an example", "one more"))
    assert [synset.words for synset in wordnet.hypernyms(shore)] == [("edge",)]
    assert wordnet.senses("bank", "v") == []


def test_every_sense_has_a_key_that_leads_back_to_it(wordnet):
    assert wordnet.lemmas("n")[:3] == ["bank", "big bank", "credit firm"]
    for lemma in wordnet.lemmas("n"):
        for synset in wordnet.senses(lemma, "n"):
            assert wordnet.synset_of_key(wordnet.sense_key(lemma, synset)) == synset
    assert wordnet.sense_key("Big Bank", wordnet.senses("bank", "n")[0]) == "big_bank%1:00:00::"
    assert wordnet.synset_of_key("bank%1:99:00::") is None


@pytest.mark.parametrize(
    "key, words",
    [
        ("bank%1:00:01::", ["shore", "waterside"]),
        ("fund%1:00:00::", ["firm"]),
        ("edge%1:00:00::", ["bank", "shore", "waterside"]),
        ("edge%1:99:00::", []),
    ],
)
def test_the_oracle_gives_synonyms_or_else_the_nearest_senses_words(tmp_path, key, words):
    lemma = key.partition("%")[0]
    use = Instance.between("1", lemma, "n", "the", lemma, "", gold={key: 1.0})
    assert oracle_substitutes([use], write_wordnet(tmp_path)) == {"1": [(word, 1) for word in words]}
