"""The WSI paper's systems: similarities, affinity propagation, the WordNet prior and mixing."""
