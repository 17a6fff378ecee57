from collections.abc import Iterable, Sequence
from fractions import Fraction

from msgspec import Struct

from studyml.algorithms import mle
from studyml.algorithms.likelihoods import BETA, MODELS, NORMAL, ModelName
from studyml.errors import InputError
from studyml.maths.decimals import shown
from studyml.maths.expression import mean
from studyml.problems.dice import Dice, require
from studyml.problems.kind import Draw, Given, Kind, Level, option
from studyml.tables.numerals import write_number
from studyml.working.work import Work

_VALUES = {
    "bernoulli": ("0 or 1", lambda x: x in (0, 1)),
    "geometric": ("a whole number of tries, 1 or more", lambda x: x >= 1 and x.denominator == 1),
    "poisson": ("a whole number, 0 or more", lambda x: x >= 0 and x.denominator == 1),
    "exponential": ("0 or more", lambda x: x >= 0),
}


class Story(Struct, frozen=True):
    story: str
    model: ModelName
    low: int
    high: int


class Mle(Kind):
    """The log-likelihood and its derivative as formulas, the maximum likelihood estimate, and a MAP one."""

    title = "Maximum likelihood"
    topic = "bayesian-learning"
    example = "--model bernoulli --successes 7 --trials 10 --prior 2,2"
    symbolic = True

    model: ModelName = option("The distribution; normal estimates the mean.", default="bernoulli")
    sample: tuple[Fraction, ...] = option("The observed values.", default=())
    successes: int | None = option("With --trials, in place of a Bernoulli sample.", default=None, least=0)
    trials: int | None = option("How many Bernoulli trials there were.", default=None, least=1, most=10**9)
    variance: Fraction = option("The normal model's known variance.", default=Fraction(1), least=0)
    prior: tuple[Fraction, ...] = option(
        "For a MAP estimate: Beta a,b for a chance; Gamma shape,rate for a rate; mean,variance for a mean.",
        default=(),
    )

    def solve(self, work: Work) -> None:
        self._check()
        model = MODELS[self.model]
        known = {
            "n": work.given(self.trials or len(self.sample), "n"),
            "S": mle.summarise(work, self.model, self.sample)
            if self.sample
            else work.given(self.successes or 0, "S"),
            "v": work.given(self.variance, "v"),
        }
        if not self.sample:
            work.say(f"There were $S$ = {self.successes} successes in $n$ = {self.trials} trials.")
        estimates = {"mle": mle.maximum_likelihood(work, self.model, known)}
        finding = f"The data are likeliest when the {model.meaning} is {estimates['mle']}."
        if self.model == "normal-variance":
            finding += f" The mean's own estimate is {mean(self.sample)}."
        if self.prior:
            known |= {name: work.given(value, name) for name, value in zip("ab", self.prior, strict=True)}
            estimates["map"] = mle.maximum_a_posteriori(work, self.model, known, estimates["mle"])
            finding += f" With the prior, its most probable value is {estimates['map']}."
            if estimates["map"] != estimates["mle"]:
                finding += " More data would weaken the prior's pull."
        if not work.is_replay:
            work.show(mle.plot(self.model, known, estimates))
        work.conclude(finding)

    def _check(self) -> None:
        if self.successes is None and self.trials is None:
            self._check_sample()
        elif self.sample or self.model != "bernoulli":
            raise InputError("--successes and --trials are for the Bernoulli model, in place of --sample.")
        elif self.successes is None or self.trials is None or self.successes > self.trials:
            raise InputError("Give both --successes and --trials, with no more successes than trials.")
        if not self.variance:
            raise InputError("--variance must be above 0.")
        if self.variance != 1 and self.model != "normal":
            raise InputError(f"The {self.model} model takes no known variance. Leave out --variance.")
        family = MODELS[self.model].prior
        if self.prior and family is None:
            raise InputError(f"The {self.model} model takes no prior. Leave out --prior.")
        if self.prior and (len(self.prior) != 2 or min(self.prior[family is NORMAL :]) <= 0):
            wanted = "a mean, and a variance above 0" if family is NORMAL else "two numbers above 0"
            raise InputError(f"--prior needs {wanted}, such as 2,2.")

    def _check_sample(self) -> None:
        if not self.sample:
            raise InputError(f"Give --sample, or --successes and --trials. For example: {self.example}")
        wanted, allows = _VALUES.get(self.model, ("", lambda x: True))
        for x in self.sample:
            if not allows(x):
                raise InputError(f"--sample has {shown(x)}. In the {self.model} model, a value is {wanted}.")
        if (self.model == "exponential" and not any(self.sample)) or (
            self.model == "normal-variance" and len(set(self.sample)) == 1
        ):
            raise InputError("With these values the likelihood grows without limit. Give some that differ.")

    def givens(self) -> Iterable[Given]:
        model = MODELS[self.model]
        if self.sample:
            yield f"The values are {', '.join(map(write_number, self.sample))}. They are independent."
        else:
            yield f"Of {self.trials} independent trials, {self.successes} were successes."
        yield model.statement + (
            f" Here $v$ = {write_number(self.variance)}." if self.model == "normal" else ""
        )
        if self.prior and model.prior:
            a, b = map(write_number, self.prior)
            yield rf"The prior on $\theta$ is {model.prior.statement.format(a=a, b=b)}."
        yield r"Use natural logarithms. In a formula, put in the exact numbers, and type $\theta$ as theta."

    def parts(self, work: Work) -> Sequence[str]:
        return "derivative", "mle", "map"

    @classmethod
    def draw(cls, dice: Dice, level: Level) -> Draw:
        story = dice.story("likelihoods", Story)
        family = MODELS[story.model].prior
        require(story.model in level.pick(("bernoulli", "poisson", "exponential"), MODELS, MODELS))
        require(family or level is not Level.HARD)
        prior: tuple[int, ...] = ()
        if family and (level is Level.HARD or (level is Level.EXAM and dice.chance(0.7))):
            prior = dice.integer(2, 6), dice.integer(2 if family is BETA else 1, 6)
            if family is NORMAL:
                prior = dice.integer(story.low, story.high), dice.choice([1, 2, 4])
        shared = tuple(map(Fraction, prior))
        if story.model == "bernoulli":
            trials = dice.integer(story.low, story.high)
            successes = dice.integer(2, trials - 2)
            require(2 * successes != trials)
            inputs = cls(successes=successes, trials=trials, prior=shared)
        else:
            sample = dice.integers(dice.integer(4, level.pick(5, 6, 8)), story.low, story.high)
            require(len(set(sample)) > 2 and sum(sample) not in (len(sample), 2 * len(sample)))
            require(family or sum(sample) % len(sample) == 0)
            variance = Fraction(dice.choice([2, 4, 5]) if family is NORMAL else 1)
            inputs = cls(
                model=story.model, sample=tuple(map(Fraction, sample)), variance=variance, prior=shared
            )
        opening = ("log_likelihood", "mean") if not prior or dice.chance(0.5) else ()
        return Draw(inputs, story.story, (*opening, "derivative", "mle", "map"))
