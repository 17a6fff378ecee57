"""Random cross-validation questions. Each sort gives the kind's options, a story, and the parts to ask."""

from collections.abc import Callable
from fractions import Fraction
from typing import Any, TypeAlias

from msgspec import Struct

from studyml.labels import Label
from studyml.problems.dice import Dice, require
from studyml.problems.evaluation._persisting import persisting
from studyml.problems.kind import Level

Question: TypeAlias = tuple[dict[str, Any], str, tuple[str, ...]]


class Story(Struct, frozen=True):
    story: str
    classes: list[Label]


def draw_question(dice: Dice, level: Level) -> Question:
    sorts: list[Callable[[Dice, Level, Story], Question]] = level.pick(
        [_k_fold, _k_fold, _leave_one_out, _stratified, _scores],
        [_k_fold, _leave_one_out, _held_out_means, _stratified, _scores, _mistakes, _time_series, _nested],
        [_nested, _nested, _held_out_means, _scores, _mistakes, _time_series],
    )
    sort, story = dice.choice(sorts), dice.story("validation", Story)
    return persisting(lambda: sort(dice, level, story))


def _grid(dice: Dice, level: Level) -> tuple[int, ...]:
    grid = dice.integers(level.pick(1, 2, 3), 2, 6)
    require(grid != (2, 2))
    return grid


def _k_fold(dice: Dice, level: Level, story: Story) -> Question:
    k = dice.choice([4, 5, 8, 10])
    options: dict[str, Any] = {"k": k, "rows": 5 * k * dice.integer(2, 30), "grid": _grid(dice, level)}
    if level is Level.EASY:
        return options, story.story, ("test_size", "train_size", "fits")
    options |= {
        "rows": k * dice.integer(8, 60) + dice.integer(2, k - 1),
        "repeats": dice.choice([1, 2, 3, 5]),
    }
    return options, story.story, ("train_size", "last_test_size", "fits")


def _leave_one_out(dice: Dice, level: Level, story: Story) -> Question:
    options = {"leave_one_out": True, "rows": dice.integer(20, 250), "grid": _grid(dice, level)}
    return options, story.story, ("train_size", "fits")


def _held_out_means(dice: Dice, level: Level, story: Story) -> Question:
    values = tuple(map(Fraction, dice.sample(range(1, 21), level.pick(3, 3, 5))))
    require(values[0] * len(values) != sum(values))
    return {"values": values}, "", ("prediction_1", "mse")


def _stratified(dice: Dice, level: Level, story: Story) -> Question:
    k = dice.choice([4, 5, 10])
    shares = [dice.integer(*span) for span in ((20, 60), (6, 15), (2, 5))[: level.pick(2, 3, 3)]]
    require(sum(shares) % len(shares) == 0)
    classes = tuple(story.classes[: len(shares)])
    options = {"k": k, "counts": tuple(k * share for share in shares), "classes": classes}
    return options, story.story, (f"test_{classes[0]}", f"test_{classes[-1]}", f"train_{classes[-1]}")


def _scores(dice: Dice, level: Level, story: Story) -> Question:
    k, centre = level.pick(dice.integer(3, 4), 5, 5), dice.integer(68, 88)
    scores, rival = (dice.integers(k, centre - 7, centre + 7) for _ in range(2))
    require(sum(scores) % k == 0 and max(scores) - sum(scores) // k >= 4)
    options = {"scores": tuple(Fraction(score, 100) for score in scores)}
    told = f"{story.story} The scores are accuracies."
    if level is not Level.HARD:
        return options, told, ("mean", "sd")
    # The model with the best single fold is not the better one.
    lead = sum(rival) - sum(scores)
    require((max(rival) - max(scores)) * lead < 0 and abs(lead) > k and max(rival) - sum(rival) / k >= 3)
    options["rival"] = tuple(Fraction(score, 100) for score in rival)
    return options, told, ("mean*", "sd", "higher")


def _mistakes(dice: Dice, level: Level, story: Story) -> Question:
    k, each = dice.integer(4, 5), dice.choice(level.pick([20], [20, 25, 30, 40], [6, 7, 8, 9]))
    rows = k * each + (dice.integer(2, k - 1) if level is Level.HARD else 0)
    mistakes = dice.integers(k, 1, each // 3 + 1)
    require(len(set(mistakes)) > 1)
    return {"k": k, "rows": rows, "mistakes": mistakes}, story.story, ("train_size", "error_1", "error")


def _nested(dice: Dice, level: Level, story: Story) -> Question:
    k, inner = dice.choice([4, 5, 10]), dice.integer(3, 5)
    options = {
        "k": k,
        "inner": inner,
        "rows": 5 * k * inner * dice.integer(1, 12),
        "grid": _grid(dice, level),
    }
    if level is Level.HARD:
        options["repeats"] = dice.integer(1, 3)
    return (
        options,
        story.story,
        (level.pick("train_size", "train_size", "inner_train_size"), "candidates", "fits"),
    )


def _time_series(dice: Dice, level: Level, story: Story) -> Question:
    horizon = dice.choice([2, 3, 4, 6, 7, 10, 12])
    window = horizon * dice.integer(3, 8)
    spare = dice.integer(1, horizon - 1) if level is Level.HARD else 0
    options: dict[str, Any] = {"rows": window + horizon * dice.integer(3, 9) + spare}
    options |= {"window": window, "horizon": horizon}
    if level is Level.HARD:
        options["grid"] = _grid(dice, Level.EXAM)
    parts = (
        "rounds",
        "train_start",
        dice.choice(["test_start", "train_size"]),
        *(["fits"] if level is Level.HARD else []),
    )
    return options, dice.story("forecasts", str), parts
