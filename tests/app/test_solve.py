import pytest
from textual.events import Paste

from studyml.app import typed_options
from studyml.problems.registry import kind_ids
from tests.app.student import LARGE, in_a_loop, new_study, sitting_at

PASTED = "Sky\t[b]\tPlay\rSun\ta\tYes\rSun\tb\tYes\rRain\ta\tNo\rRain\tb\tNo"


@pytest.mark.parametrize("kind", kind_ids())
def test_every_kinds_example_goes_through_the_form(kind):
    assert typed_options.solved(kind, typed_options.example(kind)).parts


@pytest.mark.usefixtures("small_course")
@in_a_loop
async def test_a_pasted_table_is_solved_and_practised():
    study = new_study()
    async with sitting_at(study) as student:
        await student.press("s")
        await student.type("info\n")
        student.app.post_message(Paste(PASTED))
        await student.resize(LARGE)
        await student.press("tab")
        await student.type("Plya\n")
        assert student.sees("✗ There is no column 'Plya'.")
        await student.press("ctrl+u", "ctrl+s")
        assert student.sees("Features: Sky and [b].") and student.sees("= 1 bit")
        await student.press("escape", "tab", "tab", "right", "right", "ctrl+t")
        await student.type("ln(2)\n")
        assert student.sees("✓ Entropy of the whole set")
        assert study.progress().attempts == 1


@pytest.mark.usefixtures("small_course")
@in_a_loop
async def test_a_file_is_opened_by_its_path_and_the_table_stays_for_the_next_kind(tmp_path):
    file = tmp_path / "my table.tsv"
    file.write_text(PASTED)
    async with sitting_at(new_study()) as student:
        await student.press("s")
        await student.type("info\n")
        await student.press("-", "ctrl+s")
        assert student.page == "SolveForm" and student.sees("✗")
        await student.press("backspace")
        student.app.post_message(Paste(f"'{file}' "))
        await student.wait()
        await student.press("escape", "ctrl+u")
        await student.type("entropy\n")
        await student.press("ctrl+s")
        assert student.sees("Solution · Entropy") and student.sees("Read 4 rows")


def test_one_line_of_points_is_a_table_and_not_a_path():
    problem = typed_options.solved("k-means", {"data": "A(1, 1), B(2, 1), C(8, 9)"})
    assert problem.options()["data"]["rows"] == [["A", "1", "1"], ["B", "2", "1"], ["C", "8", "9"]]
