# What programs may have been written against: the interface of the releases. Add to it, and never take from it.
# A call with `reads_files` also takes the `reading_options`. Settings and config keys are in config-2.yaml.
imports: ['paraset:Discovery', 'paraset:Grouping', 'paraset:Instance', 'paraset:Inventory', 'paraset:LanguageRecord',
  'paraset:Paraset', 'paraset:ParasetError', 'paraset:Result', 'paraset:discover', 'paraset:find', 'paraset:induce',
  'paraset:learn', 'paraset:substitute', 'paraset:tag', 'paraset:__version__', 'paraset.locations:WORKFLOW',
  'paraset.language.base:Language', 'paraset.instances:Instance', 'paraset.language.records:LanguageRecord']
calls:
  paraset:find:
    required: [texts]
    positional: [texts, word]
    keywords: [language]
    reads_files: true
  paraset:induce:
    required: [texts]
    positional: [texts, word]
    keywords: [senses, max_senses, granularity, by, sample, collocates, model, preset, language, settings,
      glosses, clusterer, device, precision, progress]
    reads_files: true
  paraset:learn:
    required: [table]
    positional: [table, word]
    keywords: [more, sense_column, split, by, sample, collocates, model, preset, language, settings, glosses,
      device, precision, progress]
    reads_files: true
  paraset:tag:
    required: [texts, inventory]
    positional: [texts, inventory]
    keywords: [by, sample, collocates, model, language, device, precision, progress]
    reads_files: true
  paraset:substitute:
    required: [texts]
    positional: [texts, word]
    keywords: [pos, top, model, preset, language, generator, device, precision]
  paraset:discover:
    required: [texts]
    positional: [texts]
    keywords: [by, min_uses, sample, top, sense_uses, model, preset, language, settings, generator, clusterer,
      glosses, device, precision, cache, progress, format, columns, encoding, encodings, skip_unreadable,
      exclude, metadata, path_pattern, skip_names]
  paraset:Paraset:
    positional: [model]
    keywords: [preset, language, settings, generator, clusterer, glosses, device, precision, cache, progress]
  paraset:Grouping:
    required: [by]
    positional: [by]
    keywords: [pattern, bin, cuts, order, times, document, permutations]
  paraset:Instance:
    required: [id, word, pos, text, start, end]
    positional: [id, word, pos, text, start, end, lexelt, gold, candidates, source, line, extra]
  paraset:Instance.between:
    required: [id, word, pos, left, target, right]
    positional: [id, word, pos, left, target, right]
    keywords: [lexelt, gold, candidates, source, line, extra]
  paraset:LanguageRecord:
    required: [code]
    keywords: [code, name, aliases, scripts, dictionary, lemmatiser, plural_endings, regular_forms, capital_nouns,
      pattern, stop_words, models, in_models]
  paraset:Inventory.load:
    required: [path]
    positional: [path]
  paraset:Inventory.save:
    required: [path]
    positional: [path]
  paraset:Result.save:
    required: [folder]
    positional: [folder]
    keywords: [export]
  paraset:Discovery.save:
    required: [folder]
    positional: [folder]
  paraset:Paraset.find:
    required: [texts]
    positional: [texts, word]
    reads_files: true
  paraset:Paraset.induce:
    required: [texts]
    positional: [texts, word]
    keywords: [senses, by, sample, collocates]
    reads_files: true
  paraset:Paraset.learn:
    required: [table]
    positional: [table, word]
    keywords: [more, sense_column, split, by, sample, collocates]
    reads_files: true
  paraset:Paraset.tag:
    required: [texts, inventory]
    positional: [texts, inventory]
    keywords: [by, sample, collocates]
    reads_files: true
  paraset:Paraset.substitute:
    required: [texts]
    positional: [texts, word]
    keywords: [pos, top]
  paraset:Paraset.read:
    required: [uses]
    positional: [uses]
  paraset:Paraset.keys:
    required: [uses]
    positional: [uses, readings]
  paraset:Paraset.induce_uses:
    required: [uses]
    positional: [uses, readings]
    keywords: [senses]
  paraset:Paraset.learn_uses:
    required: [uses, labels]
    positional: [uses, labels, readings]
    keywords: [subsense_labels, split]
  paraset:Paraset.tag_uses:
    required: [uses, inventory]
    positional: [uses, inventory]
  paraset.papers:induce:
    required: [texts]
    positional: [texts, word]
    keywords: [system, options, generator, vectors, similarity, affinity]
  paraset.papers:induce_key:
    required: [dataset]
    positional: [dataset, system]
    keywords: [generator, vectors, similarity, affinity]
  paraset.papers:embedding_generator:
    required: [embeddings, measure]
    positional: [embeddings, measure]
    keywords: [window]
  paraset.papers:context2vec_generator:
    required: [model]
    positional: [model]
  paraset.benchmarks:Dataset:
    required: [instances]
    positional: [instances, splits, substitutes, development_ids, change, notes]
  paraset.benchmarks:load_dataset:
    required: [name]
    positional: [name]
    keywords: [data_dir]
  paraset.benchmarks:score_senses:
    required: [key, dataset]
    positional: [key, dataset]
    keywords: [graded, seed]
  paraset.benchmarks:without_gold:
    required: [dataset]
    positional: [dataset]
  paraset.scoring.files:score_key:
    required: [system, gold]
    positional: [system, gold]
    keywords: [splits, pos, ignore_unknown]
  paraset.scoring.files:score_answers:
    required: [answers, gold, task]
    positional: [answers, gold, task]
    keywords: [ignore_unknown]
  paraset.substitutes.generator:Substitutes:
    required: [id, proposed]
    positional: [id, proposed, ranked]
  paraset.evaluation.tuning.transfer:transfer_head:
    required: [donor, english, corpora, settings]
    positional: [donor, english, corpora, settings]
  paraset.language.base:Language.lemma:
    required: [form, pos]
    positional: [form, pos]
  paraset.language.base:Language.forms:
    required: [lemma, pos]
    positional: [lemma, pos]
  paraset.language.base:Language.matches:
    required: [form, lemma, pos]
    positional: [form, lemma, pos]
  paraset.language.base:Language.inflect_like:
    required: [lemma, pos, model_form, model_lemma]
    positional: [lemma, pos, model_form, model_lemma]
  paraset.language.base:Language.can_be:
    required: [form, pos]
    positional: [form, pos]
