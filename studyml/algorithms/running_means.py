"""Online k-means, in which a centroid follows its cluster's mean as each point joins or leaves."""

from collections.abc import Sequence

from studyml.algorithms.distance import Plain


class RunningMeans:
    """One pass over the points, which moves `centres` in place."""

    def __init__(self, centres: dict[int, Plain], places: Sequence[Plain], cluster_of: Sequence[int]) -> None:
        self._centres, self._places = centres, places
        self._sizes = dict.fromkeys(centres, 0)
        # A point that a centroid starts on belongs to that cluster from the beginning.
        self._cluster_of = list(cluster_of)
        for j, centre in centres.items():
            if not any(cluster_of) and centre in places:
                self._cluster_of[places.index(centre)] = j
        for j in filter(None, self._cluster_of):
            self._sizes[j] += 1

    def move(self, i: int, cluster: int) -> None:
        if self._cluster_of[i] != cluster:
            for j, change in ((self._cluster_of[i], -1), (cluster, 1)):
                if j:
                    self._sizes[j] += change
                    share = change / self._sizes[j] if self._sizes[j] else 0
                    pairs = zip(self._centres[j], self._places[i], strict=True)
                    self._centres[j] = tuple(c + share * (x - c) for c, x in pairs)
