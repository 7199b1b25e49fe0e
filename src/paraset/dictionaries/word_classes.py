"""The part of speech that a dictionary's label stands for."""

import re

from paraset.corpus.pos_tags import pos_of_tag

LABELS = {
    "n": "n noun nouns nom nome nombre nomen nomina s sb sub subst substantiv substantive substantif sustantivo"
    " substantivo sostantivo substantief naamwoord znw m f nt nm nf sm sf masc fem neut rzeczownik сущ существительное",
    "v": "v verb verbs vb vt vi vtr vintr vr verbe verbo verbum verba werkwoord ww czasownik sloveso гл глаг глагол",
    "a": "a adj adjective adjectives adjectif adjektiv adjetivo adjectivo aggettivo agg adjektiva bijvoeglijk bn"
    " przymiotnik прил прилагательное",
    "r": "adv adverb adverbs adverbe adverbio advérbio avverbio avv adverbia bijwoord przysłówek нареч наречие",
}
POS_OF_LABEL = {label: pos for pos, labels in LABELS.items() for label in labels.split()}
# Of a label such as `pron. m.`, whose gender would otherwise make it a noun.
OTHER_CLASSES = {"pron", "pronoun", "art", "det", "num", "prep", "conj", "interj", "suffix", "prefix", "affix"}


def pos_of_label(label: str) -> str:
    """n, v, a or r for a label such as `n-masc`, `vt.` or `Ditransitive verb`, and otherwise empty."""
    parts = re.findall(r"[^\W\d_]+", label.lower().rpartition("#")[2].replace("ſ", "s"))
    if OTHER_CLASSES.intersection(parts):
        return ""
    return next((POS_OF_LABEL[part] for part in parts if part in POS_OF_LABEL), pos_of_tag(label))
