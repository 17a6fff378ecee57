"""The two pictures of a logistic model: the sigmoid, and the boundary between the classes."""

from collections.abc import Sequence
from fractions import Fraction

from studyml.algorithms.linear_model import Model
from studyml.algorithms.sigmoid import sigmoid
from studyml.labels import unquoted
from studyml.working.figures import Curve, Plot, Points


def sigmoid_plot(scores: Sequence[float], legend: str) -> Plot:
    reach = max(5, *map(abs, scores))
    curve = Curve([(z, float(sigmoid(z))) for z in (reach * i / 15 for i in range(-15, 16))])
    marked = Points([(z, float(sigmoid(z))) for z in scores], legend, style="centre")
    return Plot("The sigmoid", [curve, marked], "Score z", "Probability of class 1")


def boundary_plot(
    line: Model, names: Sequence[str], case: Sequence[Fraction], *, class_one_above: bool
) -> Plot:
    """The line x₂ = c + m x₁, from x₁ = 0 to as far beyond the new case, if there is one."""
    far = 2 * float(case[0]) if case and case[0] else 5.0
    layers: list[Curve | Points] = [Curve([(x, float(line.at([x]))) for x in sorted((0.0, far))], "Boundary")]
    if case:
        layers.append(Points([(float(case[0]), float(case[1]))], "The new case", style="centre"))
    caption = f"Class 1 lies {'above' if class_one_above else 'below'} the boundary"
    return Plot(caption, layers, unquoted(names[0]), unquoted(names[1]))
