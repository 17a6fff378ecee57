from collections.abc import Iterable, Sequence
from fractions import Fraction
from functools import cached_property

from studyml.algorithms import fold_scores, folds, rolling_origin
from studyml.algorithms.dispersion import Spread
from studyml.errors import InputError
from studyml.labels import listing
from studyml.maths.expression import Num
from studyml.problems.dice import Dice
from studyml.problems.evaluation._classes import class_names
from studyml.problems.evaluation._validation_draws import draw_question
from studyml.problems.given import in_full, listed
from studyml.problems.kind import Draw, Given, Kind, Level, convention, option
from studyml.working.steps import Tabulation
from studyml.working.work import Work

_MOST = 10**9
_MOST_HYPERPARAMETERS = 12

# The option that sets a scheme, with those that can go with it. The first that is given decides.
_SCHEMES = {
    "values": ("leave_one_out",),
    "window": ("rows", "horizon", "grid"),
    "counts": ("k", "classes", "repeats", "grid"),
    "leave_one_out": ("rows", "grid"),
    "inner": ("rows", "k", "repeats", "grid"),
    "scores": ("rows", "k", "rival"),
    "mistakes": ("rows", "k"),
    "k": ("rows", "repeats", "grid"),
}


class CrossValidation(Kind):
    """Fold sizes, scores and fit counts: k-fold, leave-one-out, repeated, nested, stratified, time series."""

    title = "Cross-validation"
    topic = "validation"
    example = "--rows 23 --k 5 --grid 3,4"

    rows: int | None = option("How many rows there are.", default=None, least=2, most=_MOST)
    k: int | None = option("How many folds; the outer ones, if nested.", default=None, least=2, most=_MOST)
    leave_one_out: bool = option("Make each row a fold.", default=False)
    repeats: int | None = option("How often to reshuffle and repeat.", default=None, least=1, most=1000)
    grid: tuple[int, ...] | None = option(
        "How many values a search tries for each hyperparameter.", default=None, least=1, most=1000
    )
    inner: int | None = option(
        "Nest the search, with this many inner folds.", default=None, least=2, most=_MOST
    )
    counts: tuple[int, ...] | None = option(
        "Stratify, with this many rows in each class.", default=None, least=1, most=_MOST
    )
    classes: tuple[str, ...] | None = option("Names for the classes of --counts.", default=None)
    window: int | None = option("For a time series, the rows first trained on.", default=None, least=1)
    horizon: int | None = option("The rows in each of its test blocks. Default: 1.", default=None, least=1)
    scores: tuple[Fraction, ...] | None = option("Each fold's score.", default=None)
    rival: tuple[Fraction, ...] | None = option("A second model's score in each fold.", default=None)
    mistakes: tuple[int, ...] | None = option("Each fold's misclassified rows.", default=None, least=0)
    values: tuple[Fraction, ...] | None = option(
        "Targets, for the leave-one-out error of predicting their mean.", default=None
    )
    uneven_folds: folds.Extras = convention(
        "Where the rows left over from equal folds go.",
        {
            "first-folds": "Rows left over go one each to the first folds. Round $i$ tests on fold $i$.",
            "last-fold": "Rows left over all go to the last fold. Round $i$ tests on fold $i$.",
        },
        applies=lambda kind: kind.is_uneven(),
    )
    fold_average: fold_scores.Overall = convention(
        "How the folds' errors are combined.",
        {
            "mean": "The overall error is the mean of the folds' error rates.",
            "pooled": "The overall error pools the predictions of all the folds.",
        },
        applies=lambda kind: kind.mistakes and kind.is_uneven(),
    )
    fold_sd: Spread = convention(
        "Whether the variance of the scores divides by k − 1 (sample) or k (population).",
        {
            "sample": "The variance of $k$ scores divides by $k - 1$.",
            "population": "The variance of $k$ scores divides by $k$.",
        },
        applies=lambda kind: kind.scores,
    )
    search_refit: folds.Refit = convention(
        "Whether a search's final fit on all the rows is counted.",
        {
            "not-counted": "Do not count a final refit on all the rows.",
            "counted": "Count one final refit of the winner on all the rows.",
        },
        applies=lambda kind: kind.grid and not kind.inner,
    )
    nested_refit: folds.Refit = convention(
        "Whether each outer round's refit of its winner is counted.",
        {
            "counted": "Count the refit of the winner in each outer round, but no final fit on all the rows.",
            "not-counted": "Count only the fits of the inner loops, and no refits.",
        },
        applies=lambda kind: kind.inner,
    )
    time_window: rolling_origin.Window = convention(
        "How the training rows of a time series move.",
        {
            "sliding": "The training window slides, keeping its length.",
            "expanding": "The training window expands, keeping its start.",
        },
        applies=lambda kind: kind.window,
    )

    def solve(self, work: Work) -> None:
        self._check_scheme()
        if self.values:
            fold_scores.leave_one_out(work, self.values)
        elif self.window:
            self._time_series(work, self.window)
        else:
            self._folds(work)

    def _check_scheme(self) -> None:
        names = dict.fromkeys(name for scheme, others in _SCHEMES.items() for name in (scheme, *others))
        given = [name for name in names if getattr(self, name)]
        scheme = next((name for name in _SCHEMES if name in given), None)
        if scheme is None:
            raise InputError(f"Give --k, --leave-one-out, --window or --scores. For example: {self.example}")
        if stray := [name for name in given if name not in (scheme, *_SCHEMES[scheme])]:
            flags = [f"--{name.replace('_', '-')}" for name in (scheme, *stray)]
            raise InputError(f"{flags[0]} does not go with {listing(flags[1:], 'or')}. Leave one side out.")
        if not self.rows and scheme not in ("values", "counts", "scores"):
            raise InputError("Give the number of rows, with --rows.")
        if len(self.values or self.scores or self.mistakes or self.counts or "..") < 2:
            raise InputError(f"--{scheme} needs at least two numbers.")
        if len(self.grid or ()) > _MOST_HYPERPARAMETERS:
            raise InputError(f"--grid takes at most {_MOST_HYPERPARAMETERS} hyperparameters.")
        if self.inner and not self.grid:
            raise InputError(
                "The inner loop tunes hyperparameters. Give the number of candidates with --grid."
            )

    @cached_property
    def _k(self) -> int:
        results = self.scores or self.mistakes or ()
        k = self.rows if self.leave_one_out else self.k or len(results)
        if not k:
            raise InputError("Give the number of folds, with --k.")
        if any(len(numbers) != k for numbers in (results, self.rival) if numbers):
            raise InputError(f"There are {k} folds. Give one result for each, for every model.")
        if k > (rows := self.rows or sum(self.counts or ()) or k):
            raise InputError(f"{rows} rows cannot fill {k} folds. Use at most {rows}.")
        return k

    def is_uneven(self) -> bool:
        if not self.rows or self.window:
            return False
        return bool(self.rows % self._k or (self.rows - self.rows // self._k) % (self.inner or 1))

    def _search(self) -> folds.Search:
        refit = self.nested_refit if self.inner else self.search_refit
        return folds.Search(self.grid or (), self.repeats or 1, self.inner, refit)

    def _classes(self) -> dict[str, int]:
        counts = self.counts or ()
        return dict(zip(class_names(self.classes, len(counts)), counts, strict=True))

    def _folds(self, work: Work) -> None:
        k, rows = self._k, self.rows or 0
        tests: dict[int, Num] = {}
        if self.counts:
            folds.stratified(work, self._classes(), k)
        elif rows:
            tests, train = folds.k_fold(work, rows, k, self.uneven_folds)
            if self.inner:
                if self.inner > rows - max(folds.size_of(i, rows, k, self.uneven_folds) for i in (1, k)):
                    raise InputError(
                        f"An outer round has too few training rows for {self.inner} inner folds."
                    )
                folds.inner_folds(work, rows, train, self.inner, self.uneven_folds)
        if self.scores:
            fold_scores.summary(work, self.scores, self.rival or (), self.fold_sd)
        elif self.mistakes:
            sizes = [folds.size_of(i + 1, rows, k, self.uneven_folds) for i in range(k)]
            if any(wrong > size for wrong, size in zip(self.mistakes, sizes, strict=True)):
                raise InputError("A fold has more --mistakes than rows. Check them against --rows.")
            fold_scores.error_rate(work, self.mistakes, [tests[size] for size in sizes], self.fold_average)
        else:
            fits = folds.fits(work, work.given(k, "k"), self._search())
            work.conclude(f"It takes {int(fits):,} fits. {self._merit()}")

    def _merit(self) -> str:
        if self.inner:
            return "The outer folds play no part in tuning, so their score is a fair test of the tuned model."
        if self.grid:
            return "The winner was picked for its score, so that score is optimistic: test it on fresh rows."
        if self.counts:
            return "Every fold has the classes in the proportions of the whole, as nearly as it can."
        return "Every row is tested, and always by a model that was not trained on it."

    def _time_series(self, work: Work, window: int) -> None:
        rows, horizon = self.rows or 0, self.horizon or 1
        if window + horizon > rows:
            raise InputError(f"{rows} rows are too few to train on {window} and then test on {horizon}.")
        rounds = rolling_origin.walk_forward(work, rows, window, horizon, self.time_window)
        if self.grid:
            folds.fits(work, rounds, self._search())
        work.conclude("Every round is tested on rows later than those it trained on, so no future leaks in.")

    def givens(self) -> Iterable[Given]:
        yield self._scheme()
        if self.repeats and self.repeats > 1:
            yield f"The whole procedure is run {self.repeats} times, with the rows shuffled afresh each time."
        if self.grid:
            inner = f" by {self.inner}-fold cross-validation within each outer round" if self.inner else ""
            tuned = f"{len(self.grid)} hyperparameters" if len(self.grid) > 1 else "one hyperparameter"
            yield f"A grid search tunes {tuned}{inner}, with {listed(self.grid)} values to try."
        results = {"Model A" if self.rival else "Score": self.scores, "Model B": self.rival}
        results["Misclassified rows"] = tuple(map(Fraction, self.mistakes or ()))
        if shown := {title: map(in_full, numbers) for title, numbers in results.items() if numbers}:
            by_fold = zip(map(str, range(1, self._k + 1)), *shown.values(), strict=True)
            yield Tabulation(["Fold", *shown], list(by_fold))

    def _scheme(self) -> str:
        if self.values:
            return (
                "A baseline model always predicts the mean of its training targets. It is tested by "
                f"leave-one-out cross-validation, on rows whose targets are {listed(self.values)}."
            )
        if self.window:
            return (
                f"The rows are numbered 1 to {self.rows} in time order. Round 1 trains on the first "
                f"{self.window} and tests on the next {self.horizon or 1}. Each later round tests on the "
                "block after that, for as long as a whole block is left, with training up to its start."
            )
        if self.counts:
            sizes = listing(f"{count} {name}" for name, count in self._classes().items())
            dealt = " They are dealt to the folds like cards from fold 1, one class after another."
            uneven = any(count % self._k for count in self.counts)
            return (
                f"The method is stratified {self._k}-fold cross-validation, on {sizes} rows.{dealt * uneven}"
            )
        name = "leave-one-out" if self.leave_one_out else f"{self._k}-fold"
        on = f", on {self.rows} rows" if self.rows else ""
        if self.inner:
            return f"The method is nested cross-validation with {self._k} outer folds{on}."
        return f"The method is {name} cross-validation{on}."

    def parts(self, work: Work) -> Sequence[str]:
        if self.scores or self.mistakes or self.values:
            return "mean*", "sd", "higher", "error", "mse"
        return "rounds", "*test_*", "*train_*", "fits"

    @classmethod
    def draw(cls, dice: Dice, level: Level) -> Draw:
        options, story, parts = draw_question(dice, level)
        return Draw(cls(**options), story, parts)
