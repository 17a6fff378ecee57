from collections.abc import Iterable, Sequence
from fractions import Fraction
from typing import Literal

from msgspec import Struct

from studyml.algorithms import lms
from studyml.errors import InputError
from studyml.problems.dice import Dice, require
from studyml.problems.kind import Draw, Given, Kind, Level, convention, option
from studyml.problems.svm._shared import check_lengths, vector, written
from studyml.working.steps import Tabulation
from studyml.working.work import Work

_MOST_BOARDS = 200
_ERROR = rf"$e = {lms.TARGET}(b) - \hat{{V}}(b)$"


class _Feature(Struct, frozen=True):
    name: str
    low: int
    high: int
    helps: bool
    falls: bool


class _Game(Struct, frozen=True):
    story: str
    features: list[_Feature]


class LmsUpdate(Kind):
    """A game player's estimate of a board, its training value, and the LMS update of the weights."""

    title = "LMS update"
    topic = "learner-design"
    example = '--weights 1,2,-2,3,-3,-1,1 --boards "6,5,1,0,1,2; 6,4,1,0,0,1" --rate 0.01'

    weights: tuple[Fraction, ...] = option("The constant w0, and then a weight for each feature.")
    boards: tuple[tuple[Fraction, ...], ...] = option(
        "The features of each board in a game, in order: 3,0; 2,1."
    )
    last_value: Fraction | None = option(
        "The training value of the last board, such as 100 for a win. Default: it is only a successor.",
        default=None,
    )
    rate: Fraction = option("The learning rate η.", default=Fraction(1, 10), least=1e-9, most=1e6)
    names: tuple[str, ...] = option("What each feature counts.", default=())
    lms_rule: Literal["plain", "doubled"] = convention(
        "Whether the update keeps the 2 from differentiating the squared error.",
        {
            "plain": rf"The update is $w_i \leftarrow w_i + \eta e x_i$, where {_ERROR} and $x_0 = 1$.",
            "doubled": rf"The update is $w_i \leftarrow w_i + 2 \eta e x_i$, where {_ERROR} and $x_0 = 1$.",
        },
    )

    def solve(self, work: Work) -> None:
        features = len(self.weights) - 1
        check_lengths("Each of --boards", self.boards, features, "one for each weight after w0")
        if not features or len(self.boards) > _MOST_BOARDS:
            raise InputError(f"Give at most {_MOST_BOARDS} boards, each with at least one feature.")
        if len(self.boards) == 1 and self.last_value is None:
            raise InputError(
                "One board has no training value. Add its successor to --boards, or give --last-value."
            )
        if self.names and len(self.names) != features:
            raise InputError(f"--names needs one name for each of the {features} features.")
        lms.learn(
            work, self.weights, self.boards, self.last_value, self.rate, 1 if self.lms_rule == "plain" else 2
        )

    def givens(self) -> Iterable[Given]:
        count = len(self.boards)
        yield (
            r"A board $b$ is valued at $\hat{V}(b) = w_0 + \sum w_i x_i$, with "
            rf"$w_0$ = {written(self.weights[0])}. The learning rate is $\eta$ = {written(self.rate)}."
        )
        names = [f": {name}" for name in self.names] or [""] * len(self.boards[0])
        columns = enumerate(zip(names, self.weights[1:], *self.boards, strict=True), start=1)
        yield Tabulation(
            ["Feature", "Weight", *(f"Board $b_{{{t}}}$" for t in range(1, count + 1))],
            [[f"$x_{{{i}}}${name}", *map(written, numbers)] for i, (name, *numbers) in columns],
        )
        sentences = []
        if count > 1:
            sentences.append(
                "Each board is the successor of the one before: the position at the learner's next turn. "
                "A board's training value is the current estimate of its successor."
            )
        if self.last_value is not None:
            sentences.append(f"The training value of $b_{{{count}}}$ is given as {written(self.last_value)}.")
        updates = count - (self.last_value is None)
        sentences.append(
            "Make one LMS update, on $b_1$."
            if updates == 1
            else f"Make an LMS update on each board from $b_1$ to $b_{{{updates}}}$ in turn, "
            "always with the newest weights."
        )
        yield " ".join(sentences)

    def parts(self, work: Work) -> Sequence[str]:
        return "value_*", "target_*", "changes_*", "weights_*"

    @classmethod
    def draw(cls, dice: Dice, level: Level) -> Draw:
        game = dice.story("games", _Game)
        counted = game.features[: dice.choice(level.pick([1, 2], [2, 3], [2]))]
        features = [feature for feature in counted for _ in range(2)]
        names = tuple(f"{side} {feature.name}" for feature in counted for side in ("own", "opponent's"))
        step = level.pick("1", "0.5", "1")
        signs = [way if feature.helps else -way for feature in counted for way in (1, -1)]
        weights = dice.decimal("2", "6", step), *(sign * dice.decimal("1", "5", step) for sign in signs)
        boards = [[dice.integer(feature.low, feature.high) for feature in features]]
        given_last = level is Level.EASY or (level is Level.HARD and dice.chance(0.5))
        for _ in range(level.pick(0, 1, 2 - given_last)):
            boards.append([_next_count(dice, *each) for each in zip(features, boards[-1], strict=True)])
        # A higher rate would carry the estimate past its training value.
        size = max(1 + sum(x * x for x in board) for board in boards)
        rates = [Fraction(1, n) for n in (10, 20, 50, 100, 200) if size < n][:2]
        require(rates)
        require(len({*map(tuple, boards)}) == len(boards) and all(b.count(0) < len(b) / 2 for b in boards))
        if len(boards) > 1:
            require(abs(sum(w * (b - a) for w, a, b in zip(weights[1:], *boards[:2], strict=True))) >= 3)
        inputs = cls(
            weights=weights,
            boards=tuple(map(vector, boards)),
            last_value=Fraction(dice.choice(level.pick([-40, -20, 30, 50], [], [100, -100])))
            if given_last
            else None,
            rate=dice.choice(rates),
            names=names,
        )
        questions: list[Sequence[str]] = level.pick(
            [("value_1", "error_1", "weights_1"), ("value_1", "changes_1", "after_1")],
            [
                ("value_1", "target_1", "changes_1", "weights_1"),
                ("value_1", "error_1", "changes_1", "after_1"),
                ("target_1", "error_1", "changes_1"),
            ],
            [
                ("error_1", "changes_1", "value_2", "changes_2"),
                ("changes_1", "error_2", "changes_2", "weights_2"),
            ],
        )
        return Draw(inputs, game.story, dice.choice(questions))


def _next_count(dice: Dice, feature: _Feature, count: int) -> int:
    change = dice.choice([-1, 0, 0] if feature.falls else [-1, 0, 0, 1])
    return min(max(count + change, feature.low), feature.high)
