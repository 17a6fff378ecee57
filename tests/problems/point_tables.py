"""Tables of points for the tests of the kinds that measure distances."""

import numpy as np


def table(*points, **columns):
    """Points named A, B, C and so on, with any further columns."""
    header = ["Point", *"xyzw"[: len(points[0])], *columns]
    rows = zip("ABCDEFGHIJKLMNOP"[: len(points)], points, *columns.values(), strict=True)
    return {"columns": header, "rows": [[name, *point, *rest] for name, point, *rest in rows]}


def line(*xs, **columns):
    return table(*([x] for x in xs), **columns)


def read_points(given, dimensions=None):
    """The names and coordinates in a problem's options."""
    rows = given["data"]["rows"]
    return [row[0] for row in rows], np.array([row[1:][:dimensions] for row in rows], dtype=float)


def scipy_metric(given):
    return given["metric"].replace("manhattan", "cityblock")


def partition(groups, labels=None):
    """A set of sets, from groups of names, or from names and each one's label. A label of −1 is noise."""
    if labels is not None:
        groups = [np.array(groups)[np.asarray(labels) == label].tolist() for label in set(labels) - {-1}]
    return frozenset(map(frozenset, groups))
