"""Word forms and function words."""
