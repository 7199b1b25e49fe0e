"""The part of speech that a name or a corpus's tag stands for."""

import re

from paraset.instances import POS_NAMES

# Penn Treebank and TreeTagger, CLAWS 5 and 7, Brown, STTS and SUC, and the BNC's simple classes.
TAGS = {
    "n": re.compile(r"NN(?!P)\w*|SUBST|NOM|NC"),
    "v": re.compile(r"V[BDHVAM0]\w*|VER"),
    "a": re.compile(r"JJ\w*|AJ[0CS]|ADJ[AD]"),
    "r": re.compile(r"RB[RST]?|R[RG][RT]?|AV0|AB"),
}
NAMES = re.compile(r"PROPN|NNPS?|NP[S012]?|NE|PM")
UNKNOWN_TAGS = ("", "_", "-", "X", "UNKNOWN")


def parse_pos(name: object) -> str:
    """n, v, a or r for a name such as `noun` or `ADJ`, and otherwise empty."""
    return POS_NAMES.get(str(name or "").strip().lower(), "")


def _first_tag(tag: str) -> str:
    """Of ambiguous and detailed tags, such as `NN1-VVB`, `nn1_vv0` or `NN.UTR.SIN`."""
    return re.split(r"[\W_]", tag.strip().upper())[0]


def pos_of_tag(tag: str) -> str:
    """n, v, a or r for a tag of a usual tag set, and otherwise empty."""
    first = _first_tag(tag)
    return parse_pos(first) or next((pos for pos, pattern in TAGS.items() if pattern.fullmatch(first)), "")


def is_name_tag(tag: str) -> bool:
    return bool(NAMES.fullmatch(_first_tag(tag)))


def is_tagged(tag: str) -> bool:
    return tag.strip().upper() not in UNKNOWN_TAGS
