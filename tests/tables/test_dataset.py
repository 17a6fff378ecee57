from fractions import Fraction

import pytest

from studyml.errors import InputError
from studyml.labels import QUOTED, unquoted
from studyml.tables.dataset import Dataset
from studyml.tables.reading import parse_table

DAYS = "Day,Outlook,Age,Play\nD1,Sunny,<=30,No\nD2,Rain,>40,Yes\nD3,Sunny,>40,Yes"
POINTS = "point,x,y\nA,1,2\nB,0.5,4\nC,3,1/3"


def dataset(text, supervised=True, **roles):
    return Dataset.of(parse_table(text), supervised=supervised, **roles)


def test_defaults():
    days = dataset(DAYS)
    assert (days.names, days.classes()) == (("D1", "D2", "D3"), ("No", "Yes", "Yes"))
    assert days.categories() == {"Outlook": ("Sunny", "Rain", "Sunny"), "Age": ("<=30", ">40", ">40")}
    description = days.description()
    assert (
        unquoted(description) == "Read 3 rows. Target: Play. Features: Outlook and Age. Day names the rows."
    )
    assert QUOTED.findall(description) == ["Play", "Outlook", "Age", "Day"]


def test_numbers_are_exact():
    assert dataset(POINTS, supervised=False).points() == ((1, 2), (Fraction(1, 2), 4), (3, Fraction(1, 3)))
    assert dataset(POINTS, target="X").values() == (1, Fraction(1, 2), 3)
    assert dataset(POINTS, supervised=False, target="x").features == ("y",)


@pytest.mark.parametrize(
    "heading", ["ID", "Day", "No.", "S.No", "Sr. No.", "#", "PassengerId", "row_id", "Example", ""]
)
def test_a_counter_names_the_rows(heading):
    data = dataset(f"{heading},a,y\n1,5,p\n2,5,q\n4,6,p")
    assert (data.name_column, data.features, data.names) == (heading, ("a",), ("1", "2", "4"))


@pytest.mark.parametrize(
    ("text", "features", "name_column"),
    [
        ("x,a,y\n1,5,p\n2,5,q\n3,6,p", ("x", "a"), None),
        ("Humid,Paid,y\n1,5,p\n2,6,q\n3,7,p", ("Humid", "Paid"), None),
        ("Day,a,y\n1,5,p\n1,5,q\n2,6,p", ("Day", "a"), None),
        ("Day,Sales\n1,5\n2,7\n3,8", ("Day",), None),
        ("No,Yes,y\n1,5,p\n2,5,q\n3,6,p", ("No", "Yes"), None),
        ("text,y\nbuy now,p\nhello,q", ("text",), None),
        ("Doc,text,y\n1,buy now,p\n2,hello,q", ("text",), "Doc"),
        (",text,y\n0,buy now,p\n1,hello,q", ("text",), ""),
        ("City,a,y\nRome,5,p\nOslo,5,q", ("a",), "City"),
        (",Day,a,y\n0,D1,5,p\n1,D2,5,q", ("a",), "Day"),
        ("Unnamed: 0,a,y\n0,5,p\n1,5,q", ("a",), "Unnamed: 0"),
        ("a,Name,ID,y\n5,Ann,7,p\n5,Bob,9,q", ("a",), "Name"),
        ("ID,a,y\n7,5,p\n7,5,q", ("a",), None),
        ("ID,y\n7,p\n8,q", (), "ID"),
        ("1,5,6\n2,5,7\n3,6,9", ("Column 1", "Column 2"), None),
    ],
)
def test_which_columns_are_features(text, features, name_column):
    data = dataset(text)
    assert (data.features, data.name_column) == (features, name_column)


def test_a_chosen_feature_is_never_the_rows_name():
    data = dataset(DAYS, features=["age", "day"])
    assert (data.features, data.names) == (("Age", "Day"), ("1", "2", "3"))


def test_the_description_owns_up_to_a_missing_header():
    assert "There is no header" in dataset("1,5\n2,7").description()


def test_roles_that_cannot_be_filled_are_named():
    with pytest.raises(InputError, match="'Play' cannot be both"):
        dataset(DAYS, features=["Play"])
    with pytest.raises(InputError, match="no feature columns"):
        dataset("Play\nYes\nNo").categories()
    with pytest.raises(InputError, match="no target"):
        dataset(POINTS, supervised=False).classes()


@pytest.mark.parametrize(
    "given",
    [
        ["sunny", "<=30"],
        ["age=<=30", "OUTLOOK = SUNNY"],
        ["Age = <=30", "Sunny"],
        ["Outlook=Sunny", "age<=30"],
    ],
)
def test_a_query_takes_the_tables_spelling_and_order(given):
    assert list(dataset(DAYS).query(given).items()) == [("Outlook", "Sunny"), ("Age", "<=30")]


def test_an_unseen_value_is_left_for_the_kind():
    assert dataset(DAYS).query(["Fog", ">=70"]) == {"Outlook": "Fog", "Age": ">=70"}


@pytest.mark.parametrize(
    ("given", "cause"),
    [
        (["Sunny"], "no value for Age"),
        (["Sunny", "Age="], "no value for Age"),
        (["Sunny", ">40", "No"], "too many values"),
        (["Outlok=Sunny", ">40"], "Did you mean 'Outlook'"),
        (["Outlook=Sunny", "outlook=Rain"], "twice"),
        (["Sunny", ">40", "Play=No"], "'Play' is not a feature"),
    ],
)
def test_a_bad_query_is_named(given, cause):
    with pytest.raises(InputError, match=cause):
        dataset(DAYS).query(given)


