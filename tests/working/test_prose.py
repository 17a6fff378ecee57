import pytest

from studyml.labels import Label
from studyml.maths.notation import Script, Symbol, Word
from studyml.working.document import Maths, Styled
from studyml.working.prose import plain, prose


def test_only_dollars_are_markup():
    assert prose(r"**Pay** \$5 for $x$.") == ("**Pay** $5 for ", Maths(Symbol("x")), ".")


def test_labels_are_verbatim_in_text_in_maths_and_alone():
    name = Label(r"$a\$")
    assert prose(f"{name}: $S_{name}$") == (r"$a\$: ", Maths(Script(Symbol("S"), Word(r"$a\$"))))
    assert prose(name) == (r"$a\$",)


@pytest.mark.parametrize(("source", "cause"), [("$x", "not closed"), (r"$\nope$", "nope")])
def test_a_fault_in_our_own_wording_raises(source, cause):
    with pytest.raises(ValueError, match=cause):
        prose(source)


def test_plain_drops_styles_and_prints_maths():
    assert plain((Styled("strong", prose("Find $x^2$")), ".")) == "Find x²."
