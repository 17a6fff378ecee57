"""Scaling the features of a table, and a new row, with the working for one value written out."""

from collections.abc import Iterator, Mapping, Sequence
from fractions import Fraction

from studyml.algorithms.scalers import Feature, Fit, Scaler
from studyml.maths.decimals import shown
from studyml.maths.expression import Num, Number, num
from studyml.working.steps import Cell
from studyml.working.work import Work

_MOST_WORKED_FEATURES = 2
_MOST_WORKED_ROWS = 200
"""Past this, rows are only tabulated, apart from the one that is written out."""


def rescale(
    work: Work,
    features: Sequence[Feature],
    rows: Sequence[str],
    methods: Mapping[str, Fit],
    first: int = 0,
    undo: Fraction | None = None,
) -> None:
    """Scale each feature by each method. The new value is written out, or else the row at `first`."""
    scalers: dict[str, list[Scaler]] = {feature.name: [] for feature in features}
    columns: list[tuple[str, Sequence[Number]]] = []
    undone: list[str] = []
    for feature in work.each(features, _MOST_WORKED_FEATURES):
        columns.append(
            (f"{feature.name}", [*feature.values, *([] if feature.new is None else [feature.new])])
        )
        if feature.is_constant:
            work.note(f"{feature.name} never varies, so scaling it divides by 0.")
        for title, fit in methods.items():
            work.stage(title if feature.alone else f"{title}: {feature.name}")
            scaler = fit(work, feature)
            scalers[feature.name].append(scaler)
            columns.append((scaler.result.capitalize(), _column(work, scaler, feature, rows, first)))
            undone += [] if undo is None else [_undo(work, scaler, undo)]
    if rows:
        work.stage("Every row")
        if len(features) > _MOST_WORKED_FEATURES:
            _tabulate_statistics(work, scalers)
        names = [*rows, *([] if features[0].new is None else ["New"])]
        titles, numbers = zip(*columns, strict=True)
        work.table(["Row", *titles], list(zip(names, *numbers, strict=True)))
    work.conclude(" ".join([*_meaning(features, scalers[features[0].name], first), *undone]))


def _column(work: Work, scaler: Scaler, feature: Feature, rows: Sequence[str], first: int) -> list[Number]:
    """The scaled value of every row, and then of the new value."""
    others = [i for i in range(len(rows)) if i != first] if len(rows) <= _MOST_WORKED_ROWS else []
    order = work.each([first, *others] if rows else [], int(feature.new is None))
    worked = {i: _scale(work, scaler, feature, feature.values[i], rows[i]) for i in order}
    column: list[Number] = [
        worked[i] if i in worked else scaler.scaled(work, num(x)).value for i, x in enumerate(feature.values)
    ]
    return column if feature.new is None else [*column, _scale(work, scaler, feature, feature.new)]


def _tabulate_statistics(work: Work, scalers: Mapping[str, Sequence[Scaler]]) -> None:
    found = {
        name: dict(pair for scaler in own for pair in scaler.statistics) for name, own in scalers.items()
    }
    rows: list[list[Cell]] = [[name, *statistics.values()] for name, statistics in found.items()]
    work.table(["Feature", *next(iter(found.values()))], rows)


def _meaning(features: Sequence[Feature], scalers: Sequence[Scaler], first: int) -> Iterator[str]:
    """Where the value that was written out lies in the first feature."""
    feature = features[0]
    x = feature.values[first] if feature.values and feature.new is None else feature.new
    if feature.is_constant:
        yield f"{feature.name} cannot be scaled, and tells a model nothing: leave it out."
    elif x is not None:
        yield f"{feature.name} = {_in_full(x)} is {', and '.join(s.meaning(num(x)) for s in scalers)}."
    if len(features) > 1:
        yield "Once features share a scale, none outweighs another because of its units."


def _scale(work: Work, scaler: Scaler, feature: Feature, x: Fraction, row: str = "") -> Num:
    """The scaled value of a training `row`, or of the new value."""
    return work.step(
        feature.id(scaler.id, row),
        scaler.scaled(work, work.given(x, "x")),
        label=f"The {scaler.result} of {feature.name} = {_in_full(x)}",
        why=scaler.why,
        symbol=scaler.symbol,
    )


def _undo(work: Work, scaler: Scaler, scaled: Fraction) -> str:
    x = work.step(
        f"from_{scaler.id}",
        scaler.original(work, work.given(scaled, scaler.symbol)),
        label=f"The original value whose {scaler.result} is {_in_full(scaled)}",
        why="To go back to the original units, reverse each operation, last first.",
        symbol="x",
    )
    return f"A {scaler.result} of {_in_full(scaled)} stands for {x}."


def _in_full(x: Fraction) -> str:
    return shown(x, 12)
