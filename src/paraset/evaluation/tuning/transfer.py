"""An import path that a release gave."""

from paraset.compat.transfer import transfer_head

__all__ = ["transfer_head"]
