# Everything that is retrieved, apart from Hugging Face models.
# A file comes from `base` (a URL) or `channel` (a conda channel), followed by its `url`.
# `keep` maps the archive members that are unpacked (regular expressions) to their new names.
# `benchmark: true` sources are read from `data_dir` when that is set.

spacy_model:
  credit: en_core_web_sm 3.8.0, Explosion
  licence: MIT
  channel: conda-forge
  files:
    spacy-model-en_core_web_sm-3.8.0-pyhd8ed1ab_0.conda:
      url: noarch/spacy-model-en_core_web_sm-3.8.0-pyhd8ed1ab_0.conda
      sha256: 27649bd0e680285e186c71d8e3e7ac393a6ead2b857b5fb45e391579280e4121
  keep:
    'site-packages/en_core_web_sm/en_core_web_sm-3.8.0/(.+)': '\1'

nltk_data:
  credit: NLTK data 2022.05.27, with WordNet, SemCor, Senseval, FrameNet and a sample of the Google News vectors
  licence: various, see the README of each corpus
  channel: conda-forge
  files:
    nltk_data.tar.bz2:
      url: linux-64/nltk_data-2022.05.27-ha770c72_0.tar.bz2
      sha256: d29646b53ef23631c7ce77058ef4523531b31b307e960c5225a4af2c0690ef3e
  keep:
    'lib/nltk_data/(corpora/(wordnet|wordnet31|stopwords|semcor|senseval)/.+)': '\1'
    'lib/nltk_data/(corpora/(abc|brown|gutenberg|inaugural|movie_reviews|reuters|state_union)/.+)': '\1'
    'lib/nltk_data/(corpora/(europarl_raw/english|sentence_polarity|subjectivity|webtext)/.+)': '\1'
    'lib/nltk_data/(corpora/framenet_v17/(README.txt|(lu|fulltext)/.+xml))': '\1'
    'lib/nltk_data/(models/word2vec_sample/.+)': '\1'
  # FrameNet's annotation is 800 MB, and only its sentences are used.
  only_lines:
    'corpora/framenet_v17/.+xml': '<text>'

semeval2010:
  credit: SemEval-2010 task 14, Manandhar and others 2010
  licence: see the Zenodo record
  benchmark: true
  base: https://zenodo.org/record/5638549/files
  files:
    test_data.tar.gz: {url: test_data.tar.gz}
    evaluation.zip: {url: evaluation.zip}
  keep:
    '(?:.*/)?((nouns|verbs)/\w+\.[nv]\.xml)': 'test_data/\1'
    '(?:.*/)?(unsup_eval/keys/all\.key)': 'evaluation/\1'
    '(?:.*/)?((80_20|60_40)/all/(mapping|test)\.\d\.key)': 'evaluation/sup_eval/\1'

semeval2013:
  credit: SemEval-2013 task 13, Jurgens and Klapaftis 2013
  licence: see the Zenodo record
  benchmark: true
  base: https://zenodo.org/record/5638384/files
  files:
    test_data.zip: {url: SemEval-2013-Task-13-test-data.zip}
  keep:
    '(?:.*/)?(semeval-2013-task-13-test-data\.senseval2\.xml)': 'contexts/senseval2-format/\1'
    '(?:.*/)?(gold/all\.key)': 'keys/\1'

lexsub:
  credit: LS-SE, McCarthy and Navigli 2007; LS-CIC, Kremer and others 2014; prepared by Oren Melamud
  licence: the repository is Apache-2.0; the data keeps its makers' terms
  benchmark: true
  base: https://raw.githubusercontent.com/orenmel/lexsub/4197fccf489670fdc4e5510971f4288b9d0b1625/datasets
  files:
    lst_all.xml:
      url: lst_all.xml
      sha256: 39f30c7f9dbc6f6490f3d3b0b6d0b22825fab163e6c9f4ecf2d85f3c2601bb0d
    lst_all.gold:
      url: lst_all.gold
      sha256: db7f7de207c4bce753280682d5091118f9a936764c4268d8e1a68b82a69f90a0
    lst_test.gold:
      url: lst_test.gold
      sha256: 038c987bee2c912318172bbb8706cc39276eb69201d6c9a5c8923736bb167d2d
    lst_trial.gold:
      url: lst_trial.gold
      sha256: 2c661d66d0da0470531d623ab4af053c800b4825ce89e0f525cee5c148d373dd
    lst.gold.candidates:
      url: lst.gold.candidates
      sha256: d7e8a198a24803639ee2207b2784079b8915ecdfef3f1524008bc257b49cd34f
    coinco_all.no_problematic.preprocessed:
      url: coinco_all.no_problematic.preprocessed
      sha256: 03f0b1fd26338c91f5189d8fde2550effc44e744798137c9f4ab8bfe76696312
    coinco_dev.no_problematic.preprocessed:
      url: coinco_dev.no_problematic.preprocessed
      sha256: 372eb4351ac51832e5e9c6e531923ea747d2520e7f6bd3cf6c57682917a11754
    coinco_all.no_problematic.gold:
      url: coinco_all.no_problematic.gold
      sha256: 582b707c868616a0152aae398b090bfbb72a5799db190253d7f497ca322fc31c
    coinco.no_problematic.candidates:
      url: coinco.no_problematic.candidates
      sha256: 891e2e5bf87f7537ab839892e598996645246b9735601239429e9ce982e7fff4

