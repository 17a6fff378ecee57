"""Flashcards, worked examples and fair marking for a classical machine-learning course."""
