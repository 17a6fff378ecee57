"""Perceptrons, backpropagation and LMS."""
