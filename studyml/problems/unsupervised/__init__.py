"""Clustering, PCA and association rules."""
