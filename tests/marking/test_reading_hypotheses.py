import pytest

from studyml.marking.reading import read
from studyml.marking.typed import Expected
from studyml.working.shapes import Shape

HYPOTHESES = ("<Sunny, ?>", "<?, Warm>", "<?, ?>")


@pytest.mark.parametrize("text", ["<sunny,?> <?,warm>", "{⟨Sunny, ?⟩, ⟨?, Warm⟩}", "(Sunny,?), (?,Warm)"])
def test_a_hypothesis_may_be_in_any_brackets(text):
    assert read(text, Expected(Shape.SET, options=HYPOTHESES)).value == set(HYPOTHESES[:2])
