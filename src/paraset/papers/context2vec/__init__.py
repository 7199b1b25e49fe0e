"""context2vec (Melamud, Goldberger and Dagan 2016)."""
