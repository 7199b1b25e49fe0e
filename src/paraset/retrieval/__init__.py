"""Downloads and the user cache."""
