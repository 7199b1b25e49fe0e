"""From substitutes to senses."""
