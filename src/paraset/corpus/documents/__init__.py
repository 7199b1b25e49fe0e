"""Ordinary documents, each read by a library: one file a format."""
