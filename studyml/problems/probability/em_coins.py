import re
from collections.abc import Iterable, Sequence
from fractions import Fraction
from functools import cached_property

from studyml.algorithms import em
from studyml.algorithms.em_families import Coins
from studyml.errors import InputError
from studyml.labels import Label, listing
from studyml.problems.dice import Dice, require
from studyml.problems.kind import Draw, Given, Level, option
from studyml.problems.probability._mixture import Mixture, draw_focus, draw_weight
from studyml.tables.table import Table
from studyml.working.steps import Tabulation
from studyml.working.work import Work

_HEADS = re.compile(r"\bh\b|head|success", re.IGNORECASE)
_TAILS = re.compile(r"\bt\b|tail|fail", re.IGNORECASE)
_TOSSES = re.compile(r"\bn\b|toss|flip|throw|total|trials|attempts", re.IGNORECASE)
_SEQUENCE = re.compile(r"[HT ,]*[HT][HT ,]*")


class EmCoins(Mixture):
    """E and M steps for a mixture of coins, from counts of heads and tails or from tosses such as HTTH."""

    title = "EM for a mixture of coins"
    example = "two-coins --biases 0.6,0.5 --mixing-weights fixed --rounds 10"

    biases: tuple[Fraction, ...] = option(
        "Each coin's starting chance of heads. Default: 0.6,0.5.",
        default=(Fraction(3, 5), Fraction(1, 2)),
        least=0,
        most=1,
    )

    @cached_property
    def columns(self) -> tuple[Label, Label] | None:
        """The column of heads, and that of tails or of all the tosses. None if the tosses are written out."""
        table, features = self.dataset.table, self.dataset.features
        counts = [name for name in features if table.is_numeric(name)]
        if len(counts) < 2 and len(counts) < len(features):
            return None
        heads = [name for name in counts if _HEADS.search(name)]
        others = [name for name in counts if name not in heads]
        second = [name for sort in (_TAILS, _TOSSES) for name in others if sort.search(name)]
        if len(counts) == 2:
            heads = heads or [name for name in counts if name not in second[:1]]
            second = [name for name in counts if name != heads[0]]
        if not heads or not second:
            raise InputError(
                "Give two columns of counts, headed Heads and Tails, or one of tosses such as HTTH."
            )
        return heads[0], second[0]

    @property
    def gives_totals(self) -> bool:
        return bool(self.columns and _TOSSES.search(self.columns[1]) and not _TAILS.search(self.columns[1]))

    @cached_property
    def coins(self) -> Coins:
        table = self.dataset.table
        if self.columns is None:
            written = [table.labels(name) for name in self.dataset.features if not table.is_numeric(name)]
            tosses = ["".join(cells).upper() for cells in zip(*written, strict=True)]
            counts = [
                (Fraction(row.count("H")), Fraction(row.count("T") if _SEQUENCE.fullmatch(row) else -1))
                for row in tosses
            ]
        else:
            pairs = zip(*map(table.numbers, self.columns), strict=True)
            counts = [(heads, other - heads if self.gives_totals else other) for heads, other in pairs]
        for index, pair in enumerate(counts):
            if min(pair) < 0 or not any(pair) or any(count.denominator != 1 for count in pair):
                raise InputError(
                    f"{table.place(index)} is not a set of tosses. "
                    "Give whole numbers of heads and tails, or letters such as HTTH."
                )
        return Coins(self.dataset.names, [int(h) for h, _ in counts], [int(t) for _, t in counts])

    def solve(self, work: Work) -> None:
        weights = self.starting_weights(self.biases, "--biases")
        if not all(0 < bias < 1 for bias in self.biases):
            raise InputError("A coin that starts at 0 or 1 can never move. Give --biases between them.")
        if len(set(self.biases)) < len(self.biases):
            work.note("Coins that start alike stay alike under soft assignments. Start them apart.")
        start = {
            name: work.given(bias, rf"\theta_{{{name}}}")
            for name, bias in zip(weights, self.biases, strict=True)
        }
        biases, _, progress = em.fit(work, self.coins, start, weights, self.rules)
        work.say("The log-likelihood leaves out the binomial coefficients, which no round changes.")
        found = listing(f"{bias} for {name}" for name, bias in biases.items())
        work.conclude(f"The chance of heads is now {found}. {progress}")

    def reading(self) -> str:
        if self.columns is None:
            return f"{super().reading()} Each H is a head, and each T a tail."
        heads, other = self.columns
        counted = "tosses" if self.gives_totals else "tails"
        return f"{super().reading()} {heads} counts heads, and {other} {counted}."

    def givens(self) -> Iterable[Given]:
        yield from super().givens()
        weights = self.starting_weights(self.biases, "--biases")
        yield self.task
        yield Tabulation(
            ["Coin", r"Chance of heads $\theta$", "Mixing weight $w$"],
            list(zip(weights, self.biases, weights.values(), strict=True)),
        )

    def parts(self, work: Work) -> Sequence[str]:
        return f"theta_{self.rounds}_*", f"weight_{self.rounds}_*"

    @classmethod
    def draw(cls, dice: Dice, level: Level) -> Draw:
        story = dice.story("coins", str)
        tosses = dice.choice(level.pick([4, 5], [5, 6, 8, 10], [5, 6]))
        heads = dice.sample(range(1, tosses + (tosses < 6)), level.pick(3, dice.integer(3, 4), 3))
        require(max(heads) - min(heads) >= tosses / 2)
        low = dice.decimal("0.3", "0.6", "0.1")
        biases = dice.shuffled([low, low + dice.decimal("0.1", "0.3" if tosses < 8 else "0.2", "0.1")])
        weight, starts = draw_weight(dice, level), list(map(float, biases))
        likelihoods = [[p**h * (1 - p) ** (tosses - h) for h in heads] for p in starts]
        row, focus = draw_focus(dice, [h / tosses for h in heads], starts, float(weight), likelihoods)
        inputs = cls(
            data=Table.of(
                ["Trial", "Heads", "Tails"], [[i, h, tosses - h] for i, h in enumerate(heads, start=1)]
            ),
            biases=tuple(biases),
            weights=(weight, 1 - weight),
            rounds=level.pick(1, 1, 2),
        )
        share = f"r_1_{row}_{focus}"
        parts = level.pick(
            (share, f"heads_1_{focus}", f"theta_1_{focus}"),
            (
                share,
                *dice.choice(
                    [("theta_1_*",), *((f"theta_1_{focus}", f"{id}_1_{focus}") for id in ("weight", "tails"))]
                ),
            ),
            (dice.choice([share, f"weight_1_{focus}"]), f"theta_1_{focus}", f"theta_2_{focus}"),
        )
        return Draw(inputs, story, parts)
