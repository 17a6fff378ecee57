"""The web page, in real Chromium with no network."""

import os
import shutil
from pathlib import Path

import pytest
from playwright.sync_api import sync_playwright

from studyml.cards.card import Card, Wrong
from studyml.problems.generate import solve
from studyml.publish.sheets.sheet import Sheet, problem_question
from studyml.publish.sheets.theory import card_question
from studyml.publish.sheets.web import to_web
from studyml.working.shapes import Shape
from tests.publish import every_kind

FILL_AND_CHECK = """(answers) => [...document.forms].map((form, at) => {
  form.querySelectorAll("input, select").forEach((field, n) => {
    if (field.type === "text") field.value = answers[at][n];
    else if (field.tagName === "SELECT") field.selectedIndex = [...field.options].findIndex(
      (option) => option.text === answers[at][n]);
    else field.checked = answers[at].includes(field.parentElement.textContent);
  });
  form.requestSubmit();
  return form.querySelector("output").dataset.verdict;
})"""


@pytest.fixture(scope="module")
def browser():
    with sync_playwright() as playwright:
        bundled = playwright.chromium.executable_path
        path = (
            bundled
            if Path(bundled).exists()
            else shutil.which("chromium") or shutil.which("chromium-browser")
        )
        if not path and not os.environ.get("CI"):
            pytest.skip("Chromium is not installed")
        chromium = playwright.chromium.launch(executable_path=path)
        yield chromium
        chromium.close()


@pytest.fixture
def opened(browser, tmp_path):
    context = browser.new_context(offline=True, viewport={"width": 360, "height": 740})
    page, faults = context.new_page(), []
    page.on("pageerror", lambda error: faults.append(error))
    page.on("request", lambda request: request.url.startswith(("file:", "data:")) or faults.append(request))

    def open_sheet(sheet):
        path = tmp_path / "sheet.html"
        path.write_bytes(to_web(sheet))
        page.goto(path.as_uri())
        return page

    yield open_sheet
    context.close()
    assert faults == []


def one_problem(kind, **inputs):
    return Sheet(
        "Quiz", [problem_question(solve(kind, **inputs), "solutions", entries=True)], key="solutions"
    )


def test_it_accepts_a_right_answer_names_a_slip_and_rejects_a_wrong_one(opened):
    page = opened(one_problem("entropy", counts=[9, 5]))

    def said(typed):
        page.fill("input", typed)
        page.press("input", "Enter")
        return page.get_attribute("output", "data-verdict"), page.inner_text("output")

    assert said("0.940") == ("correct", "Correct.")
    verdict, message = said("2.12")
    assert verdict == "slip" and message.startswith("This matches") and "without their shares" in message
    assert said("0.5")[0] == "wrong"
    assert said("0.9")[0] == "close"
    assert {said(typed)[0] for typed in ("47/50", " ,94 ", "94%", "9.4e−1", "９.４×10^-1")} == {"correct"}
    assert {said(typed)[0] for typed in ("", "1 1/4", "1½", "1,200", "log2(3)")} == {"unreadable"}
    assert not page.is_visible(".answers")
    page.click("summary")
    assert page.is_visible(".answers")


def entered(part):
    if part.numbers:
        return every_kind.entries_as_typed(part)
    if part.shape is Shape.PARTITION:
        # Any numbering of the groups must do, so these count down.
        return [str(len(part.options) + 1 - n) if n else "none" for n in every_kind.group_numbers(part)]
    return [str(label) for label in ([part.value] if part.shape is Shape.LABEL else part.value)]


def test_every_kinds_key_is_accepted_and_fits_a_phone(opened):
    sheet = every_kind.sheet()
    parts = {
        f"{problem.code} {part.id}": entered(part)
        for problem, question in zip(every_kind.problems(), sheet.questions, strict=True)
        for part, printed in zip(problem.parts, question.parts, strict=True)
        if printed.entry
    }
    page = opened(sheet)
    verdicts = dict(zip(parts, page.evaluate(FILL_AND_CHECK, [*parts.values()]), strict=True))
    assert {part: verdict for part, verdict in verdicts.items() if verdict != "correct"} == {}
    page.evaluate("document.querySelectorAll('details').forEach((fold) => fold.open = true)")
    assert page.evaluate("document.documentElement.scrollWidth") == 360


def test_users_text_stays_text(opened):
    text = "</title></script><i id=x>'\"&lt;"
    code = f"`{text}`"
    card = Card(topic="svm", type="choice", question=code, answer="yes", wrong=(Wrong(code, code),))
    page = opened(Sheet(text, [card_question(card, "solutions", "1")], key="solutions"))
    page.get_by_label(text).check()
    page.click("button")
    assert (page.title(), page.inner_text("h1"), page.inner_text("output")) == (
        text,
        text,
        f"Not right. {text}",
    )
    assert page.locator("#x").count() == 0
