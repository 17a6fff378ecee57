"""Documents that between them use every block and figure, at ordinary and at awkward sizes."""

import math
import random

from studyml.maths.latex_reader import read_latex
from studyml.working.document import Bullets, Code, Equation, Grid, Heading, Paragraph, Styled
from studyml.working.figures import (
    Bar,
    Bars,
    Circle,
    Curve,
    Dendrogram,
    Line,
    Merge,
    Network,
    Node,
    Plot,
    Points,
    Tree,
)
from studyml.working.prose import prose

MARKUP = r'<b>#panic("x") $y$ *z* \(w\) {1:SA:=a} ]]> [l](u) `c` | &amp;'


def equation(left, *sides):
    return Equation(read_latex(left), [(side[0], read_latex(side[1:])) for side in sides])


def grid(header, *rows, caption=""):
    return Grid(
        [prose(cell) for cell in header], [[prose(str(c)) for c in row] for row in rows], prose(caption)
    )


def chain(leaves):
    merge = Merge("P0", "P1", 1)
    for leaf in range(2, leaves):
        merge = Merge(merge, f"P{leaf}", leaf)
    return merge


def tree(depth, branches):
    children = [(f"≤ {n}", tree(depth - 1, branches)) for n in range(branches)] if depth else []
    return Node(f"Depth {depth}", children)


def cloud(size, seed):
    draw = random.Random(seed)
    return [(draw.gauss(seed * 3, 1), draw.gauss(seed, 1)) for _ in range(size)]


STEP = [
    Heading(prose("Step 3 of 5 · Entropy left after splitting on Outlook")),
    Paragraph(prose("Weight each branch's entropy by its share of the rows.")),
    grid(
        ["Outlook", "Yes", "No", "Share", "Entropy"],
        ["Sunny", 2, 3, "5/14", "0.971"],
        ["Overcast", 4, 0, "4/14", 0],
        ["Rain", 3, 2, "5/14", "0.971"],
    ),
    equation(
        r"H(S \mid \text{Outlook})",
        r"=\sum \frac{|S_v|}{|S|} \cdot H(S_v)",
        r"=\frac{5}{14} \cdot 0.971 + \frac{4}{14} \cdot 0 + \frac{5}{14} \cdot 0.971",
        r"≈0.694 \text{ bits}",
    ),
]

LONG_SUM = " + ".join(f"({n}.25 - 3.5)^2" for n in range(14))
AWKWARD = [
    equation("s", rf"=\sqrt{{\frac{{{LONG_SUM}}}{{13}}}}", f"={LONG_SUM}", "≈4.2"),
    equation(
        r"\mathbf{w}",
        r"=\frac{1}{6}\begin{bmatrix}14&-6\\-6&3\end{bmatrix}\begin{bmatrix}5\\11\end{bmatrix}",
        r"=\begin{bmatrix}" + "&".join(["1234.5678"] * 12) + r"\end{bmatrix}",
    ),
    grid(["Row", *(f"Feature{n}" for n in range(24))], *([f"R{r}", *range(1000, 1024)] for r in range(3))),
    grid(["Name", "Why", "Score"], ["日本語", "a reason that runs on " * 8, "−0.5"], caption="Of $x^2$"),
    Paragraph(prose("A note about $x_i^2$ and " + "unbroken" * 20), "note"),
    Paragraph(prose("So the gain is $0.247$ bits."), "conclusion"),
    Bullets([[Paragraph((Styled("strong", ("One",)), " and ", Styled("code", ("a_b",))))], STEP[1:]], True),
    Code("def f(x):\n\treturn x  # " + "long " * 30),
]

