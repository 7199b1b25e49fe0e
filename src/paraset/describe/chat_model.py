"""An instruction-tuned model that runs here.

A batch is one tree of tokens: what its prompts share is read once, and all replies grow from them together.
"""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from pathlib import Path
from typing import Any

import torch
import transformers
from safetensors import SafetensorError

from paraset.describe.chat import TEMPERATURE, Conversation
from paraset.encoding.device import choose_device, choose_dtype, memory_guard
from paraset.encoding.loading import SAFELY
from paraset.errors import ParasetError
from paraset.retrieval.hub import fetch_model, is_folder, model_revision
from paraset.settings import Precision

BATCH_CONVERSATIONS = 12
MOST_TOKENS = 28
SAMPLED_AMONG = 20
ROOT = -1


class TokenTree:
    """Runs a causal model on tokens of which each sees only its ancestors."""

    def __init__(self, network: Any) -> None:
        self._network = network
        self._cache = transformers.DynamicCache()
        self._children: dict[tuple[int, int], int] = {}
        self._tokens: list[int] = []
        self._paths: dict[int, list[int]] = {ROOT: []}
        self._read = 0

    def add(self, node: int, tokens: Sequence[int]) -> int:
        """Hangs a chain of tokens under a node, and gives its last node."""
        for token in tokens:
            if (node, token) not in self._children:
                new = self._children[node, token] = len(self._tokens)
                self._tokens.append(token)
                self._paths[new] = [*self._paths[node], new]
            node = self._children[node, token]
        return node

    def logits(self, nodes: Sequence[int]) -> torch.Tensor:
        """Reads what was added since the last call, and gives the logits after these new nodes."""
        new = range(self._read, len(self._tokens))
        dtype, device = self._network.dtype, self._network.device
        mask = torch.full((len(new), new.stop), torch.finfo(dtype).min, dtype=dtype)
        for row, node in enumerate(new):
            mask[row, self._paths[node]] = 0
        output = self._network(
            input_ids=torch.tensor([self._tokens[new.start :]], device=device),
            position_ids=torch.tensor([[len(self._paths[node]) - 1 for node in new]], device=device),
            attention_mask=mask[None, None].to(device),
            cache=self._cache,
            use_cache=True,
            logits_to_keep=torch.tensor([node - new.start for node in nodes], device=device),
        )
        self._read = new.stop
        logits: torch.Tensor = output.logits[0].float().cpu()
        return logits


@dataclass
class _Reply:
    node: int
    sampler: torch.Generator | None
    tokens: list[int] = field(default_factory=list)
    is_whole: bool = False

    def next_token(self, logits: torch.Tensor) -> int:
        values, tokens = logits.topk(min(SAMPLED_AMONG, len(logits)))
        place = torch.multinomial((values / TEMPERATURE).softmax(0), 1, generator=self.sampler) if self.sampler else 0
        return int(tokens[place])


class ChatModel:
    """It is downloaded at once, and loaded only if it has something to write."""

    def __init__(self, name: str, device: str, precision: Precision) -> None:
        self._folder = fetch_model(name)
        self.name = self._folder.name if is_folder(name) else name
        self._device = choose_device(device)
        self._dtype = choose_dtype("auto" if precision == "int8" else precision, self._device)
        self._tokenizer = self._checked_tokenizer(self._folder)

    @property
    def identity(self) -> list[str]:
        return [model_revision(self._folder), str(self._dtype), str(MOST_TOKENS)]

    def _error(self, cause: object) -> ParasetError:
        first_line = str(cause).strip().partition("\n")[0]
        return ParasetError(f"the model {self.name!r} can't write definitions: {first_line}")

    def _checked_tokenizer(self, folder: Path) -> Any:
        transformers.logging.set_verbosity_error()
        transformers.logging.disable_progress_bar()
        try:
            config = transformers.AutoConfig.from_pretrained(folder, **SAFELY)
            tokenizer = transformers.AutoTokenizer.from_pretrained(folder, **SAFELY)
        except (OSError, ValueError) as error:
            raise self._error(error) from None
        if not tokenizer.chat_template or type(config) not in transformers.MODEL_FOR_CAUSAL_LM_MAPPING:
            raise self._error("it is no chat model")
        layers = set(getattr(config, "layer_types", None) or ())
        if layers - {"full_attention", "sliding_attention"} or not hasattr(config, "num_attention_heads"):
            raise self._error("it has layers other than attention; run it in a server, and name that")
        return tokenizer

    @cached_property
    def _network(self) -> Any:
        try:
            with memory_guard(f"the model {self.name!r}"):
                load = transformers.AutoModelForCausalLM.from_pretrained
                return load(self._folder, dtype=self._dtype, use_safetensors=True, **SAFELY).to(self._device).eval()
        except (OSError, RuntimeError, SafetensorError) as error:
            raise self._error(error) from None

    def _ends_reply(self, token: int) -> bool:
        return token in self._tokenizer.all_special_ids or "\n" in self._tokenizer.decode([token])

    @torch.inference_mode()
    def _batch(self, conversations: Sequence[Conversation], count: int, seed: int) -> list[list[str]]:
        tree = TokenTree(self._network)
        replies = []
        for conversation in conversations:
            prompt = self._tokenizer.apply_chat_template(conversation, add_generation_prompt=True, return_dict=False)
            node = tree.add(ROOT, prompt)
            replies.append(_Reply(node, None))
            replies += (_Reply(node, torch.Generator().manual_seed(seed + number)) for number in range(1, count))
        for _ in range(MOST_TOKENS):
            if not (growing := [reply for reply in replies if not reply.is_whole]):
                break
            for reply, logits in zip(growing, tree.logits([reply.node for reply in growing]), strict=True):
                token = reply.next_token(logits)
                reply.tokens.append(token)
                reply.is_whole = self._ends_reply(token)
                if not reply.is_whole:
                    reply.node = tree.add(reply.node, [token])
        texts = [self._text(reply) for reply in replies]
        return [texts[first : first + count] for first in range(0, len(texts), count)]

    def _text(self, reply: _Reply) -> str:
        """Of a reply that was cut off, only what precedes its last mark counts."""
        text: str = self._tokenizer.decode(reply.tokens, skip_special_tokens=True)
        return text if reply.is_whole else text[: max(0, *map(text.rfind, ",;."))]

    def replies(self, conversations: Sequence[Conversation], count: int, seed: int) -> Iterator[list[str]]:
        for first in range(0, len(conversations), BATCH_CONVERSATIONS):
            with memory_guard(f"the model {self.name!r}"):
                batch = self._batch(conversations[first : first + BATCH_CONVERSATIONS], count, seed)
            yield from batch
