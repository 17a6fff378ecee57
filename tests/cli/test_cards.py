import json

import pytest
from click.testing import CliRunner

from studyml.cards.deck import load_deck
from studyml.cards.faces import back, front
from studyml.cli import studyml
from studyml.publish.terminal import to_text
from tests.cards.anki_client import open_collection

PAIRS = [("Naïve?", "No, it isn't; really"), ('"Free lunch" rate', "0.10")]


@pytest.fixture(autouse=True)
def no_built_in_cards(tmp_path, monkeypatch):
    monkeypatch.setattr("studyml.cards.deck.BUILT_IN", tmp_path / "none")


def run(*words):
    return CliRunner().invoke(studyml, ["cards", *map(str, words)], catch_exceptions=False)


@pytest.fixture
def take(tmp_path):
    def take(text, *options, name="set.csv", encoding="utf-8"):
        (tmp_path / name).write_bytes(text.encode(encoding))
        return run("import", tmp_path / name, *options)

    return take


def pairs():
    deck = load_deck()
    assert not deck.faults
    return [(card.question, card.answer) for card in deck.cards]


CSV = 'Naïve?,"No, it isn\'t; really"\n"""Free lunch"" rate",0.10\n'
QUIZLET = 'Naïve?\tNo, it isn\'t; really\n"Free lunch" rate\t0.10'


@pytest.mark.parametrize(
    ("text", "options"),
    [
        (CSV, []),
        ("Question,Answer\r\n" + CSV.replace("\n", "\r\n") + ",\r\n", []),
        ("My cards\n\nFront,Back\n" + CSV, []),
        ("English,French\n" + CSV, ["--header"]),
        ('question, answer\nNaïve?, "No, it isn\'t; really"\n"""Free lunch"" rate", 0.10', []),
        ('sep=;\nNaïve?;"No, it isn\'t; really"\n"""Free lunch"" rate";0.10', []),
        ('answer;question\n"No, it isn\'t; really";Naïve?\n0.10;"""Free lunch"" rate"', []),
        (QUIZLET, []),
        (QUIZLET.replace("\t", ","), []),
        (QUIZLET.replace("\n", ";") + ";", []),
        (QUIZLET.replace("\n", ";").replace("\t", ","), []),
        (
            QUIZLET.replace("\n", "\n\n").replace("\t", " - "),
            ["--separator", " - ", "--row-separator", r"\n\n"],
        ),
    ],
)
def test_every_layout_gives_the_same_cards(take, text, options):
    assert take(text, *options).exit_code == 0
    assert pairs() == PAIRS


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "cp1252"])
def test_every_encoding_gives_the_same_cards(take, encoding):
    take(CSV, encoding=encoding)
    assert pairs() == PAIRS


def test_a_quizlet_definition_may_run_over_lines(take):
    assert "Line 2" in take("A\tone,\ntwo, three\nB\tfour").stderr
    assert pairs() == [("A", "one,\ntwo, three"), ("B", "four")]


def test_other_columns_are_kept(take):
    take("id,topic,question,answer,source,tags\nx,svm,Q,A,Page 3,hard exam\n,,A {{c1::b}},More,,")
    first, second = load_deck().cards
    assert (first.id, first.topic, first.why, first.tags) == ("x", "svm", "source: Page 3", ("hard", "exam"))
    assert (second.type, second.topic, second.why) == ("cloze", "set", "More")


def test_importing_again_adds_only_what_is_new(take):
    take("Bias,One\nVariance,Two")
    keys = [card.key for card in load_deck().cards]
    assert "Added 2 cards; 2 already there" in take("Bias,Other\nNoise,Three\nVariance,Two\nBias,One").stdout
    assert set(keys) < {card.key for card in load_deck().cards}
    assert take("Variance,Another course's", name="other.csv").exit_code == 0
    assert len(pairs()) == 5


def test_a_changed_card_is_replaced_only_when_asked_and_keeps_its_key(take, home):
    take("Bias,One\nVariance,Two")
    file = home / "decks" / "set.yaml"
    file.write_text(file.read_text().replace("answer: One", "answer: One\n    wrong: [Nil]") + "# mine\n")
    before, keys = file.read_text(), [card.key for card in load_deck().cards]
    refused = take("Bias,Uno\nVariance,Two")
    assert (refused.exit_code, file.read_text()) == (2, before)
    assert "--update" in refused.stderr
    assert take("Bias,Uno\nVariance,Two", "--update").exit_code == 0
    assert pairs() == [("Bias", "Uno"), ("Variance", "Two")]
    assert [card.key for card in load_deck().cards] == keys
    assert "Nil" in file.read_text()
    assert file.read_text().endswith("# mine\n")


