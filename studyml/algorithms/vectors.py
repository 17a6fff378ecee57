"""Products of vectors whose entries may be plain numbers."""

from studyml.algorithms import linear_model
from studyml.algorithms.distance import Point
from studyml.maths.expression import Num, num


def dot(a: Point, b: Point) -> Num:
    return linear_model.dot([*map(num, a)], [*map(num, b)])


def squared_length(a: Point) -> Num:
    entries = [*map(num, a)]
    return linear_model.dot(entries, entries)
