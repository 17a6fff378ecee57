"""One pair of vectors, compared by each of the usual distances and by the cosine."""

from fractions import Fraction

from studyml.algorithms.distance import Norm, Point, distance, how_measured, squared_distance
from studyml.algorithms.vectors import dot, squared_length
from studyml.maths.expression import Num, num, sqrt, total
from studyml.working.steps import Slip
from studyml.working.work import Work

NO_ROOT = Slip("no-root", "the distance without its root", "After adding the powers, take the root.")
SIGNED = Slip(
    "signed-differences",
    "differences added with their signs",
    "Take the absolute value of each difference first, so that they cannot cancel.",
)
SIGNED_FROM_B = Slip("signed-differences-reversed", SIGNED.name, SIGNED.why)
SQUARE_ROOT = Slip(
    "square-root", "a square root in place of the $p$th root", "The root matches the power: raise to $1/p$."
)
SQUARED_LENGTHS = Slip(
    "squared-lengths",
    "lengths without their square roots",
    "A vector's length is the root of the sum of its squares.",
)
SIMILARITY_AS_DISTANCE = Slip(
    "similarity-as-distance",
    "the similarity given as the distance",
    "Alike vectors have a high similarity and a low distance, so subtract it from 1.",
)


def measured(work: Work, a: Point, b: Point, metric: Norm) -> Num:
    """The distance, with the slips that students make in it."""
    if metric == "manhattan" and work.slip(SIGNED):
        return total(num(x) - y for x, y in zip(a, b, strict=True))
    if metric == "manhattan" and work.slip(SIGNED_FROM_B):
        return total(num(y) - x for x, y in zip(a, b, strict=True))
    if metric == "euclidean" and len(a) > 1 and work.slip(NO_ROOT):
        return squared_distance(a, b)
    if isinstance(metric, Fraction) and len(a) > 1:
        powers = total(abs(num(x) - y) ** metric for x, y in zip(a, b, strict=True))
        if work.slip(NO_ROOT):
            return powers
        if metric != 2 and work.slip(SQUARE_ROOT):
            return sqrt(powers)
    return distance(a, b, metric)


def distances(work: Work, a: Point, b: Point, p: Fraction) -> dict[str, Num]:
    work.stage("Distances")
    rows = [[i, x, y, abs(num(x) - y)] for i, (x, y) in enumerate(zip(a, b, strict=True), start=1)]
    work.table(["$i$", "$a_i$", "$b_i$", "$|a_i - b_i|$"], rows)
    measures: list[tuple[str, Norm, str, str]] = [
        ("euclidean", "euclidean", "d_2", r"\sqrt{\sum_i (a_i - b_i)^2}"),
        ("manhattan", "manhattan", "d_1", r"\sum_i |a_i - b_i|"),
        ("minkowski", p, "d_p", r"\left(\sum_i |a_i - b_i|^p\right)^{1/p}"),
        ("chebyshev", "chebyshev", r"d_\infty", r"\max_i |a_i - b_i|"),
    ]
    found = {
        id: work.step(
            id,
            measured(work, a, b, metric),
            label=f"The {id.title()} distance" + (f" with $p$ = {num(p)}" if id == "minkowski" else ""),
            why=f"{id.title()}: {(how := how_measured(metric, len(a)))[0].lower()}{how[1:]}",
            symbol=symbol,
            formula=formula,
        )
        for id, metric, symbol, formula in measures
    }
    work.count(
        "hamming",
        sum(x != y for x, y in zip(a, b, strict=True)),
        label="The Hamming distance",
        why="Hamming: count the positions in which the two differ, by however much.",
        symbol="d_H",
    )
    return found


def cosine(work: Work, a: Point, b: Point) -> Num | None:
    work.stage("Cosine")
    if not (any(a) and any(b)):
        work.note("A vector of zeros has no direction, so the cosine is undefined.")
        return None
    product = work.step(
        "dot",
        dot(a, b),
        label="The dot product",
        why="Multiply the matching entries, and add the products.",
        symbol=r"a \cdot b",
    )
    squares = map(squared_length, (a, b))
    length_a, length_b = (
        work.step(
            f"length_{name}",
            square if work.slip(SQUARED_LENGTHS) else sqrt(square),
            label=f"The length of ${name}$",
            why="A vector's length is its Euclidean distance from the origin.",
            symbol=rf"\lVert {name} \rVert",
        )
        for name, square in zip("ab", squares, strict=True)
    )
    similarity = work.step(
        "cosine",
        product / (length_a * length_b),
        label="The cosine similarity",
        why="Dividing the dot product by both lengths leaves the cosine of the angle between the vectors.",
        symbol=r"\cos\theta",
    )
    work.step(
        "cosine_distance",
        similarity if work.slip(SIMILARITY_AS_DISTANCE) else 1 - similarity,
        label="The cosine distance",
        why="Subtract the similarity from 1, so that vectors in the same direction are 0 apart.",
        symbol=r"d_{\cos}",
    )
    return similarity
