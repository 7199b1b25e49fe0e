"""The built-in datasets, one record each."""

from dataclasses import replace

from paraset.evaluation.datasets.record import HUMAN, WORDNET_ORACLE, DatasetRecord

LOADERS = "paraset.evaluation.datasets"
SEMCOR = "corpora/semcor/"
WORDNET = "corpora/wordnet/"

_SENSEVAL = DatasetRecord(
    loader=f"{LOADERS}.nltk_samples:load_senseval", sources={"nltk_data": ("corpora/senseval/",)}, papers_systems=True
)
_SEMCOR_SAMPLE = DatasetRecord(
    loader=f"{LOADERS}.nltk_samples:load_semcor_sample", sources={"nltk_data": (SEMCOR,)}, papers_systems=True
)
_BENCHMARK = DatasetRecord(benchmark=True, papers_systems=True)
_LEXSUB = replace(_BENCHMARK, sources={"lexsub": ()}, task="substitution")
_SWORDS = DatasetRecord(
    loader=f"{LOADERS}.swords:load_swords",
    sources={"swords": (), "nltk_data": (WORDNET,)},
    task="judged_substitution",
    benchmark=True,
)
_NOAD = DatasetRecord(loader=f"{LOADERS}.noad:load_noad", sources={"noad": ()})
_SEMCOR_WSI = DatasetRecord(loader=f"{LOADERS}.semcor_wsi:load_semcor_wsi", sources={"semcor-wsi": ()})
_DWUG = DatasetRecord(loader=f"{LOADERS}.dwug:load_dwug", groups="grouping")
_TRAINING = DatasetRecord(
    loader=f"{LOADERS}.development:load_training_part",
    sources={"noad": (), "nltk_data": (SEMCOR,)},
    avoids_held_out=True,
)
_WSD = DatasetRecord(loader=f"{LOADERS}.wsd:load_wsd", sources={"wsd": (), "nltk_data": (WORDNET,)}, task="dictionary")
_WSD_WITH_EXAMPLES = replace(
    _WSD, loader=f"{LOADERS}.wsd:load_wsd_with_examples", sources={"wsd": (), "nltk_data": (SEMCOR, WORDNET)}
)
_AXOLOTL = DatasetRecord(loader=f"{LOADERS}.axolotl:load_axolotl", sources={"axolotl": ()}, task="dictionary")
_NOAD_WORDNET = {
    name: DatasetRecord(
        loader=f"{LOADERS}.noad_wordnet:{loader}", sources={"noad": (), "nltk_data": (WORDNET,)}, task="dictionary"
    )
    for name, loader in (
        ("noad-wordnet", "load_noad_wordnet"),
        ("noad-wordnet-withheld", "load_with_withheld_senses"),
        ("noad-wordnet-false", "load_with_false_senses"),
    )
}

TRAINING_PARTS = (
    "noad-train",
    "semcor-train",
    "noad-dev",
    "noad-rare-senses",
    "noad-homonyms",
    "noad-homonyms-lower",
    "pseudo-homonyms",
    "noad-ambiguous",
    "noad-one-sense",
    "semcor-natural",
)
SENSE_DEVELOPMENT = ("noad-dev", "homonyms", "noad-ambiguous", "semcor-natural")
SUBSTITUTION_TESTS = ("ls-se", "ls-cic", "ls-cic-sample", "swords")
DICTIONARY_TESTS = ("noad", "noad-no-pos", "semcor-wsi", "dwug-en", "dwug-de", "dwug-de-full")
CHECK_TESTS = (*_NOAD_WORDNET, "axolotl-ru", "wsd-all", "wsd-all-new", "wsd-all-examples", "wsd-all-new-examples")
PAPER = (*SUBSTITUTION_TESTS, "semeval2010", "semeval2013", "erk2013", *DICTIONARY_TESTS, *CHECK_TESTS)
PAPER_ON_REQUEST = ("dwug-de-full",)
# The first has the uses of the second, and so finds their readings in the store.
READ_AFTER = {"noad-no-pos": "noad"}

