"""The flashcard deck: schema, loading and import."""
