"""Where a problem is worked: its data, the working so far, and an answer box that is also a calculator."""

from collections.abc import Awaitable, Callable, Sequence

from textual.app import ComposeResult
from textual.containers import Container, Horizontal
from textual.widget import Widget

from studyml.app.page import WIDE
from studyml.app.widgets.bars import Bar
from studyml.app.widgets.box import Box
from studyml.app.widgets.sheet import Passage, Sheet
from studyml.problems.problem import Preview, Problem
from studyml.publish.terminal import to_text
from studyml.working.document import Document, Grid, Paragraph, Styled
from studyml.working.shapes import Shape
from studyml.working.steps import Step, Tabulation

_MOST_ROWS_IN_FULL = 500
_LEAST_DATA, _LEAST_WORKING = 40, 34
_MARGINS = 5


def split_statement(problem: Problem) -> tuple[Document, Document]:
    """The story with its data, and apart from them the rules, which a long table would push out of sight."""
    tables = (given for given in problem.inputs.givens() if isinstance(given, Tabulation))
    *data, last = problem.statement(all(len(table.rows) <= _MOST_ROWS_IN_FULL for table in tables))
    is_rules = isinstance(last, Paragraph) and last.role == "note"
    return (data, [last]) if is_rules else ([*data, last], [])


class Panes(Container):
    """The data and the working: side by side if the tables allow it, or else one above the other."""

    def __init__(self, data: Sheet) -> None:
        self.data, self.working = data, Sheet(id="working")
        super().__init__(self.data, self.working)
        self._table_width = 0
        self._wanted = (0, -1)

    def show_data(self, data: Document) -> None:
        grids = [Grid(block.header, block.rows) for block in data if isinstance(block, Grid)]
        self._table_width = max(map(len, to_text(grids, 500).split("\n"))) + _MARGINS
        self.data.show([Passage(data)])

    def show_working(self, passages: Sequence[Passage], latest: int, keep: int) -> None:
        """Room is made for the passages from `latest` to `keep`, which is scrolled into view."""
        self._wanted = (latest, keep)
        self.working.show(passages, keep)
        self.on_resize()

    def on_resize(self) -> None:
        width, height = self.size
        if not width:
            return
        data_width = max(self._table_width, _LEAST_DATA, width * 9 // 20)
        spare = height - self.data.height_at(width - 2) - 2
        beside = width - data_width >= _LEAST_WORKING and (width >= WIDE or spare < height // 3)
        self.set_class(beside, "beside").set_class(width >= WIDE or spare >= height // 3, "roomy")
        self.data.styles.width = data_width if beside else "1fr"
        wanted = self.working.height_at(width - 2, *self._wanted) + 1
        self.working.styles.height = "1fr" if beside else max(min(wanted, height // 2), spare)


class Desk(Widget):
    def __init__(self, data: Sheet, submit: Callable[[], Awaitable[None]]) -> None:
        super().__init__()
        self.panes = Panes(data)
        self.box = Box(submit=submit)
        self._prompt, self._echo = Sheet(id="prompt"), Sheet(id="echo")
        self._place = ""

    def compose(self) -> ComposeResult:
        yield self.panes
        yield self._prompt
        yield Horizontal(Bar(("›", "accent")), self.box, id="entry")
        yield self._echo

    def on_mount(self) -> None:
        self.watch(self.panes.data, "scroll_y", self._show_place)

    def on_sheet_settled(self) -> None:
        self._show_place()

    def _show_place(self) -> None:
        data = self.panes.data
        more = " ── ▼ PgDn shows the rest of the question" if data.scroll_y < data.max_scroll_y else ""
        self._prompt.border_title = f" {self._place}{more} "

    def ask(self, problem: Problem, step: Step, place: str, text: str) -> None:
        self._place = place
        self._show_place()
        self._prompt.show([Passage([Paragraph((Styled("strong", problem.prompt(step)),))])])
        # A hypothesis such as "?, Warm, ?" starts like a call for help.
        in_words = not step.numbers and step.shape is not Shape.FORMULA
        can_start = in_words and "?" in "".join(step.options or "?")
        self.box.question_marks = "anywhere" if can_start else "inside" if in_words else "nowhere"
        self.box.fill(text)
        self.box.focus()

    def echo(self, preview: Preview, expects: str) -> None:
        """Say how the text in the box is being read, or what to type there."""
        if self.box.value.strip():
            self._echo.show([Passage(preview.text, "" if preview.readable else "quiet", ("↳ ", "quiet"))])
        else:
            self._echo.show([Passage(f"Type {expects}.", "quiet", "  ")])

    def refuse(self, message: str) -> None:
        self._echo.show([Passage(message, "near", ("? ", "near"))])

    def close(self, title: str, result: Passage) -> None:
        """Put the result in place of the answer box."""
        self.add_class("closed")
        self.box.disabled = True
        self._place = title
        self._show_place()
        self._prompt.show([result])
