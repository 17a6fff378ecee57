import re
from collections.abc import Iterable, Sequence
from fractions import Fraction
from functools import cached_property
from itertools import accumulate

from msgspec import Struct

from studyml.algorithms import genetic
from studyml.errors import InputError
from studyml.labels import Label, joined, listing
from studyml.maths.expression import Num, num
from studyml.problems.dice import Dice, require
from studyml.problems.kind import Draw, Given, Kind, Level, convention, option
from studyml.problems.other._fitness import read_fitness
from studyml.tables.numerals import write_number
from studyml.tables.table import Table
from studyml.working.steps import Tabulation
from studyml.working.work import Work

_BITS = re.compile("[01]{2,64}")


class Story(Struct, frozen=True):
    story: str
    bits: int
    fitness: list[str]


class GeneticAlgorithm(Kind):
    """Fitness shares, roulette-wheel selection, one-point crossover and mutation, for one generation."""

    title = "Genetic algorithm"
    topic = "genetic-algorithms"
    example = 'goldberg-population --fitness "x^2" --pool 1,2,2,4 --cuts 4,2'
    most_rows = 500

    data: Table | None = option("A table with a column of bit strings.", default=None)
    population: tuple[str, ...] = option("The bit strings, in place of a table.", default=())
    fitness: str = option("A formula in the decoded number x, or ones to count the ones.", default="x^2")
    spins: tuple[Fraction, ...] = option(
        "The random numbers that select the pool.", default=(), least=0, most=1
    )
    pool: tuple[int, ...] = option("The selected strings' numbers, in place of --spins.", default=(), least=1)
    cuts: tuple[int, ...] = option(
        "For each pair in the pool, the bit that it is cut after.", default=(), least=0
    )
    flips: tuple[tuple[int, ...], ...] = option(
        'Mutations, each as child,bit: "1,3; 4,5".', default=(), least=1
    )
    selection_by: genetic.Selection = convention(
        "What a string's slice of the wheel is in proportion to.",
        {
            "fitness": "Selection is in proportion to fitness.",
            "rank": "Selection is in proportion to rank: the least fit has rank 1, and equals share ranks.",
        },
    )

    @cached_property
    def strings(self) -> dict[str, str]:
        if bool(self.population) == (self.data is not None):
            raise InputError(f"Give either a table or --population. For example: {self.example}")
        cells: Sequence[str] = self.population
        if table := self.data:
            # The column of strings is the one that is most nearly all bits.
            cells = max(
                map(table.cells, table.columns),
                key=lambda c: sum(bool(_BITS.fullmatch(x.replace(" ", ""))) for x in c),
            )
        strings = [Label(cell.replace(" ", "")) for cell in cells]
        if not 2 <= len(strings) <= self.most_rows:
            raise InputError(f"A population has from 2 to {self.most_rows} strings.")
        for number, bits in enumerate(strings, start=1):
            if not _BITS.fullmatch(bits) or len(bits) != len(strings[0]):
                raise InputError(
                    f"String {number} is '{bits[:70]}'. Give strings of 2 to 64 bits, all of one length. "
                    "A spreadsheet drops leading zeros unless the column is text."
                )
        return {Label(f"S{number}"): bits for number, bits in enumerate(strings, start=1)}

    def solve(self, work: Work) -> None:
        self._check()
        fitness, names = read_fitness(self.fitness), list(self.strings)
        scores, whole, mean = genetic.evaluate(work, self.strings, fitness)
        chances = genetic.chances(work, scores, whole, mean, self.selection_by)
        pool = (
            genetic.spin(work, chances, self.spins)
            if self.spins
            else [names[n - 1] for n in self.pool] or names
        )
        if not self.cuts:
            best = max(chances, key=lambda name: chances[name].value)
            work.conclude(
                f"Fitter strings are likelier to breed, but none is sure to: {best} has a chance of "
                f"{chances[best]} on each spin."
            )
            return
        children = genetic.cross(work, [self.strings[name] for name in pool], self.cuts, bool(self.flips))
        if self.flips:
            children = genetic.mutate(work, children, self.flips)
        after, _, new_mean = genetic.evaluate(
            work, {n: Label(bits) for n, bits in children.items()}, fitness, new=True
        )
        caution = "" if new_mean > mean else " No one generation is sure to improve on the last."
        work.conclude(
            f"The mean fitness goes from {mean} to {new_mean}, and the best from {max(scores.values())} "
            f"to {max(after.values())}.{caution}"
        )

    def _check(self) -> None:
        count, length = len(self.strings), len(next(iter(self.strings.values())))
        parents = len(self.spins or self.pool or self.strings)
        if self.spins and self.pool:
            raise InputError("Give either --spins or --pool, not both.")
        if max(self.pool, default=0) > count or parents > self.most_rows:
            raise InputError(f"The pool takes up to {self.most_rows} strings, numbered from 1 to {count}.")
        if self.cuts and (2 * len(self.cuts) != parents or max(self.cuts) > length):
            raise InputError(
                f"--cuts needs one cut, from 0 to {length}, for each pair. The pool has {parents} strings."
            )
        if any(len(flip) != 2 or flip[0] > 2 * len(self.cuts) or flip[1] > length for flip in self.flips):
            raise InputError(
                f"Each of --flips is a child made by --cuts and a bit from 1 to {length}, as in 1,3."
            )

    def reading(self) -> str:
        names = list(self.strings)
        ignored = " The table's other columns are not used." if self.data and self.data.columns[1:] else ""
        return f"The strings are {names[0]} to {names[-1]}, in order. {self._fitness_rule()}{ignored}"

    def _fitness_rule(self) -> str:
        if read_fitness(self.fitness) is None:
            return "A string's fitness is its number of ones."
        formula = Label(self.fitness.rpartition("=")[2].strip())
        return (
            f"A string is a number $x$ in binary, most significant bit first, and its fitness is {formula}."
        )

    def givens(self) -> Iterable[Given]:
        yield Tabulation(["String", "Bits"], list(self.strings.items()))
        yield self._fitness_rule()
        if self.spins:
            spins = listing(map(write_number, self.spins))
            yield (
                f"Fill the mating pool by roulette wheel, with the random numbers {spins}. Each "
                "selects the first string in the table whose cumulative probability is at least as large."
            )
        elif self.pool or self.cuts:
            yield f"The mating pool is {joined([f'S{n}' for n in self.pool] or self.strings)}."
        if self.cuts:
            cuts = listing(f"pair {pair} after bit {cut}" for pair, cut in enumerate(self.cuts, start=1))
            yield (
                f"Pair off the pool in order, and cut {cuts}, counting from 1 at the left. "
                "Child C1 begins like the pool's first string, C2 like its second, and so on."
            )
        if self.flips:
            yield f"Mutation then flips {listing(f'bit {bit} of C{child}' for child, bit in self.flips)}."
        elif self.cuts:
            yield "There is no mutation."

    def parts(self, work: Work) -> Sequence[str]:
        return ("pool", "child_*", "mutated_*", "new_mean") if self.cuts else ("probability_*", "pool")

    @classmethod
    def draw(cls, dice: Dice, level: Level) -> Draw:
        story = dice.story("genetic", Story)
        formula = dice.choice(story.fitness)
        numbers = dice.sample(range(1, 2**story.bits - 1), 4)
        strings = [f"{number:0{story.bits}b}" for number in numbers]
        fitness = read_fitness(formula)
        scores: list[Num] = [fitness(num(x)) if fitness else num(x.bit_count()) for x in numbers]
        require(len({score.value for score in scores}) == 4)
        whole = sum(map(float, scores))
        edges = list(accumulate(float(score) / whole for score in scores))
        # No spin is near the edge of a slice, whether the wheel is by fitness or by rank.
        clear = [
            n for n in range(1, 100) if 2 <= n % 10 <= 8 and all(abs(n / 100 - e) > 0.015 for e in edges)
        ]
        hundredths = dice.sample(clear, 4)
        pool = [sum(edge < n / 100 for edge in edges) for n in hundredths]
        cuts = dice.integers(2, 1, story.bits - 1)
        for first, second, cut in zip(pool[::2], pool[1::2], cuts, strict=True):
            a, b = strings[first], strings[second]
            require(level is Level.EASY or (a[:cut] != b[:cut] and a[cut:] != b[cut:]))
        focus, child = f"S{dice.integer(1, 4)}", dice.integer(1, 4)
        share = dice.choice([f"probability_{focus}", f"expected_{focus}"])
        spun = level is Level.HARD or dice.chance(0.6)
        inputs = cls(
            population=tuple(strings),
            fitness=formula,
            spins=tuple(Fraction(n, 100) for n in hundredths) if spun else (),
            pool=() if spun or level is Level.EASY else tuple(index + 1 for index in pool),
            cuts=() if level is Level.EASY else cuts,
            flips=((child, dice.integer(1, story.bits)),) if level is Level.HARD else (),
        )
        parts = level.pick(
            (f"fitness_{focus}", f"probability_{focus}", "pool" if spun else f"expected_{focus}"),
            (share, "pool", f"child_C{child}", dice.choice([f"fitness_C{child}", "new_total"])),
            (share, "pool", "mutated_*", "new_mean"),
        )
        return Draw(inputs, story.story, parts)
