import re
from html import unescape

import pytest
from msgspec.structs import replace

from studyml.cards.card import Card, Wrong
from studyml.cards.deck import load_deck
from studyml.publish.anki import to_anki
from tests.cards.anki_client import import_file, open_collection


@pytest.fixture
def collection(tmp_path):
    with open_collection(tmp_path) as collection:
        yield collection


@pytest.fixture
def send(collection, tmp_path):
    def send(*notes):
        (tmp_path / "cards.txt").write_bytes(to_anki(notes).encode())
        return import_file(collection, tmp_path / "cards.txt")

    return send


def sides(collection):
    """The text on the front and back of each card, as Anki renders them."""
    outputs = [collection.get_card(card).render_output() for card in sorted(collection.find_cards(""))]
    return [
        tuple(
            unescape(re.sub("<[^>]*>", "", side)).strip()
            for side in (output.question_text, output.answer_text)
        )
        for output in outputs
    ]


def test_anki_imports_the_whole_deck_and_makes_the_same_cards(collection, send):
    deck = load_deck()
    assert len(send(*deck.notes).new) == len(deck.notes)
    assert collection.card_count() == len(deck.cards)
    assert [front for front, back in sides(collection) if re.search(r"\{\{c\d", front + back)] == []


def test_importing_after_an_edit_updates_the_note(collection, send):
    card = Card(id="x", topic="svm", type="recall", question="Old?", answer="Old")
    send(card)
    assert len(send(replace(card, question="New?", answer="New")).updated) == 1
    assert [front for front, _ in sides(collection)] == ["New?"]
    assert collection.decks.by_name("studyml::Support vector machines")


def test_text_stays_text(collection, send):
    question = '#1 <script>"a"</script> & b'
    send(Card(topic='a\t"b"\n', type="choice", question=question, answer="$x<y$", wrong=(Wrong("No"),)))
    ((front, back),) = sides(collection)
    assert front.startswith(question)
    assert "No" in front
    assert back.endswith(r"\(x\lt y\)")


@pytest.mark.parametrize(
    ("cloze", "front", "back"),
    [
        (r"A {{c1::$\frac{1}{e^{z}}$::hint}} b", "A [hint] b", r"A \(\frac{1}{e^{z} }\) b"),
        (r"$y = {{c1::x^{2}}}$", r"\(y = [...]\)", r"\(y = x^{2} \)"),
        (r"{{c1::a}} $\overbrace{x}$", r"[...] \(\overbrace{x}\)", r"a \(\overbrace{x}\)"),
    ],
)
def test_gaps_and_maths_survive_each_other(collection, send, cloze, front, back):
    send(Card(topic="t", type="cloze", cloze=cloze))
    assert sides(collection) == [(front, back)]
