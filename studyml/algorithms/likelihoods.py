"""One-parameter models, each with its log-likelihood, its conjugate prior and their textbook estimates.

The data enter through their number n and one sum S. The functions take `log`, so that the same formula
serves SymPy and floats. A prior's parameters are a and b, and a known variance is v.
"""

import math
from collections.abc import Callable
from typing import Any, Literal, TypeAlias

from msgspec import Struct

ModelName: TypeAlias = Literal[
    "bernoulli", "geometric", "poisson", "exponential", "normal", "normal-variance"
]


class Prior(Struct, frozen=True):
    statement: str
    """With {a} and {b} for its parameters."""
    log_density: Callable[..., Any]


class Model(Struct, frozen=True):
    statement: str
    meaning: str
    """What θ is."""
    summed: str
    likelihood: str
    log_likelihood: Callable[..., Any]
    """Less any term that is free of θ."""
    estimate: Callable[..., tuple[Any, Any]]
    """Where that peaks, as a numerator and a denominator."""
    domain: tuple[float, float]
    prior: Prior | None = None
    mode: Callable[..., tuple[Any, Any]] | None = None
    """Where the posterior peaks, likewise."""


BETA = Prior(
    r"Beta with $a$ = {a} and $b$ = {b}: $p(\theta) \propto \theta^{{a-1}} (1 - \theta)^{{b-1}}$",
    lambda theta, a, b, log: (a - 1) * log(theta) + (b - 1) * log(1 - theta),
)
GAMMA = Prior(
    r"Gamma with shape $a$ = {a} and rate $b$ = {b}: $p(\theta) \propto \theta^{{a-1}} e^{{-b\theta}}$",
    lambda theta, a, b, log: (a - 1) * log(theta) - b * theta,
)
NORMAL = Prior(
    "normal with mean $a$ = {a} and variance $b$ = {b}",
    lambda theta, a, b, log: -((theta - a) ** 2) / (2 * b),
)

MODELS: dict[ModelName, Model] = {
    "bernoulli": Model(
        r"Each trial is a success, $x = 1$, with probability $\theta$, and otherwise a failure, $x = 0$.",
        "chance of success",
        "The number of successes",
        r"= \theta^S (1 - \theta)^{n - S}",
        lambda theta, n, s, v, log: s * log(theta) + (n - s) * log(1 - theta),
        lambda n, s: (s, n),
        (0, 1),
        BETA,
        lambda n, s, v, a, b: (s + a - 1, a + b + n - 2),
    ),
    "geometric": Model(
        r"Each value counts the tries up to and including the first success: "
        r"$P(x) = (1 - \theta)^{x-1} \theta$.",
        "chance of success",
        "The sum of the values",
        r"= \theta^n (1 - \theta)^{S - n}",
        lambda theta, n, s, v, log: n * log(theta) + (s - n) * log(1 - theta),
        lambda n, s: (n, s),
        (0, 1),
        BETA,
        lambda n, s, v, a, b: (a + n - 1, s + a + b - 2),
    ),
    "poisson": Model(
        r"Each value is Poisson with mean $\theta$: $P(x) = \theta^x e^{-\theta} / x!$.",
        "mean count",
        "The sum of the values",
        r"\propto \theta^S e^{-n\theta}",
        lambda theta, n, s, v, log: s * log(theta) - n * theta,
        lambda n, s: (s, n),
        (0, math.inf),
        GAMMA,
        lambda n, s, v, a, b: (s + a - 1, b + n),
    ),
    "exponential": Model(
        r"Each value is exponential with rate $\theta$: $p(x) = \theta e^{-\theta x}$.",
        "rate",
        "The sum of the values",
        r"= \theta^n e^{-S\theta}",
        lambda theta, n, s, v, log: n * log(theta) - s * theta,
        lambda n, s: (n, s),
        (0, math.inf),
        GAMMA,
        lambda n, s, v, a, b: (a + n - 1, s + b),
    ),
    "normal": Model(
        r"Each value is normal with mean $\theta$ and a known variance $v$.",
        "mean",
        "The sum of the values",
        r"\propto e^{-\sum (x_i - \theta)^2/(2v)}",
        lambda theta, n, s, v, log: (2 * s * theta - n * theta**2) / (2 * v),
        lambda n, s: (s, n),
        (-math.inf, math.inf),
        NORMAL,
        lambda n, s, v, a, b: (s * b + a * v, b * n + v),
    ),
    "normal-variance": Model(
        r"Each value is normal with variance $\theta = \sigma^2$. The mean is unknown too: use its MLE.",
        "variance",
        "The sum of the squared deviations from the mean",
        r"\propto \theta^{-n/2} e^{-S/(2\theta)}",
        lambda theta, n, s, v, log: -n * log(theta) / 2 - s / (2 * theta),
        lambda n, s: (s, n),
        (0, math.inf),
    ),
}
