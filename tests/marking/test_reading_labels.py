import pytest

from studyml.labels import Label
from studyml.marking.reading import read
from studyml.marking.typed import Expected, Unreadable
from studyml.working.shapes import Shape

YES_NO = ("Yes", "No")
POINTS = ("A₁", "A₂", "A₄")
ITEMS = tuple("ABDENO")
THRESHOLDS = ("1", "2.5", "0.1", "-1")


@pytest.mark.parametrize(
    ("text", "options", "label"),
    [
        *[
            (text, YES_NO, "Yes")
            for text in ("YES", "y", "'yes'", "“Yes”.", "class = Yes", "Play: yes", "(Yes)")
        ],
        *[
            (text, ("Not spam", "Spam"), "Not spam")
            for text in ("not  spam", "notspam", "not_spam", "not-spam")
        ],
        *[(text, POINTS, "A₁") for text in ("a1", "A_1", "A 1")],
        ("age<=30", ("Age ≤ 30", "Age > 30"), "Age ≤ 30"),
        ("wind=weak", ("Wind = Weak", "Weak"), "Wind = Weak"),
        ("a", ("A", "a"), "a"),
        *[(text, THRESHOLDS, "1") for text in ("+1", "1.0", "k = 1")],
        *[(text, THRESHOLDS, "2.5") for text in ("5/2", "2.5/1", "2,5", "2.50", "(2 + 3)/2")],
        ("0,1", THRESHOLDS, "0.1"),
        ("−1", THRESHOLDS, "-1"),
        ("1", ("+1", "−1"), "+1"),
        ("1.0", ("1", "1.0"), "1.0"),
        ("7,5", THRESHOLDS, "7.5"),
        ("-1", ("0", "1"), "-1"),
        ("110", ("0110", "1010"), "110"),
        ("010", ("10", "11"), "010"),
        ("01 10", ("0110", "1010"), "0110"),
        ("child = 011|01", (), "01101"),
        (" 'two  words' ", (), "two words"),
    ],
)
def test_labels(text, options, label):
    assert read(text, Expected(Shape.LABEL, options=options)).value == label


@pytest.mark.parametrize(
    "text", ["", "ye", "Yes No", "Yes/No", "not Yes", "x != Yes", "Yes?", "Yesterday", "1"]
)
def test_anything_else_lists_the_options(text):
    with pytest.raises(Unreadable, match="one of Yes, No"):
        read(text, Expected(Shape.LABEL, options=YES_NO))


def test_many_options_are_elided():
    with pytest.raises(Unreadable, match=r"P0, P1, P2, P3, P4, P5, …, P99\.$"):
        read("Q", Expected(Shape.LABEL, options=tuple(f"P{n}" for n in range(100))))


def test_echoes_and_messages_are_plain_text():
    expected = Expected(Shape.SET, options=(Label("a"), Label("b")))
    assert read("b a", expected).echo == "{a, b}"
    with pytest.raises(Unreadable, match="from a, b"):
        read("c", expected)


@pytest.mark.parametrize(
    ("text", "options", "sequence"),
    [
        *[
            (text, YES_NO, ("Yes", "No", "Yes"))
            for text in ("Yes, No, Yes", "[yes no yes]", "YNY", "y; n; y")
        ],
        *[(text, ("0", "1"), tuple("01101")) for text in ("01101", "0 1 1 0 1", "(0,1,1,0,1.0)")],
        *[(text, ("Sunny", "?", "∅"), ("Sunny", "?", "∅")) for text in ("⟨Sunny, ?, ∅⟩", "S = <sunny,?,ø>")],
        *[(text, ITEMS, tuple("BAD")) for text in ("B > A > D", "B → A → D", "b-a-d", "B, A and D")],
        ("+1 -1 1", ("1", "-1"), ("1", "-1", "1")),
        ("1 2 12", ("1", "2", "12"), ("1", "2", "12")),
        ("1, 7", ("1", "2"), ("1", "7")),
        ("<<=30, >40>", ("≤30", ">40"), ("≤30", ">40")),
        ("a, b", ("a", "b", "a, b"), ("a", "b")),
        ("a, b", ("a", "b", "a, b"), ("a, b",)),
        ("0110", (), tuple("0110")),
        ("(red wine, tea)", (), ("red wine", "tea")),
    ],
)
def test_sequences(text, options, sequence):
    assert read(text, Expected(Shape.SEQUENCE, (len(sequence),), options)).value == sequence


def test_a_sequence_of_the_wrong_length():
    with pytest.raises(Unreadable, match="That has 2 entries"):
        read("Yes, No", Expected(Shape.SEQUENCE, (3,), YES_NO))


@pytest.mark.parametrize(
    ("text", "options", "members"),
    [
        *[
            (text, ITEMS, "ABD")
            for text in ("{A, B, D}", "dba", "A B D", "{A}, {B}, {D}", "L = ['A', 'B', 'D']")
        ],
        *[(text, ITEMS, "") for text in ("{}", "none", "∅", "{ }", "S = None.")],
        ("none", ("None", "Some"), ["None"]),
        ("A1A4", POINTS, ["A₁", "A₄"]),
    ],
)
def test_sets(text, options, members):
    assert read(text, Expected(Shape.SET, options=options)).value == frozenset(members)


@pytest.mark.parametrize(
    ("text", "options", "groups"),
    [
        *[
            (text, POINTS, [["A₁", "A₄"], ["A₂"]])
            for text in (
                *("{A1, A4} {A2}", "a4 a1 / a2", "A2 | A1, A4", "{{A2}, {A4, A1}}", "(A1 A4), A2"),
                *("C1 = {A1, A4}, C2 = {A2}", "Cluster 1: {A1, A4}; Cluster 2: {A2}"),
            )
        ],
        ("{A1, A4}", POINTS, [["A₁", "A₄"]]),
        *[(text, ITEMS, ["A", "AB", "BD"]) for text in ("A, AB, BD", "{A, AB, BD}", "{A} {A, B} {B, D}")],
        *[(text, ITEMS, []) for text in ("{}", "none")],
        ("1 4/2 3", tuple("1234"), ["14", "23"]),
    ],
)
def test_partitions(text, options, groups):
    assert read(text, Expected(Shape.PARTITION, options=options)).value == frozenset(map(frozenset, groups))


@pytest.mark.parametrize(
    ("text", "shape", "message"),
    [
        ("A, B, D", Shape.PARTITION, "one group or several"),
        ("{A, B} {D", Shape.PARTITION, "brackets"),
        ("{A, B} {D}", Shape.SET, "more than one group"),
        ("{A, Z}", Shape.SET, "from A, B, D"),
        (",", Shape.SET, "Expected a set"),
    ],
)
def test_unclear_collections(text, shape, message):
    with pytest.raises(Unreadable, match=message):
        read(text, Expected(shape, options=ITEMS))
