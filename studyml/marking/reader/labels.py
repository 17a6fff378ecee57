"""A label, and sequences, sets and partitions of labels."""

import math
import re
from collections.abc import Iterator
from contextlib import suppress
from itertools import islice

from studyml.marking.reader.options import MARKS, Mark, Piece, Speller, folded, is_number, spellers, value_of
from studyml.marking.reader.quantities import QuantityReader, echo
from studyml.marking.reader.splits import are_tests, read_test, threshold_in
from studyml.marking.reader.text import plain_maths, plain_signs, sides
from studyml.marking.typed import Expected, Unreadable

_NOTHING = ("none", "nothing", "empty", "empty set", "the empty set", "∅")
_NAMING = re.compile(r"(?<![!<>])=|:")
_GROUP_NAME = re.compile(r"(?<!\w)(?:[Cc]luster )?\w{1,20} ?[=:] ?(?=[{(\[])")
_NOUN = re.compile(r"^(?:class|cluster|model|point|row|node|attribute|feature) ", re.IGNORECASE)
_BITS = re.compile("[01][01 ]*")
_FREE_PIECE = re.compile(r"[^,;/|\n(){}\[\]⟨⟩<>]+|.|\n")
_QUOTES = "\"'` "
_MOST_NAMINGS = 3


def read_label(text: str, expected: Expected) -> str:
    if not expected.options:
        return _free_text(text)
    with suppress(Unreadable):
        (label,) = _flat(_pieces(text, expected.options, count=1))
        return label
    if are_tests(expected.options) and (test := read_test(text, expected.options)):
        return test
    all_numbers = all(map(is_number, expected.options))
    text = threshold_in(text) if all_numbers else text
    if all_numbers and _BITS.fullmatch(bits := _last_word(text)):
        return bits.replace(" ", "")
    with suppress(Unreadable):
        quantity = QuantityReader(expected).read(plain_maths(text))
        for option in expected.options:
            value = value_of(option)
            if value is not None and math.isclose(value, quantity.value, rel_tol=1e-14):
                return option
        if all_numbers:
            return echo(quantity)
    raise Unreadable("")


def read_sequence(text: str, expected: Expected) -> tuple[str, ...]:
    length = expected.size[0] if expected.size else None
    labels = _flat(_collection(text, expected.options, length))
    if not expected.options and len(labels) == 1 and len(labels[0]) == length:
        labels = list(labels[0])
    if length not in (None, len(labels)):
        raise Unreadable(f"That has {len(labels)} {'entry' if len(labels) == 1 else 'entries'}.")
    return tuple(labels)


def read_set(text: str, expected: Expected) -> frozenset[str]:
    return frozenset(_flat(_collection(text, expected.options, None)))


def read_partition(text: str, expected: Expected) -> frozenset[frozenset[str]]:
    pieces = _collection(text, expected.options, None)
    brackets, loose = _bracketed(pieces)
    if len(brackets) > 1 or (brackets and _labels(loose)):
        groups = [*map(_labels, brackets), *_parted(loose, Mark.BREAK if Mark.BREAK in loose else Mark.COMMA)]
    else:
        groups = _groups_in_one_run(brackets[0] if brackets else loose, pieces.count(Mark.OPEN))
    return frozenset(map(frozenset, groups))


def _groups_in_one_run(run: list[Piece], wrappings: int) -> list[list[str]]:
    """`a b / c` and `AB, AC` are two groups each, and `{a, b}` is one; a bare `a, b` could be either."""
    if wrappings > 1:
        return [_labels(run)]
    if Mark.BREAK in run:
        return _parted(run, Mark.BREAK)
    groups = _parted(run, Mark.COMMA)
    if len(groups) < 2 or any(len(group) > 1 for group in groups):
        return groups
    if not wrappings:
        raise Unreadable("That could be one group or several.")
    return [_labels(run)]


def _last_word(text: str) -> str:
    return folded(_NAMING.split(text)[-1]).removesuffix(".")


