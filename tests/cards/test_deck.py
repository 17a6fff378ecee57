import pytest

from studyml.cards.checking import check_deck
from studyml.cards.deck import load_deck
from studyml.errors import InputError

FIRST, LAST = "  - question: First\n    answer: a\n", "  - question: Last\n    answer: z\n"


@pytest.fixture
def write(tmp_path):
    def write(text, name="mine.yaml", encoding="utf-8"):
        path = tmp_path / name
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(text.encode(encoding))
        return path

    return write


@pytest.mark.parametrize("typed", ["No", "0.10", "null", "~", "1e3", "010", "12:30", "2024-01-05"])
def test_scalars_stay_as_typed(write, typed):
    (card,) = load_deck(write(f"- question: Q\n  answer: {typed}")).cards
    assert (card.answer, card.topic, card.type) == (typed, "mine", "recall")


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp1252"])
@pytest.mark.parametrize("ending", ["\n", "\r\n", "\r"])
def test_every_way_of_saving_gives_the_same_card(write, encoding, ending):
    text = "topic: Café\ncards:\n- question: Why “naïve”?\n  answer: |\n    One\n    two\n".replace(
        "\n", ending
    )
    (card,) = load_deck(write(text, encoding=encoding)).cards
    assert (card.topic, card.question, card.answer) == ("Café", "Why “naïve”?", "One\ntwo")


@pytest.mark.parametrize(
    ("card", "line", "words"),
    [
        ("question: Q\nanswer: a: b", 2, "single quotes"),
        ("question: Q\nanswer: 'open", 2, "Close the quotes"),
        ('question: Q\nanswer: "$\\theta$"', 2, r"\t of \theta becomes a tab"),
        ('question: Q\nanswer: "$a \\neq b$"', 2, r"\neq"),
        ('question: Q\nanswer: "$\\frac12$"', 2, r"\frac"),
        ('question: Q\nanswer: "$\\sum$"', 2, "keep backslashes"),
        ("question: Q\nanswer: A\nanswer: B", 3, "given twice"),
        ("question: Q\nanwser: A", 2, "Did you mean 'answer'?"),
        ("question: Q", 1, "no answer"),
        ("question: Q\nanswer: # of leaves", 2, "starts with #"),
        ("question: Q\nanswer: [0, 1]", 2, "single quotes"),
        ("question: Q\nanswer: *bold", 2, "alias"),
        ("question: Q\nanswer: !x is lost", 2, "single quotes"),
        ("question: Q\nanswer: a\x07", 2, "control character"),
        ("question: First\nanswer: again", 1, "mine.yaml:2"),
        ("question: Q\nanswer: A\nwrong: [A]", 3, "same"),
        ("question: Q\nmarks: ten\npoints: [p]", 2, "whole number"),
        ("cloze: no gap", 1, "{{c1::"),
        ("cloze: an {{c1::open gap", 1, "not closed"),
        ("question: a {{c1::gap}}\nanswer: A", 1, "'cloze:'"),
        ("id: a/b\nquestion: Q\nanswer: A", 1, "hyphens"),
        ("question: Q\nanswer: " + "[" * 50_000, 2, "nest"),
        ("question: Q\nanswer: " + "x" * 30_000, 2, "20,000"),
    ],
    ids=lambda value: str(value)[:40],
)
def test_a_fault_is_placed_and_spoils_only_its_card(write, card, line, words):
    broken = "  - " + card.replace("\n", "\n    ") + "\n"
    deck = load_deck(write("cards:\n" + FIRST + broken + LAST))
    assert [card.question for card in deck.cards] == ["First", "Last"]
    (fault,) = deck.faults
    assert fault.line == 3 + line
    assert words in fault.message


@pytest.mark.parametrize(
    ("field", "words"),
    [
        (r"answer: So $\overbrace{x}$", r"\overbrace"),
        (r"answer: So $ \alpha $", "outside any formula"),
        ("answer: The # of rows", "drops everything"),
        ("kind: info-gian\n  answer: A", "no problem kind"),
    ],
)
def test_check_finds_faults_in_cards_that_still_load(write, field, words):
    deck = load_deck(write(f"- question: Q\n  {field}\n"))
    assert [card.kind for card in deck.cards] == [None]
    (fault,) = check_deck(deck)
    assert fault.line == 2
    assert words in fault.message


