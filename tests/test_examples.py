import pytest
from hand_made import use_of

from paraset.describe.examples import choose_examples, example_of
from paraset.language.base import load_language

PLAIN = "A heron waited on the *bank* for a fish."


def chosen(texts, **options):
    """The examples from `texts`, of which the first is the most typical."""
    examples = choose_examples([use_of(text) for text in texts], range(len(texts), 0, -1), **options)
    return [f"{one.left}*{one.target}*{one.right}" for one in examples]


@pytest.mark.parametrize(
    ("text", "sentence", "is_whole"),
    [
        ("off. Mr. Lee [2] saw the U.S. *bank* today. Then", "Mr. Lee (2) saw the U.S. [bank] today.", True),
        ('He said: "Go to the *bank*!" She went.', 'He said: "Go to the [bank]!"', True),
        ("it was . the *bank* is shut . and so", "the [bank] is shut .", False),
        ("It cost 3.5 at the\n*bank*, and", "It cost 3.5 at the [bank], and", False),
        ("下雨了。他去*银行*取钱。很好。", "他去[银行]取钱。", True),
        ("So " + "very " * 50 + "steep a *bank*.", "…" + "very " * 30 + "steep a [bank].", False),
    ],
)
def test_the_sentence_of_a_use(text, sentence, is_whole):
    example = example_of(use_of(text))
    assert (example.marked, example.is_whole) == (sentence, is_whole)


def test_examples_are_whole_short_typical_and_unlike_each_other():
    texts = [
        "and then along the muddy *bank* until it",
        "The *bank* was " + "long and " * 17 + "steep, as all of us who had walked there knew.",
        "We sat on the grassy *bank* and ate our lunch.",
        "We sat on the grassy *bank* and ate our supper.",
        "A heron waited on the *bank* for a fish.",
        "They live on the West *Bank* these days.",
    ]
    uses = [use_of(text, str(number), source="a/b.txt", line=number) for number, text in enumerate(texts)]
    chosen = choose_examples(uses, [6, 3.5, 5, 4, 3, 3.2], count=2)
    assert [example.source for example in chosen] == ["a/b.txt, line 2", "a/b.txt, line 4"]
    assert choose_examples([], []) == []


@pytest.mark.parametrize(
    "worse",
    [
        "But the heron waited on the *bank* for a fish.",
        "This was also why it stood on the other *bank*.",
        "Mr Lee met Ann Ray on the *bank* near Leeds.",
        "The *bank* (see figure 2) rose by 3.5 metres.",
        'The heron waited on the *bank* for a fish," he said.',
        "The *bank* fell.",
        "The riparian thalweg undercut the *bank* in the anabranch.",
    ],
)
def test_a_plain_sentence_comes_before_a_more_typical_one_with_a_fault(worse):
    assert chosen([worse, PLAIN])[0] == PLAIN


@pytest.mark.parametrize(
    "unfit",
    [
        "RIVER BURSTS ITS *BANK* AGAIN.",
        "North *bank* 12 14 9.5 South side 11 8 7.",
        "Floods return The river burst its *bank* in the night.",
        "along the muddy *bank* until",
    ],
)
def test_headlines_tables_and_fragments_serve_only_if_there_is_nothing_else(unfit):
    assert chosen([unfit, PLAIN]) == [PLAIN]
    assert chosen([unfit]) == [unfit]


def test_a_long_sentence_is_given_whole_or_not_at_all():
    long = "The path was " + "long and " * 25 + "steep as far as the *bank*."
    assert chosen([long]) == [long]
    assert chosen([long, PLAIN]) == [PLAIN]


def test_a_headline_is_left_off_its_first_sentence():
    assert chosen([f"RIVER BIRDS RETURN {PLAIN}"]) == [PLAIN]


def test_a_typical_collocate_is_shown():
    texts = [
        PLAIN,
        "Two boys slid down the steep *bank* after school.",
        "No cart could climb a steep *bank* in winter.",
        "Sheep were grazing on a steep *bank* above us.",
    ]
    assert chosen(texts)[0] == texts[1]


def test_german_nouns_are_not_taken_for_names():
    texts = ["Der Mann sitzt mit dem Hund auf der *Bank* am Ufer.", "Wir wollen heute lieber nicht zur *Bank* gehen."]
    assert chosen(texts, language=load_language("de"))[0] == texts[0]
