"""Margins, support vectors and kernels."""
