"""The layouts of users' files, one module each."""
