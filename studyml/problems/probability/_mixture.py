"""The base of the kinds that fit a mixture by EM."""

from collections.abc import Sequence
from fractions import Fraction

from studyml.algorithms import em
from studyml.errors import InputError
from studyml.labels import Label
from studyml.maths.expression import Num, named
from studyml.problems.dice import Dice, require
from studyml.problems.kind import Level, convention, option
from studyml.problems.probability._shares import shares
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
        rounds = "one round of EM:" if self.rounds == 1 else f"{self.rounds} rounds of EM: in each,"
        numbered = "" if self.dataset.name_column is not None else " Rows are numbered from 1."
        return f"From these starting values, run {rounds} an E step, then an M step.{numbered}"

    def starting_weights(self, starts: Sequence[Fraction], flag: str) -> dict[str, Num]:
        """By component, one for each of the starting values that `flag` gave."""
        count = len(starts)
        if not 2 <= count <= len(_NAMES):
            raise InputError(f"{flag} takes from 2 to {len(_NAMES)} values, one for each component.")
        weights = shares(self.weights or (Fraction(1, count),) * count, "--weights")
        if len(weights) != count or not all(weights):
            raise InputError(f"--weights needs {count} values above 0, one for each of {flag}.")
        return {
            Label(name): named(weight, f"w_{{{Label(name)}}}")
            for name, weight in zip(_NAMES, weights, strict=False)
        }


def draw_weight(dice: Dice, level: Level) -> Fraction:
    """The first of two mixing weights."""
    return Fraction(dice.choice(level.pick([5], [5, 2, 3, 7, 8], [2, 3, 7, 8])), 10)


def draw_focus(
    dice: Dice,
    values: Sequence[float],
    starts: Sequence[float],
    weight: float,
    likelihoods: Sequence[Sequence[float]],
) -> tuple[int, str]:
    """A row, from 1, and one of two components to ask about, given each one's likelihood of each row.

    The responsibility is a middling one. The component's new mean stands apart from its old one, and from
    what it would be without normalising or without the weights.
    """
    own, other = dice.shuffled([0, 1])
    weights = weight, 1 - weight
    pairs = list(zip(likelihoods[own], likelihoods[other], strict=True))
    claims = [weights[own] * a / (weights[own] * a + weights[other] * b) for a, b in pairs]
    rows = [row for row, share in enumerate(claims, start=1) if 0.08 < share < 0.75]
    require(rows and 0.005 < min(claims) < 0.45 and 0.55 < max(claims) < 0.995)

    def centre(by: Sequence[float]) -> float:
        return sum(r * x for r, x in zip(by, values, strict=True)) / sum(by)

    wrong = [starts[own], centre(likelihoods[own])]
    if weight != 0.5:
        wrong.append(centre([a / (a + b) for a, b in pairs]))
    require(all(abs(each - centre(claims)) > 0.04 * centre(claims) for each in wrong))
    return dice.choice(rows), _NAMES[own]