erk2013:
  credit: Erk, McCarthy and Gaylord 2013
  licence: see the repository
  benchmark: true
  base: https://raw.githubusercontent.com/ChangeIsKey/annotation_standardization/94bb306cb59415331f22f9f2333004c480d4890c/use_single
  files:
    lexsub/uses.tsv:
      url: lexsub/english/data/uses.tsv
      sha256: 6481b2dca16ec95d5e12442122cfd929c657955dad58d623a6c4a95c64f7f3f2
    lexsub/judgments.tsv:
      url: lexsub/english/data/judgments.tsv
      sha256: 7e78f95226e63d777f6f3f9e4f062ccd4ff137102aa9c734b1ca760c6e1d76f2
    wsbest/judgments.tsv:
      url: wsbest/english/data/judgments.tsv
      sha256: f46884eb12b6dccce610023b5ca7c116e84b2f28e503fd8bdc3d93c14c3cc72a

swords:
  credit: SWORDS 1.1, Lee and others 2021
  licence: CC BY 3.0
  benchmark: true
  base: https://raw.githubusercontent.com/p-lambda/swords/04ca75370d0ce098a7f4db68240fc8e79a4f7b3b/assets/parsed
  files:
    swords-v1.1_dev.json.gz:
      url: swords-v1.1_dev.json.gz
      sha256: bc3570786455a05f11fcb4fc7f54e117642d5fb5e98f19355028c5c7ee00c954
    swords-v1.1_test.json.gz:
      url: swords-v1.1_test.json.gz
      sha256: f94b6b73c52fd4bd549180bc119d44e9f9097ec78240a8b42363add158e58480

noad:
  credit: MASC and SemCor with senses of the New Oxford American Dictionary, Yuan and others 2016
  licence: CC BY 4.0
  benchmark: true
  base: https://github.com/google-research-datasets/word_sense_disambigation_corpora/archive
  files:
    repository.tar.gz: {url: 894bf257296d1994df55c17fde0b09192644c74f.tar.gz}
  keep:
    '[^/]+/((masc|semcor)/.+\.xml)': '\1'
    '[^/]+/(manual_map\.txt)': '\1'  # its checksum is in evaluation/datasets/source_checks.py

semcor-wsi:
  credit: SemCor-WSI, Mosolova and others 2025
  licence: SemCor's
  benchmark: true
  base: https://raw.githubusercontent.com/anya-bel/fullcorpus_wsi/1f3d23945cbcbbad89c9719ce244cd9b1ac215c3/datasets
  files:
    semcorwsi_dataset_all_test.csv:
      url: semcorwsi_dataset_all_test.csv
      sha256: 4ad3d4366aac5f7d07ab22056ecc5bf1a20f402ca7ee7af630d851bcc7b8913f

dwug_en:
  credit: DWUG EN 3.0.0, Schlechtweg and others
  licence: see the Zenodo record
  benchmark: true
  base: https://zenodo.org/records/14028531/files
  files:
    dwug_en.zip: {url: dwug_en.zip}
  keep:
    '(?!.*(?:misc|__MACOSX)/)(?:.*/)?(data/[^/]+/uses\.csv|(clusters|stats)/opt/[^/]+\.csv)': '\1'

dwug_de:
  credit: DWUG DE 2.3.0 with DWUG DE Sense, Schlechtweg and others
  licence: see the Zenodo record
  benchmark: true
  base: https://zenodo.org/records/7441645/files
  files:
    dwug_de.zip: {url: dwug_de.zip}
  keep:
    '(?!.*(?:misc|__MACOSX)/)(?:.*/)?(data/[^/]+/uses\.csv|(clusters|stats)/opt/[^/]+\.csv)': '\1'
    '(?!.*__MACOSX/)(?:.*/)?(misc/dwug_de_sense/clusters/maj_2/[^/]+\.csv)': '\1'