def test_check_passes_what_only_looks_like_a_fault(write):
    text = r"""
- id: a # a comment
  question: "Two\nlines cost $5 and $10"
  answer: Run `\frac` in C:\data  # a comment
- question: 'The # of rows'
  answer: |
    - the # of leaves
    - $|x|$
"""
    deck = load_deck(write(text))
    assert (len(deck.cards), check_deck(deck)) == (2, [])


def test_a_deck_copied_from_a_web_page_loads(write):
    (card,) = load_deck(write("- question: Q\n  answer: A".replace(" ", "\xa0"))).cards
    assert (card.question, card.answer) == ("Q", "A")


def test_aliases_are_never_expanded(write):
    bomb = "a0: &a0 [x, x]\n" + "".join(f"a{n}: &a{n} [*a{n - 1}, *a{n - 1}]\n" for n in range(1, 60))
    deck = load_deck(write(bomb + "cards: *a59"))
    assert (len(deck.cards), len(deck.faults)) == (0, 61)


def test_own_decks_join_the_built_in_one_and_a_broken_file_stops_nothing(write):
    built_in = load_deck().cards
    write(f"- id: {built_in[0].id}\n  question: Mine\n  answer: A", "home/decks/term/one.yml")
    write("- question: Loose\n  answer: A", "home/loose.yaml")
    write("\0\1\2", "home/decks/binary.yaml")
    write("\0\1\2", "home/decks/._one.yaml")
    deck = load_deck()
    assert [card.question for card in deck.cards[len(built_in) :]] == ["Mine", "Loose"]
    assert len({card.key for card in deck.cards}) == len(deck.cards)
    assert [fault.file.name for fault in deck.faults] == ["binary.yaml"]


def test_a_duplicate_id_names_the_other_file(write):
    write("- id: x\n  question: A\n  answer: A", "decks/a.yaml")
    (fault,) = load_deck(write("\n- id: x\n  question: B\n  answer: B", "decks/b.yaml").parent).faults
    assert (fault.file.name, fault.line) == ("b.yaml", 2)
    assert "a.yaml:1" in fault.message


def test_progress_follows_the_id_or_else_the_question(write):
    def keys(text, name="mine.yaml"):
        return [card.key for card in load_deck(write(text, name)).cards]

    assert keys("- {id: x, question: A, answer: A}") == keys("- {id: x, question: B, answer: B}", "new.yaml")
    assert keys("- {question: A, answer: A}") == keys("- {question: A, answer: B}")
    assert keys("- {question: A, answer: A}") != keys("- {question: B, answer: A}")
    first, second = keys("- {id: x, cloze: '{{c1::a}} {{c2::b}}'}")
    assert keys("- {id: x, cloze: '{{c1::a}} b'}") == [first] != [second]


def test_the_cache_never_changes_what_is_loaded(write, home):
    path = write("- {question: Q, answer: A}\n- {question: R}")
    fresh = load_deck(path)
    assert load_deck(path) == fresh
    (cached,) = (home / "cache").iterdir()
    cached.write_bytes(cached.read_bytes()[:-5])
    assert load_deck(path) == fresh
    assert load_deck(write("- {question: Q, answer: B}\n- {question: R}")).cards[0].answer == "B"


def test_a_missing_path_is_refused(tmp_path):
    with pytest.raises(InputError, match="no file or folder"):
        load_deck(tmp_path / "nowhere")


def test_a_table_row_with_too_many_cells_is_named(write):
    rows = ["| Term | Formula |", "|---|---|", "| Likelihood | $P(B|A)$ |", "| Posterior | P(A|B) |"]
    path = write("- question: Q\n  answer: |\n" + "".join(f"    {row}\n" for row in rows))
    (fault,) = check_deck(load_deck(path))
    assert fault.line == 6 and "more cells than its header" in fault.message
