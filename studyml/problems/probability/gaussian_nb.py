from collections import Counter
from collections.abc import Iterable, Sequence
from fractions import Fraction
from functools import cached_property

from studyml.algorithms import gaussian_naive_bayes, naive_bayes, normal
from studyml.errors import InputError
from studyml.labels import Label, listing, unquoted
from studyml.maths.decimals import shown
from studyml.problems.dice import Dice
from studyml.problems.kind import Draw, Given, Level, convention, option
from studyml.problems.probability._gaussian_draws import Story, draw_rows, draw_summary
from studyml.problems.probability._shares import names_of, shares
from studyml.problems.probability._summary import Rows, Summary, by_class, read_point
from studyml.problems.tabular import Tabular
from studyml.tables.numerals import write_number
from studyml.tables.queries import query_number
from studyml.working.work import Work


class GaussianNb(Tabular):
    """Normal densities and the posterior, from a table or from given means. Columns of text are counted."""

    title = "Gaussian naive Bayes"
    topic = "bayesian-learning"
    example = "iris --query 6.0,2.9,4.9,1.6"

    query: tuple[str, ...] = option("The row to classify: A=x,B=y, or its values in column order.")
    counted: tuple[str, ...] = option("Columns of numbers that are codes for categories.", default=())
    smoothing: Fraction = option("The pseudo-count α for counted columns.", default=Fraction(0), least=0)
    means: Rows = option(
        'In place of a table, each class\'s mean of each feature: "170,70; 160,55".', default=()
    )
    deviations: Rows = option(
        "With --means, the standard deviations σ, in the same order.", default=(), least=0
    )
    variances: Rows = option("With --means, the variances σ², in place of --deviations.", default=(), least=0)
    priors: tuple[Fraction, ...] = option(
        "With --means, each class's prior. Default: equal.", default=(), least=0, most=1
    )
    classes: tuple[str, ...] = option("With --means, the names of the classes.", default=())
    class_variance: gaussian_naive_bayes.Divisor = convention(
        "How a class's variance is estimated.",
        {
            "sample": "Each class has its own variance, dividing by n − 1.",
            "population": "Each class has its own variance, dividing by n.",
            "pooled": "The K classes share a pooled variance, dividing by N − K for N rows.",
        },
        applies=lambda kind: kind.data is not None,
    )

    @cached_property
    def summary(self) -> Summary | None:
        """None if the classes are to be estimated from a table."""
        if not (self.means or self.deviations or self.variances or self.priors or self.classes):
            return None
        if self.data is not None or self.counted or self.smoothing:
            raise InputError(
                "--means and the options that go with it replace the table. Give one or the other."
            )
        if not self.means or bool(self.deviations) == bool(self.variances):
            raise InputError("Without a table, give --means, and either --deviations or --variances.")
        point, flag = (
            read_point(self.query, self.features),
            "--variances" if self.variances else "--deviations",
        )
        means = by_class(self.means, len(point), "--means")
        spreads = by_class(self.deviations or self.variances, len(point), flag)
        priors = shares(self.priors or (Fraction(1, len(means)),) * len(means), "--priors")
        for name, values in ((flag, [min(row) for row in spreads]), ("--priors", priors)):
            if len(values) != len(means) or not all(values):
                raise InputError(
                    f"{name} needs values above 0 for each of the {len(means)} classes of --means."
                )
        names = names_of(self.classes, len(means), "--classes", "C")
        return Summary(dict(zip(names, priors, strict=True)), point, means, spreads, bool(self.variances))

    @cached_property
    def row(self) -> dict[Label, Label]:
        return self.dataset.query(self.query)

    @cached_property
    def measured(self) -> dict[Label, tuple[Fraction, ...]]:
        table = self.dataset.table
        codes = set(map(table.column, self.counted))
        return {
            name: table.numbers(name) for name in self.row if table.is_numeric(name) and name not in codes
        }

    @cached_property
    def point(self) -> dict[str, Fraction]:
        return {name: query_number(name, self.row[name]) for name in self.measured}

    @cached_property
    def labels(self) -> tuple[Label, ...]:
        return self.dataset.classes()

    def solve(self, work: Work) -> None:
        if self.summary:
            self._solve_summary(work, self.summary)
        else:
            self._solve_table(work)

    def _solve_summary(self, work: Work, summary: Summary) -> None:
        priors = {name: work.given(prior, f"P({name})") for name, prior in summary.priors.items()}
        bells = {
            name: gaussian_naive_bayes.stated(work, name, summary.of(name), summary.squared)
            for name in work.each(summary.point, worked=2)
        }
        gaussian_naive_bayes.classify(work, priors, bells, summary.point, ())

    def _solve_table(self, work: Work) -> None:
        priors = naive_bayes.class_priors(work, self.labels)
        bells: dict[str, dict[str, normal.Bell]] = {}
        for name, column in work.each(self.measured.items(), worked=2):
            if min(column) == max(column):
                work.note(
                    f"{name} is the same in every row. It cannot tell classes apart, so it is left out."
                )
            else:
                bells[name] = gaussian_naive_bayes.fit(work, name, column, self.labels, self.class_variance)
        smoothing = naive_bayes.Smoothing(self.smoothing)
        counted = [
            naive_bayes.category_likelihoods(
                work, name, self.dataset.table.labels(name), self.labels, self.row[name], smoothing
            )
            for name in work.each([name for name in self.row if name not in self.measured], worked=4)
        ]
        gaussian_naive_bayes.classify(work, priors, bells, self.point, counted)

    def reading(self) -> str:
        return "The priors are taken as equal." if self.means and not self.priors else super().reading()

    def givens(self) -> Iterable[Given]:
        if summary := self.summary:
            yield summary.tabulated()
            priors = listing(f"$P({name})$ = {write_number(p)}" for name, p in summary.priors.items())
            values = listing(f"{name} = {write_number(x)}" for name, x in summary.point.items())
            yield f"The priors are {priors}. Use Gaussian naive Bayes to classify $x$, which has {values}."
            return
        yield from super().givens()
        query = listing(f"{name} = {value}" for name, value in self.row.items())
        yield f"Use Gaussian naive Bayes to predict {self.dataset.target} for a new row $x$ with {query}."
        if counted := [name for name in self.row if name not in self.measured]:
            rule = f"adding {shown(self.smoothing)} to each count" if self.smoothing else "with no smoothing"
            yield f"Find the likelihoods of {listing(counted)} by counting, {rule}."
        pairs = (set(zip(self.labels, column, strict=True)) for column in self.measured.values())
        if any(1 in Counter(name for name, _ in distinct).values() for distinct in pairs):
            yield "Where a variance would be 0, use the whole column's. Leave out a constant column."

    def parts(self, work: Work) -> Sequence[str]:
        return "score_*", "log_score_*", "posterior_*", "prediction"

    @classmethod
    def draw(cls, dice: Dice, level: Level) -> Draw:
        story = dice.story("gaussian", Story)
        features = dice.sample(story.features, level.pick(1, dice.integer(1, 2), 2))
        focus = dice.choice(story.classes)
        own = f"{dice.choice(features).name}_{focus}"
        if level is not Level.HARD and dice.chance(0.3):
            summary, log_odds = draw_summary(dice, story, story.features if level is Level.EXAM else features)
            inputs = cls(
                query=tuple(unquoted(f"{name}={x}") for name, x in summary.point.items()),
                means=summary.means,
                deviations=summary.spreads,
                priors=tuple(summary.priors.values()),
                classes=tuple(summary.priors),
            )
            opening: tuple[str, ...] = f"density_{own}", f"score_{focus}"
            text = story.summarised
        else:
            counted = level is Level.HARD or (level is Level.EXAM and len(features) == 1)
            table, query, log_odds = draw_rows(dice, story, features, counted)
            inputs, text = cls(data=table, query=query), story.story
            opening = level.pick(
                (f"mean_{own}", f"variance_{own}", f"density_{own}"),
                (dice.choice([f"variance_{own}", f"score_{focus}"]), f"density_{own}"),
                (dice.choice([f"density_{own}", "score_*"]),),
            )
        # Mistakes barely move a posterior that is near 1, so the smaller one is asked for.
        ending: tuple[str, ...] = f"posterior_{story.classes[log_odds > 0]}", "prediction"
        if level is Level.EASY:
            ending = dice.choice([(), ending[1:]])
        return Draw(inputs, text, (*opening, *ending))
