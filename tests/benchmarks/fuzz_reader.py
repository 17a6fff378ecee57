"""Fuzz the answer reader: `python -m tests.benchmarks.fuzz_reader [SECONDS [SEED]]`.

Texts come from a grammar of each shape and are then mutated. Any exception but `Unreadable` is a crash.
"""

import gc
import math
import random
import sys
import time
import traceback
from collections import Counter
from fractions import Fraction

import sympy

from studyml.marking.formulas import same_formula
from studyml.marking.reading import read
from studyml.marking.typed import Expected, Formula, Quantity, Unreadable
from studyml.working.shapes import Shape

EARLIER = {"a": Fraction(1, 3), "b": -2.5, "ans": 0.0, "entropy": 1e200, "gain_Outlook": math.nan}
SYMBOLS = ("w", "x", "x1", "theta", "y_hat")
OPTIONS = [
    (),
    ("Yes", "No"),
    ("0", "1"),
    ("-1", "2.5", "011"),
    tuple("ABCDE"),
    ("A₁", "A₂", "[bold]", "=1+1", "a, b", "a", "b", '#read("x")', "≤ 30", "?", "∅", ",", "}"),
]
EXPECTATIONS = [
    Expected(Shape.NUMBER, log_base=2, earlier=EARLIER),
    Expected(Shape.COUNT),
    *(Expected(Shape.VECTOR, size, earlier=EARLIER) for size in [(), (2,)]),
    *(Expected(Shape.MATRIX, size) for size in [(), (2, 2)]),
    *(
        Expected(shape, (), options)
        for shape in (Shape.LABEL, Shape.SET, Shape.PARTITION)
        for options in OPTIONS
    ),
    *(Expected(Shape.SEQUENCE, size, options) for size in [(), (3,)] for options in OPTIONS),
    Expected(Shape.FORMULA, options=SYMBOLS),
]
NUMERALS = [
    "0",
    "1",
    "2",
    "9",
    "10",
    "999",
    "0.5",
    "0.971",
    "1.000",
    "0,6",
    "2,236",
    "1 200",
    "1 1/4",
    "⅗",
    "60%",
]
NUMERALS += [
    "1e-300",
    "9.99e299",
    "0e999",
    "6×10^-1",
    "0.99999999999999999999",
    "99999999999999999999",
    "e",
    "pi",
]
FUNCTIONS = ["sqrt", "√", "ln", "log", "log2", "log_10", "log₂", "lg", "exp", "abs", "sigmoid", "tanh", "-"]
WORDS = [*NUMERALS, *FUNCTIONS, *SYMBOLS, *EARLIER, *(option for options in OPTIONS for option in options)]
WORDS += [
    *"+-*/^()[]{}<>⟨⟩|,;.=≈:%_'\" \n\t\0²ᵀ₁−×ŷθ٣ﬁ\ud800\ue000\u0302",
    "**",
    "max",
    "min",
    " bits",
    "none",
]
WORDS += ["undefined", "nan", "inf", "__import__('os')", "lambda:0", " and ", "per cent"]
KEY = 2 * sympy.Symbol("w") * sympy.Symbol("x") - 3


def expression(stream, names, depth):
    if depth == 0 or stream.random() < 0.2:
        return stream.choice(names if names and stream.random() < 0.5 else NUMERALS)
    left, right = (expression(stream, names, depth - 1) for _ in range(2))
    function, sign = stream.choice(FUNCTIONS), stream.choice(["+", " - ", "*", "/", "^", "^-", " ", ""])
    forms = [f"{left}{sign}{right}", f"({left}){sign}({right})", f"{function}({left})", f"{function} {left}"]
    return stream.choice([*forms, f"|{left}|", f"{stream.choice(['max', 'min', 'log'])}({left}, {right})"])


def collection(stream, entry, lengths=(1, 2, 2, 3)):
    opener, closer = stream.choice(["()", "[]", "{}", "<>", "  "])
    separator = stream.choice([", ", ", ", ",", " ", "; ", " / ", "/", ""])
    return opener + separator.join(entry() for _ in range(stream.choice(lengths))) + closer


