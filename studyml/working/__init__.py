"""The recorder that algorithms write on, and the documents made from it."""
