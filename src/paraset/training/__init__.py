"""Training the shipped weights and choosing settings, on development data."""
