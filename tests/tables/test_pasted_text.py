import csv
import io

import pytest
from hypothesis import given
from hypothesis import strategies as st

from studyml.errors import InputError
from studyml.tables.reading import parse_table, read_table
from studyml.tables.table import Table


def delimited(rows, delimiter=",", **options):
    text = io.StringIO()
    csv.writer(text, delimiter=delimiter, **({"lineterminator": "\n"} | options)).writerows(rows)
    return text.getvalue()


def joined(rows, separator, before="", after=""):
    return "".join(f"{before}{separator.join(row)}{after}\n" for row in rows)


def with_decimal_commas(rows):
    return [[cell.replace(".", ",") for cell in row] for row in rows]


def markdown(rows):
    header, *body = rows
    return joined([[f"**{name}**" for name in header], [":--"] * len(header), *body], " | ", "| ", " |")


FORMS = {
    "commas": delimited,
    "windows lines": lambda rows: delimited(rows, lineterminator="\r\n"),
    "old mac lines": lambda rows: delimited(rows, lineterminator="\r"),
    "double-spaced": lambda rows: delimited(rows, lineterminator="\r\r\n"),
    "tabs": lambda rows: delimited(rows, "\t"),
    "quoted": lambda rows: delimited(rows, quoting=csv.QUOTE_ALL),
    "stray spaces": lambda rows: joined(rows, " , ", " ", " "),
    "trailing separators": lambda rows: joined(rows, ",", after=",,") + ",,,\n,,,\n",
    "margins": lambda rows: ",Data,\n,,\n" + joined(rows, ",", before=","),
    "semicolons": lambda rows: "sep=;\n" + delimited(with_decimal_commas(rows), ";"),
    "quoted decimal commas": lambda rows: delimited(with_decimal_commas(rows)),
    "spaces and decimal commas": lambda rows: joined(with_decimal_commas(rows), " "),
    "title": lambda rows: "My data for week 3\n" + delimited(rows),
    "title with a comma": lambda rows: "Week 3, exercise 2\n\n" + delimited(rows),
    "export details": lambda rows: "Exported,2026-03-01\nBy,Ann\n\n" + delimited(rows),
    "empty rows": lambda rows: "\n\n".join([delimited(rows[:1]), delimited(rows[1:3]), delimited(rows[3:])]),
    "footnote": lambda rows: delimited(rows) + "\nTaken from a past paper\nSource: the course\n",
    "markdown": lambda rows: f"## Data\n\n```\n{markdown(rows)}```\n",
    "bare bars": lambda rows: joined(rows, "|"),
    "box": lambda rows: "┌───┐\n" + joined(rows, " │ ", "│ ", " │\n├───┤"),
    "aligned": lambda rows: joined([[cell.ljust(12) for cell in row] for row in rows], "  ", before="  "),
    "single spaces": lambda rows: joined(rows, " "),
    "pdf": lambda rows: "Table 3.2 Training examples\n" + joined(rows, " ") + "Table 3.3: The next one\n",
    "pdf with a title": lambda rows: (
        "The examples that we will be using for the rest of this week\n" + joined(rows, " ")
    ),
}


@pytest.mark.parametrize("form", FORMS)
@pytest.mark.parametrize(
    "name",
    ["weather", "play-tennis", "enjoy-sport", "smith-pca", "li-three-points", "tan-six-distances", "iris"],
)
def test_every_way_of_writing_a_table_gives_the_same_table(name, form):
    table = read_table(name)
    assert parse_table(FORMS[form]([table.columns, *table.rows])) == table


WORDS = st.sampled_from(
    ["Yes", "No", "NA", "very high", "a, b", "a; b", "a|b", '5" nail', "=1+1", "<=30", "Ünï"]
)
NUMBERS = st.sampled_from(["0", "1", "-1", "2", "0.5", "1/3", "2019", "1e-3"])


@given(
    st.data(), st.lists(st.sampled_from([WORDS, NUMBERS]), min_size=2, max_size=5), st.sampled_from(",;\t")
)
def test_what_the_csv_module_writes_is_read_back(data, kinds, delimiter):
    header = ["Outlook", "x 1", "Wind speed", "y", "Class"][: len(kinds)]
    rows = data.draw(st.lists(st.tuples(*kinds), min_size=1, max_size=8))
    assert parse_table(delimited([header, *rows], delimiter)) == Table.of(header, rows)


