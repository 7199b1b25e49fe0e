"""Parts of a Markdown page that a script writes: those between `<!-- name -->` and `<!-- /name -->`."""

import re

BLOCK = re.compile(r"^<!-- ([\w-]+) -->\n(.*?)^<!-- /\1 -->$", re.M | re.S)


def read_blocks(page: str) -> dict[str, list[str]]:
    return {name: text.strip("\n").splitlines() for name, text in BLOCK.findall(page)}


def with_block(page: str, name: str, lines: list[str]) -> str:
    """Empty lines set it off, since a table would take in a marker that touched it."""
    block = "\n".join([f"<!-- {name} -->", "", *lines, "", f"<!-- /{name} -->"])
    return BLOCK.sub(lambda match: block if match[1] == name else match[0], page)
