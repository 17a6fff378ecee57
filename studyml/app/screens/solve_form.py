"""The table and options of the student's own problem. The form is made from the kind's typed inputs."""

from collections.abc import Callable

from textual import work as in_background
from textual.app import ComposeResult
from textual.containers import Container, VerticalScroll
from textual.events import DescendantFocus

from studyml.app import kind_text, typed_options
from studyml.app.keys import bindings, key, scrolling
from studyml.app.page import Page
from studyml.app.screens.form import Form
from studyml.app.screens.problem import ProblemScreen
from studyml.app.screens.solution import Solution
from studyml.app.widgets.box import Box
from studyml.app.widgets.form import Choice, Labelled
from studyml.app.widgets.long_box import LongBox
from studyml.app.widgets.paint import line
from studyml.app.widgets.sheet import Passage
from studyml.app.worker import work
from studyml.errors import InputError
from studyml.problems.inputs import Field, fields_of
from studyml.problems.problem import Problem
from studyml.problems.registry import load
from studyml.tables.reading import dataset_names
from studyml.tables.table import Table


class SolveForm(Form):
    """Paste a table with its header, from a spreadsheet, a PDF or a web page. Or give one line: the path of a
    CSV, TSV, xlsx or ods file, or the name of a built-in table.

    A blank field keeps its default. The solution's first lines say how the table was read.
    """

    BINDINGS = bindings(
        key("ctrl+s,f2,enter", "solve", "Solution", "Show the worked solution"),
        key("ctrl+t,f3", "practise", "Try it", "Work it yourself, step by step"),
        key("ctrl+l,f4", "example", "Example", "Fill the form in with an example"),
        *scrolling("Scroll the notes on the field"),
    )

    def __init__(self, kind: str, tables: dict[str, str]) -> None:
        """`tables` keeps what was pasted, by field, for the next kind that is tried on it."""
        super().__init__(f"Solve · {load(kind).title}")
        self._kind, self._tables = kind, tables
        self._fields = {_widget(field): field for field in fields_of(load(kind))}

    def body(self) -> ComposeResult:
        rows = [
            Labelled(_label(field), widget).set_class(field.type is Table, "table")
            for widget, field in self._fields.items()
        ]
        yield Container(VerticalScroll(*rows, id="fields", can_focus=False), self.reader, classes="split")

    async def load(self) -> None:
        self._fill(self._tables)

    def on_descendant_focus(self, focus: DescendantFocus) -> None:
        field = next(field for widget, field in self._fields.items() if widget is focus.widget)
        notes = [Passage(field.option.help, marker=(f"{_label(field)}: ", "accent"))]
        notes += [
            Passage(text, "", (f"{value}: ", "quiet"), True) for value, text in field.option.sentences.items()
        ]
        if field.type is Table:
            notes.append(Passage(f"Built in: {', '.join(dataset_names())}.", "quiet", tight=True))
        self.reader.show([*notes, *kind_text.about(self._kind)])

    def on_text_area_changed(self) -> None:
        self._tables.update(
            {field.name: box.text for box, field in self._fields.items() if isinstance(box, LongBox)}
        )

    def action_example(self) -> None:
        self._fill(typed_options.example(self._kind))

    def action_solve(self) -> None:
        self._solve(Solution)

    def action_practise(self) -> None:
        self._solve(lambda problem: ProblemScreen(self.study.attempt(problem, stepwise=True)))

    def _fill(self, texts: dict[str, str]) -> None:
        for widget, field in self._fields.items():
            widget.fill(texts.get(field.name, ""))

    def _solve(self, page: Callable[[Problem], Page]) -> None:
        """A large table takes a while, so the keys stay live."""
        texts = {f.name: w.text if isinstance(w, LongBox) else w.value for w, f in self._fields.items()}

        self.heading.show(right=line(("Working…", "near")))
        self._open(texts, page)

    @in_background(exclusive=True)
    async def _open(self, texts: dict[str, str], page: Callable[[Problem], Page]) -> None:
        try:
            problem = await work(typed_options.solved, self._kind, texts)
        except InputError as error:
            self.reader.show([Passage(str(error), "wrong", ("✗ ", "wrong"))])
        else:
            self.reader.show(kind_text.about(self._kind))
            if self.is_active:
                self.app.push_screen(page(problem))
        self.heading.show(right=line())


def _widget(field: Field) -> Box | Choice | LongBox:
    if field.type is Table:
        return LongBox("Paste a table, or type a file's path or a built-in name", soft_wrap=False)
    if choices := ("yes", "no") if field.type is bool else field.choices:
        return Choice(choices)
    return Box(placeholder="required" if field.required else typed_options.default(field))


def _label(field: Field) -> str:
    return "table" if field.name == "data" else field.flag.removeprefix("--")
