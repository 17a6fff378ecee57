from collections.abc import Iterable, Sequence
from fractions import Fraction
from typing import Literal

from msgspec.structs import replace

from studyml.algorithms import pca
from studyml.algorithms.distance import Point
from studyml.algorithms.eigenpairs import Matrix, Sign, Vector, are_equal, eigenpairs
from studyml.errors import InputError
from studyml.labels import listing
from studyml.maths.expression import Num, named, num
from studyml.problems.dice import Dice
from studyml.problems.kind import Draw, Given, Level, convention, option
from studyml.problems.points import Story, point_names, row_named, scatter, table_of, written
from studyml.problems.unsupervised import _pca_draws
from studyml.problems.unsupervised._shared import Unlabelled
from studyml.working.figures import Bar, Bars, Line, Points
from studyml.working.steps import Tabulation
from studyml.working.work import Work

_MOST_FEATURES = 100


def _has_table(kind: "Pca") -> bool:
    return kind.data is not None


class Pca(Unlabelled):
    """The covariance matrix, its eigenvalues and eigenvectors, the explained variance, and the scores."""

    title = "Principal component analysis"
    topic = "dimensionality-reduction"
    example = "smith-pca"

    covariance: tuple[tuple[Fraction, ...], ...] | None = option(
        "A covariance matrix, such as '5,2; 2,2', in place of a table.", default=None
    )
    eigenvalues: tuple[Fraction, ...] | None = option(
        "Its eigenvalues, in place of either.", default=None, least=0
    )
    components: int = option("How many components to keep.", default=1, least=1, most=_MOST_FEATURES)
    keep: Fraction | None = option(
        "Find how many components keep this share of the variance.", default=None, least=0, most=1
    )
    point: str | None = option("The point whose score is written out. Default: the first.", default=None)
    covariance_divisor: pca.Divisor = convention(
        "What the sums of products are divided by.",
        {
            "n-1": "Variances and covariances divide by $n - 1$.",
            "n": "Variances and covariances divide by $n$.",
            "none": "Use the scatter matrix: the sums of products, undivided.",
        },
        _has_table,
    )
    pca_preparation: Literal["centre", "standardise"] = convention(
        "What is done to the features first.",
        {
            "centre": "Centre the features, but do not scale them.",
            "standardise": "Standardise the features first.",
        },
        applies=lambda kind: _has_table(kind) or (kind.covariance and kind.pca_preparation != "centre"),
    )
    eigenvector_sign: Sign = convention(
        "Which of an eigenvector's two signs the solution shows.",
        {
            "first": "An eigenvector may have either sign; the key's first non-zero entry is positive.",
            "largest": "An eigenvector may have either sign; the key's largest entry is positive.",
        },
        applies=lambda kind: not kind.eigenvalues,
    )
    pca_scores: Literal["plain", "whitened"] = convention(
        "Whether scores are scaled to unit variance.",
        {
            "plain": "Scores are not whitened.",
            "whitened": "Whiten each score: divide it by the square root of its eigenvalue.",
        },
        applies=lambda kind: kind.data is not None and kind.pca_scores != "plain",
    )

    def solve(self, work: Work) -> None:
        if sum(map(bool, (self.data, self.covariance, self.eigenvalues))) > 1:
            raise InputError("Give just one of a table, --covariance and --eigenvalues.")
        if not (self.eigenvalues or self.covariance):
            work.conclude(self._of_table(work))
            return
        if self.eigenvalues:
            self._check_size(len(self.eigenvalues), any(self.eigenvalues))
            work.say("Number the components from the largest eigenvalue down.")
            ordered = enumerate(sorted(self.eigenvalues, reverse=True), start=1)
            values = [work.given(value, rf"\lambda_{{{i}}}") for i, value in ordered]
        else:
            values, _ = eigenpairs(work, self._given_matrix(work), self.eigenvector_sign)
        verdict = pca.explained(work, values, self.keep, self.components)
        work.show(_scree(values))
        work.conclude(verdict)

    def _check_size(self, features: int, varies: bool) -> None:
        if not 2 <= features <= _MOST_FEATURES:
            raise InputError(f"PCA takes from 2 to {_MOST_FEATURES} features, not {features}.")
        if self.components > features:
            raise InputError(f"{features} features have only {features} components. Lower --components.")
        if not varies:
            raise InputError("Nothing varies, so there are no components. Give features that do.")

    def _given_matrix(self, work: Work) -> Matrix:
        rows = self.covariance or ()
        if any(len(row) != len(rows) for row in rows) or rows != tuple(zip(*rows, strict=True)):
            raise InputError("--covariance must be square and symmetric, such as '5,2; 2,2'.")
        self._check_size(len(rows), any(map(any, rows)))
        if not _is_covariance(rows):
            raise InputError(
                "That matrix has a negative eigenvalue, so it is no covariance matrix. Check it."
            )
        matrix = [[named(entry) for entry in row] for row in rows]
        if self.pca_preparation == "centre":
            return matrix
        if not all(row[i] for i, row in enumerate(rows)):
            raise InputError("A feature with a variance of 0 cannot be standardised. Leave it out.")
        return pca.correlations(work, matrix)

    def _of_table(self, work: Work) -> str:
        names, features = self.dataset.names, self.dataset.features
        self._check_size(len(features), any(point != self.points[0] for point in self.points))
        standardises = self.pca_preparation == "standardise"
        if constant := [
            name for name, column in self.dataset.measurements().items() if len(set(column)) == 1
        ]:
            if standardises:
                raise InputError(f"'{constant[0]}' is constant, so it cannot be standardised. Leave it out.")
            work.note(f"A constant feature adds an eigenvalue of 0: {listing(constant[:10])}.")
        work.stage("Standardise the data" if standardises else "Centre the data")
        means, columns = pca.centre(work, self.points)
        spreads: Sequence[Num] = ()
        if standardises:
            spreads, columns = pca.standardise(work, columns, self.covariance_divisor)
        rows: Sequence[Point] = list(zip(*columns, strict=True))
        caption = "Each value's z-score" if standardises else "Each value, less its feature's mean"
        header = ["Point", *(f"{feature}" for feature in features)]
        work.table(header, [[f"{name}", *row] for name, row in zip(names, rows, strict=True)], caption)

        work.stage("Covariances")
        matrix = pca.covariance(work, features, columns, self.covariance_divisor)
        values, vectors = eigenpairs(work, matrix, self.eigenvector_sign)
        verdict = pca.explained(work, values, self.keep, self.components)

        kept = list(zip(vectors, values, strict=True))[: self.components]
        whitens = self.pca_scores == "whitened"
        if whitens and not all(value for _, value in kept):
            raise InputError("A component with no variance cannot be whitened. Lower --components.")
        slips = pca.is_small(rows) and not spreads and any(means) and work.slip(pca.UNCENTRED)
        pairs = [(vector, value if whitens else None) for vector, value in kept]
        pca.scores(work, names, self.points if slips else rows, pairs, self._focus())
        if work.is_replay:
            return verdict
        if len(features) == 2:
            self._show_axes(
                work, rows if spreads else self.points, (num(0),) * 2 if spreads else means, vectors
            )
        else:
            work.show(_scree(values))
        return verdict

    def _focus(self) -> int:
        return row_named(self.dataset.names, self.point) if self.point else 0

    def _show_axes(
        self, work: Work, points: Sequence[Point], mean: Vector, vectors: Sequence[Vector]
    ) -> None:
        x, y = map(float, mean)
        lines = [
            Line(float(v), -float(u), float(u) * y - float(v) * x, f"Component {i}", dashed=i > 1)
            for i, (u, v) in enumerate(vectors, start=1)
        ]
        caption = "The components pass through the mean"
        plot = scatter(caption, self.dataset.features, self.dataset.names, points, [""] * len(points))
        work.show(replace(plot, layers=[*lines, *plot.layers, Points([(x, y)], "Mean", style="centre")]))

    def givens(self) -> Iterable[Given]:
        yield from super().givens()
        if self.eigenvalues:
            values = listing([written([value]) for value in self.eigenvalues])
            yield f"The covariance matrix of {len(self.eigenvalues)} features has the eigenvalues {values}."
        elif self.covariance:
            yield "The features have this covariance matrix $S$."
            axes = [f"$x_{{{i}}}$" for i in range(1, len(self.covariance) + 1)]
            rows = zip(axes, self.covariance, strict=True)
            yield Tabulation(["", *axes], [[axis, *(written([x]) for x in row)] for axis, row in rows])
        else:
            yield "Find the principal components. Keep the features in the table's order."

    def parts(self, work: Work) -> Sequence[str]:
        shares = "explained_1", "kept", "needed"
        if self.eigenvalues:
            return shares
        if are_equal(work.steps["eigenvalue_1"].value, work.steps["eigenvalue_2"].value):
            return "eigenvalue_1", "eigenvalue_2", *shares
        return "eigenvalue_1", "eigenvalue_2", "pc_1", *shares, "score_1_*"

    @classmethod
    def draw(cls, dice: Dice, level: Level) -> Draw:
        if level is not Level.EASY:
            return cls._draw_table(dice, level)
        if dice.chance(0.4):
            values, keep = _pca_draws.eigenvalues(dice)
            return Draw(cls(eigenvalues=values, components=dice.integer(2, 3), keep=keep))
        inputs = cls(covariance=_pca_draws.covariance(dice))
        return Draw(inputs, parts=("eigenvalue_*", dice.choice(["pc_1", "explained_1"])))

    @classmethod
    def _draw_table(cls, dice: Dice, level: Level) -> Draw:
        story = dice.story("correlated", Story)
        count = level.pick(4, dice.integer(4, 5), dice.integer(5, 6))
        points, focus = _pca_draws.correlated_points(dice, count)
        choices: list[tuple[str, ...]] = level.pick(
            [],
            [
                ("covariance", "eigenvalue_*", "pc_1", "explained_1"),
                ("covariance", "eigenvalue_1", "pc_1", "score_1_*"),
            ],
            [("eigenvalue_1", "pc_1", "explained_1", "scores_1"), ("pc_*", "explained_1", "score_1_*")],
        )
        inputs = cls(data=table_of(story, points), point=point_names(count)[focus])
        return Draw(inputs, story.story, dice.choice(choices))


def _scree(values: Sequence[Num]) -> Bars:
    bars = [Bar(f"PC{i}", float(value)) for i, value in enumerate(values, start=1)]
    return Bars("The variance along each component", bars)


def _is_covariance(rows: Sequence[Sequence[Fraction]]) -> bool:
    """Whether a symmetric matrix has no negative eigenvalue."""
    if len(rows) == 2:
        (a, b), (_, c) = rows
        return min(a, c, a * c - b * b) >= 0
    import numpy as np

    values = np.linalg.eigvalsh(np.array(rows, dtype=float))
    return bool(values[0] >= -1e-12 * values[-1])
