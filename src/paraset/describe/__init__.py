"""What a reader is told of a sense: its label, definition, examples and collocates."""
