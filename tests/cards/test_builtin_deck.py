import io
import re
from collections import Counter
from statistics import mean

import pytest
from pypdf import PdfReader

from studyml.cards.checking import check_deck
from studyml.cards.deck import BUILT_IN, load_deck
from studyml.cards.faces import back, front, markdown, options
from studyml.publish.html import to_html
from studyml.publish.markdown import to_markdown
from studyml.publish.pdf import to_pdf
from studyml.publish.terminal import to_text
from studyml.topics import TOPICS

RAW = re.compile(r"\\[A-Za-z]|[\^_]\{|\{\{c\d|\*\*|\|-|[\u2e20\u2e21\ue000-\uf8ff]")


@pytest.fixture(scope="module")
def deck(tmp_path_factory):
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("STUDYML_HOME", str(tmp_path_factory.mktemp("home")))
        return load_deck(BUILT_IN)


@pytest.fixture(scope="module")
def documents(deck):
    return {card.key: [*front(card), *back(card)] for card in deck.cards}


def test_has_no_faults(deck):
    assert [str(fault) for fault in check_deck(deck)] == []


def test_is_large_enough_and_covers_every_topic(deck):
    types = Counter(card.type for card in deck.notes)
    assert types.total() >= 500
    assert types["choice"] >= 150
    assert types["essay"] >= 40
    assert {card.topic for card in deck.notes} == set(TOPICS)


def test_every_card_has_an_id_and_every_wrong_option_a_reason(deck):
    assert [card.question for card in deck.notes if not card.id] == []
    assert [card.id for card in deck.notes if not all(wrong.why for wrong in card.wrong)] == []


def test_length_does_not_give_the_right_option_away(deck):
    def chance_that_the_longest_is_right(card):
        lengths = {option: len(to_text(markdown(option.text), 1000)) for option in options(card)}
        return mean(option.right for option, length in lengths.items() if length == max(lengths.values()))

    assert (
        mean(chance_that_the_longest_is_right(card) for card in deck.notes if card.type == "choice") <= 0.35
    )


def markdown_outside_maths(document):
    return re.sub(r"\$\$.*?\$\$|\$.*?\$|\*\*|\|-", " ", to_markdown(document), flags=re.DOTALL)


@pytest.mark.parametrize("render", [to_text, to_html, markdown_outside_maths])
def test_no_markup_is_left_raw(documents, render):
    assert [key for key, document in documents.items() if RAW.search(render(document))] == []


def test_no_markup_is_left_raw_in_a_pdf(documents):
    pdf = to_pdf([block for document in documents.values() for block in document])
    text = "".join(page.extract_text() for page in PdfReader(io.BytesIO(pdf)).pages)
    assert "entropy" in text
    assert RAW.findall(text) == []