nordiachange:
  credit: NorDiaChange, Kutuzov and others 2022
  licence: CC BY 4.0
  benchmark: true
  base: https://github.com/ltgoslo/nor_dia_change/archive
  files:
    repository.tar.gz: {url: 6c3d6c96ecd3959230c55aa61c9da9685e3c2062.tar.gz}
  keep:
    '[^/]+/(subset[12]/(data/[^/]+/uses|(clusters|stats)/opt/[^/]+)\.tsv)': '\1'

russe2018:
  credit: RUSSE 2018, Panchenko and others
  licence: none is stated
  benchmark: true
  base: https://raw.githubusercontent.com/nlpub/russe-wsi-kit/a5e7334fb75c33144717ed2b711bbb3be68ffdb5/data/main
  files:
    bts-rnc/train.csv:
      url: bts-rnc/train.csv
      sha256: 4843084e9f04217dcfb445159b5986acf5539a2ff58c3f5939d1d8827c314087

# The taggers of other languages, which records.toml names. Each licence is the one in the pipeline's own meta.json.
ca_core_news_md:
  credit: ca_core_news_md 3.8.0, Explosion
  licence: GNU GPL 3.0
  channel: conda-forge
  files:
    spacy-model-ca_core_news_md-3.8.0-pyhd8ed1ab_0.conda:
      url: noarch/spacy-model-ca_core_news_md-3.8.0-pyhd8ed1ab_0.conda
      sha256: 4a28d4e7fa766b642e6d09ba33c7ba422e3b565aa0f5e3fff62b25a22a6f1d0e
  keep:
    'site-packages/ca_core_news_md/ca_core_news_md-3.8.0/(?!ner/)(.+)': '\1'

da_core_news_md:
  credit: da_core_news_md 3.8.0, Explosion
  licence: CC BY-SA 4.0
  channel: conda-forge
  files:
    spacy-model-da_core_news_md-3.8.0-pyhd8ed1ab_0.conda:
      url: noarch/spacy-model-da_core_news_md-3.8.0-pyhd8ed1ab_0.conda
      sha256: 0b3bf4552567df6336f000f72794e5ade5431ac79932a81cde13301e2564c5df
  keep:
    'site-packages/da_core_news_md/da_core_news_md-3.8.0/(?!ner/)(.+)': '\1'

de_core_news_md:
  credit: de_core_news_md 3.8.0, Explosion
  licence: MIT
  channel: conda-forge
  files:
    spacy-model-de_core_news_md-3.8.0-pyhd8ed1ab_0.conda:
      url: noarch/spacy-model-de_core_news_md-3.8.0-pyhd8ed1ab_0.conda
      sha256: c893399593b3beefb3feef6366c1f82a35cbaa3376f3045f6563d5039f91b1fc
  keep:
    'site-packages/de_core_news_md/de_core_news_md-3.8.0/(?!ner/)(.+)': '\1'

el_core_news_md:
  credit: el_core_news_md 3.8.0, Explosion
  licence: CC BY-NC-SA 3.0
  channel: conda-forge
  files:
    spacy-model-el_core_news_md-3.8.0-pyhd8ed1ab_0.conda:
      url: noarch/spacy-model-el_core_news_md-3.8.0-pyhd8ed1ab_0.conda
      sha256: d6824e2fa3f880f4277a032d2864022523de888d1f9bf95c27c9f8a87e0a90ea
  keep:
    'site-packages/el_core_news_md/el_core_news_md-3.8.0/(?!ner/)(.+)': '\1'

es_core_news_md:
  credit: es_core_news_md 3.8.0, Explosion
  licence: GNU GPL 3.0
  channel: conda-forge
  files:
    spacy-model-es_core_news_md-3.8.0-pyhd8ed1ab_0.conda:
      url: noarch/spacy-model-es_core_news_md-3.8.0-pyhd8ed1ab_0.conda
      sha256: d9326356f53a8dc9c140d7475989ccf737dc1e66748ad22fe51ea8f64fa26037
  keep:
    'site-packages/es_core_news_md/es_core_news_md-3.8.0/(?!ner/)(.+)': '\1'

