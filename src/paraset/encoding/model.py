"""A masked language model that runs rows in batches of one length, with its output layer only where asked."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from typing import Any, NamedTuple
from unicodedata import category

import torch

from paraset.encoding.device import choose_device, choose_dtype, choose_precision, memory_guard
from paraset.encoding.loading import load_masked_model
from paraset.encoding.window import Window
from paraset.errors import ParasetError
from paraset.settings import Precision

# On a CPU, a batch that stays in the cache is the fastest.
BATCH_TOKENS = {"cpu": 1024}
ACCELERATOR_BATCH_TOKENS = 16384
MOST_TOKENS = 512
# Any varied text shows int8 the range of each dimension; a fixed one makes that independent of the input.
SAMPLE = Window(
    "In 1990, nobody who lived near the ",
    "river",
    ' could say why it had dried up. They asked: "Will prices rise again?" She wrote three long letters, in vain.',
)


@dataclass
class ModelInput:
    """A tokenised sentence. `branches` are other words for the place of `target`, appended to the sentence."""

    ids: list[int]
    target: range
    read: list[int]
    """The places where the output layer is applied."""
    branches: list[list[int]] = field(default_factory=list)

    @property
    def tokens(self) -> list[int]:
        return self.ids + [piece for branch in self.branches for piece in branch]


class Output(NamedTuple):
    logits: torch.Tensor
    """One row for each place in `ModelInput.read`."""
    states: list[torch.Tensor]
    """One matrix for the embeddings and for each layer, with a row for each token."""


class MaskedModel:
    def __init__(self, name: str, *, device: str = "cpu", precision: Precision = "auto") -> None:
        self.name = name
        self.device = choose_device(device)
        self.precision = choose_precision(precision, self.device)
        self.network, self.tokenizer = load_masked_model(name, choose_dtype(precision, self.device), self.device)
        # RoBERTa's first two positions are reserved.
        positions = getattr(self.network.config, "max_position_embeddings", MOST_TOKENS) - 2
        self.most_tokens = min(MOST_TOKENS, self.tokenizer.model_max_length, positions)
        self._first_position = 0
        self._read: tuple[list[int], list[int]] = ([], [])
        self.network.base_model.register_forward_hook(self._keep_read_places)
        if self.precision == "int8":
            self._quantise()

    def _quantise(self) -> None:
        # Imported here, since numba takes a while to load and no other precision needs it.
        from paraset.encoding.int8 import quantise

        # Rounding would blur this test, so its answer is cached first.
        _ = self.takes_branches
        quantise(self.network.base_model, lambda: self._forward(self.rows([SAMPLE], aside=" ({})")))

    def _keep_read_places(self, _module: Any, _inputs: Any, output: Any) -> None:
        """Hands the output layer only the states at the places that are read."""
        output["last_hidden_state"] = output["last_hidden_state"][self._read][None]

    def pieces(self, words: Sequence[str]) -> list[list[int]]:
        """The token ids of each word as it is written inside a sentence, after a space."""
        encoded = self.tokenizer([f" {word}" for word in words], add_special_tokens=False) if words else {}
        return list(encoded.get("input_ids", []))

    @cached_property
    def whole_words(self) -> dict[int, str]:
        """The tokens that are a word by themselves: in any kind of vocabulary, those that encode to themselves."""
        # A call through transformers turns off the padding and truncation that a tokenizer may be stored with.
        self.pieces(["word"])
        backend = self.tokenizer.backend_tokenizer
        ids = [[id] for id in range(min(len(self.tokenizer), self.network.config.vocab_size))]
        decoded = (text.strip() for text in backend.decode_batch(ids))
        words = {id: word for id, word in enumerate(decoded) if _is_word(word)}
        encoded = backend.encode_batch_fast([f" {word}" for word in words.values()], add_special_tokens=False)
        return {id: word for (id, word), one in zip(words.items(), encoded, strict=True) if one.ids == [id]}

    def _as_text(self, text: str) -> str:
        """Breaks up special tokens such as `<mask>` that a user's text happens to hold."""
        for special in self._special_tokens:
            text = text.replace(special, f"{special[0]} {special[1:]}")
        return text

    @cached_property
    def _special_tokens(self) -> list[str]:
        return list(self.tokenizer.all_special_tokens)

    def rows(self, windows: Sequence[Window], *, aside: str = "", masked: bool = False) -> list[ModelInput]:
        """Tokenises windows, cut to the length that the model takes.

        Each is read at its target, which `masked` hides. `aside` is a pattern such as ` (or even {})` that follows the
        target, and its mask is read too.
        """
        mask = self.tokenizer.mask_token
        texts = []
        spans = []
        for left, target, right in windows:
            # A word after a quotation mark or at the start would lose the space that marks its first piece.
            left = self._as_text(left) + ("" if left[-1:].isalnum() or left.endswith(" ") else " ")
            target = mask if masked else self._as_text(target)
            texts.append(left + target + aside.format(mask) + self._as_text(right))
            spans.append((len(left), len(left) + len(target)))
        encoded = self.tokenizer(texts, return_offsets_mapping=True, verbose=False)
        rows = []
        for ids, offsets, (start, end) in zip(encoded["input_ids"], encoded["offset_mapping"], spans, strict=True):
            inside = [place for place, (first, last) in enumerate(offsets) if last > start and first < end]
            inside = inside or [min(len(ids) - 1, 1 + sum(0 < last <= start for _, last in offsets))]
            read = [inside[0], *([ids.index(self.tokenizer.mask_token_id)] if aside else [])]
            rows.append(self.fitted(ModelInput(ids, range(inside[0], inside[-1] + 1), read)))
        return rows

    def fitted(self, row: ModelInput) -> ModelInput:
        """Cuts a sentence around its target, if it is too long for the model."""
        if len(row.ids) <= self.most_tokens:
            return row
        room = self.most_tokens - 2
        needed = max(row.target.stop, row.read[-1] + 1) - row.target.start
        if needed > room:
            raise ParasetError(f"a target of {len(row.target)} pieces is too long for the model {self.name!r}")
        first = min(max(1, row.target.start - (room - needed) // 2), len(row.ids) - 1 - room)
        ids = [row.ids[0], *row.ids[first : first + room], row.ids[-1]]
        shift = first - 1
        target = range(row.target.start - shift, row.target.stop - shift)
        return ModelInput(ids, target, [place - shift for place in row.read])

    @cached_property
    def takes_branches(self) -> bool:
        """Whether the model honours positions and a full attention mask: then a copy of a word gets its state."""
        plain = self.rows([Window("the ", "first", " of the words in a line")])[0]
        copy = ModelInput(plain.ids, plain.target, plain.read, [[plain.ids[place] for place in plain.target]])
        expected = self._forward([plain])[0].states[-1].float()
        # RoBERTa and its kin count positions from after the padding token's id. The likelier start is tried first.
        starts = [0, (self.tokenizer.pad_token_id or 0) + 1]
        for first_position in reversed(starts) if "roberta" in self.network.config.model_type else starts:
            self._first_position = first_position
            try:
                found = self._forward([copy])[0].states[-1].float()
            except (RuntimeError, TypeError, ValueError, IndexError):
                return False
            wanted = torch.cat([expected, expected[plain.target.start : plain.target.stop]])
            if ((found - wanted).norm(dim=1) <= 0.05 * wanted.norm(dim=1)).all():
                return True
        return False

    def _branch_inputs(self, rows: Sequence[ModelInput], length: int) -> dict[str, torch.Tensor]:
        """Positions and a mask by which a branch sees only itself and the sentence without its target."""
        positions = torch.zeros(len(rows), length, dtype=torch.long)
        groups = torch.full((len(rows), length), -1)
        for index, row in enumerate(rows):
            last = self.most_tokens - 1
            places = [min(last, row.target.start + place) for branch in row.branches for place in range(len(branch))]
            owners = [number for number, branch in enumerate(row.branches, 1) for _ in branch]
            positions[index, : len(row.ids) + len(places)] = torch.tensor([*range(len(row.ids)), *places])
            groups[index, : len(row.ids) + len(places)] = torch.tensor([0] * len(row.ids) + owners)
        shared = groups == 0
        for index, row in enumerate(rows):
            shared[index, row.target.start : row.target.stop] = False
        seen = (groups[:, :, None] == groups[:, None, :]) | shared[:, None, :]
        dtype = self.network.dtype
        mask = torch.zeros(seen.shape, dtype=dtype).masked_fill(~seen, torch.finfo(dtype).min)
        return {
            "position_ids": positions + self._first_position,
            "attention_mask": mask[:, None],
            "token_type_ids": torch.zeros_like(positions),
        }

    def batches(self, lengths: Sequence[int]) -> Iterator[list[int]]:
        """The indices of rows with these numbers of tokens, longest first, in batches that suit the device."""
        budget = BATCH_TOKENS.get(self.device.type, ACCELERATOR_BATCH_TOKENS)
        order = sorted(range(len(lengths)), key=lambda index: -lengths[index])
        while order:
            size = max(1, budget // lengths[order[0]])
            yield order[:size]
            order = order[size:]

    def padded(self, tokens: Sequence[list[int]]) -> dict[str, torch.Tensor]:
        """The network's inputs for a batch of token ids."""
        length = max(map(len, tokens))
        padding = self.tokenizer.pad_token_id or 0
        ids = torch.tensor([row + [padding] * (length - len(row)) for row in tokens])
        mask = torch.arange(length) < torch.tensor([[len(row)] for row in tokens])
        return {"input_ids": ids.to(self.device), "attention_mask": mask.long().to(self.device)}

    @torch.inference_mode()
    def _forward(self, rows: Sequence[ModelInput]) -> list[Output]:
        tokens = [row.tokens for row in rows]
        inputs = self.padded(tokens)
        if any(row.branches for row in rows):
            inputs |= self._branch_inputs(rows, max(map(len, tokens)))
        self._read = (
            [index for index, row in enumerate(rows) for _ in row.read],
            [place for row in rows for place in row.read],
        )
        with memory_guard(f"a batch for the model {self.name!r}"):
            output = self.network(
                **{name: value.to(self.device) for name, value in inputs.items()}, output_hidden_states=True
            )
        logits = output.logits[0].split([len(row.read) for row in rows])
        return [
            Output(logits[index], [layer[index, : len(ids)] for layer in output.hidden_states])
            for index, ids in enumerate(tokens)
        ]

    def run(self, rows: Sequence[ModelInput]) -> Iterator[tuple[int, Output]]:
        """Runs the rows, and yields each one's index and output, longest row first."""
        for batch in self.batches([len(row.tokens) for row in rows]):
            yield from zip(batch, self._forward([rows[index] for index in batch]), strict=True)


def _is_word(text: str) -> bool:
    """Whether text is letters alone (with vowel signs, as in Hindi), and more than one but in Chinese and the like."""
    letters = text.isalpha() or all(category(character)[0] in "LM" for character in text)
    return letters and (len(text) > 1 or text >= "\u2e80")
