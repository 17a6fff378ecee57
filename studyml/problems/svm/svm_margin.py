from collections.abc import Iterable, Sequence
from fractions import Fraction
from functools import cached_property

from studyml.algorithms import margin
from studyml.algorithms.hyperplane import Examples
from studyml.errors import InputError, unknown
from studyml.maths.expression import num
from studyml.problems.dice import Dice, require
from studyml.problems.kind import Draw, Given, Kind, Level, convention, option
from studyml.problems.points import point_names
from studyml.problems.svm._shared import (
    Story,
    check_lengths,
    margin_convention,
    typed_points,
    vector,
    written,
)
from studyml.working.steps import Tabulation
from studyml.working.work import Work


class SvmMargin(Kind):
    """A hyperplane's margin, points' distances and slacks, the hinge loss and the soft-margin objective."""

    title = "SVM margin and hinge loss"
    topic = "svm"
    example = '--weights 0.5,0.5 --bias -2 --points "3,3; 2,3; 1,1; 4,2" --labels 1,1,-1,-1 --penalty 2'

    weights: tuple[Fraction, ...] = option("The vector w.")
    bias: Fraction = option("b in w·x + b. If your book has w·x − b, change its sign.", default=Fraction(0))
    points: tuple[tuple[Fraction, ...], ...] = option("Points to measure: 1,2; 3,4.", default=())
    labels: tuple[int, ...] = option(
        "Each point's class, 1 or -1, for its slack.", default=(), least=-1, most=1
    )
    penalty: Fraction | None = option("C in the objective, or λ for mean-hinge.", default=None, least=0)
    worked: tuple[str, ...] = option("The points to write out in full. Default: A.", default=())
    svm_margin: margin.Extent = margin_convention()
    svm_objective: margin.Objective = convention(
        "The form of the soft-margin objective.",
        {
            form: rf"The objective is ${latex}$, where $\xi$ is slack."
            for form, latex in margin.OBJECTIVES.items()
        },
        applies=lambda kind: kind.penalty is not None,
    )

    @cached_property
    def examples(self) -> Examples:
        if not any(self.weights):
            raise InputError("With every weight 0 there is no hyperplane. Give --weights that are not all 0.")
        check_lengths("Each of --points", self.points, len(self.weights), "one for each weight")
        if self.penalty is not None and not self.labels:
            raise InputError(
                "The objective needs labelled points. Give --points and --labels with --penalty."
            )
        return typed_points(self.points, self.labels)

    def solve(self, work: Work) -> None:
        data, w = self.examples, self.weights
        work.stage("The margin")
        norm, width = margin.margin(work, w, self.svm_margin)
        slacks = margin.measure(work, data, w, self.bias, norm, self._worked())
        hinge, meaning = num(0), "A shorter $w$ would make it wider."
        if slacks:
            work.stage("The loss")
            hinge, meaning = margin.violations(work, data.names, slacks)
        if self.penalty is not None:
            margin.objective(work, w, norm, slacks, hinge, self.penalty, self.svm_objective)
        work.conclude(f"The margin is {width}. {meaning}")

    def _worked(self) -> list[int]:
        names = self.examples.names
        for name in self.worked:
            if name.upper() not in names:
                raise unknown("point", name, names)
        return [names.index(name.upper()) for name in dict.fromkeys(self.worked or names[:1])]

    def givens(self) -> Iterable[Given]:
        yield (
            rf"A linear SVM scores a point by $f(x) = w \cdot x + b$, with $w$ = {written(self.weights)} and "
            rf"$b$ = {written(self.bias)}. Its boundary is the hyperplane $f(x) = 0$, and its margin planes "
            r"are $f(x) = \pm 1$."
        )
        columns = [self.examples.names, [written(point) for point in self.points], self.labels]
        if self.points:
            rows = list(zip(*filter(None, columns), strict=True))
            yield Tabulation(["Point", "$x$", "$y$"][: len(rows[0])], rows)
        if self.penalty is not None:
            symbol = r"\lambda" if self.svm_objective == "mean-hinge" else "C"
            yield f"The margin is soft, with ${symbol}$ = {written(self.penalty)}."

    def parts(self, work: Work) -> Sequence[str]:
        return "margin", "distance_*", "class_*", "slack_*", "hinge", "objective"

    @classmethod
    def draw(cls, dice: Dice, level: Level) -> Draw:
        story = dice.story("two-classes", Story).with_signs()
        dimensions = dice.choice(level.pick([2], [2], [2, 3]))
        step = Fraction(1) if level is Level.EASY else Fraction(1, dice.choice([2, 2, 4, 5]))
        w = vector([step * dice.choice([-3, -2, -1, 1, 2, 3, 4]) for _ in range(dimensions)])
        require(sum(weight**2 for weight in w) != 1)
        b = -sum(weight * dice.integer(2, 4) for weight in w) + step * dice.integer(-1, 1)
        points = tuple(vector(dice.integers(dimensions, 0, 6)) for _ in range(level.pick(1, 4, 5)))
        scores = [sum((a * x for a, x in zip(w, point, strict=True)), b) for point in points]
        require(b and all(scores) and len(set(points)) == len(points))
        if level is Level.EASY:
            parts = dice.choice(
                [("norm", "margin", "distance_A"), ("margin", "score_A", "distance_A", "class_A")]
            )
            return Draw(cls(weights=w, bias=b, points=points), story, parts)

        # One point is on the wrong side, one of the rest is inside the margin, and one is clear of it.
        wrong, *right = dice.shuffled(range(len(points)))
        sizes = sorted(abs(scores[i]) for i in right)
        require(sizes[0] < 1 < sizes[-1] and abs(scores[wrong]) <= 2)
        labels = tuple(1 if (f > 0) != (i == wrong) else -1 for i, f in enumerate(scores))
        require(len({labels[i] for i in right}) == 2)
        names = point_names(len(points))
        one, other = names[wrong], names[dice.choice(right)]
        one, other = dice.shuffled([one, other])
        questions = [
            ("margin", f"distance_{one}", f"slack_{other}", "hinge"),
            (f"distance_{one}", f"slack_{one}", f"slack_{other}", "violators"),
            ("margin", f"slack_{one}", f"slack_{other}", "objective"),
            (f"distance_{one}", f"slack_{other}", "violators", "hinge", "objective"),
        ]
        parts = dice.choice(questions[2:] if level is Level.HARD else questions[:3])
        penalty = dice.choice(vector([Fraction(1, 2), 2, 3, 5, 10])) if "objective" in parts else None
        worked = tuple(sorted([one, other]))
        return Draw(
            cls(weights=w, bias=b, points=points, labels=labels, penalty=penalty, worked=worked), story, parts
        )