DATASETS = {
    "starter": DatasetRecord(
        loader=f"{LOADERS}.nltk_samples:load_starter",
        sources={"nltk_data": (SEMCOR, WORDNET)},
        config_keys={"sample": "starter"},
        papers_systems=True,
        gold_substitutes=WORDNET_ORACLE,
    ),
    "senseval": _SENSEVAL,
    # The papers' benchmarks.
    "semeval2010": replace(
        _BENCHMARK,
        loader=f"{LOADERS}.semeval:load_semeval2010",
        sources={"semeval2010": (), "spacy_model": ()},
        held_out=True,
    ),
    "semeval2013": replace(
        _BENCHMARK,
        loader=f"{LOADERS}.semeval:load_semeval2013",
        sources={"semeval2013": ()},
        task="graded_senses",
        held_out=True,
    ),
    "erk2013": replace(
        _BENCHMARK,
        loader=f"{LOADERS}.erk:load_erk2013",
        sources={"erk2013": ()},
        gold_substitutes=HUMAN,
        held_out=True,
    ),
    "ls-se": replace(_LEXSUB, loader=f"{LOADERS}.lexsub:load_ls_se"),
    "ls-cic": replace(_LEXSUB, loader=f"{LOADERS}.lexsub:load_ls_cic"),
    # Further test sets.
    "ls-cic-sample": replace(_LEXSUB, loader=f"{LOADERS}.lexsub:load_ls_cic_sample"),
    "swords": replace(_SWORDS, options={"part": "test"}),
    "noad": replace(_NOAD, held_out=True),
    "noad-no-pos": replace(_NOAD, withhold_pos=True),
    "semcor-wsi": replace(_SEMCOR_WSI, held_out=True),
    "dwug-en": replace(_DWUG, sources={"dwug_en": ()}, held_out=True),
    "dwug-de": replace(_DWUG, loader=f"{LOADERS}.dwug:load_dwug_de_sense", sources={"dwug_de": ()}, language="de"),
    "dwug-de-full": replace(_DWUG, sources={"dwug_de": ()}, language="de", held_out=True),
    # Test sets with a dictionary.
    "wsd-all": replace(_WSD, options={"corpus": "ALL"}, held_out=True),
    "wsd-all-new": replace(_WSD, options={"corpus": "ALLamended"}, held_out=True),
    "wsd-all-examples": replace(_WSD_WITH_EXAMPLES, options={"corpus": "ALL"}),
    "wsd-all-new-examples": replace(_WSD_WITH_EXAMPLES, options={"corpus": "ALLamended"}),
    "axolotl-ru": replace(_AXOLOTL, options={"part": "test.ru.gold"}, language="ru"),
    **_NOAD_WORDNET,
    # Development data with a dictionary.
    "wsd-dev": replace(_WSD, options={"corpus": "ALL", "development": True}),
    "wsd-dev-examples": replace(_WSD_WITH_EXAMPLES, options={"corpus": "ALL", "development": True}),
    "axolotl-ru-dev": replace(_AXOLOTL, options={"part": "dev.ru"}, language="ru"),
    "axolotl-fi-dev": replace(_AXOLOTL, options={"part": "dev.fi"}, language="fi"),
    **{f"{name}-dev": replace(record, avoids_held_out=True) for name, record in _NOAD_WORDNET.items()},
    # Other development data.
    "semcor-dev": replace(_SEMCOR_SAMPLE, config_keys={"sample": "tune.semcor"}),
    "semcor-one-sense": replace(_SEMCOR_SAMPLE, options={"one_sense": True}, config_keys={"sample": "tune.one_sense"}),
    "senseval-dev": replace(_SENSEVAL, config_keys={"instances": "tune.senseval_instances"}),
    "ls-se-trial": replace(_LEXSUB, loader=f"{LOADERS}.lexsub:load_ls_se_trial"),
    "ls-cic-dev": replace(
        _LEXSUB, loader=f"{LOADERS}.lexsub:load_ls_cic_dev", config_keys={"instances": "tune.coinco_instances"}
    ),
    "swords-dev": replace(_SWORDS, options={"part": "dev"}),
    "homonyms": DatasetRecord(loader=f"{LOADERS}.homonyms:load_homonyms"),
    "russe": DatasetRecord(loader=f"{LOADERS}.russe:load_russe", sources={"russe2018": ()}, language="ru"),
    "nordiachange": replace(
        _DWUG, loader=f"{LOADERS}.dwug:load_nordiachange", sources={"nordiachange": ()}, language="no"
    ),
    **{part: replace(_TRAINING, options={"part": part}) for part in TRAINING_PARTS},
}
HELD_OUT = [record for record in DATASETS.values() if record.held_out]
