"""The base of the kinds that fit a mixture by EM."""

from collections.abc import Sequence
from fractions import Fraction

from studyml.algorithms import em
from studyml.errors import InputError
from studyml.labels import Label
from studyml.maths.decimals import shown
from studyml.maths.expression import Num, named
from studyml.problems.kind import convention, option
from studyml.problems.tabular import Tabular

_NAMES = "ABCDEFGH"


class Mixture(Tabular):
    topic = "bayes-nets-and-em"
    supervised = False

    target: str | None = option("A column to leave out, such as a class.", default=None)
    weights: tuple[Fraction, ...] = option(
        "The starting mixing weights. Default: equal.", default=(), least=0, most=1
    )
    rounds: int = option("How many times to take an E step and then an M step.", default=1, least=1, most=100)
    em_assignment: em.Assignment = convention(
        "How the E step shares out a row.",
        {
            "soft": "Assignments are soft.",
            "hard": "Assignments are hard: the M step gives each row wholly to its likeliest component.",
        },
    )
    mixing_weights: em.Update = convention(
        "Whether the M step changes the mixing weights.",
        {"updated": "The M step updates the mixing weights.", "fixed": "The mixing weights stay as given."},
    )

    @property
    def rules(self) -> em.Rules:
        return em.Rules(self.rounds, self.em_assignment, self.mixing_weights)

    @property
    def task(self) -> str:
        rounds = "one round" if self.rounds == 1 else f"{self.rounds} rounds"
        numbered = "" if self.dataset.name_column is not None else " Rows are numbered from 1."
        return f"From these starting values, run {rounds} of EM: an E step, then an M step.{numbered}"

    def starting_weights(self, starts: Sequence[Fraction], flag: str) -> dict[str, Num]:
        """By component, one for each of the starting values that `flag` gave."""
        count = len(starts)
        if not 2 <= count <= len(_NAMES):
            raise InputError(f"{flag} takes from 2 to {len(_NAMES)} values, one for each component.")
        weights = self.weights or (Fraction(1, count),) * count
        if len(weights) != count or not all(weights):
            raise InputError(f"--weights needs {count} values above 0, one for each of {flag}.")
        # Three or more may have been rounded, as thirds are to 0.33.
        if abs(sum(weights, Fraction()) - 1) > (Fraction(count, 300) if count > 2 else 0):
            raise InputError(f"--weights add up to {shown(sum(weights, Fraction()))}. They must add up to 1.")
        return {
            Label(name): named(weight, f"w_{{{Label(name)}}}")
            for name, weight in zip(_NAMES, weights, strict=False)
        }
