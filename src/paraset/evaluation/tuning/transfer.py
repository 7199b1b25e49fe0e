"""An import path that a release gave."""

from paraset.training.transfer import transfer_head

__all__ = ["transfer_head"]