fi_core_news_md:
  credit: fi_core_news_md 3.8.0, Explosion
  licence: CC BY-SA 4.0
  channel: conda-forge
  files:
    spacy-model-fi_core_news_md-3.8.0-pyhd8ed1ab_0.conda:
      url: noarch/spacy-model-fi_core_news_md-3.8.0-pyhd8ed1ab_0.conda
      sha256: 800e82ff50de47c277de6b371b34bbbc051abe3d763a0cd7cdda585f869d48d8
  keep:
    'site-packages/fi_core_news_md/fi_core_news_md-3.8.0/(?!ner/)(.+)': '\1'

fr_core_news_md:
  credit: fr_core_news_md 3.8.0, Explosion
  licence: LGPL-LR
  channel: conda-forge
  files:
    spacy-model-fr_core_news_md-3.8.0-pyhd8ed1ab_0.conda:
      url: noarch/spacy-model-fr_core_news_md-3.8.0-pyhd8ed1ab_0.conda
      sha256: 39a8d255a1a028cd8e29317a53837d66669e72609676aedfe171bcf4229d5cab
  keep:
    'site-packages/fr_core_news_md/fr_core_news_md-3.8.0/(?!ner/)(.+)': '\1'

hr_core_news_md:
  credit: hr_core_news_md 3.8.0, Explosion
  licence: CC BY-SA 4.0
  channel: conda-forge
  files:
    spacy-model-hr_core_news_md-3.8.0-pyhd8ed1ab_0.conda:
      url: noarch/spacy-model-hr_core_news_md-3.8.0-pyhd8ed1ab_0.conda
      sha256: bf00d120d886a17bc922446bfe9aa26df70537c7d5c5b68270e32743102b0962
  keep:
    'site-packages/hr_core_news_md/hr_core_news_md-3.8.0/(?!ner/)(.+)': '\1'

it_core_news_md:
  credit: it_core_news_md 3.8.0, Explosion
  licence: CC BY-NC-SA 3.0
  channel: conda-forge
  files:
    spacy-model-it_core_news_md-3.8.0-pyhd8ed1ab_0.conda:
      url: noarch/spacy-model-it_core_news_md-3.8.0-pyhd8ed1ab_0.conda
      sha256: a0d34cf1941398dd4f237e7cfeaef6e67b5ba597fc03bb97818e363a902cfdbe
  keep:
    'site-packages/it_core_news_md/it_core_news_md-3.8.0/(?!ner/)(.+)': '\1'

lt_core_news_md:
  credit: lt_core_news_md 3.8.0, Explosion
  licence: CC BY-SA 4.0
  channel: conda-forge
  files:
    spacy-model-lt_core_news_md-3.8.0-pyhd8ed1ab_0.conda:
      url: noarch/spacy-model-lt_core_news_md-3.8.0-pyhd8ed1ab_0.conda
      sha256: a921cb0fb214dd4b8639fd3c555f4b5482d607c83c0ced1a22f237d6567d6585
  keep:
    'site-packages/lt_core_news_md/lt_core_news_md-3.8.0/(?!ner/)(.+)': '\1'

mk_core_news_md:
  credit: mk_core_news_md 3.8.0, Explosion
  licence: CC BY-SA 4.0
  channel: conda-forge
  files:
    spacy-model-mk_core_news_md-3.8.0-pyhd8ed1ab_0.conda:
      url: noarch/spacy-model-mk_core_news_md-3.8.0-pyhd8ed1ab_0.conda
      sha256: 6920d0702d676b96965d6a4f813ed788b34cdb91fdc13ad97c87d716b7454842
  keep:
    'site-packages/mk_core_news_md/mk_core_news_md-3.8.0/(?!ner/)(.+)': '\1'

nb_core_news_md:
  credit: nb_core_news_md 3.8.0, Explosion
  licence: MIT
  channel: conda-forge
  files:
    spacy-model-nb_core_news_md-3.8.0-pyhd8ed1ab_0.conda:
      url: noarch/spacy-model-nb_core_news_md-3.8.0-pyhd8ed1ab_0.conda
      sha256: 7fd8bb1e0de8edaa79de0dd51cae52d70b94180e484964eba0cfb27344c09bad
  keep:
    'site-packages/nb_core_news_md/nb_core_news_md-3.8.0/(?!ner/)(.+)': '\1'