FIGURES = [
    Plot(
        "A margin",
        [
            Points([(1, 1), (2, 1), (1, 2.5)], "Class −1", ["A", "B", "C"]),
            Points([(4, 4), (5, 3), (5, 5)], "Class +1", ["D", "E", "F"]),
            Points([(1, 2.5), (4, 4)], "Support vector", style="ring"),
            Points([(3, 2)], "Query", style="centre"),
            Line(2, 1, -8.25, "Boundary"),
            Line(2, 1, -4.5, "Margin", dashed=True),
            Line(2, 1, -12, dashed=True),
            Circle((3, 2), 1.5),
        ],
        "x₁",
        "x₂",
        equal_scales=True,
    ),
    Plot(
        "Learning curves",
        [
            Curve([(n, math.exp(-n / 4)) for n in range(20)], "Training"),
            Curve([(n, math.exp(-n / 4) + n / 50) for n in range(20)], "Validation"),
        ],
        "Epoch",
        "Error",
    ),
    Bars(
        "Silhouettes",
        [Bar("A", 0.8, "One"), Bar("B", 0.55, "One"), Bar("C", -0.2, "Two"), Bar("D", 0, "Two")],
    ),
    Tree(
        "The tree",
        Node(
            "Outlook",
            [
                ("Sunny", Node("Humidity", [("High", Node("No")), ("Normal", Node("Yes"))])),
                ("Overcast", Node("Yes\n4 rows")),
                ("Rain", Node("Wind", [("Strong", Node("No")), ("Weak", Node("Yes"))])),
            ],
        ),
    ),
    Network(
        "A network",
        [["x₁", "x₂"], ["h₁", "h₂"], ["y"]],
        [(a, b, "−0.15") for a in ("x₁", "x₂") for b in ("h₁", "h₂")]
        + [("h₁", "y", "0.4"), ("h₂", "y", "1")],
    ),
    Network(
        "States",
        [["Rain"], ["Sprinkler"], ["Wet"]],
        [
            ("Rain", "Sprinkler", ""),
            ("Rain", "Wet", ""),
            ("Sprinkler", "Wet", "a"),
            ("Wet", "Sprinkler", "b"),
            ("Wet", "Wet", "0"),
        ],
    ),
    Dendrogram("Single link", Merge(Merge("A", "B", 1), Merge(Merge("C", "D", 1.5), "E", 2.2), 4), cut=3),
]

HUGE_FIGURES = [
    Plot(
        "Clouds", [Points(cloud(3000, n), f"Cluster {n}", [f"P{i}" for i in range(3000)]) for n in range(3)]
    ),
    Bars("Many", [Bar(f"P{n}", 1 - n / 2500, f"Cluster {n // 1000}") for n in range(3000)]),
    Tree("Bushy", tree(7, 3)),
    Tree("Deep", tree(300, 1)),
    Dendrogram("Chained", chain(500)),
    Network(
        "Wide",
        [[f"{layer}{n}" for n in range(30)] for layer in "ab"],
        [(f"a{i}", f"b{j}", "0.5") for i in range(30) for j in range(30)],
    ),
]

DEGENERATE_FIGURES = [
    Plot("Empty", []),
    Plot(
        "One point",
        [Points([(0, 0)]), Line(0, 0, 1), Line(1, 0, -99), Curve([(0, math.inf)])],
        equal_scales=True,
    ),
    Plot("Tiny steps", [Curve([(1e9, 1e-12), (1e9 + 5, 3e-12)])]),
    Bars("None", []),
    Bars("Zero", [Bar("A", 0), Bar("B", math.inf)]),
    Tree("Leaf", Node("Yes")),
    Network("Nothing", [], []),
    Dendrogram("Twins", Merge("A", "B", 0)),
]


def labelled(text):
    """Every place that users' text can reach, filled with `text`."""
    return [
        Heading((text,)),
        Paragraph((text,)),
        Grid([(text,), ("n",)], [[(text,), ("1",)]], (text,)),
        Bullets([[Paragraph((Styled("emphasis", (text,)),))]]),
        Plot(text, [Points([(0, 0)], text, [text])], text, text),
        Bars(text, [Bar(text, 1, text)]),
        Tree(text, Node(text, [(text, Node(text))])),
        Network(text, [[text], ["b"]], [(text, "b", text)]),
        Dendrogram(text, Merge(text, "b", 1)),
    ]
