"""What only the files and import paths of earlier releases need. It is frozen: what it gives must not change."""