def shape(text):
    """A parsed table on one line: cells between bars, and rows between slashes."""
    table = parse_table(text)
    return " / ".join("|".join(row) for row in (table.columns, *table.rows))


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("Play\nYes\nno\nNo\nNo", "Play / Yes / No / No / No"),
        ("Play Tennis\nYes\nNo", "Play Tennis / Yes / No"),
        ("Class\nNot spam\nSpam\nNot spam", "Class / Not spam / Spam / Not spam"),
        ("Email class\nNot spam\nSpam\nNot spam", "Email class / Not spam / Spam / Not spam"),
        ("text\nbuy it now\nsee you\nwin 5 pounds", "text / buy it now / see you / win 5 pounds"),
        ("items\nI1 I2 I5\nI2 I4 I1\nI2 I3 I5", "items / I1 I2 I5 / I2 I4 I1 / I2 I3 I5"),
        ("items\n1 2 5\n2 4\n2 3", "items / 1 2 5 / 2 4 / 2 3"),
        ('items\n"milk, bread"\n"eggs, tea"', "items / milk, bread / eggs, tea"),
        ("items\nmilk, bread\neggs, tea\nmilk, tea, jam", "items / milk, bread / eggs, tea / milk, tea, jam"),
        ("x\n1,5\n2\n3,25", "x / 1.5 / 2 / 3.25"),
        ("Marks\n\nx\n1\n2", "x / 1 / 2"),
        ("x,\n1,\n2,", "x / 1 / 2"),
        ("| x |\n|---|\n| 1 |\n| 2 |", "x / 1 / 2"),
        ("chromosome\n01101\n11000", "chromosome / 01101 / 11000"),
    ],
)
def test_one_column(text, expected):
    assert shape(text) == expected


@pytest.mark.parametrize(
    "text",
    [
        "1,2\n3,4\n5,6",
        "1.5\n2\n3",
        "1,5;2,5\n3;4,5",
        "2 10\n2 5\n8 4",
        "5.1,3.5,setosa\n7,3.2,versicolor\n6.3,3.3,virginica",
        "A1,2,10\nA2,2,5\nA3,8,4",
        "A,1,2,3,4\nB,2,3,4,6",
        "Ann,170,65\nBob,180,80\nCy,160,50",
        "Sunny,Hot,No\nRain,Hot,Yes\nSunny,Cool,Yes\nRain,Cool,No",
        "D1,Sunny,No\nD2,Rain,No\nD3,Rain,Yes",
        "Sunny,No\nRain,Yes\nSunny,No\nRain,Yes",
        "Yes\nNo\nYes",
        "0,1,2\n1,0,3\n2,3,0",
    ],
)
def test_a_table_without_a_header_keeps_its_first_row(text):
    table = parse_table(text)
    assert (table.columns[0], len(table.rows)) == ("Column 1", len(text.splitlines()))


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("   x  y\n0  5  6\n1  7  8\n\n[2 rows x 2 columns]", "|x|y / 0|5|6 / 1|7|8"),
        ('"x" "class"\n"1" 5 "not spam"\n"2" 7 "spam"', "|x|class / 1|5|not spam / 2|7|spam"),
        (",0,1\n0,2.5,3\n1,4,5", "|0|1 / 0|2.5|3 / 1|4|5"),
        (",Play\n0,Yes\n1,No", "|Play / 0|Yes / 1|No"),
        ("Land,2019,2020\nA,1,2\nB,3,4", "Land|2019|2020 / A|1|2 / B|3|4"),
        ("x 1 2 3 4\ny 2 4 5 4", "x|y / 1|2 / 2|4 / 3|5 / 4|4"),
        ("Height,Weight\n(cm),(kg)\n1,2\n3,4", "Height|Weight / 1|2 / 3|4"),
        ("Inputs,,Output\na,b,y\n1,2,3\n4,5,6", "a|b|y / 1|2|3 / 4|5|6"),
        ("a,,y\n1,2,3\n4,5,6", "a|Column 2|y / 1|2|3 / 4|5|6"),
        ("x y\n1 2\nx y\n3 4", "x|y / 1|2 / 3|4"),
        ("Air temp   Play\nVery hot   No\nMild       Yes", "Air temp|Play / Very hot|No / Mild|Yes"),
        ("TID  Items\nT1   milk, bread\nT2   tea, jam", "TID|Items / T1|milk, bread / T2|tea, jam"),
        ("tid;items\nT1;1,2\nT2;2,3", "tid|items / T1|1,2 / T2|2,3"),
        ("a\t\tb\nlonger\tc\nd\t\tc", "a|b / longer|c / d|c"),
        ("| a | b |\n|-|-|\n| x \\| y | |\n| z | 1 |", "a|b / x | y| / z|1"),
        (
            "Message,Spam\nbuy now,Spam\nhello,Ham\nwin,Spam",
            "Message|Spam / buy now|Spam / hello|Ham / win|Spam",
        ),
        (
            "| A | Age |\n|---|---|\n| T | old |\n| F | young |\n| F | young |",
            "A|Age / T|old / F|young / F|young",
        ),
        ("Name,City\nAnn,Rome\n\nBob,Oslo\nCy,Bern", "Name|City / Ann|Rome / Bob|Oslo / Cy|Bern"),
        ("Week 3, part 2\n\nName,City\nAnn,Rome\nBob,Oslo", "Name|City / Ann|Rome / Bob|Oslo"),
        ("x,y\n1,2\n,\n3,", "x|y / 1|2 / 3|"),
        ("a,b,c\n1,,\n2,3,4\n5,6,7", "a|b|c / 1|| / 2|3|4 / 5|6|7"),
        (
            "text,y\nNote: call me,a\nSource: me,b\nNote: hi,a",
            "text|y / Note: call me|a / Source: me|b / Note: hi|a",
        ),
        ("Seat,y\nTable 1,a\nTable 2,b\nTable 3,a", "Seat|y / Table 1|a / Table 2|b / Table 3|a"),
    ],
)
def test_layouts(text, expected):
    assert shape(text) == expected


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("x;y\n1.234,5;1,250\n12.000;2", "x|y / 1234.5|1.250 / 12000|2"),
        ("x;y\n1,234;2\n3;4", "x|y / 1.234|2 / 3|4"),
        ("x;y\n1.234;2.5\n3;4", "x|y / 1.234|2.5 / 3|4"),
        ('x,y\n"12,000",0.5\n"1,250",1', "x|y / 12000|0.5 / 1250|1"),
        ('x,y\n"1,20,000",1\n"50,000",1', "x|y / 120000|1 / 50000|1"),
        ("x\ty\n1\u202f200,5\t−3\n1'000\t4,5 %", "x|y / 1200.5|-3 / 1000|4.5%"),
        ("x,y\n1.234,2\n3,4", "x|y / 1.234|2 / 3|4"),
    ],
)
def test_decimal_marks_and_digit_groups(text, expected):
    assert shape(text) == expected