reading_options:
  pos: null
  forms: []
  word_forms: {}
  format: text
  columns: {}
  encoding: utf-8
  encodings: {'*.txt': cp1252}
  skip_unreadable: true
  exclude: [README*]
  metadata: null
  path_pattern: '{year}.txt'
  skip_names: true
attributes:
  Result: [assignments, senses, subsenses, shares, change, inventory, collocates, scores, notes, save]
  Discovery: [words, senses, save]
commands:
  find:
    repeatable: [--word, --form, --encoding-of, --exclude]
    with_value: [--pos, --format, --encoding, --metadata, --path-pattern, --text-column, --id-column,
      --word-column, --pos-column, --gold-column, --offsets-column, --start-column, --end-column, --left-column,
      --hit-column, --right-column, --language, --out]
    switches: [--skip-unreadable, --skip-names, --quiet]
  induce:
    with_value: [--senses, --granularity, --max-senses, --pos, --format, --encoding, --metadata, --path-pattern,
      --text-column, --id-column, --word-column, --pos-column, --gold-column, --offsets-column, --start-column,
      --end-column, --left-column, --hit-column, --right-column, --out, --sample, --by, --by-pattern,
      --bin, --order, --document-column, --permutations, --language, --device, --clusterer]
    repeatable: [--word, --form, --encoding-of, --exclude, --cut, --model, --set]
    switches: [--skip-unreadable, --skip-names, --quiet, --times, --no-times, --glosses, --no-glosses]
    choices:
      --export: [tei, xlsx, conllu]
      --collocates: [parser, neighbours, none]
      --precision: [auto, fp32, bf16, int8]
      --preset: [fast, best]
  learn:
    repeatable: [--split, --word, --form, --encoding-of, --exclude, --cut, --model, --set]
    with_value: [--sense-column, --pos, --format, --encoding, --metadata, --path-pattern, --text-column,
      --id-column, --word-column, --pos-column, --gold-column, --offsets-column, --start-column, --end-column,
      --left-column, --hit-column, --right-column, --out, --sample, --by, --by-pattern, --bin, --order,
      --document-column, --permutations, --language, --device]
    switches: [--skip-unreadable, --skip-names, --quiet, --times, --no-times, --glosses, --no-glosses]
    choices:
      --export: [tei, xlsx, conllu]
      --collocates: [parser, neighbours, none]
      --precision: [auto, fp32, bf16, int8]
      --preset: [fast, best]
  tag:
    with_value: [--inventory, --format, --encoding, --metadata, --path-pattern, --text-column, --id-column,
      --word-column, --pos-column, --gold-column, --offsets-column, --start-column, --end-column, --left-column,
      --hit-column, --right-column, --out, --sample, --by, --by-pattern, --bin, --order, --document-column,
      --permutations, --language, --device]
    repeatable: [--form, --encoding-of, --exclude, --cut, --model]
    switches: [--skip-unreadable, --skip-names, --quiet, --times, --no-times]
    choices:
      --export: [tei, xlsx, conllu]
      --collocates: [parser, neighbours, none]
      --precision: [auto, fp32, bf16, int8]
  discover:
    with_value: [--out, --min-uses, --sample, --top, --sense-uses, --by, --by-pattern, --bin, --order,
      --document-column, --permutations, --format, --encoding, --metadata, --path-pattern, --text-column,
      --id-column, --word-column, --pos-column, --gold-column, --offsets-column, --start-column, --end-column,
      --left-column, --hit-column, --right-column, --language, --device]
    repeatable: [--cut, --encoding-of, --exclude, --model, --set]
    switches: [--times, --no-times, --skip-unreadable, --skip-names, --quiet]
    choices:
      --preset: [fast, best]
      --precision: [auto, fp32, bf16, int8]
  substitute:
    with_value: [--word, --pos, --top, --model, --language, --generator, --device]
    choices:
      --preset: [fast, best]
      --precision: [auto, fp32, bf16, int8]
    switches: [--json]
  cache:
    with_value: [--max-size, --older-than, --model, --folder]
    switches: [--clear]
  run: {}
  init: {}
  train:
    repeatable: [--pairs]
    with_value: [--out, --dim, --negative, --epochs, --min-count, --subsample, --learning-rate, --threads,
      --seed, --start, --checkpoint-minutes]
    choices:
      --export: [txt, bin]
  score: {}
  score wsi:
    with_value: [--splits, --gold, --against, --samples, --seed]
    choices:
      --pos: [all, n, v, a, r]
    switches: [--ignore-unknown, --json]
  score lexsub:
    choices:
      --task: [best, oot, gap]
    switches: [--ignore-unknown, --json]
    with_value: [--gold, --against, --samples, --seed]
