"""Melamud, Levy and Dagan (2015): parsing a corpus, training embeddings on its dependencies, and the measures."""
