"""How fairly answers are marked: `python -m tests.benchmarks.marking [PROBLEMS] [FIRST_SEED] [KIND…]`.

The students (in students/) are simulated: plain float code that sees only a problem's public JSON, rounds
wherever a person might write a number down, and takes one of the usual routes. They meet the product only
through `check`. PROBLEMS are drawn for each kind at each level. Except in a script, each part is marked
alone, with no working. Figures are percentages; those in brackets are for fixed tolerances of 1% and 5%.

careful   Answers marked correct, of students who keep three or more significant figures.
rounding  Answers marked wrong or slip, of students who round to two decimal places. A number that would be
          written 0.00 keeps two figures instead; such students stay in the figure, and are counted.
cutting   The same, of students who cut off after two places.
off       Answers marked correct that are 2–20% from the key, in three figures. In a vector, one entry is.
credited  Numeric answers marked correct, of careful students who made a known slip. A part that the slip
          leaves as it was, by its nature or by chance, is no test of it: these are left out, and counted.
          So is AdaBoost's unhalved say, which on its own is another convention.
named     The same answers, where the verdict names that slip, alone or with another of the very same value.
coarse    The same as `named`, of students who make the slip and round to two places. Those whose rounding
          undoes the slip, so that they are marked correct, are counted.
alone     Scripts where the one faulty step is the only step not accepted. A careful student enters every
          step that they work out, makes one error (10–40% in a number, 1–3 in a count, or the runner-up of a
          choice), and works on from it.
ms        CPU time of the first verdict on each part of a fresh problem, a near miss: median and worst.

A student whose arithmetic breaks down (the root of a negative number, a division by zero) hands nothing in,
and is counted.
"""

import re
import statistics
import sys
import time
from collections import Counter, defaultdict
from concurrent.futures import ProcessPoolExecutor
from functools import partial
from importlib import import_module
from pkgutil import iter_modules
from random import Random

import studyml
from tests.benchmarks import students
from tests.benchmarks.students.paper import NOISE, Careful, Exact, Paper, TwoPlace

AREAS = [import_module(f"{students.__name__}.{module.name}") for module in iter_modules(students.__path__)]
STUDENTS = {kind: student for area in AREAS for kind, student in getattr(area, "STUDENTS", {}).items()}
LEVELS = ("easy", "exam", "hard")
TOLERANCES = (0.01, 0.05)
STUDENTS_OF_EACH_SORT = 3
BESIDE_FIXED_RULES = ("careful", "rounding", "cutting", "off", "credited")
MEASURES = (*BESIDE_FIXED_RULES, "named", "coarse", "alone")


class Tally:
    def __init__(self):
        self.outcomes = defaultdict(Counter)
        self.cases = Counter()
        self.times = []
        self.misses = []

    def add(self, other):
        for measure, counts in other.outcomes.items():
            self.outcomes[measure] += counts
        self.cases += other.cases
        self.times += other.times
        self.misses += other.misses

    def percent(self, measure, tolerance=None):
        counts = self.outcomes[measure, tolerance]
        return 100 * counts[True] / counts.total()


