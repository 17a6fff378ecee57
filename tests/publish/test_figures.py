import math
from xml.etree import ElementTree

import pytest
from hypothesis import given
from hypothesis import strategies as st

from studyml.publish.figures.axes import Axis
from studyml.publish.figures.draw import as_drawing, as_text
from studyml.publish.figures.frame import Frame
from studyml.working.figures import Bar, Bars, Circle, Dendrogram, Line, Merge, Plot, Points, Tree
from tests.publish import samples


def shapes(figure, tag):
    return ElementTree.fromstring(as_drawing(figure).svg()).findall(f"{{*}}{tag}")


def words(figure):
    return [element.text or "" for element in shapes(figure, "text")]


@given(st.floats(-1e6, 1e6), st.floats(1e-2, 1e6), st.integers(3, 12))
def test_ticks_are_inside_the_axis_and_labelled_with_their_values(low, span, most):
    ticks = Axis(low, low + span).ticks(most)
    assert 1 <= len(ticks) <= most + 1
    for value, label in ticks:
        assert low - span * 1e-6 <= value <= low + span * (1 + 1e-6)
        assert float(label.replace("−", "-")) == pytest.approx(value, abs=span * 1e-6)


def test_a_marker_stands_level_with_its_ticks():
    lines = as_text(Plot("", [Points([(0, 0), (10, 10)]), Points([(4, 6)])]), 80)
    (row,) = (line for line in lines if "△" in line)
    assert row.split()[0] == "6"
    assert lines[-2][row.index("△")] == "4"


def test_equal_scales_keep_a_circle_round():
    frame = Frame(Plot("", [Points([(0, 0), (20, 1)]), Circle((5, 0), 2)], equal_scales=True), 300, 200)
    centre = frame.place((5, 0))
    radii = [math.dist(centre, at) for at in frame.strokes()[0].path]
    assert max(radii) == pytest.approx(min(radii))


def test_a_line_runs_from_edge_to_edge_through_its_points():
    frame = Frame(Plot("", [Points([(0, 0), (4, 4)]), Line(2, 1, -5)]), 300, 200)
    start, end = frame.strokes()[0].path
    on_line = frame.place((2, 1))
    assert math.dist(start, on_line) + math.dist(on_line, end) == pytest.approx(math.dist(start, end))
    assert (start[1], end[1]) == pytest.approx((0, 200))


def test_the_frame_reaches_a_near_line_and_the_legend_omits_a_far_one():
    plot = Plot("", [Points([(0, 3), (4, 6)]), Line(0, 1, -2, "Floor"), Line(0, 1, -999, "Sky")])
    assert Frame(plot, 300, 200).y.low < 2
    assert "Floor" in words(plot) and "Sky" not in words(plot)


def test_series_and_curves_differ_without_colour():
    scatter, curves = samples.FIGURES[:2]
    assert "● Class −1   △ Class +1   ✚ Query" in "\n".join(as_text(scatter, 80))
    assert as_text(curves, 80)[-1] == "⠒⠒⠒ Training   *** Validation"
    strokes = [line for line in shapes(curves, "polyline") if line.get("points").count(",") == 20]
    assert len({line.get("stroke-dasharray") for line in strokes}) == 2


def test_bars_are_in_proportion_and_negative_ones_go_left():
    figure = Bars("", [Bar("A", 1), Bar("B", 0.5), Bar("C", -0.5)])
    bars = [(float(bar.get("x")), float(bar.get("width"))) for bar in shapes(figure, "rect")[1:]]
    assert [width / bars[0][1] for _, width in bars] == pytest.approx([1, 0.5, 0.5], abs=0.01)
    assert sum(bars[2]) == pytest.approx(bars[0][0], abs=0.2)
    assert [line.endswith("█│") for line in as_text(figure, 60)] == [False, False, True]


def test_a_tree_reads_as_an_outline():
    assert as_text(samples.FIGURES[3], 80)[:4] == [
        "Outlook",
        "├─ Sunny → Humidity",
        "│  ├─ High → No",
        "│  └─ Normal → Yes",
    ]


def test_an_elided_tree_accounts_for_every_node():
    lines = as_text(Tree("", samples.tree(6, 3)), 120)
    hidden = [int(line.split("… ")[1].split()[0].replace(",", "")) for line in lines if "…" in line]
    assert len(lines) + sum(hidden) == sum(3**depth for depth in range(7))


def test_a_dendrogram_joins_clusters_at_their_heights():
    lines = as_text(Dendrogram("", Merge(Merge("A", "B", 1), "C", 4)), 60)
    ruler = next(line for line in lines if line.split()[:2] == ["0", "1"])
    assert (lines[0].index("┐"), lines[4].index("┘")) == (ruler.index("1"), ruler.index("4"))


def test_an_elided_dendrogram_accounts_for_every_leaf():
    labels = words(Dendrogram("", samples.chain(5000)))
    named = [label for label in labels if label.startswith("P")]
    assert f"({5000 - len(named)})" in labels


def test_a_network_gives_every_arrow_its_label():
    network = samples.FIGURES[4]
    assert "h₁ → y: 0.4" in "\n".join(as_text(network, 80))
    assert len(shapes(network, "polygon")) == len(network.arrows)
    assert words(network).count("−0.15") == 4


@pytest.mark.parametrize("figure", samples.HUGE_FIGURES + samples.DEGENERATE_FIGURES, ids=lambda f: f.caption)
def test_huge_and_degenerate_figures_stay_small(figure):
    assert len(as_text(figure, 80)) < 80
    svg = as_drawing(figure).svg()
    assert len(svg) < 200_000
    assert float(ElementTree.fromstring(svg).get("height")) < 1200


def test_labels_stay_text_in_svg():
    for figure in samples.labelled("<a>&\x00")[4:]:
        assert "<a>&\ufffd" in words(figure)


def test_an_axis_of_whole_numbers_has_only_whole_ticks():
    assert [label for _, label in Axis.around([1, 2, 3]).widened(3).ticks(10)] == ["1", "2", "3"]
    assert "1.5" in [label for _, label in Axis.around([1, 2.5, 3]).ticks(6)]
