"""Reading a typed answer as the shape that a step asks for. The text is parsed, never run."""

import math
from collections.abc import Iterable

from studyml.marking.reader import arrays, labels
from studyml.marking.reader.options import is_number
from studyml.marking.reader.quantities import QuantityReader, echo
from studyml.marking.reader.splits import are_tests
from studyml.marking.reader.text import plain_maths
from studyml.marking.typed import Expected, Quantity, Reading, Unreadable
from studyml.working.shapes import Shape

LONGEST_ANSWER = 5000
"""In characters, beyond the room that the question's own entries and labels need."""
_ROOM_FOR_A_NUMBER = 25
_MOST_REPEATS = 32
_MOST_LISTED = 8


def read(text: str, expected: Expected) -> Reading:
    """The answer in `text`, and how it was read. Both the echo and an `Unreadable` message are plain text."""
    try:
        if len(text) > _longest(expected):
            raise Unreadable("That is too long.")
        if not text.strip():
            raise Unreadable("")
        return _reading(text.strip(), expected)
    except Unreadable as cause:
        raise Unreadable(f"{cause} Expected {describe(expected)}{_advice(expected)}.".lstrip()) from None


def describe(expected: Expected) -> str:
    """A short phrase for a prompt. Its examples depend only on the shape, so they give nothing away."""
    options = _listed(expected.options)
    among = f" from {options}" if _names_its_options(expected) else ""
    match expected.shape, expected.size:
        case Shape.NUMBER, _:
            return "a number"
        case Shape.COUNT, _:
            return "a whole number"
        case Shape.VECTOR, (1,):
            return "1 number"
        case Shape.VECTOR, (length,):
            return f"{length} numbers, such as ({_counting(1, length)})"
        case Shape.VECTOR, _:
            return "numbers, such as (1, 2, 3)"
        case Shape.MATRIX, (rows, columns):
            example = "; ".join(_counting(row * columns + 1, columns) for row in range(min(rows, 3)))
            return f"a {rows}×{columns} matrix, such as [{example}{'; …' * (rows > 3)}]"
        case Shape.MATRIX, _:
            return "a matrix, such as [1, 2; 3, 4]"
        case Shape.LABEL, _ if are_tests(expected.options):
            return "a test, as in Feature ≤ 2.5 or Feature = value"
        case Shape.LABEL, _:
            return f"one of {options}" if among else "a number" if options else "a word or a string"
        case Shape.SEQUENCE, (length,):
            return f"{length} {'entry' if length == 1 else 'entries in order'}{among and ',' + among}"
        case Shape.SEQUENCE, _:
            return f"a list in order{among and ',' + among}"
        case Shape.SET, _:
            return f"a set{among}"
        case Shape.PARTITION, _:
            return f"groups in braces, as in {{…}} {{…}}{among and ',' + among}"
    return f"a formula in {_listed(expected.options, most=None)}" if options else "a formula"


def _reading(text: str, expected: Expected) -> Reading:
    match expected.shape:
        case Shape.NUMBER | Shape.COUNT:
            quantity = QuantityReader(expected).read(plain_maths(text))
            return Reading(quantity, echo(quantity))
        case Shape.VECTOR:
            vector = arrays.read_vector(plain_maths(text), expected)
            return Reading(vector, f"({_row(vector)})")
        case Shape.MATRIX:
            matrix = arrays.read_matrix(plain_maths(text), expected)
            return Reading(matrix, f"[{', '.join(f'[{_row(row)}]' for row in matrix)}]")
        case Shape.LABEL:
            label = labels.read_label(text, expected)
            return Reading(label, str.__str__(label))
        case Shape.SEQUENCE:
            sequence = labels.read_sequence(text, expected)
            return Reading(sequence, ", ".join(sequence) or "none")
        case Shape.SET:
            members = labels.read_set(text, expected)
            return Reading(members, _braced([members], expected.options))
        case Shape.PARTITION:
            groups = labels.read_partition(text, expected)
            return Reading(groups, _braced(groups, expected.options) or "{}")
        case Shape.FORMULA:
            from studyml.marking.reader.algebra import read_formula  # It loads SymPy.

            return read_formula(plain_maths(text), expected)


def _longest(expected: Expected) -> int:
    lengths = [len(option) + len(", ") for option in expected.options]
    entries = math.prod(expected.size) * max([_ROOM_FOR_A_NUMBER, *lengths])
    # A label is in one cluster, but may be in many frequent itemsets.
    repeats = _MOST_REPEATS if expected.shape is Shape.PARTITION else 2
    return LONGEST_ANSWER + entries + sum(lengths) * repeats


def _advice(expected: Expected) -> str:
    match expected.shape:
        case Shape.NUMBER:
            return ", such as 12.5, 25/2 or sqrt(150)"
        case Shape.SET:
            return ", with commas between, or {} for none"
        case Shape.SEQUENCE:
            return ", with commas between"
    return ""


def _names_its_options(expected: Expected) -> bool:
    """Candidate thresholds are part of the working, so only a pair of numbers, such as ±1, is listed."""
    options = expected.options
    return bool(options) and (len(options) == 2 or not all(map(is_number, options)))


def _listed(options: tuple[str, ...], most: int | None = _MOST_LISTED) -> str:
    return ", ".join(
        options if most is None or len(options) <= most else (*options[: most - 2], "…", options[-1])
    )


def _counting(first: int, length: int) -> str:
    last = first + length - 1
    return ", ".join(map(str, range(first, last + 1))) if length <= 4 else f"{first}, {first + 1}, …, {last}"


def _row(quantities: Iterable[Quantity]) -> str:
    return ", ".join(map(echo, quantities))


def _braced(groups: Iterable[frozenset[str]], options: tuple[str, ...]) -> str:
    """Sets with their members in the order of the options."""
    place = {option: index for index, option in enumerate(options)}
    ordered = sorted(sorted((place.get(label, len(place)), label) for label in group) for group in groups)
    return " ".join("{" + ", ".join(label for _, label in group) + "}" for group in ordered)