def test_a_query_point():
    points = dataset(POINTS, supervised=False)
    assert points.query_point(["y=1/3", "−0.1"]) == (Fraction(-1, 10), Fraction(1, 3))
    with pytest.raises(InputError, match="'two' for 'y'"):
        points.query_point(["1", "two"])


MATRIX = ((0, 2, 6, 9), (2, 0, 5, 8), (6, 5, 0, 4), (9, 8, 4, 0))


@pytest.mark.parametrize(
    ("text", "names"),
    [
        ("point,A,B,C,D\nA,0,2,6,9\nB,2,0,5,8\nC,6,5,0,4\nD,9,8,4,0", "ABCD"),
        (",d,c,b,a\nA,9,6,2,0\nB,8,5,0,2\nC,4,0,5,6\nD,0,4,8,9.0", "ABCD"),
        ("A,B,C,D\nA,0,2,6,9\nB,2,0,5,8\nC,6,5,0,4\nD,9,8,4,0", "ABCD"),
        ("A,B,C,D\n0,2,6,9\n2,0,5,8\n6,5,0,4\n9,8,4,0", "ABCD"),
        ("A,B,C,D\n0,,,\n2,0,,\n6,5,0,\n9,8,4,0", "ABCD"),
        (",A,B,C,D\nA,0,,,\nB,2,0,,\nC,6,5,0,\nD,9,8,4,0", "ABCD"),
        (",A,B,C,D\nA,,,,\nB,2,,,\nC,6,5,,\nD,9,8,4,", "ABCD"),
        (",A,B,C,D\nA,,2,6,9\nB,,,5,8\nC,,,,4\nD,,,,", "ABCD"),
        (",A,B,C,D\nA,-,-,-,-\nB,2,-,-,-\nC,6,5,-,-\nD,9,8,4,-", "ABCD"),
        ("  B C D\nA 2 6 9\nB 5 8\nC 4", "ABCD"),
        ("  A B C D\nA 0\nB 2 0\nC 6 5 0\nD 9 8 4 0", "ABCD"),
        ("  A B C D\nA\nB 2\nC 6 5\nD 9 8 4", "ABCD"),
        ("   A  B  C  D\nA  0  2  6  9\nB     0  5  8\nC        0  4\nD           0", "ABCD"),
        ("  A B C\nB 2\nC 6 5\nD 9 8 4", "ABCD"),
        (",B,C,D\nA,2,6,9\nB,,5,8\nC,,,4", "ABCD"),
        ("dist,1,2,3,4\n1,0,2,6,9\n2,2,0,5,8\n3,6,5,0,4\n4,9,8,4,0", "1234"),
        ("1 2 3 4\n1 0 2 6 9\n2 2 0 5 8\n3 6 5 0 4\n4 9 8 4 0", "1234"),
        ("1,2,3,4\n0,2,6,9\n2,0,5,8\n6,5,0,4\n9,8,4,0", "1234"),
        ("0,2,6,9\n2,0,5,8\n6,5,0,4\n9,8,4,0", "1234"),
        ("0\n2 0\n6 5 0\n9 8 4 0", "1234"),
    ],
)
def test_distance_tables(text, names):
    data = dataset(text, supervised=False)
    assert (data.distances(), data.names) == (MATRIX, tuple(names))


def test_distances_beside_a_target():
    data = dataset("p,A,B,cluster\nA,0,0.1,1\nB,0.1,0,2")
    assert (data.distances()[0][1], data.classes()) == (Fraction(1, 10), ("1", "2"))
    with pytest.raises(InputError, match="coordinates are needed"):
        data.points()


@pytest.mark.parametrize(
    "text",
    [POINTS, "x,y\n0,1\n1,0", "x,y,z\n0,1,2\n1,5,3\n2,3,0", "p,a,b\na,1,2\nb,3,4\nc,5,6\nd,7,8\ne,1,1"],
)
def test_coordinates_are_not_distances(text):
    assert dataset(text, supervised=False).distances() is None


@pytest.mark.parametrize(
    ("rows", "cause"),
    [
        ("A,0,1,2\nB,1,0,3\nC,2,4,0", r"Row 3 \(line 4\) has 4 in column 'B', but row 2 has 3 in column 'C'"),
        ("A,0,-1,2\nB,-1,0,3\nC,2,3,0", "Row 2 .* -1 in column 'A'.*negative"),
        ("A,1,1,2\nB,1,1,3\nC,2,3,1", "Row 1 .* 1 in column 'A'.*itself"),
        ("A,0,1,\nB,1,0,3\nC,,3,0", "Row 3 .* nothing in column 'A'"),
        ("A,0,1,2\nB,1,0,3\nC,2,e,0", "Row 3 .* 'e' in column 'B'"),
        ("A,0,1,2\nB,1,0,3\nK,2,3,0", "'K' has no column"),
    ],
)
def test_a_bad_distance_is_named(rows, cause):
    with pytest.raises(InputError, match=cause):
        dataset(f",A,B,C\n{rows}", supervised=False).distances()
