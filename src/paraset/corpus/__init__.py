"""Finding the uses of words in users' files."""