nl_core_news_md:
  credit: nl_core_news_md 3.8.0, Explosion
  licence: CC BY-SA 4.0
  channel: conda-forge
  files:
    spacy-model-nl_core_news_md-3.8.0-pyhd8ed1ab_0.conda:
      url: noarch/spacy-model-nl_core_news_md-3.8.0-pyhd8ed1ab_0.conda
      sha256: 9294de0e292e9519d617381f803e26b7714388bd59ec19dcdb858833814f21d7
  keep:
    'site-packages/nl_core_news_md/nl_core_news_md-3.8.0/(?!ner/)(.+)': '\1'

pl_core_news_md:
  credit: pl_core_news_md 3.8.0, Explosion
  licence: GNU GPL 3.0
  channel: conda-forge
  files:
    spacy-model-pl_core_news_md-3.8.0-pyhd8ed1ab_0.conda:
      url: noarch/spacy-model-pl_core_news_md-3.8.0-pyhd8ed1ab_0.conda
      sha256: 09650ff6a671cf0bd5fd3bf3b60ea542a423967a7734576edbcb536af4347d3e
  keep:
    'site-packages/pl_core_news_md/pl_core_news_md-3.8.0/(?!ner/)(.+)': '\1'

pt_core_news_md:
  credit: pt_core_news_md 3.8.0, Explosion
  licence: CC BY-SA 4.0
  channel: conda-forge
  files:
    spacy-model-pt_core_news_md-3.8.0-pyhd8ed1ab_0.conda:
      url: noarch/spacy-model-pt_core_news_md-3.8.0-pyhd8ed1ab_0.conda
      sha256: deb8baca04613fa8492d3219fc59217801355dc63aa5f3b6f7bb5b635cee6569
  keep:
    'site-packages/pt_core_news_md/pt_core_news_md-3.8.0/(?!ner/)(.+)': '\1'

ro_core_news_md:
  credit: ro_core_news_md 3.8.0, Explosion
  licence: CC BY-SA 4.0
  channel: conda-forge
  files:
    spacy-model-ro_core_news_md-3.8.0-pyhd8ed1ab_0.conda:
      url: noarch/spacy-model-ro_core_news_md-3.8.0-pyhd8ed1ab_0.conda
      sha256: 01334d06d22353da96ea1b4cdb3f529273e08b7efc5838400b9234a625238f35
  keep:
    'site-packages/ro_core_news_md/ro_core_news_md-3.8.0/(?!ner/)(.+)': '\1'

sl_core_news_md:
  credit: sl_core_news_md 3.8.0, Explosion
  licence: CC BY-SA 4.0
  channel: conda-forge
  files:
    spacy-model-sl_core_news_md-3.8.0-pyhd8ed1ab_0.conda:
      url: noarch/spacy-model-sl_core_news_md-3.8.0-pyhd8ed1ab_0.conda
      sha256: 8a065e1dc1f98d2e15071fb58099cff19838f20b9d87f202c8ab9c70265ab86e
  keep:
    'site-packages/sl_core_news_md/sl_core_news_md-3.8.0/(?!ner/)(.+)': '\1'

sv_core_news_md:
  credit: sv_core_news_md 3.8.0, Explosion
  licence: CC BY-SA 4.0
  channel: conda-forge
  files:
    spacy-model-sv_core_news_md-3.8.0-pyhd8ed1ab_0.conda:
      url: noarch/spacy-model-sv_core_news_md-3.8.0-pyhd8ed1ab_0.conda
      sha256: e22f2b0f72d09c9a4c0c649181b868e45c1921ff0a6547a52ca904d38e2cb921
  keep:
    'site-packages/sv_core_news_md/sv_core_news_md-3.8.0/(?!ner/)(.+)': '\1'

wsd:
  credit: ALL, Raganato and others 2017; ALL_NEW, Maru and others 2022
  licence: non-commercial; ALL_NEW is CC BY-NC 4.0
  benchmark: true
  base: https://raw.githubusercontent.com
  files:
    ALL.data.xml:
      url: GliteTech/lexen/e3466f492ebfe7aac2826c20487e6de820c73dcc/sources/raganato/original/files/ALL.data.xml
      sha256: 27a9da01b6d4a1e4dc7c76d15148a38eaa56cc0df371cae4416d04e541b6fe36
    ALL.gold.key.txt:
      url: GliteTech/lexen/e3466f492ebfe7aac2826c20487e6de820c73dcc/sources/raganato/original/files/ALL.gold.key.txt
      sha256: 0bf2ffc38f572587c72b59ea928da676423b99b5a54bd1a83eb4848b517d3170
    ALLamended.data.xml:
      url: SapienzaNLP/wsd-hard-benchmark/74ff055519b3c426330df9974a6603a0e638a3db/wsd_hard_benchmark/ALLamended/ALLamended.data.xml
      sha256: 7b91e0cccc6372b0482f63bf030321ed12688bc91a169d3ef81f73afcaad58b4
    ALLamended.gold.key.txt:
      url: SapienzaNLP/wsd-hard-benchmark/74ff055519b3c426330df9974a6603a0e638a3db/wsd_hard_benchmark/ALLamended/ALLamended.gold.key.txt
      sha256: c33cbc824dad5b5d5f0e2666ed308fe1a2ea05f5de7199d2f3c13f62f4a698ee

