"""An import path that a release gave."""
