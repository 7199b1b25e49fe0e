# The weights of a masked language model's evidence, from the target `tune` (results/tune/substitution_weights.yaml).
propose:
  masked: 0.187
  embedding: 3.048
  no_single_piece: 0.0
  several_pieces: 1.19
  rarity: -0.097
  in_lexicon: 3.508
  same_stem: -1.621
  lower_layers: -0.248
  middle_layers: 6.689
  upper_layers: -0.236
  unmasked: 0.007
  kept: 0.003
  restored: -0.04
rank:
  masked: 0.083
  embedding: -1.031
  no_single_piece: -0.504
  several_pieces: 0.334
  rarity: 0.026
  in_lexicon: -0.134
  same_stem: -1.509
  lower_layers: 0.102
  middle_layers: 4.282
  upper_layers: -0.697
  unmasked: 0.027
  kept: 0.055
  restored: -0.056
