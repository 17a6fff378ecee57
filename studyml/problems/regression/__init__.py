"""Fitting lines and curves, and the gradients behind them."""
