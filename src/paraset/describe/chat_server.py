"""A server of the user's own that speaks OpenAI's chat protocol, as llama.cpp's and Ollama's do."""

import os
from collections.abc import Iterator, Sequence
from pathlib import PurePath
from typing import Any
from urllib.parse import urlsplit

import requests

from paraset.describe.chat import TEMPERATURE, Conversation
from paraset.errors import ParasetError

KEY_VARIABLE = "PARASET_DEFINER_KEY"
# To connect, and to answer. A server may first have to load its model.
TIMEOUT_SECONDS = (10.0, 180.0)
MOST_TOKENS = 80
THIS_MACHINE = ("localhost", "127.0.0.1", "::1")
ERROR_LETTERS = 200


class ChatServer:
    """`address` is such as `http://localhost:11434/v1#llama3.2`. A server with one model needs no name after `#`."""

    def __init__(self, address: str) -> None:
        try:
            parts = urlsplit(address)
        except ValueError:
            raise ParasetError("the definer's address is not valid; write it as http://localhost:8080/v1") from None
        if "@" in parts.netloc or parts.query:
            raise ParasetError(f"the definer's address must hold no password or query; put a key in {KEY_VARIABLE}")
        path = parts.path.rstrip("/").removesuffix("/chat/completions") or "/v1"
        self._base = f"{parts.scheme}://{parts.netloc}{path}"
        self._key = os.environ.get(KEY_VARIABLE, "").strip()
        if not (self._key.isascii() and self._key.isprintable()):
            raise ParasetError(f"{KEY_VARIABLE} has characters that a key can't have")
        self._is_local = parts.hostname in THIS_MACHINE
        self._model = parts.fragment or self._only_model()
        self.name = PurePath(self._model).name if self._model.endswith(".gguf") else self._model

    @property
    def identity(self) -> list[str]:
        return [self._base, self._model]

    def _error(self, cause: str) -> ParasetError:
        """A server may quote the key that it refuses."""
        cause = " ".join((cause.replace(self._key, "...") if self._key else cause).split())
        printable = "".join(filter(str.isprintable, cause))
        return ParasetError(f"the definer at {self._base} {printable[:ERROR_LETTERS]}")

    def _ask(self, path: str, body: dict[str, Any] | None = None) -> Any:
        headers = {"Authorization": f"Bearer {self._key}"} if self._key else {}
        how: dict[str, Any] = {"json": body, "headers": headers, "timeout": TIMEOUT_SECONDS}
        try:
            with requests.Session() as session:
                # Neither a proxy nor a redirection may take the text off this machine unasked.
                session.trust_env = not self._is_local
                response = session.request("POST" if body else "GET", self._base + path, allow_redirects=False, **how)
        except requests.Timeout:
            raise self._error("did not answer in time") from None
        except requests.RequestException:
            raise self._error("can't be reached") from None
        if response.status_code in (401, 403):
            raise self._error(f"refused with status {response.status_code}; it takes its key from {KEY_VARIABLE}")
        if response.status_code != 200:
            raise self._error(f"answered with status {response.status_code}: {response.text}")
        try:
            return response.json()
        except ValueError:
            raise self._error("does not speak OpenAI's chat protocol") from None

    def _only_model(self) -> str:
        try:
            names = [str(model["id"]) for model in self._ask("/models")["data"]]
        except (KeyError, TypeError):
            names = []
        if len(names) != 1:
            raise self._error(f"needs a model's name after a #; it lists {', '.join(names) or 'none'}")
        return names[0]

    def _reply(self, conversation: Conversation, temperature: float, seed: int) -> str:
        sampling = {"temperature": temperature, "seed": seed, "max_tokens": MOST_TOKENS}
        answer = self._ask("/chat/completions", {"model": self._model, "messages": conversation, **sampling})
        try:
            choice = answer["choices"][0]
            text = choice["message"].get("content")
        except (LookupError, TypeError, AttributeError):
            raise self._error("does not speak OpenAI's chat protocol") from None
        if not isinstance(text, str):
            return ""
        # Of a reply that was cut off, only the whole lines count.
        return text.rpartition("\n")[0] if choice.get("finish_reason") == "length" else text

    def replies(self, conversations: Sequence[Conversation], count: int, seed: int) -> Iterator[list[str]]:
        """A request for each reply, since Ollama gives one whatever `n` says."""
        for conversation in conversations:
            yield [self._reply(conversation, TEMPERATURE if number else 0, seed + number) for number in range(count)]
