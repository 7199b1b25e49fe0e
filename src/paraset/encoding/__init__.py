"""Masked language models: loading them, and reading them for substitutes and senses."""
