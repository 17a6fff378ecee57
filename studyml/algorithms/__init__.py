"""The textbook algorithms: no randomness, no I/O, no question wording."""
