"""A marked verb whose particle comes after its object: "*call* the match off"."""

import re

from paraset.instances import Instance
from paraset.language.english import parts_of_speech
from paraset.language.english_search import (
    DETERMINERS,
    OBJECT_PRONOUNS,
    PARTICLES,
    SUBJECT_PRONOUNS,
    ends_particle,
    is_object,
)

# An object of up to four words, a particle, and any word straight after it.
SPLIT = re.compile(rf"((?:\s+[\w'’-]+){{1,4}}?)\s+({'|'.join(sorted(PARTICLES))})(?![\w-])(?=\s*(\w*))", re.I)
BEFORE_VERBS = SUBJECT_PRONOUNS | {"to", "not", "will", "would", "can", "could", "should", "must", "may", "might"}


def _is_verb(use: Instance, next_word: str) -> bool:
    if use.pos:
        return use.pos == "v"
    possible = parts_of_speech(use.target.lower())
    previous = "".join(use.text[: use.start].lower().split()[-1:])
    if "v" not in possible or previous in DETERMINERS:
        return False
    return possible == ["v"] or previous in BEFORE_VERBS or next_word in DETERMINERS | OBJECT_PRONOUNS


def with_particle(use: Instance) -> Instance:
    """The use as "*call off* the match", since a substitute replaces both words. Any other use stays as it is."""
    split = SPLIT.match(use.text, use.end)
    if not split or len(use.target.split()) > 1:
        return use
    between, particle, following = split[1].lower().split(), split[2].lower(), split[3].lower()
    is_split = is_object(between) and ends_particle(particle, following) and following != "of"
    if not (is_split and _is_verb(use, between[0])):
        return use
    left, right = use.text[: use.start], split[1] + use.text[split.end() :]
    return Instance.between(use.id, f"{use.word} {particle}", "v", left, f"{use.target} {split[2]}", right)
