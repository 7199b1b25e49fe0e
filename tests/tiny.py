"""A tiny project that needs no network: `python tests/tiny.py FOLDER` writes it, with its config.yaml."""

import json
import random
import sys
from pathlib import Path

import numpy as np
import yaml
from small_wordnet import write_wordnet

from paraset.encoding.passages import definition_passage
from paraset.encoding.window import Window
from paraset.formats.vectors import Vectors, write_word2vec
from paraset.retrieval.cache import folder_of, write_manifest
from paraset.retrieval.sources import load_sources
from paraset.training.material import TrainingUse, TrainingWord

TOPICS = {
    "river": ["shore", "water", "mud", "stream", "boat", "fish", "reed", "edge"],
    "money": ["lender", "loan", "cash", "firm", "debt", "fund", "teller", "credit"],
}
TARGETS = {"bank": "n", "run": "v", "deposit": "n"}
OTHER_WORDS = ["the", "a", "of", "near", "saw", "or", "even", "she", "sat", "on", "first", "words", "in", "line"]
WORDS = [*TOPICS["river"], *TOPICS["money"], *TARGETS, "banks", "ran", "loans", *OTHER_WORDS]


def sentence(generator, topic, target):
    first, second, third = generator.sample(TOPICS[topic], 3)
    return f"The {first} saw the {target} near the {second} of a {third} ."


def training_words():
    """Each has a sense of the river and one of money, with a definition of each. The last three are unseen."""
    generator = random.Random(0)
    words = []
    for number, word in enumerate([*TARGETS, "banks", "ran", "loans", *OTHER_WORDS[6:]]):
        uses = [
            TrainingUse(Window(*sentence(generator, topic, f"*{word}*").split("*")), topic, topic, [own], [1 - own])
            for own, topic in enumerate(TOPICS)
            for _ in range(5)
        ]
        definitions = [definition_passage(word, " ".join(some[:4])) for some in TOPICS.values()]
        words.append(TrainingWord(f"{word}.n", "noad", number >= 11, uses, definitions))
    return words


def write_masked_model(folder, kind="wordpiece", positions=64):
    """Random weights, and a vocabulary of WORDS and letters."""
    import torch
    import transformers
    from tokenizers import Tokenizer, models, pre_tokenizers, trainers

    letters = list("abcdefghijklmnopqrstuvwxyzT.,()")
    specials = ["<s>", "<pad>", "</s>", "<unk>", "<mask>"]
    if kind == "wordpiece":
        tokens = ["[PAD]", "[UNK]", "[CLS]", "[SEP]", "[MASK]", *WORDS, *letters[1:], *(f"##{one}" for one in letters)]
        tokenizer = transformers.BertTokenizer(vocab={token: id for id, token in enumerate(tokens)})
    elif kind == "bpe":
        trained = Tokenizer(models.BPE())
        trained.pre_tokenizer = pre_tokenizers.ByteLevel()
        trainer = trainers.BpeTrainer(special_tokens=specials, initial_alphabet=pre_tokenizers.ByteLevel.alphabet())
        trained.train_from_iterator(WORDS, trainer)
        stored = json.loads(trained.to_str())["model"]
        tokenizer = transformers.RobertaTokenizer(vocab=trained.get_vocab(), merges=list(map(tuple, stored["merges"])))
    else:
        pieces = [(f"▁{word}", -1.0) for word in WORDS] + [(letter, -9.0) for letter in ["▁", *letters]]
        tokenizer = transformers.XLMRobertaTokenizer(vocab=[(token, 0.0) for token in specials] + pieces)
    family = {"wordpiece": "bert", "bpe": "roberta", "sentencepiece": "xlm-roberta", "relative": "deberta-v2"}[kind]
    sizes = {"hidden_size": 32, "num_hidden_layers": 3, "num_attention_heads": 2, "intermediate_size": 32}
    if kind == "relative":
        sizes |= {"relative_attention": True, "pos_att_type": ["p2c", "c2p"], "position_biased_input": False}
    config = transformers.AutoConfig.for_model(
        family,
        vocab_size=len(tokenizer),
        max_position_embeddings=positions,
        initializer_range=0.3,
        pad_token_id=tokenizer.pad_token_id,
        **sizes,
    )
    torch.manual_seed(0)
    transformers.AutoModelForMaskedLM.from_config(config).save_pretrained(folder)
    tokenizer.save_pretrained(folder)
    return str(folder)


