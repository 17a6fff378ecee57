"""The shapes that an answer can take."""

from enum import StrEnum


class Shape(StrEnum):
    NUMBER = "number"
    COUNT = "count"
    VECTOR = "vector"
    MATRIX = "matrix"
    LABEL = "label"
    SEQUENCE = "sequence"
    """Labels in order, repeats allowed: each row's predicted class, or a hypothesis."""
    SET = "set"
    PARTITION = "partition"
    """A set of sets of labels: a clustering, or the frequent itemsets, which may overlap."""
    FORMULA = "formula"
