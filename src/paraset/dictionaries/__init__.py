"""Users' dictionaries to entries."""
