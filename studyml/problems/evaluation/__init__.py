"""Metrics, validation and preparing data."""
