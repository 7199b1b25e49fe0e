"""How a word differs between groups of its uses."""
