# snakemake --profile workflow/profiles/slurm all     or     paraset run --profile slurm all
# Memory and minutes grow with each attempt.
executor: slurm
jobs: 200
retries: 2
latency-wait: 60
local-cores: 2

default-resources:
  mem_mb: 1000 * attempt
  runtime: 10 * attempt
  # slurm_account: my_account
  # slurm_partition: my_partition

set-threads:
  train_embeddings: 8
  train_context2vec: 8
  generate_masked_substitutes: 4
  read_with_model: 4
  read_without_encoder: 4
  check_senses: 4
  gather_evidence: 4
  read_words: 4
  rank_words: 4
  tag_corpus: 4
  train_sense_vectors: 8

set-resources:
  parse_corpus: {mem_mb: 2000 * attempt, runtime: (10 + input.size_mb * 2) * attempt}
  parse_instances: {mem_mb: 2000 * attempt}
  prepare_dataset: {mem_mb: 2000 * attempt}
  prepare_own_dataset: {mem_mb: 4000 * attempt, runtime: 60 * attempt}
  split_default_corpus: {runtime: (10 + input.size_mb / 100) * attempt}
  split_paper_corpus: {runtime: (10 + input.size_mb / 100) * attempt}
  extract_pairs: {runtime: (10 + input.size_mb / 20) * attempt}
  convert_vectors: {mem_mb: (1000 + 2 * input.size_mb) * attempt, runtime: 20 * attempt}
  import_embeddings: {mem_mb: (1000 + 2 * input.size_mb) * attempt, runtime: 30 * attempt}
  export_vectors: {mem_mb: 4000 * attempt}
  train_embeddings: {mem_mb: (2500 + 2 * input.size_mb) * attempt, runtime: (10 + input.size_mb / 25) * attempt}
  train_context2vec: {mem_mb: 3000 * attempt, runtime: (10 + input.size_mb / 4) * attempt}
  generate_substitutes: {mem_mb: 3000 * attempt}
  generate_masked_substitutes: {mem_mb: 4000 * attempt, runtime: 60 * attempt}
  read_with_model: {mem_mb: 6000 * attempt, runtime: 40 * attempt}
  read_without_encoder: {mem_mb: 6000 * attempt, runtime: 40 * attempt}
  tune_senses: {mem_mb: 4000 * attempt, runtime: 60 * attempt}
  ablate_senses: {mem_mb: 4000 * attempt, runtime: 30 * attempt}
  gather_evidence: {mem_mb: 4000 * attempt}
  score_substitutes: {mem_mb: 2000 * attempt}
  score_paper_substitutes: {mem_mb: 2000 * attempt}
  describe_senses: {mem_mb: 4000 * attempt, runtime: 60 * attempt}
  plot_embeddings: {mem_mb: 2000 * attempt}
  induce_senses: {mem_mb: (2000 + 4 * input.size_mb) * attempt, runtime: 20 * attempt}
  check_senses: {mem_mb: 6000 * attempt, runtime: 30 * attempt}
  measure_change: {mem_mb: (1000 + 4 * input.size_mb) * attempt}
  list_test_lemmas: {mem_mb: 2000 * attempt}
  train_head: {mem_mb: 6000 * attempt, runtime: 30 * attempt}
  find_words: {mem_mb: 2000 * attempt, runtime: (10 + input.size_mb) * attempt}
  read_words: {mem_mb: 6000 * attempt, runtime: (20 + input.size_mb * 2) * attempt}
  score_words: {mem_mb: 4000 * attempt, runtime: 60 * attempt}
  rank_words: {mem_mb: 6000 * attempt, runtime: (30 + input.size_mb / 20) * attempt}
  tag_corpus: {mem_mb: 6000 * attempt, runtime: (20 + input.size_mb) * attempt}
  train_sense_vectors: {mem_mb: (2500 + 2 * input.size_mb) * attempt, runtime: (10 + input.size_mb / 25) * attempt}
  export_sense_vectors: {mem_mb: 4000 * attempt}

# Jobs of a second or two go to the scheduler together.
groups:
  compare_contexts: similarity
  compare_substitutes: similarity
  compare_gold_substitutes: similarity
  fuse_similarities: similarity
  cluster_words: clustering
  write_answers: answers
group-components:
  similarity: 2
  clustering: 4
  answers: 4