def well_formed(stream, expected):
    def number():
        return expression(stream, list(expected.earlier), stream.randrange(2))

    def label():
        return stream.choice(expected.options or WORDS)

    match expected.shape:
        case Shape.NUMBER | Shape.COUNT | Shape.FORMULA:
            names = [*expected.options, *expected.earlier]
            return " = ".join(
                expression(stream, names, stream.randrange(7)) for _ in range(stream.choice([1, 1, 2]))
            )
        case Shape.LABEL:
            return label()
        case Shape.VECTOR | Shape.SET | Shape.SEQUENCE:
            return collection(stream, number if expected.shape is Shape.VECTOR else label)
    return collection(stream, lambda: collection(stream, number if expected.shape is Shape.MATRIX else label))


def mutated(stream, text):
    start, end = sorted(stream.randint(0, len(text)) for _ in range(2))
    head, middle, tail = text[:start], text[start:end], text[end:]
    times = stream.choice([2, 2, 2, 3, 10, 28, 100, 500, 2400])
    return stream.choice(
        [
            head + tail,
            head + stream.choice(WORDS) + middle + tail,
            head + stream.choice(WORDS) + tail,
            head + chr(stream.randrange(stream.choice([0x80, 0x2300, 0x110000]))) + middle + tail,
            head + middle.swapcase() + tail,
            head + middle * times + tail,
            head + stream.choice(WORDS) * times + middle + tail,
            head * times + middle + tail * times,
        ]
    )[:12_000]


def random_case(stream):
    shape = stream.choice(list(Shape))
    expected = stream.choice([expected for expected in EXPECTATIONS if expected.shape is shape])
    text = well_formed(stream, expected if stream.random() < 0.9 else stream.choice(EXPECTATIONS))
    for _ in range(stream.choice([0, 0, 1, 1, 2, 4])):
        text = mutated(stream, text)
    return text, expected


def check(value):
    """A reading must be safe for the marker to compute with."""
    if isinstance(value, Quantity):
        assert not math.isinf(value.value) and 0 <= value.slack < math.inf
        assert math.isfinite(value.last_place or 0)
    elif isinstance(value, Formula):
        assert {symbol.name for symbol in value.expression.free_symbols} <= set(SYMBOLS)
        same_formula(value.expression, KEY)
        same_formula(value.expression, KEY, up_to_scale=True)
        # Unlike a mismatch, which ends at the first sample point, this runs through them all.
        same_formula(
            value.expression, sympy.Mul(1, value.expression, sympy.Add(2, -1, evaluate=False), evaluate=False)
        )
    elif not isinstance(value, str):
        for entry in value:
            check(entry)


def attempt(text, expected):
    """Whether the text could be read."""
    try:
        reading = read(text, expected)
    except Unreadable as refusal:
        assert "Expected" in str(refusal)
        return False
    assert reading.echo
    check(reading.value)
    return True


def main(seconds=60.0, seed=0):
    stream, deadline = random.Random(seed), time.monotonic() + seconds
    tried, readable, crashes, slowest = Counter(), Counter(), Counter(), {}
    attempt("x", EXPECTATIONS[-1])
    gc.freeze()  # Or a collection that walks all of SymPy is charged to one input.
    while time.monotonic() < deadline:
        text, expected = random_case(stream)
        shape, start = expected.shape, time.process_time()
        try:
            readable[shape] += attempt(text, expected)
        except Exception:
            crashes[shape] += 1
            print(f"{text!a} as {expected}\n{traceback.format_exc(limit=-2)}", flush=True)
        tried[shape] += 1
        slowest[shape] = max(slowest.get(shape, (0, "")), (time.process_time() - start, text))
    print(f"{'shape':10} {'inputs':>8} {'read':>8} {'crashes':>8} {'slowest, CPU ms':>16}")
    for shape, (cpu, text) in sorted(slowest.items()):
        counts = f"{tried[shape]:8} {readable[shape]:8} {crashes[shape]:8}"
        print(f"{shape:10} {counts} {cpu * 1000:16.1f}  {text[:50]!a} ({len(text)} characters)")
    print(f"{'all':10} {tried.total():8} {readable.total():8} {crashes.total():8}")
    return 1 if crashes else 0


if __name__ == "__main__":
    sys.exit(main(*map(float, sys.argv[1:])))
