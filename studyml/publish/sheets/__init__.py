"""Worksheets: what goes on one, and how each format prints it."""
