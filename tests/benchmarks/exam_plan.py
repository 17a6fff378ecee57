"""The share of 500 items that simulated learners have forgotten on exam day: the plan against plain FSRS.

The plan is the product's own, driven through `Study`. Plain FSRS is the library at its default 90% retention
with no cap on new items: each day it takes what is due, weakest first, then new items until the same daily
time is up. Both bring a failed item back in the same sitting, and neither starts an answer once time is up.
No learner's memory has the scheduler's form or weights.
"""

import sys
from datetime import date
from random import Random
from statistics import mean
from typing import NamedTuple

from studyml.study.memory import Rating, reviewed
from tests.study.student import Clock, plain_items, study_of

ITEMS = plain_items(500, topics=20)
SCHEDULES = {7: (30, 60, 70, 90, 130, 180), 21: (10, 20, 30, 40, 55, 70), 60: (5, 8, 12, 13, 16, 20, 30)}


class Mind(NamedTuple):
    first: float
    """Days until recall falls to 90%, after first learning an item."""
    growth: float
    decay: float | None
    """The power of the forgetting curve (FSRS has 0.154), or None for exponential forgetting."""
    kept: float
    """A lapse leaves the strength raised to this power."""
    slowness: float = 1
    absent: float = 0
    """The share of days that are missed."""


MINDS = {
    "quick": Mind(1.5, 30, 0.3, 0.5, slowness=0.8),
    "weak": Mind(0.3, 12, 0.3, 0.4),
    "steep": Mind(0.5, 20, 0.8, 0.4),
    "exponential": Mind(0.7, 20, None, 0.5),
    "absent": Mind(0.8, 20, 0.5, 0.5, absent=0.2),
}


class Learner:
    def __init__(self, mind, days, seed):
        self.mind = mind
        self.random = Random(seed)
        self.ease = {item.key: self.random.lognormvariate(0, 0.5) for item in ITEMS}
        self.missed = set(self.random.sample(range(days), round(days * mind.absent)))
        self.traces = {}

    def recall(self, key, day):
        if key not in self.traces:
            return 0
        strength, last = self.traces[key]
        age, decay = (day - last) / strength, self.mind.decay
        return (1 + (0.9 ** (-1 / decay) - 1) * age) ** -decay if decay else 0.9**age

    def answer(self, key, day):
        """The rating and the seconds taken. Only a review on a later day strengthens a memory."""
        mind, ease, new = self.mind, self.ease[key], key not in self.traces
        strength, last = self.traces.get(key, (0, day))
        chance = 0.3 if new else 0.9 if last == day else self.recall(key, day)
        right = self.random.random() < chance
        if new:
            strength = mind.first * ease * (3 if right else 1)
        elif last < day and right:
            strength *= 1 + mind.growth * ease**0.5 * strength**-0.15 * (1 - chance)
        elif last < day:
            strength = 1.1 * max(mind.first * ease, min(strength, strength**mind.kept))
        self.traces[key] = strength, day
        return Rating.GOOD if right else Rating.AGAIN, mind.slowness * (12 if right and not new else 24)

    def forgotten(self, day):
        return 1 - mean(self.recall(item.key, day) for item in ITEMS)


def follow_plan(learner, days, minutes):
    """Returns the plan's own verdict on the first day."""
    clock = Clock()
    study = study_of(ITEMS, clock=clock)
    study.set_plan(date.fromordinal(study.store.today() + days).isoformat(), minutes)
    verdict = study.outlook().verdict
    for day in range(days):
        sitting, spent = study.sitting(), 0
        while day not in learner.missed and spent < minutes * 60 and (item := sitting.next()):
            rating, seconds = learner.answer(item.key, day)
            clock.advance(seconds=seconds)
            sitting.rate(rating)
            spent += seconds
        clock.next_morning()
    study.close()
    return verdict


def follow_fsrs(learner, days, minutes):
    memories = {}
    for day in sorted(set(range(days)) - learner.missed):
        due = [key for key, memory in memories.items() if memory.is_due(day)]
        queue = sorted(due, key=lambda key: memories[key].recall(day))
        queue += [item.key for item in ITEMS if item.key not in memories]
        spent = 0
        while queue and spent < minutes * 60:
            key = queue.pop(0)
            rating, seconds = learner.answer(key, day)
            memories[key] = reviewed(memories.get(key), rating, day)
            spent += seconds
            if rating == Rating.AGAIN:
                queue.insert(5, key)


def compare(mind, days, minutes, seeds):
    """The plan's verdict, the fewest items that it met, and the mean share forgotten under each."""
    planned, plain = ([Learner(mind, days, seed) for seed in seeds] for _ in range(2))
    verdicts = [follow_plan(learner, days, minutes) for learner in planned]
    for learner in plain:
        follow_fsrs(learner, days, minutes)
    forgotten = (mean(learner.forgotten(days) for learner in group) for group in (planned, plain))
    return verdicts[0], min(len(learner.traces) for learner in planned), *forgotten


def main(runs=10):
    print("Forgotten on exam day, %: plan / plain FSRS (ratio)")
    print(f"days  min  verdict  least met  {''.join(f'{name:20}' for name in MINDS)}")
    worst = {}
    for days, budgets in SCHEDULES.items():
        for minutes in budgets:
            results = [compare(mind, days, minutes, range(100, 100 + runs)) for mind in MINDS.values()]
            verdict, met = results[0][0], min(result[1] for result in results)
            cells = (
                f"{100 * ours:4.1f} / {100 * fsrs:4.1f} ({ours / fsrs:.2f})  " for *_, ours, fsrs in results
            )
            print(f"{days:4} {minutes:4}  {verdict:8} {met:9}  {''.join(cells)}", flush=True)
            worst[verdict] = max(worst.get(verdict, 0), *(ours / fsrs for *_, ours, fsrs in results))
    print("Worst ratio: " + ", ".join(f"{verdict} {ratio:.2f}" for verdict, ratio in worst.items()))


if __name__ == "__main__":
    main(*map(int, sys.argv[1:]))
