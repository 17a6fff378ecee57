"""A simulated student's sheet of paper, and the habits of rounding with which it is filled in.

A student is a function `(paper, inputs)` on plain floats. It calls `paper(x)` wherever a person might write a
number down, and goes on from what that returns. Nothing in this folder imports the product.
"""

from decimal import ROUND_DOWN, ROUND_HALF_EVEN, ROUND_HALF_UP, Context, Decimal

NOISE = 1e-11


def decimal(number):
    return Decimal(f"{number:.12g}" if abs(number) > NOISE else 0)


def to_figures(number, figures, rounding=ROUND_HALF_UP):
    return Context(figures, rounding).plus(decimal(number))


class Exact:
    def keep(self, number):
        return number

    def write(self, number):
        return f"{decimal(number):f}"


class Careful:
    """Three figures everywhere, four everywhere, or any mix of those with the calculator's full value."""

    def __init__(self, random):
        self._random = random
        self._figures = random.choice([(3,), (3,), (4,), (3, 4), (3, 12), (3, 4, 12)])
        self._halves = random.choice([ROUND_HALF_UP, ROUND_HALF_UP, ROUND_HALF_EVEN])
        self._drops_zeros = random.random() < 0.5

    def keep(self, number):
        return float(to_figures(number, self._random.choice(self._figures), self._halves))

    def write(self, number):
        written = to_figures(number, min(self._random.choice(self._figures), 4), self._halves)
        return f"{written.normalize() if self._drops_zeros else written:f}"


class TwoPlace:
    """Two decimal places, everywhere or in most places. What would vanish keeps two significant figures."""

    def __init__(self, random, cuts_off):
        self._random = random
        self._rounding = ROUND_DOWN if cuts_off else ROUND_HALF_UP
        self._rate = random.choice([1, 1, 0.6])
        self.met_a_small_number = False

    def keep(self, number):
        return float(self.write(number)) if self._random.random() < self._rate else number

    def write(self, number):
        written = decimal(number).quantize(Decimal("0.01"), self._rounding)
        if decimal(number) and not written:
            self.met_a_small_number = True
            written = to_figures(number, 2, self._rounding)
        return f"{written:f}"


class Paper:
    """`routes` holds the student's ways of working, which are drawn from `random` as they first come up."""

    def __init__(self, habit, random, routes=None, slip=None, error_at=None):
        self.habit = habit
        self.routes = {} if routes is None else routes
        self.answers = {}
        self.numbers = {}
        """The numbers in each numeric answer, as written."""
        self.open_to_error = []
        self.by_another_convention = set()
        self.slips = {}
        """The slips that there was a chance to make, in order."""
        self._random, self._slip, self._error_at = random, slip, error_at

    def __call__(self, number):
        return self.habit.keep(number)

    def sum(self, terms):
        return self(sum(map(self, terms)))

    def takes(self, route):
        return self.routes.setdefault(route, self._random.random() < 0.5)

    def slip(self, id):
        self.slips[id] = None
        return id == self._slip

    def step(self, id, number):
        return self._record(id, [number], lambda texts: texts[0])[0]

    def vector(self, id, numbers):
        return self._record(id, numbers, lambda texts: f"({', '.join(texts)})")

    def matrix(self, id, top, bottom):
        """Two by two."""
        return self._record(id, [*top, *bottom], lambda texts: "[[{}, {}], [{}, {}]]".format(*texts))

    def count(self, id, number):
        self.open_to_error.append(id)
        number += self._random.randint(1, 3) if id == self._error_at else 0
        self.answers[id] = str(number)
        return number

    def choose(self, id, scores, lowest=False):
        ranked = sorted(scores, key=lambda name: round(scores[name], 12), reverse=not lowest)
        losers = [name for name in ranked if abs(scores[name] - scores[ranked[0]]) > NOISE]
        if losers:
            self.open_to_error.append(id)
        self.answers[id] = losers[0] if losers and id == self._error_at else ranked[0]
        return self.answers[id]

    def state(self, id, text):
        self.answers[id] = text

    def _record(self, id, numbers, layout):
        kept = [self(number) for number in numbers]
        if any(map(decimal, kept)):
            self.open_to_error.append(id)
        if id == self._error_at:
            largest = max(range(len(kept)), key=lambda index: abs(kept[index]))
            factor = 1 + self._random.choice([-1, 1]) * self._random.uniform(0.1, 0.4)
            kept[largest] = float(to_figures(kept[largest] * factor, 3))
        texts = [self.habit.write(number) for number in kept]
        self.answers[id], self.numbers[id] = layout(texts), [float(text) for text in texts]
        return kept


def columns(inputs):
    table = inputs["data"]
    return dict(zip(table["columns"], zip(*table["rows"], strict=True), strict=True))


def measurements(inputs):
    """Each column after the first, which names the rows, as floats."""
    return {name: [float(cell) for cell in cells] for name, cells in list(columns(inputs).items())[1:]}