class Trial:
    """One problem, put to every sort of student."""

    def __init__(self, tally, kind, seed, level):
        self.tally, self.student, self.random = tally, STUDENTS[kind], Random(f"{kind} {seed} {level}")
        self.problem = studyml.generate(kind, seed, level)
        public = self.problem.to_dict()
        self.code, self.inputs = public["code"], public["inputs"]
        self.parts = [part["id"] for part in public["parts"]]
        self.steps = {step["id"] for step in public["steps"]}

    def run(self):
        self.answers_that_are_off()
        for _ in range(STUDENTS_OF_EACH_SORT):
            self.honest("careful", Careful(self.random))
            self.honest("rounding", TwoPlace(self.random, cuts_off=False))
            self.honest("cutting", TwoPlace(self.random, cuts_off=True))
            self.script_with_one_error()
        for slip in self.work(Exact()).slips:
            self.slipping(slip)

    def work(self, habit, routes=None, **mistake):
        paper = Paper(habit, self.random, routes, **mistake)
        try:
            self.student(paper, self.inputs)
        except (ArithmeticError, ValueError):
            self.tally.cases["students whose arithmetic broke down"] += 1
            return None
        return paper

    def mark(self, part, answer):
        return self.problem.check({part: answer})[part]

    def record(self, measure, outcome, wanted, *details):
        self.tally.outcomes[measure, None][outcome] += 1
        if outcome != wanted:
            self.tally.misses.append((measure, self.code, *details))

    def record_fixed_rules(self, measure, counted, numbers, keys):
        for tolerance in TOLERANCES:
            self.tally.outcomes[measure, tolerance][within(numbers, keys, tolerance) == counted] += 1

    def honest(self, measure, habit):
        if not (paper := self.work(habit)):
            return
        key, is_careful = self.work(Exact(), paper.routes), measure == "careful"
        if not is_careful:
            self.tally.cases["two-place students"] += 1
            self.tally.cases["of whom met a number too small for two places"] += habit.met_a_small_number
        for part in self.parts:
            verdict = self.mark(part, paper.answers[part]).verdict
            outcome = verdict == "correct" if is_careful else verdict in ("wrong", "slip", "unreadable")
            self.record(measure, outcome, is_careful, part, paper.answers[part], key.answers[part], verdict)
            if part in key.numbers:
                self.record_fixed_rules(measure, is_careful, paper.numbers[part], key.numbers[part])
            else:
                self.record_fixed_rules(measure, is_careful, [paper.answers[part] == key.answers[part]], [1])

    def answers_that_are_off(self):
        key = self.work(Exact())
        parts = [part for part in reversed(self.parts) if any(key.numbers.get(part, ()))]
        for turn in range(STUDENTS_OF_EACH_SORT):
            for part in parts:
                answer, numbers = off(key.answers[part], key.numbers[part], self.random)
                start = time.process_time()
                verdict = self.mark(part, answer).verdict
                if not turn:
                    self.tally.times.append(1000 * (time.process_time() - start))
                self.record("off", verdict == "correct", False, part, answer, key.answers[part])
                self.record_fixed_rules("off", True, numbers, key.numbers[part])

    def slipping(self, slip):
        key = self.work(Exact())
        exact = self.work(Exact(), key.routes, slip=slip)
        careful = self.work(Careful(self.random), key.routes, slip=slip)
        coarse = self.work(TwoPlace(self.random, cuts_off=False), key.routes, slip=slip)
        if not (exact and careful and coarse):
            return
        for part in filter(key.numbers.__contains__, self.parts):
            if within(exact.numbers[part], key.numbers[part], NOISE):
                self.tally.cases["parts that a slip left as they were"] += 1
                continue
            if part in exact.by_another_convention:
                self.tally.cases["parts where a slip is, so far, only another convention"] += 1
                continue
            for measure, paper in (("coarse", coarse), ("named", careful)):
                mark = self.mark(part, paper.answers[part])
                details = (slip, part, paper.answers[part], key.answers[part], mark.verdict, mark.slip)
                self.record(measure, self.names(mark, slip, part, exact), True, *details)
                if paper is coarse and mark.verdict == "correct":
                    self.tally.cases[
                        "two-place slips that rounding carried onto the key, marked correct"
                    ] += 1
            self.record("credited", mark.verdict == "correct", False, *details)
            self.record_fixed_rules("credited", True, careful.numbers[part], key.numbers[part])

    def names(self, mark, slip, part, exact):
        # One mistake made in two ways has two ids, such as not-normalised and not-normalised-second-row.
        if mark.verdict != "slip" or mark.slip.id.startswith(slip):
            return mark.verdict == "slip"
        twin = "also matches" in mark.message and self.work(Exact(), exact.routes, slip=mark.slip.id)
        return bool(twin) and within(twin.numbers[part], exact.numbers[part], NOISE)

    def script_with_one_error(self):
        key = self.work(Exact())
        step = self.random.choice([id for id in key.open_to_error if id in self.steps])
        if paper := self.work(Careful(self.random), key.routes, error_at=step):
            script = {id: answer for id, answer in paper.answers.items() if id in self.steps}
            marks = self.problem.check(script)
            flagged = [id for id, mark in marks.items() if mark.verdict not in ("correct", "carried")]
            others = {id: (script[id], marks[id].verdict.value) for id in flagged if id != step}
            self.record("alone", flagged == [step], True, step, script[step], marks[step].verdict, others)


def within(numbers, keys, tolerance):
    return all(
        abs(number - key) <= tolerance * abs(key) + NOISE for number, key in zip(numbers, keys, strict=True)
    )


def off(answer, keys, random):
    """The key in three figures, with one of its numbers moved by 2–20%."""
    index = random.choice([index for index, key in enumerate(keys) if key])
    texts = [f"{key:#.3g}".rstrip(".") for key in keys]
    while not 0.02 <= abs(float(texts[index]) / keys[index] - 1) <= 0.2:
        texts[index] = f"{keys[index] * random.uniform(0.8, 1.2):#.3g}".rstrip(".")
    return re.sub(r"[-\d.]+", "{}", answer).format(*texts), [float(text) for text in texts]


def measure(kind, seeds):
    studyml.generate(kind, -1).check({})
    tally = Tally()
    for seed in seeds:
        for level in LEVELS:
            Trial(tally, kind, seed, level).run()
    return tally


def row(name, tally):
    cells = [f"{name:<18}"]
    for measure in MEASURES:
        cells.append(f"{tally.percent(measure):7.2f}")
        if measure in BESIDE_FIXED_RULES:
            cells.append("({:5.1f} {:5.1f})".format(*(tally.percent(measure, rule) for rule in TOLERANCES)))
    return " ".join([*cells, f"{statistics.median(tally.times):5.1f} {max(tally.times):4.0f}"])


def main(problems=100, first_seed=0, *kinds):
    import studyml.marking.replay  # noqa: F401  (Imports are not timed.)

    kinds, seeds = kinds or list(STUDENTS), range(int(first_seed), int(first_seed) + int(problems))
    print(" " * 18, *(f"{name:>7}{' ' * 14 * (name in BESIDE_FIXED_RULES)}" for name in MEASURES), "   ms")
    overall = Tally()
    with ProcessPoolExecutor() as pool:
        for kind, tally in zip(kinds, pool.map(partial(measure, seeds=seeds), kinds), strict=True):
            print(row(kind, tally), flush=True)
            overall.add(tally)
    print(row("all", overall), end="\n\n")
    print("Marked:", ", ".join(f"{overall.outcomes[name, None].total():,} {name}" for name in MEASURES))
    for case, number in overall.cases.items():
        print(f"{number:>8,} {case}")
    return overall


if __name__ == "__main__":
    main(*sys.argv[1:])
