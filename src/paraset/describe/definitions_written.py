"""Definitions that a chat model writes, of which the encoder picks one for each sense."""

import hashlib
import json
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass

import numpy as np
from tqdm import tqdm

from paraset.describe.chat import Chat, Conversation
from paraset.describe.definitions import Fit
from paraset.describe.definitions_prompt import conversation_for, pos_of_definition
from paraset.describe.definitions_wording import as_definition
from paraset.encoding.passages import definition_passage
from paraset.encoding.store import ReadingStore
from paraset.errors import ParasetError
from paraset.language.base import Language
from paraset.senses.entry import Entry, Sense
from paraset.settings import Precision

DEFAULT_DEFINER = "HuggingFaceTB/SmolLM2-1.7B-Instruct"
CANDIDATES = 4
# In logits of the encoder's fit.
LEAST_FIT = -2.0
SIBLING_WEIGHT = 0.5
SIBLING_LEAD = 0.5
WORD_COST = 0.02


def open_chat(definer: str, device: str, precision: Precision) -> Chat:
    """From a server's address, a model's name on Hugging Face, or its folder."""
    if definer.lower().startswith(("http://", "https://")):
        from paraset.describe.chat_server import ChatServer

        return ChatServer(definer)
    from paraset.describe.chat_model import ChatModel

    return ChatModel(definer, device, precision)


def can_be_written(sense: Sense) -> bool:
    """Whether it has no definition or only a wordnet's. Uses in names have no meaning in common."""
    is_open = not sense.definition or sense.definition == sense.gloss
    is_users = sense.is_of_dictionary or sense.definition_source in ("dictionary", "person")
    return is_open and not is_users and sense.pos != "name" and bool(sense.examples and sense.vector)


@dataclass
class DefinitionWriter:
    chat: Chat
    fit: Fit
    language: Language
    store: ReadingStore
    seed: int = 0
    shows_progress: bool = False

    def _key(self, conversation: Conversation) -> bytes:
        return hashlib.sha256(json.dumps([self.chat.identity, CANDIDATES, self.seed, conversation]).encode()).digest()

    def _replies(self, conversations: Sequence[Conversation]) -> Iterator[tuple[int, list[str]]]:
        """Each conversation's index and replies, the stored ones first."""
        keys = [self._key(conversation) for conversation in conversations]
        stored = self.store.get(self.chat.name, keys)
        yield from ((index, json.loads(stored[key])) for index, key in enumerate(keys) if key in stored)
        # Those with the same worked example share a batch, and so the cost of reading it.
        new = [index for index, key in enumerate(keys) if key not in stored]
        new.sort(key=lambda index: conversations[index][1]["content"])
        written = self.chat.replies([conversations[index] for index in new], CANDIDATES, self.seed)
        hidden = None if self.shows_progress and new else True
        for index, replies in zip(new, tqdm(written, "defining", len(new), unit="sense", disable=hidden), strict=True):
            if any(replies):
                self.store.put(self.chat.name, {keys[index]: json.dumps(replies).encode()})
            yield index, replies

    def _best(self, entry: Entry, sense: Sense, replies: list[str]) -> str:
        """The one that fits this sense, and not its siblings. Empty if none does."""
        headword, pos = sense.expression or entry.word, pos_of_definition(sense)
        others = [one for one in entry.senses if one is not sense]
        taken = {"", *(one.definition for one in others)}
        worded = dict.fromkeys(as_definition(reply, headword, pos, self.language) for reply in replies)
        if not (texts := [text for text in worded if text not in taken]):
            return ""
        siblings = [one for one in others if one.vector and (one.pos, one.expression) == (sense.pos, sense.expression)]
        fits = self.fit(
            [sense, *siblings], [definition_passage(entry.word, one, (), sense.expression) for one in texts]
        )
        own, rival = fits[0], fits[1:].max(0, initial=LEAST_FIT)
        scores = own - SIBLING_WEIGHT * rival - WORD_COST * np.array([len(text.split()) for text in texts])
        fitting = np.flatnonzero((own > LEAST_FIT) & (own > rival - SIBLING_LEAD))
        return texts[fitting[scores[fitting].argmax()]] if len(fitting) else ""

    def write(self, entries: Iterable[Entry]) -> list[str]:
        """Defines the entries' senses, and gives notes. If the model fails, they keep what they had."""
        wanted = [(entry, sense) for entry in entries for sense in entry.senses if can_be_written(sense)]
        replies: dict[int, list[str]] = {}
        notes = []
        try:
            for index, some in self._replies([conversation_for(*pair, self.language.code) for pair in wanted]):
                replies[index] = some
        except ParasetError as error:
            notes.append(f"{len(wanted) - len(replies)} of {len(wanted)} definitions were not written: {error}")
        unusable = 0
        for index in sorted(replies):
            entry, sense = wanted[index]
            if text := self._best(entry, sense, replies[index]):
                sense.definition, sense.definition_source = text, self.chat.name
            else:
                unusable += 1
        if unusable:
            cause = "its replies were empty, refusals, circular, or did not fit"
            notes.append(f"{self.chat.name} wrote no definition for {unusable} of {len(wanted)} senses: {cause}")
        if self.chat.name == DEFAULT_DEFINER and self.language.code != "en":
            notes.append(f"{DEFAULT_DEFINER} knows little but English; --definer names another model")
        return notes
