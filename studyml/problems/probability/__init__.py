"""Bayes' theorem, naive Bayes, Bayesian networks, EM and likelihood."""