def _write_spacy_model(folder):
    """It hangs each word on the one before, and tags every word as a noun."""
    import spacy

    spacy.util.fix_random_seed(0)
    pipeline = spacy.blank("en")
    pipeline.add_pipe("tagger")
    pipeline.add_pipe("parser", config={"min_action_freq": 1})
    document = pipeline.make_doc(sentence(random.Random(0), "river", "bank"))
    heads = [0, *range(len(document) - 1)]
    parse = {"tags": ["NN"] * len(heads), "heads": heads, "deps": ["ROOT"] + ["dobj"] * (len(heads) - 1)}
    examples = [spacy.training.Example.from_dict(document, parse)]
    pipeline.initialize(lambda: examples)
    for _ in range(10):
        pipeline.update(examples)
    pipeline.to_disk(folder)


def _write_nltk_data(folder):
    for name in ("corpora/stopwords", "corpora/wordnet31"):
        (folder / name).mkdir(parents=True)
    write_wordnet(folder)
    (folder / "corpora/stopwords/english").write_text("the\na\nof\n")
    for name in ("noun", "verb", "adj", "adv"):
        (folder / f"corpora/wordnet31/index.{name}").write_text("  1 licence\none x 1 0 1 0 7\ntwo x 2 0 2 0 7 8\n")
    matrix = np.random.default_rng(0).normal(0, 0.2, (len(WORDS), 8)).astype(np.float32)
    matrix[:8, 0] += 1
    matrix[8:16, 1] += 1
    write_word2vec(folder / "models/word2vec_sample/pruned.word2vec.txt", Vectors(WORDS, matrix))


def write_cache(cache):
    for name, write in (("spacy_model", _write_spacy_model), ("nltk_data", _write_nltk_data)):
        folder = folder_of(load_sources()[name], cache)
        folder.mkdir(parents=True)
        write(folder)
        write_manifest(folder)


def write_project(folder):
    folder = Path(folder).resolve()
    folder.mkdir(parents=True, exist_ok=True)
    generator = random.Random(0)
    write_cache(folder / "cache")
    model = write_masked_model(folder / "model")
    corpus = (sentence(generator, generator.choice(list(TOPICS)), generator.choice(list(TARGETS))) for _ in range(300))
    (folder / "corpus.txt").write_text("\n\n".join(corpus))
    uses, substitutes = ["id\tlemma\tpos\ttext\tgold\tyear"], ["id\tsubstitute"]
    for word, pos in TARGETS.items():
        for number in range(1 if word == "deposit" else 12):
            topic = list(TOPICS)[number % 2]
            uses.append(
                f"{word}{number}\t{word}\t{pos}\t{sentence(generator, topic, word)}\t{topic}\t{2000 + number // 6}"
            )
            substitutes += (f"{word}{number}\t{one}" for one in generator.sample(TOPICS[topic], 3))
    (folder / "uses.tsv").write_text("\n".join(uses) + "\n")
    (folder / "substitutes.tsv").write_text("\n".join(substitutes) + "\n")
    config = {
        "datasets": [{"name": "tiny", "paths": ["uses.tsv"], "gold_substitutes": "substitutes.tsv"}],
        "cache_dir": str(folder / "cache"),
        "shards": 1,
        "threads": 1,
        "precision": "fp32",
        "corpus": {"sources": ["corpus.txt"], "shards": 2},
        "embeddings": {"dim": 16, "min_count": 2, "epochs": 2},
        "context2vec": {"dim": 8, "hidden": 8, "min_count": 2, "negative": 8},
        "generators": {"mlm": {"model": model}},
        "presets": {"fast": [model], "best": [model]},
        "mixing": {"ratios": [0, 50, 100], "repeats": 2},
        "bootstrap_samples": 50,
    }
    (folder / "config.yaml").write_text(yaml.safe_dump(config))
    return folder


if __name__ == "__main__":
    write_project(sys.argv[1])
