"""A WordNet of a few synsets, in the layout of the real one's files."""

# Each noun synset's words, its pointers to others, and its definition. A word's senses are in this order.
NOUNS = {
    "lender": (["bank", "lender", "credit_firm", "Big_Bank"], [("@", "firm")], "a firm that has cash"),
    "shore": (["bank", "shore", "waterside"], [("@", "edge"), ("!", "stream")], "mud beside water"),
    "firm": (["firm"], [("~", "lender"), ("~", "fund")], "a business"),
    "fund": (["fund"], [("@", "firm")], "a pool"),
    "edge": (["edge"], [("~", "shore")], "a line"),
    "stream": (["stream"], [], "a flow"),
    "pass": (["pass"], [], "a ticket"),
    "step": (["pas"], [], "a step in ballet"),
    "mouse": (["mouse"], [], "a rodent"),
}
LINE_BYTES = 200


def write_wordnet(nltk_data):
    folder = nltk_data / "corpora/wordnet"
    folder.mkdir(parents=True, exist_ok=True)
    offsets = {name: f"{row * LINE_BYTES:08}" for row, name in enumerate(NOUNS)}
    lines, senses = [], {}
    for name, (words, pointers, definition) in NOUNS.items():
        fields = [offsets[name], "00 n", f"{len(words):02x}", *(f"{word} 0" for word in words), f"{len(pointers):03}"]
        fields += (f"{symbol} {offsets[other]} n 0000" for symbol, other in pointers)
        lines.append(f'{" ".join(fields)} | {definition}; "an example"; "one more"'.ljust(LINE_BYTES - 1) + "\n")
        for word in words:
            senses.setdefault(word.lower(), []).append(offsets[name])
    for pos in ("noun", "verb", "adj", "adv"):
        for name in (f"data.{pos}", f"index.{pos}", f"{pos}.exc"):
            (folder / name).touch()
    index = (f"{word} n {len(some)} 1 @ {len(some)} 0 {' '.join(some)}  \n" for word, some in sorted(senses.items()))
    (folder / "index.noun").write_text("  1 licence\n" + "".join(index))
    keys = (f"{word}%1:00:{n:02}:: {at} {n + 1} 0\n" for word, some in senses.items() for n, at in enumerate(some))
    (folder / "index.sense").write_text("".join(sorted(keys)))
    (folder / "data.noun").write_bytes("".join(lines).encode())
    (folder / "noun.exc").write_text("mice mouse\n")
    return nltk_data