def test_a_doubtful_comma_is_asked_about_only_if_its_column_is_used():
    table = parse_table("x\ty\n1,234\t2\n3\t4")
    assert table.numbers("y") == (2, 4)
    with pytest.raises(InputError, match=r"Row 1 \(line 2\) has '1,234' in column 'x'.* 1\.234 or 1234"):
        table.numbers("x")


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        (" \n,,\n", "empty"),
        ("x,y\n", "no rows"),
        ("x,y\n1,2\n3\n5,6", "line 3 has 1"),
        ("x,y\n1,2\n3,4\n5", "line 4 has 1"),
        ("x,y\n1,2,5\n2,3,5\n3,1,5", "line 2 has 3.*quotes"),
        ("tid,items\nT1,milk,tea\nT2,jam,eggs\nT3,rice,oil", "line 2 has 3.*quotes"),
        (
            "Day Sky Play Tennis\nD1 Sun No\nD2 Rain No\nD3 Sun Yes",
            "4 words, but the rows have 3 cells.*quotes",
        ),
        ("Sky,Play\nSun,No\nRain,Yes\nSun,Yes\n\nWind,Sail\nWeak,No\nStrong,Yes", "Line 6 .* second table"),
        ("Sky,Play\nSun,No\nRain,Yes\nSun,Yes\nWind,Play\nWeak,No\nStrong,Yes", "Line 5 .* second table"),
        ("x,y\n1,2\n3,4\n5,6\n\nx,y\n7,8\n9,1", "Line 6 .* second table"),
        ("x,y\n1,2\n3,4\n5,6\n\na,b\n7,8\n9,1", "Line 6 .* second table"),
        ('x,y\n1,"a\n2,b\n3,c', "Line 2 opens a quote"),
        ("x\n1,5\n2,5", "one number or two"),
        ("x;y\n50.000;1\n60.000;2", "decimals or thousands"),
        ("0,1\n0.5,1.5\n2.5,3.5\n1.5,0.5", "Line 1 could number the columns"),
        ("p,x\nA,1\nB,2\nTotal,3", r"Line 4 \('Total'\)"),
        ("a,b\ncm,kg\n1,2\n3,4", "Lines 1 and 2 both look like headers"),
        ("p,a,b,c\n,m,-,kg\nA,1,2,3\nB,3,4,5", "Lines 1 and 2 both look like headers"),
        ("x,y\n1,2\n3,4\n\na,b,c\n1,2,3", "Line 5 .* second table"),
    ],
)
def test_what_cannot_be_read_is_named(text, cause):
    with pytest.raises(InputError, match=cause):
        parse_table(text)


