"""A mock exam that has been handed in."""

from textual.app import ComposeResult
from textual.containers import Container

from studyml.app import card_text
from studyml.app.keys import arrows, bindings, key, scrolling
from studyml.app.page import Page
from studyml.app.screens.reading import Reading
from studyml.app.screens.self_mark import SelfMark
from studyml.app.screens.solution import Solution
from studyml.app.transcript import answered, marked
from studyml.app.widgets.menu import Menu, Row
from studyml.app.widgets.paint import Piece, line
from studyml.app.widgets.sheet import RULE, Passage
from studyml.app.worker import work
from studyml.cards import faces
from studyml.marking.verdicts import Verdict
from studyml.study.mock import Mock


class Results(Page):
    """✓ is full marks, ≈ is some of them and ✗ is none. ? is a long answer that waits for you to mark it.

    A wrong numerical answer can still earn method marks from the steps that you entered. The paper stays
    under History, on the progress screen.
    """

    BINDINGS = bindings(
        key("enter", "mark", "Mark it", ""),
        key("enter", "open", "Solution", "Read the question's solution, or mark a long answer"),
        *arrows("move", "Move between the questions", "Question"),
        *scrolling("Scroll the marked answer"),
    )

    def __init__(self, mock: Mock) -> None:
        super().__init__("Results")
        self.mock = mock
        self._menu = Menu[int]()

    def body(self) -> ComposeResult:
        yield Container(self._menu, self.reader, classes="split")

    async def load(self) -> None:
        score = self.mock.score
        assert score
        self.heading.show(right=line((str(score), "accent")))
        rows = await work(lambda: [self._row(*question) for question in enumerate(score.by_question)])
        self._menu.show(rows, self._menu.cursor)

    def offers(self, action: str) -> bool:
        number = self._menu.cursor
        return action != "mark" or (
            self.mock.questions[number].type == "essay" and bool(self.mock.answers(number))
        )

    async def on_menu_moved(self) -> None:
        with self.host.reporting():
            self.reader.show(await work(self._marked, self._menu.cursor))
        self.refresh_bindings()

    def action_move(self, rows: int) -> None:
        self._menu.move(rows)

    def action_mark(self) -> None:
        self.app.push_screen(SelfMark(self.mock, self._menu.cursor), lambda _: self.load())

    async def action_open(self) -> None:
        number = self._menu.cursor
        if self.mock.questions[number].type == "numerical":
            await self.app.push_screen(Solution(self.mock.problem(number)))
        else:
            await self.app.push_screen(Reading(f"Question {number + 1}", await work(self._marked, number)))

    def _row(self, number: int, score: float | None) -> Row[int]:
        question = self.mock.questions[number]
        sign: Piece = ("? ", "near")
        if score is not None:
            sign = (
                ("✓ ", "right") if score == question.marks else ("≈ ", "near") if score else ("✗ ", "wrong")
            )
        title = (
            self.mock.problem(number).title if question.code else card_text.one_line(self.mock.card(number))
        )
        earned = "to mark" if score is None else f"{score:g}/{question.marks}"
        return Row(number, [sign, (f"{number + 1:2}  ", "quiet"), title], [earned])

    def _marked(self, number: int) -> list[Passage]:
        mock, type = self.mock, self.mock.questions[number].type
        blank = [] if mock.answers(number) else [Passage("Not answered.", "wrong", ("✗ ", "wrong"))]
        if type == "numerical":
            return self._marked_working(number)
        card = mock.card(number)
        if type == "choice":
            return [
                Passage(faces.front(card)),
                *blank,
                *card_text.marked(mock.options(number), mock.chosen(number)),
            ]
        return [
            Passage(faces.front(card)),
            *(blank or [Passage(mock.written(number))]),
            RULE,
            Passage(faces.back(card)),
        ]

    def _marked_working(self, number: int) -> list[Passage]:
        problem, marks, scores = (
            self.mock.problem(number),
            self.mock.marks(number),
            self.mock.part_scores(number),
        )
        passages = []
        for step in problem.walkthrough:
            mark, notes = marks.get(step.id), []
            if mark:
                passages += marked(
                    step, self.mock.written(number, step.id), mark, advice=mark.verdict is not Verdict.WRONG
                )
            elif step in problem.parts:
                passages.append(answered(step, "not answered", ("✗ ", "wrong")))
            else:
                continue
            if not mark or mark.verdict is not Verdict.CORRECT:
                notes.append(f"The answer is {step.display}.")
            if step in problem.parts:
                notes.append(f"Marks: {scores[step.id]:g} of {problem.marks(step)}.")
            passages += [Passage(" ".join(notes), "quiet", "  ", tight=True)] if notes else []
        return passages
