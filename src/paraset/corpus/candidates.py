"""A use that was found, with what is still to be decided of it."""

from dataclasses import dataclass

from paraset.instances import Instance


@dataclass(slots=True)
class Candidate:
    use: Instance
    needs_tagger: bool = False
    """Whether the file says nothing of the POS that was asked for."""
    needs_lemma: bool = False
    """Whether `use.word` is only the form that was marked."""
    token_pos: str = ""
    """The POS of this token, where the word takes that of most of its tokens."""
    is_searched: bool = False
    """Whether only its form speaks for it: the file neither marks it nor gives its lemma."""
    is_name: bool | None = None
    """What the file's tag says, if it has one."""