def test_an_update_that_would_spoil_a_file_is_refused(take, home):
    (home / "decks").mkdir(parents=True)
    text = "[{id: a, question: A, answer: B}, {id: c, question: C, answer: D}]"
    (home / "decks" / "set.yaml").write_text(text)
    assert take("id,question,answer\na,A,New", "--update").exit_code == 2
    assert (home / "decks" / "set.yaml").read_text() == text


def test_a_bad_row_is_named_and_the_rest_are_imported(take):
    result = take("A,B\nC,\nE,F")
    assert result.exit_code == 2
    assert "set.csv:2: This row has no answer" in result.stderr
    assert pairs() == [("A", "B"), ("E", "F")]


@pytest.mark.parametrize(("text", "name"), [("", "a.csv"), ("words\nalone", "a.txt"), ("A,B", "a.apkg")])
def test_a_file_with_no_cards_is_refused(take, home, text, name):
    assert take(text, name=name).exit_code == 2
    assert not (home / "decks").exists()


def test_imports_what_anki_exports(tmp_path):
    notes = [
        (
            "Basic",
            [
                '#1: <b>x<sup>2</sup></b> "q"<br>a*b*',
                r"a &lt; b<div>\(x_1\)</div><ul><li>c</li><li>d</li></ul>",
            ],
        ),
        ("Cloze", ["A {{c1::b}} {{c2::c}}", '<img src="d.png">']),
        (
            "Basic (and reversed card)",
            ["f", "<table><tr><td>g</td><td>h</td></tr><tr><td>i</td><td>j</td></tr></table>"],
        ),
    ]
    path = tmp_path / "anki.txt"
    with open_collection(tmp_path) as collection:
        for notetype, fields in notes:
            note = collection.new_note(collection.models.by_name(notetype))
            note.fields, note.tags = fields, ["exam"]
            collection.add_note(note, collection.decks.id("ML::Trees"))
        included = dict.fromkeys(("with_html", "with_tags", "with_deck", "with_notetype", "with_guid"), True)
        collection.export_note_csv(out_path=str(path), limit=None, **included)
        made_by_anki = collection.card_count()
    assert "Pictures" in run("import", path).stderr
    cards = load_deck().cards
    assert len(cards) == made_by_anki
    assert {(card.topic, card.tags) for card in cards} == {("ML::Trees", ("exam",))}
    assert to_text(front(cards[0])).splitlines() == ['#1: x^2 "q"', "a*b*"]
    assert to_text(back(cards[0])).split() == ["a", "<", "b", "x₁", "•", "c", "•", "d"]
    assert "[image: d.png]" in to_text(back(cards[1]))
    assert back(cards[3])[0].rows == [[("i",), ("j",)]]


def test_our_own_export_is_not_imported_back_as_copies(take, tmp_path):
    take(CSV)
    assert run("export", "-o", tmp_path / "out.txt").exit_code == 0
    assert "Added 0 cards" in run("import", tmp_path / "out.txt").stdout
    assert run("export", "-o", tmp_path / "out.txt").exit_code == 2


def test_list_and_check(tmp_path):
    path = tmp_path / "mine.yaml"
    path.write_text("- id: c\n  cloze: '{{c1::$x^2$}} {{c2::$y^2$}}'\n")
    assert json.loads(run("list", "--json", "--deck", path).stdout) == [
        {"id": "c", "topic": "mine", "type": "cloze", "cloze": "{{c1::$x^2$}} {{c2::$y^2$}}"}
    ]
    assert run("list", "mine", "--deck", path).stdout == "mine  cloze   c: […] y²\n"
    assert "Did you mean 'mine'?" in run("list", "mien", "--deck", path).stderr
    assert run("check", path).stdout == "1 card, no faults.\n"
    path.write_text("- question: Q\n  anwser: A\n")
    checked = run("check", path)
    assert checked.exit_code == 2
    assert checked.stdout == f"{path}:2: There is no field 'anwser'. Did you mean 'answer'?\n"
