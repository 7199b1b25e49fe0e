# Every key of the second release.
datasets:
  - starter
  - name: novels
    paths: [novels/]
    words: [bank.n]
    pos: n
    forms: [banke]
    word_forms: {bank: [banck]}
    format: text
    columns: {text: Quote}
    encoding: utf-8
    encodings: {"old/*.txt": cp1252}
    skip_unreadable: true
    exclude: ["README*"]
    metadata: table.tsv
    path_pattern: "{year}.txt"
    skip_names: true
    language: en
    by: {column: year, bin: 10, pattern: "[0-9]+", order: [1900, 2000], times: true, document: source, permutations: 99}
    sample: 500
    corrections: table.tsv
    collocates: neighbours
    export: [tei, xlsx]
    glosses: true
  - {name: two, paths: [novels/], words: [bank], senses: 2}
  - name: speeches
    paths: [novels/]
    by: {column: year, cuts: [1950]}
    discover: {top: 20, min_uses: 50, sample: 50, sense_uses: 200}
  - {name: sample, base: semeval2010, gold_substitutes: table.tsv, withhold_pos: true, systems: [mfs, goldls, mine]}
  - {name: loaded, kind: my_parts, task: graded_senses, own_option: 1}
data_dir: null
cache_dir: null
mirrors: {}
shards: 4
threads: 8
seed: 0
device: cpu
precision: auto
preset: fast
presets:
  fast: [FacebookAI/roberta-base]
  best: [FacebookAI/roberta-base, FacebookAI/roberta-large]
reading:
  window: 22
  top: 200
  aside_share: 0.5
  method: 2
senses:
  granularity: 0.5
  head: auto
  probability_cut: 0.41
  homonym_cut: 0.49
  homonym_ratio: 0.55
  subsense_cut: 0.8
  cosine_cut: 0.26
  max_senses: 6
  sharpness: 0.6
  learned_weight: 0.5
  subsense_weight: 0.3
  state_weight: 0.0
  form_discount: 0.1
  resamples: 30
  agreement: 0.4
  merge_similarity: 0.9
  one_sense_similarity: 0.66
  one_sense_separation: 0.6
  softness: 0.05
  membership_cut: 0.5
  max_instances: 1000
  seed: 0
clusterers:
  mine: {kind: "my_parts:Linkage", cut: 0.5}
generators:
  base: {kind: embedding, measure: base}
  add: {kind: embedding, measure: add}
  baladd: {kind: embedding, measure: baladd}
  mult: {kind: embedding, measure: mult}
  balmult: {kind: embedding, measure: balmult}
  context2vec: {kind: context2vec}
  mlm: {kind: masked_lm, model: FacebookAI/roberta-base}
autols: [baladd]
starter:
  words: {n: 10, v: 10}
  instances: 50
  seed: 0
corpus:
  sources: [abc, brown, inaugural, state_union]
  encoding: utf-8-sig
  shards: 4
  contexts: dependency
  window: 2
embeddings:
  dim: 300
  negative: 15
  epochs: 10
  min_count: 5
  subsample: 0.0
  learning_rate: 0.025
  seed: 0
  checkpoint_minutes: 5.0
context2vec:
  dim: 300
  hidden: 256
  negative: 256
  epochs: 1
  min_count: 10
  batch_tokens: 2000
  learning_rate: 0.003
  seed: 0
  checkpoint_minutes: 5.0
vectors:
  similarity: null
  start: similarity
  words: null
  contexts: null
similarity:
  paraset_size: 15
  positive_cosine: clip
  max_instances: 1000
affinity:
  damping: 0.5
  max_iter: 200
  convergence_iter: 15
  seed: 0
mixing:
  ratios: [0, 10, 20, 30, 40, 50, 60, 70, 80, 90, 100]
  repeats: 30
bootstrap_samples: 1000
paper:
  corpus: [abc, brown, europarl, framenet, glosses, gutenberg, inaugural, movie_reviews, reuters, sentence_polarity, state_union, subjectivity, webtext]
  corpus_shards: 16
  autols: [context2vec, baladd, mlm]
  preset: best
tune:
  semcor:
    words: {n: 18, v: 18, a: 4}
    instances: 50
    seed: 1
  one_sense:
    words: {n: 16, v: 4}
    instances: 30
    seed: 1
  senseval_instances: 150
  coinco_instances: 500
