"""Tables that the regression tests share."""

import numpy as np

from studyml.labels import unquoted


def table(**columns):
    return {"columns": list(columns), "rows": [list(row) for row in zip(*columns.values(), strict=True)]}


FIVE_POINTS = table(x=[1, 2, 3, 4, 5], y=[2, 4, 5, 4, 5])
IRIS = {"data": "iris", "target": "PetalWidth", "features": "SepalLength,SepalWidth,PetalLength"}


def arrays(given):
    """A problem's features, targets and query, from its options."""
    rows = np.array(given["data"]["rows"], dtype=float)
    return rows[:, :-1], rows[:, -1], np.array([given.get("query", [])], dtype=float)


def weights(found, count):
    return [found["slope"]] if count == 1 else [found[f"w{j}"] for j in range(1, count + 1)]


def conclusion(problem):
    return unquoted(problem.work.entries[-1].text)
