"""Impurity, splits, whole trees and pruning."""