axolotl:
  credit: AXOLOTL-24, Fedorova and others 2024
  licence: the repository is GPL-3.0; the data keeps its makers' terms
  benchmark: true
  base: https://raw.githubusercontent.com/ltgoslo/axolotl24_shared_task/6ccddbb6e536993ccb60cadbdb37fc95b68cbd9a/data
  files:
    axolotl.test.ru.gold.tsv:
      url: russian/axolotl.test.ru.gold.tsv
      sha256: 2f3742e0524ebb272a1eb16bed1b853c36f11ceeb34b5091de5f5dca8983d5d5
    axolotl.dev.ru.tsv:
      url: russian/axolotl.dev.ru.tsv
      sha256: 825a49452a8341d626cdd37a5161e2529049b70fe4a209c0535c44d9f30767b3
    axolotl.dev.fi.tsv:
      url: finnish/axolotl.dev.fi.tsv
      sha256: 16efe3314bd26834f92877eb2e98b08df1a7221453eb68fd44f1dbd2e7c5e9a7

wic-tsv:
  credit: WiC-TSV, Breit and others 2021 and 2022
  licence: CC BY 4.0
  benchmark: true
  base: https://raw.githubusercontent.com/semantic-web-company/wic-tsv/7bddf326add99eb40a2b85a331deffafead2a73f/data
  files:
    de/Training/train_examples.txt:
      url: de/Training/train_examples.txt
      sha256: 1334d7bee00221c7cd976213e814a36ed40bf185188bdf1d58f154d611634a5e
    de/Training/train_definitions.txt:
      url: de/Training/train_definitions.txt
      sha256: 034d0146c1b86b688ffa7f9cb814dd017ccfa2df53207c4809a86965795a0825
    de/Training/train_labels.txt:
      url: de/Training/train_labels.txt
      sha256: 82e5829f3803a04a958e7e949bdcbfb3cbaffec88c63fc95f88d5da55a606535
    de/Development/dev_examples.txt:
      url: de/Development/dev_examples.txt
      sha256: 4ee69c8e9d34215379b9f9506cd1baab1303c48ebc7ca592305f4bb6eb719003
    de/Development/dev_definitions.txt:
      url: de/Development/dev_definitions.txt
      sha256: e5ac51fa21ca988b1d3662de84c6e7ee8c72876477b2128ed4a74e21d66c0cbc
    de/Development/dev_labels.txt:
      url: de/Development/dev_labels.txt
      sha256: 0c4077f95a091727f95dfe790bed7a3a2e0c3f0f4e2634f0a28c41e864d809b3
    en/Training/train_examples.txt:
      url: en/Training/train_examples.txt
      sha256: d6d5aa00493d87430aa54d0de6153c853496e38ff06a151e1ccbb6601cf9db4d
    en/Training/train_definitions.txt:
      url: en/Training/train_definitions.txt
      sha256: 8ee934dd6c88c87e9172cb9cfdec3a4da7e10597b950e0cfd9ff1f7ecee8db5d
    en/Training/train_labels.txt:
      url: en/Training/train_labels.txt
      sha256: fa13e01d2e156a8880069c3f4933d65cbffa562bf3898c26d7bdbce016089a76
    en/Development/dev_examples.txt:
      url: en/Development/dev_examples.txt
      sha256: b8798c78eb2f76ee04cb5d7ac8b96c63dcfdfbb251b1c70372ce90f021245453
    en/Development/dev_definitions.txt:
      url: en/Development/dev_definitions.txt
      sha256: 04f104b3e6de6fa1348d6024983f91e34c75ccf38a84457b2a3e98245824a10e
    en/Development/dev_labels.txt:
      url: en/Development/dev_labels.txt
      sha256: 3531353642e78a960e0f00ef8eca7f7503a02d1e7008ab22520687f7349bbb80
