"""The settings of `discover`."""

from dataclasses import dataclass

from paraset.errors import ParasetError
from paraset.instances import FEWEST_USES


@dataclass(frozen=True, kw_only=True)
class DiscoverySettings:
    min_uses: int = 30
    """A word with fewer uses is not ranked."""
    sample: int = 50
    """The most uses of a word that are read in each group."""
    top: int = 10
    """Senses are induced for this many words at the top of the list."""
    sense_uses: int = 200
    """The most uses of such a word from which its senses are induced, spread evenly over the groups."""

    def __post_init__(self) -> None:
        for name in ("min_uses", "sample", "sense_uses"):
            if getattr(self, name) < FEWEST_USES:
                raise ParasetError(f"{name} must be {FEWEST_USES} or more")
        if self.top < 0:
            raise ParasetError("top can't be negative")
