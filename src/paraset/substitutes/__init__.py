"""Generators, which turn instances into weighted substitutes."""
