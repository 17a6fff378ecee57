from contextlib import closing

import pytest

from studyml.app.screens.review import Review
from studyml.study.events import Reviewed
from studyml.study.memory import Rating
from studyml.study.store import Store, progress_file
from tests.app.student import in_a_loop, new_study, refusing_to_save, sitting_at

pytestmark = pytest.mark.usefixtures("small_course")


def cards(app):
    return app.push_screen(Review(only="cards"))


def ratings(id):
    """As another copy of the app would find them on the disk."""
    with closing(Store(progress_file())) as store:
        return [event.rating for event in store.events(f"card:own/{id}") if isinstance(event, Reviewed)]


@in_a_loop
async def test_one_key_reaches_a_question_and_each_rating_is_on_the_disk_at_once():
    async with sitting_at(new_study(kinds=False)) as student:
        await student.press("enter")
        assert student.sees("What range does the entropy") and not student.sees("log₂ K")
        await student.press("3")
        assert ratings("range") == []
        await student.press("space")
        assert student.sees("From 0 to log₂ K bits.") and student.sees("1 Again soon 2 Hard 1 day")
        await student.press("2")
        assert ratings("range") == [Rating.HARD]
        await student.type(" 4")
        assert ratings("criterion") == [Rating.EASY]


@in_a_loop
async def test_a_wrong_choice_rates_itself_and_comes_back():
    async with sitting_at(new_study(), cards) as student:
        await student.press("space", "space", "space", "space")
        await student.press(student.option("Bagging"))
        assert ratings("depth") == [Rating.AGAIN]
        assert student.sees("✗ Not right") and student.sees("Bagging averages many trees.")
        await student.press("space", "space", "3")
        await student.press(student.option("Pre-pruning"))
        assert ratings("depth") == [Rating.AGAIN, Rating.GOOD]


@in_a_loop
async def test_undo_takes_back_a_suspension_and_then_a_rating():
    study = new_study()
    async with sitting_at(study, cards) as student:
        await student.press("space", "1", "s")
        assert study.store.suspended() == {"card:own/criterion"}
        await student.press("u")
        assert student.sees("ID3 splits") and not study.store.suspended()
        await student.press("u")
        assert student.sees("What range") and not study.store.memories()


@in_a_loop
async def test_a_card_leads_to_its_kind_of_problem_and_back():
    async with sitting_at(new_study(), cards) as student:
        await student.press("p")
        assert student.sees("Entropy of the whole set")
        await student.press("escape")
        assert student.sees("What range")


@in_a_loop
async def test_a_rating_that_cannot_be_saved_is_reported_and_the_card_stays():
    study = new_study()
    async with sitting_at(study, cards) as student:
        with refusing_to_save(study):
            await student.press("space", "3")
        assert student.sees("Progress cannot be saved") and student.sees("From 0 to log₂ K")
        assert ratings("range") == []
        await student.press("3")
        assert ratings("range") == [Rating.GOOD] and not student.sees("Progress cannot be saved")


@in_a_loop
async def test_markup_in_a_deck_stays_text_and_its_fault_is_listed(tmp_path):
    deck = tmp_path / "[red]x.yaml"
    deck.write_text(
        'topic: "[/b] [@click=app.quit]"\ncards:\n- {question: "E[x] [/]", answer: a}\n- {"[/i]": b}\n'
    )
    async with sitting_at(new_study(deck, kinds=False), size=(200, 24)) as student:
        await student.press("f")
        assert student.sees("[red]x.yaml:4") and student.sees("[/i]")
        for key in ("b", "c", "e", "g", "ctrl+p"):
            await student.press("escape", key)
            assert student.sees("[/b] [@click=app.quit]"), key
        await cards(student.app)
        await student.wait()
        assert student.sees("Review · [/b] [@click=app.quit]") and student.sees("E[x] [/]")
        assert student.sees("Your decks have")


@in_a_loop
async def test_the_mouse_works_too():
    async with sitting_at(new_study(kinds=False)) as student:
        for text in ("Study", "Show answer", "Easy", "Show answer", "Good", "Pre-pruning"):
            await student.click(text)
        assert [ratings(id) for id in ("range", "depth")] == [[Rating.EASY], [Rating.GOOD]]
