"""The marks by which Paraset's exports tell its additions from the user's words, and by which they are read again."""

PARASET = "paraset"
MODEL_MADE = f"#{PARASET}"
"""In TEI's `resp`."""
MADE_ID = f"{PARASET}."
"""Begins an id that the format demands and the user did not give."""
LABEL = f"{PARASET}:"
"""Begins a label in DMLex, which goes on as `name=value`."""
USERS_OWN = ("dictionary", "person")
"""The sources of definitions that no model wrote or chose."""


def own_id(id: str) -> str:
    return "" if id.startswith(MADE_ID) else id