datasets: [starter, senseval, semeval2010, semeval2013, erk2013, ls-se, ls-cic, ls-cic-sample, swords,
  noad, noad-no-pos, semcor-wsi, dwug-en, dwug-de, dwug-de-full, semcor-dev, semcor-one-sense, senseval-dev,
  ls-se-trial, ls-cic-dev, swords-dev, russe, nordiachange, noad-train, semcor-train, noad-dev, noad-rare-senses,
  noad-homonyms, noad-homonyms-lower, pseudo-homonyms, noad-ambiguous, semcor-natural, noad-one-sense]
sense_systems: [paraset, paraset-subsenses, paraset-fast, paraset-fast-subsenses, paraset-best, paraset-best-subsenses,
  paraset-unsupervised, paraset-unsupervised-subsenses, ctx, ctx-wn, autols-baladd, autols-baladd-wn,
  autols-mlm, autols-mlm-wn, autols-context2vec+ctx, autols-context2vec+ctx-wn, goldls, goldls-wn, goldls+ctx,
  goldls+ctx-wn, mfs, 1cl1inst, random]
substitution_systems: [base, add, baladd, mult, balmult, context2vec, mlm, random, paraset, paraset-fast,
  paraset-best]
targets: [all, paper, head, tune, retrieve, sense_vectors, results/ls-se/answers/mult.best, results/ls-se/answers/mult.oot,
  results/starter/comparisons.tsv, results/novels/senses/report.html, results/starter/figures/mixing_curve.png,
  results/starter/figures/mixing_curve.pdf, results/starter/figures/mixing_curve.svg, results/starter/figures/pca_auto.png,
  results/novels/figures/pca_bank.n.pdf, results/starter/figures/pca_auto.svg, results/starter/mixing/baladd.tsv,
  results/starter/mixing.tsv, results/heads/roberta-base.safetensors, results/speeches/discover/words.tsv,
  results/speeches/sense_vectors/vectors.txt, results/models/default/words.txt, results/models/default/words.bin,
  results/models/default/contexts.txt, results/models/default/contexts.bin, results/models/paper/words.txt,
  results/models/paper/words.bin, results/models/paper/contexts.txt, results/models/paper/contexts.bin]
