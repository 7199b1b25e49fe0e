# Processor seconds of the steps of `make paper`. `make costs` writes this file from a finished run.
probe_seconds: 0.014
processor: AMD EPYC
steps:
  convert_vectors: 4.4
  parse_corpus/paper: 74.3
  split_corpus/paper: 7.5
