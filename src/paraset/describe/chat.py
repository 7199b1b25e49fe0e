"""What writes definitions: a model that answers a conversation, here or on the user's server."""

from collections.abc import Iterator, Sequence
from typing import Protocol

Conversation = list[dict[str, str]]
"""Messages with a `role` and a `content`, as in OpenAI's protocol."""
TEMPERATURE = 0.7


class Chat(Protocol):
    name: str
    """The model's, as `definition_source` gives it."""

    @property
    def identity(self) -> list[str]:
        """All that tells this model's replies from another's in the store."""

    def replies(self, conversations: Sequence[Conversation], count: int, seed: int) -> Iterator[list[str]]:
        """For each conversation in order, `count` replies: the likeliest, and then sampled ones."""
