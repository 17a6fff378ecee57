"""The cards, stories and datasets that ship with studyml."""
