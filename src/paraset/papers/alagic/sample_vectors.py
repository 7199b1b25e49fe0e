"""Where NLTK's data has its sample of the Google News vectors, which the WSI paper's similarities average.

Training starts from them too. They are named apart so that an edit to the similarities retrains nothing.
"""

SAMPLE_VECTORS = "models/word2vec_sample/pruned.word2vec.txt"