def _free_text(text: str) -> str:
    text = plain_signs(text).removesuffix(".").strip(_QUOTES)
    # A chromosome may be spaced out, bracketed, or marked at its crossover point.
    bits = re.sub("[,|]", " ", _NAMING.split(text)[-1]).strip(_QUOTES + "[]()")
    if _BITS.fullmatch(bits):
        return bits.replace(" ", "")
    if not text or not text.isprintable():
        raise Unreadable("")
    return text


def _collection(text: str, options: tuple[str, ...], count: int | None) -> list[Piece]:
    # This comes first, or `none` would be the items N, O and E.
    word = _last_word(text)
    if word in _NOTHING and word not in map(_last_word, options):
        return []
    if not options:
        return list(_free_pieces(plain_signs(text)))
    for wanted in dict.fromkeys((count, None)):  # The caller reports a wrong number of labels.
        with suppress(Unreadable):
            return _pieces(text, options, wanted)
    if all(map(is_number, options)) and (pieces := Speller(options, any_number=True).pieces(text, None)):
        return pieces
    raise Unreadable("")


def _free_pieces(text: str) -> Iterator[Piece]:
    """With no options to go by, labels are parted by commas, or by spaces if there are none."""
    has_commas = "," in text
    for piece in _FREE_PIECE.findall(text):
        labels = [label.strip(_QUOTES) for label in ([piece] if has_commas else piece.split(" "))]
        yield from (MARKS.get(label, label) for label in labels if label)


def _pieces(text: str, options: tuple[str, ...], count: int | None) -> list[Piece]:
    leniencies = spellers(options)
    for wording in dict.fromkeys(_wordings(text)):
        for speller in leniencies:
            if pieces := speller.pieces(wording, count):
                return pieces
    raise Unreadable("")


def _wordings(text: str) -> Iterator[str]:
    """The text itself, then without the names in `C1 = {A, B}, C2 = {C}`, `model A` or `class: Yes`."""
    yield text
    yield _GROUP_NAME.sub("", text)
    yield _NOUN.sub("", text)
    for sign in islice(_NAMING.finditer(text), _MOST_NAMINGS):
        with suppress(Unreadable):
            if len(sides(f"{text[: sign.start()]} = label")) == 2:
                yield text[sign.end() :]


def _bracketed(pieces: list[Piece]) -> tuple[list[list[Piece]], list[Piece]]:
    """What each innermost pair of brackets holds, and all that stands outside them."""
    brackets: list[list[Piece]] = []
    loose: list[Piece] = []
    run: list[Piece] = []
    depth, innermost = 0, False
    for piece in pieces:
        if piece is Mark.OPEN:
            loose += [*run, Mark.COMMA]
            run, depth, innermost = [], depth + 1, True
        elif piece is Mark.CLOSE:
            depth -= 1
            if depth < 0:
                break
            if innermost:
                brackets.append(run)
                run, innermost = [], False
        else:
            run.append(piece)
    if depth:
        raise Unreadable("The brackets do not match.")
    if not brackets and pieces and not _labels(run):
        raise Unreadable("")
    return brackets, loose + run


def _flat(pieces: list[Piece]) -> list[str]:
    if Mark.OPEN not in pieces and pieces and isinstance(pieces[0], str) and isinstance(pieces[-1], str):
        return _labels(pieces)  # Any `>` is a ranking's: A > B > C.
    brackets, loose = _bracketed(pieces)
    groups = [*map(_labels, brackets), *filter(None, [_labels(loose)])]
    if len(groups) > 1 and any(len(_labels(bracket)) > 1 for bracket in brackets):
        raise Unreadable("That is more than one group.")
    return _labels(pieces)


def _labels(pieces: list[Piece]) -> list[str]:
    return [piece for piece in pieces if isinstance(piece, str)]


def _parted(pieces: list[Piece], mark: Mark) -> list[list[str]]:
    groups: list[list[str]] = [[]]
    for piece in pieces:
        if piece is mark:
            groups.append([])
        elif isinstance(piece, str):
            groups[-1].append(piece)
    return [group for group in groups if group]
