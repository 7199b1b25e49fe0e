"""A masked language model that runs rows in batches, with its output layer only where asked."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from typing import Any, NamedTuple
from unicodedata import category

import numpy as np
import torch

from paraset.encoding.batching import Batcher, Result
from paraset.encoding.device import choose_device, choose_dtype, choose_precision
from paraset.encoding.layers import BERT_LIKE, Layer, Layers, run_layers, run_next_layer
from paraset.encoding.loading import load_masked_model
from paraset.encoding.window import Window
from paraset.errors import ParasetError
from paraset.settings import Precision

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
    places: list[range] = field(default_factory=list)
    """For each branch, the tokens that it stands for and does not see, if those are not `target`."""

    @property
    def tokens(self) -> list[int]:
        return self.ids + [piece for branch in self.branches for piece in branch]


class Output(NamedTuple):
    logits: torch.Tensor
    """One row for each place in `ModelInput.read`."""
    states: list[torch.Tensor]
    """One matrix for the embeddings and for each layer, with a row for each token."""


class Batch(NamedTuple):
    logits: torch.Tensor
    """One row for each place that is read, in the order of the inputs."""
    layers: Layers


OutputLayer = Callable[[torch.Tensor], torch.Tensor]


class MaskedModel:
    def __init__(self, name: str, *, device: str = "cpu", precision: Precision = "auto") -> None:
        self.name = name
        self.device = choose_device(device)
        self.precision = choose_precision(precision, self.device)
        self.network, self.tokenizer = load_masked_model(name, choose_dtype(self.precision, self.device), self.device)
        # RoBERTa's first two positions are reserved.
        positions = getattr(self.network.config, "max_position_embeddings", MOST_TOKENS) - 2
        self.most_tokens = min(MOST_TOKENS, self.tokenizer.model_max_length, positions)
        self.is_bert_like = self.network.config.model_type in BERT_LIKE
        self._layers = list(map(Layer, self.network.base_model.encoder.layer)) if self.is_bert_like else []
        self.batcher = Batcher(name, self.device)
        self._first_position = 0
        self._read: tuple[list[int], list[int]] = ([], [])
        self.network.base_model.register_forward_hook(self._keep_read_places)
        if self.precision == "int8":
            self._quantise()

    def _quantise(self) -> None:
        # Imported here, since numba takes a while to load and no other precision needs it.
        from paraset.encoding.int8 import quantise
        from paraset.encoding.int8_layer import fastest_layer

        # Rounding would blur this test, so its answer is cached first.
        _ = self.takes_branches
        quantise(self.network.base_model, lambda: self.forward(self.rows([SAMPLE], aside=" ({})")))
        self._layers = [fastest_layer(layer.module) for layer in self._layers]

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
        expected = self.forward([plain]).layers.states[-1][0].float()
        # RoBERTa and its kin count positions from after the padding token's id. The likelier start is tried first.
        starts = [0, (self.tokenizer.pad_token_id or 0) + 1]
        for first_position in reversed(starts) if "roberta" in self.network.config.model_type else starts:
            self._first_position = first_position
            try:
                found = self.forward([copy]).layers.states[-1][0].float()
            except (RuntimeError, TypeError, ValueError, IndexError):
                return False
            wanted = torch.cat([expected, expected[plain.target.start : plain.target.stop]])
            if ((found - wanted).norm(dim=1) <= 0.05 * wanted.norm(dim=1)).all():
                return True
        return False

    def _branch_layout(self, rows: Sequence[ModelInput], length: int) -> tuple[torch.Tensor, torch.Tensor]:
        """Positions, and a mask by which a branch sees only itself and the sentence without its own place."""
        positions = np.zeros((len(rows), length), np.int64)
        seen = np.zeros((len(rows), length, length), bool)
        for index, row in enumerate(rows):
            start = len(row.ids)
            positions[index, :start] = range(start)
            seen[index, :, :start] = True
            for branch, place in zip(row.branches, row.places or [row.target] * len(row.branches), strict=True):
                own = slice(start, start + len(branch))
                positions[index, own] = range(place.start, place.start + len(branch))
                seen[index, own, place.start : place.stop] = False
                seen[index, own, own] = True
                start = own.stop
        positions = positions.clip(max=self.most_tokens - 1) + self._first_position
        return torch.from_numpy(positions).to(self.device), torch.from_numpy(seen).to(self.device)

    def _inputs(self, rows: Sequence[ModelInput]) -> tuple[dict[str, torch.Tensor], torch.Tensor]:
        """What the embeddings take, and which tokens are attended to: rows by tokens (or by 1) by tokens."""
        tokens = [row.tokens for row in rows]
        length = max(map(len, tokens))
        padding = self.tokenizer.pad_token_id or 0
        ids = torch.tensor([row + [padding] * (length - len(row)) for row in tokens], device=self.device)
        if any(row.branches for row in rows):
            positions, seen = self._branch_layout(rows, length)
            return {"input_ids": ids, "position_ids": positions, "token_type_ids": torch.zeros_like(ids)}, seen
        seen = torch.arange(length) < torch.tensor([[[len(row)]] for row in tokens])
        return {"input_ids": ids}, seen.to(self.device)

    def _attention_mask(self, seen: torch.Tensor) -> torch.Tensor:
        """As `transformers` takes it."""
        if seen.shape[1] == 1:
            return seen[:, 0].long()
        mask = torch.zeros_like(seen, dtype=self.network.dtype)
        return mask.masked_fill(~seen, torch.finfo(mask.dtype).min)[:, None]

    @torch.no_grad()
    def lower_layers(self, rows: Sequence[ModelInput], depth: int) -> Layers:
        """Runs one batch through `depth` layers, or through all if the model is of another build."""
        inputs, seen = self._inputs(rows)
        base = self.network.base_model
        if self.is_bert_like:
            return run_layers(self._layers, base.embeddings(**inputs), seen, depth)
        # Calling `forward` itself passes by the hook that prepares the output layer.
        output = base.forward(**inputs, attention_mask=self._attention_mask(seen), output_hidden_states=True)
        return Layers(list(output["hidden_states"]), [])

    def _run_network(self, rows: Sequence[ModelInput], last_states: bool) -> Batch:
        inputs, seen = self._inputs(rows)
        self._read = (
            [index for index, row in enumerate(rows) for _ in row.read],
            [place for row in rows for place in row.read],
        )
        if not self.is_bert_like:
            output = self.network(**inputs, attention_mask=self._attention_mask(seen), output_hidden_states=True)
            return Batch(output.logits[0], Layers(list(output.hidden_states), []))
        base = self.network.base_model
        depth = self.network.config.num_hidden_layers
        layers = run_layers(self._layers, base.embeddings(**inputs), seen, depth if last_states else depth - 1)
        if not last_states:
            run_next_layer(self._layers, layers, seen, self._read)
        head = self.network.cls if self.network.config.model_type == "bert" else self.network.lm_head
        return Batch(head(layers.states[-1][self._read]), layers)

    @torch.inference_mode()
    def forward(
        self, rows: Sequence[ModelInput], output_layer: OutputLayer | None = None, *, last_states: bool = True
    ) -> Batch:
        """Runs one batch. `output_layer` stands in for the model's last matrix.

        Unless `last_states`, the last layer may run only at the places that are read.
        """
        if output_layer is None:
            return self._run_network(rows, last_states)
        own = self.network.get_output_embeddings()
        own.forward = output_layer
        try:
            return self._run_network(rows, last_states)
        finally:
            del own.forward

    def batches(
        self, rows: Sequence[ModelInput], work: Callable[[list[ModelInput]], Result]
    ) -> Iterator[tuple[list[int], Result]]:
        """Yields the indices of each batch of rows, longest first, with what `work` gives for those rows."""
        lengths = [len(row.tokens) for row in rows]
        logits = [len(row.read) * self.network.config.vocab_size for row in rows]
        return self.batcher.run(lambda batch: work([rows[index] for index in batch]), lengths, logits)

    def run(self, rows: Sequence[ModelInput]) -> Iterator[tuple[int, Output]]:
        """Runs the rows, and yields each one's index and output, longest row first."""
        return outputs_of(rows, self.batches(rows, self.forward))


def outputs_of(rows: Sequence[ModelInput], batches: Iterable[tuple[list[int], Batch]]) -> Iterator[tuple[int, Output]]:
    for indices, (logits, layers) in batches:
        by_row = logits.split([len(rows[index].read) for index in indices])
        for number, index in enumerate(indices):
            length = len(rows[index].tokens)
            yield index, Output(by_row[number], [layer[number, :length] for layer in layers.states])


def _is_word(text: str) -> bool:
    """Whether text is letters alone (with vowel signs, as in Hindi), and more than one but in Chinese and the like."""
    letters = text.isalpha() or all(category(character)[0] in "LM" for character in text)
    return letters and (len(text) > 1 or text >= "\u2e80")
