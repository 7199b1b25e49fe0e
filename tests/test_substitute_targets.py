"""What `substitute` takes for the target, and what it never offers for it."""

import pytest

import paraset
from paraset.instances import Instance
from paraset.language.english import English
from paraset.substitutes.masked_lm import _is_no_substitute
from paraset.substitutes.phrasal_verbs import with_particle


def use_of(sentence, pos=""):
    left, target, right = sentence.split("*")
    return Instance.between("1", target.lower(), pos, left, target, right)


@pytest.mark.parametrize(
    ("sentence", "joined"),
    [
        ("They *call* the match off.", "They *call off* the match."),
        ("She *gave* smoking up last year", "She *gave up* smoking last year"),
        ("*Pick* it up, please", "*Pick up* it, please"),
        ("He *took* a book off the shelf", None),
        ("He *took* a coin out of the box", None),
        ("They *call* the up-to-date list", None),
        ("The *bank* manager up north", None),
        ("They *call* me and go out", None),
        ("They *call* me. Off we go", None),
    ],
)
def test_a_split_phrasal_verb_is_one_target(sentence, joined):
    use = with_particle(use_of(sentence))
    assert f"{use.text[: use.start]}*{use.target}*{use.text[use.end :]}" == (joined or sentence)


@pytest.mark.parametrize(
    ("lemma", "form", "is_left_out"),
    [("ill", "worst", True), ("worse", "worse", True), ("good", "best", True), ("poor", "poorest", False)],
)
def test_the_target_itself_and_its_opposites_are_no_substitutes(lemma, form, is_left_out):
    assert _is_no_substitute(lemma, form, use_of("The *Worst* day", "a"), English()) == is_left_out


def test_the_user_is_told_of_the_whole_target(model):
    found = paraset.substitute("She *ran* the firm down.", model=model, language="en", precision="fp32")
    assert (found.target, found.pos) == ("ran down", "v")
