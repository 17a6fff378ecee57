"""Genetic algorithms, reinforcement learning and concept learning."""
