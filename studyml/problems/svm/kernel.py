from collections.abc import Iterable, Sequence
from dataclasses import replace
from fractions import Fraction

from studyml.algorithms import feature_map, kernels
from studyml.errors import InputError
from studyml.labels import listing
from studyml.maths.expression import Number
from studyml.problems.dice import Dice, require
from studyml.problems.kind import Draw, Given, Kind, Level, convention, option
from studyml.problems.svm._shared import Story, check_lengths, typed_points, vector, written
from studyml.working.steps import Tabulation
from studyml.working.work import Work

_LONGEST_MAP = 21


class Kernel(Kind):
    """Linear, polynomial and RBF kernel values, a feature map, and a kernel classifier's decision."""

    title = "Kernels"
    topic = "svm"
    example = "--x 1,2 --z 3,1 --gamma 0.5 --feature-map"

    x: tuple[Fraction, ...] = option("A point.")
    z: tuple[Fraction, ...] = option("The point to compare it with.", default=())
    kernel: kernels.Family | None = option("The kernel. Default: each in turn.", default=None)
    degree: int = option("d in the polynomial kernel (s x·z + c)^d.", default=2, least=1, most=20)
    constant: Fraction = option("c in the polynomial kernel.", default=Fraction(1), least=0)
    scale: Fraction = option("s in the polynomial kernel.", default=Fraction(1), least=1e-9)
    gamma: Fraction | None = option("γ in the RBF kernel exp(−γ‖x − z‖²).", default=None, least=1e-12)
    sigma: Fraction | None = option("The RBF kernel's width σ, in place of γ.", default=None, least=1e-6)
    feature_map: bool = option("Reach the polynomial kernel through its feature map too.", default=False)
    support: tuple[tuple[Fraction, ...], ...] = option(
        "Support vectors that classify x, in place of z: 1,2; 3,4.", default=()
    )
    labels: tuple[int, ...] = option("Each support vector's class, 1 or -1.", default=(), least=-1, most=1)
    multipliers: tuple[Fraction, ...] = option("Each support vector's α.", default=(), least=0)
    bias: Fraction = option("b, which is added to the score.", default=Fraction(0))
    rbf_sigma: kernels.Width = convention(
        "How the RBF kernel's width gives γ.",
        {"halved": r"Take $\gamma = 1/(2\sigma^2)$.", "plain": r"Take $\gamma = 1/\sigma^2$."},
        applies=lambda kind: kind.sigma and kind.kernel in (None, "rbf"),
    )

    def _kernels(self, gamma: Number = 1) -> list[kernels.Kernel]:
        usable = [family for family in kernels.NAMES if family != "rbf" or self.gamma or self.sigma]
        families = [self.kernel] if self.kernel else usable
        return [kernels.Kernel(family, self.degree, self.constant, self.scale, gamma) for family in families]

    def _polynomial(self) -> kernels.Kernel:
        return kernels.Kernel("polynomial", self.degree, self.constant, self.scale)

    def _check(self) -> None:
        if bool(self.z) == bool(self.support):
            raise InputError("Give either --z, to compare x with, or --support, to classify it.")
        flag, others = ("--z", [self.z]) if self.z else ("Each of --support", list(self.support))
        check_lengths(flag, others, len(self.x), "like --x")
        if (self.gamma and self.sigma) or (self.kernel == "rbf" and not (self.gamma or self.sigma)):
            raise InputError("The RBF kernel needs either --gamma or --sigma.")
        if self.support and not (
            self.kernel and len(self.support) == len(self.labels) == len(self.multipliers)
        ):
            raise InputError(
                "To classify x, give --kernel, and --labels and --multipliers with one for each point."
            )
        if self.z and (self.labels or self.multipliers or self.bias):
            raise InputError("--labels, --multipliers and --bias go with --support, not with --z.")
        if self.feature_map and (self.support or self.kernel not in (None, "polynomial")):
            raise InputError("--feature-map needs --z and the polynomial kernel.")
        if self.feature_map and (size := self._polynomial().dimension(len(self.x))) > _LONGEST_MAP:
            raise InputError(
                f"This map has {size:,} entries, and at most {_LONGEST_MAP} are written out. "
                "Drop --feature-map."
            )

    def solve(self, work: Work) -> None:
        self._check()
        gamma: Number = self.gamma or 1
        if self.sigma and self.kernel in (None, "rbf"):
            work.stage("From the width to γ")
            gamma = kernels.gamma_from(work, self.sigma, self.rbf_sigma)
        chosen = self._kernels(gamma)
        if self.support:
            support = typed_points(self.support, self.labels)
            kernels.decide(work, chosen[0], support, self.multipliers, self.bias, self.x)
            return
        values = kernels.compare(work, chosen, self.x, self.z)
        if self.feature_map:
            feature_map.through_the_map(work, self._polynomial(), self.x, self.z)
        found = listing(
            f"{value} by the {kernels.NAMES[k.family]} kernel"
            for k, value in zip(chosen, values, strict=True)
        )
        work.conclude(
            f"$K(x, z)$ is {found}. A kernel gives the points' dot product in its feature space, "
            "with no need to map them there."
        )

    def givens(self) -> Iterable[Given]:
        for kernel in self._kernels():
            width = (
                rf"$\sigma$ = {written(self.sigma)}"
                if self.sigma
                else rf"$\gamma$ = {written(self.gamma or ())}"
            )
            setting = f", with {width}" if kernel.family == "rbf" else ""
            yield f"The {kernels.NAMES[kernel.family]} kernel is $K(x, z) = {kernel.formula()}${setting}."
        if self.feature_map:
            monomials = feature_map.monomials(self._polynomial(), len(self.x))
            entries = ", ".join(monomial.latex() for monomial in monomials)
            yield rf"The polynomial kernel's feature map is $\phi(x) = ({entries})$."
        if self.z:
            yield f"The points are $x$ = {written(self.x)} and $z$ = {written(self.z)}."
            return
        names = typed_points(self.support, self.labels).names
        rows = zip(
            names, map(written, self.support), self.labels, map(written, self.multipliers), strict=True
        )
        yield Tabulation(["Support vector", "$x_i$", "$y_i$", r"$\alpha_i$"], list(rows))
        yield (
            r"A classifier scores a point by $f(x) = \sum \alpha_i y_i K(x, x_i) + b$, with "
            f"$b$ = {written(self.bias)}. Classify $x$ = {written(self.x)}."
        )

    def parts(self, work: Work) -> Sequence[str]:
        return *kernels.NAMES, "phi_*", "k_*", "score", "prediction"

    @classmethod
    def draw(cls, dice: Dice, level: Level) -> Draw:
        story = dice.story("two-classes", Story)
        task = dice.choice(
            level.pick(["values"], ["values", "map", "decision"], ["map", "decision", "decision"])
        )
        dimensions = 3 if task == "values" and level is Level.EXAM else 2
        x = vector(dice.integers(dimensions, level.pick(1, -2, -3), 4))
        count = level.pick(2, 2, 3) if task == "decision" else 1
        near = tuple(tuple(a + dice.integer(-2, 2) for a in x) for _ in range(count))
        require(len({x, *near}) == count + 1)
        inputs = cls(
            x=x, degree=dice.choice(level.pick([2], [2, 2, 3], [2])), constant=Fraction(dice.integer(1, 2))
        )
        if task == "map":
            require(all(x) and all(near[0]))
            degree, constant = dice.choice(level.pick([], [(2, 0), (2, 1)], [(2, 1), (2, 2), (3, 0)]))
            inputs = cls(
                x=x,
                z=near[0],
                kernel="polynomial",
                degree=degree,
                constant=Fraction(constant),
                feature_map=True,
            )
            return Draw(inputs, story.story, ("polynomial", "phi_*"))
        if level is Level.EASY or dice.chance(0.5):
            rbf = replace(inputs, gamma=dice.choice(vector([Fraction(1, n) for n in (2, 4, 5, 10)])))
        else:
            rbf = replace(inputs, sigma=dice.choice(vector([Fraction(3, 2), 2, 3])))
        if task == "values":
            parts = dice.choice(
                [
                    ("linear", "polynomial", "rbf"),
                    ("polynomial", "squared_distance" if level is Level.EASY else "dimension", "rbf"),
                ]
            )
            return Draw(replace(rbf, z=near[0]), story.story, parts)

        # The multipliers of the two classes balance, as they do after training.
        inputs = replace(rbf, kernel="rbf") if dice.chance(0.6) else cls(x=x, kernel="polynomial")
        shares = [dice.decimal("0.5", "2", "0.5") / (1 if inputs.kernel == "rbf" else 10) for _ in near[1:]]
        sign = dice.choice([1, -1])
        alphas, labels = zip(
            *dice.shuffled([(sum(shares), sign), *((a, -sign) for a in shares)]), strict=True
        )
        bias = dice.choice([1, -1]) * dice.decimal("0.2", "0.8", "0.1")
        inputs = replace(inputs, support=near, labels=labels, multipliers=alphas, bias=bias)
        return Draw(inputs, story.with_signs(), ("k_*", "score", "prediction"))