@given(st.text('ab01.,;|-" \t\n\0', max_size=30), st.booleans())
def test_any_text_gives_a_table_or_a_message(text, verbatim):
    try:
        table = parse_table(text, verbatim=verbatim)
    except InputError as error:
        assert str(error).endswith(".")
    else:
        assert table.rows
        assert verbatim or read_table(table.to_dict()) == table


@pytest.mark.parametrize("separator", [",", ";", "\t", " | "])
def test_a_sheet_of_answers_stays_as_typed(separator):
    rows = [["Code", "part", "answer"], ["k-1", "a", '"2,236"'], ["k-1", "b", "yes"], ["k-2", "b", "YES"]]
    table = parse_table("Quiz 3, group B\n\n" + joined(rows, separator), verbatim=True)
    assert [answer.strip('"') for answer in table.cells("answer")] == ["2,236", "yes", "YES"]
    assert table.lines == (4, 5, 6)


def test_a_sheet_of_answers_keeps_rows_of_the_wrong_length():
    table = parse_table('code,part,answer,\nk,a,1, 2\nk,"b\nc",1, 2\nk\nk,a,,\nTotal,a,3', verbatim=True)
    assert table.columns == ("code", "part", "answer")
    assert [len(row) for row in table.rows] == [4, 4, 1, 3, 3]
    assert table.lines == (2, 3, 5, 6, 7)
    assert table.cells("answer") == ("1", "1", "", "", "3")


@pytest.mark.parametrize(
    "names",
    [
        ("Height (in cm)", "Weight (kg)", "size"),
        ("Height (cm)", "Hours of study", "T-shirt size"),
        ("Example No.", "x", "y"),
    ],
)
def test_names_with_spaces_are_put_together_where_their_spelling_shows_how(names):
    assert parse_table(" ".join(names) + "\n158 58 M\n160 59 M\n165 61 L").columns == names


def test_a_gap_between_rows_does_not_begin_a_second_table():
    assert len(parse_table("Sky,Play\nSun,No\nRain,Yes\n\nFog,Yes\nSun,No").rows) == 4


@pytest.mark.parametrize(
    "text", ["A1(2, 10), A2(−2, 5) and B(8,4.5).", "A1 = (2, 10)\nA2 = (−2, 5)\nB: (8, 4.5)"]
)
def test_points_listed_in_brackets(text):
    table = parse_table(text)
    assert table.cells("Point") == ("A1", "A2", "B")
    assert (table.numbers("x"), table.numbers("y")) == ((2, -2, 8), (10, 5, 4.5))


def test_points_need_no_names():
    assert parse_table("{(1,2,3), (4,5,6)}") == Table.of(["x1", "x2", "x3"], [[1, 2, 3], [4, 5, 6]])


@pytest.mark.parametrize("header", ["TID Items", "Transaction ID Items bought", "TID List of item_IDs"])
def test_a_transactions_id_is_no_part_of_its_first_item(header):
    table = parse_table(f"{header}\nT1 Bread, Milk\nT2 Bread, Ice cream, Eggs\nT3 Milk")
    assert table.rows == (("T1", "Bread, Milk"), ("T2", "Bread, Ice cream, Eggs"), ("T3", "Milk"))


@pytest.mark.parametrize("cell", ["1e200", "1e-200", "9" * 300])
def test_a_number_past_the_limits_is_told_them(cell):
    with pytest.raises(InputError, match=r"Row 2 .* exponent up to ±99, and 200 characters"):
        parse_table(f"x,y\n1,2\n{cell},3").numbers("x")


@pytest.mark.parametrize(
    "text", ["x: 1, 2, 3\ny: 2, 4.5, 5", "x = [1,2,3]\n\ny = [2,4.5,5]", "x = {1 2 3}\ny = (2; 4.5; 5)."]
)
def test_a_named_run_of_numbers_keeps_its_first(text):
    assert parse_table(text) == Table.of(["x", "y"], [[1, 2], [2, 4.5], [3, 5]])


def test_a_lone_line_of_numbers_is_one_column():
    assert parse_table("2, 4, 10, 12").numbers("x") == (2, 4, 10, 12)


def test_named_points_stay_in_rows():
    assert parse_table("P1: 1, 2, 3\nP2: 4, 5, 6").rows == (("P1", "1", "2", "3"), ("P2", "4", "5", "6"))
