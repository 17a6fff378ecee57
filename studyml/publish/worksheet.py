"""Writing worksheets and solved problems to files, in the format that the extension names."""

import os
from collections.abc import Callable, Mapping
from functools import partial
from pathlib import Path
from typing import TypeVar

from msgspec import Struct
from msgspec.structs import replace

from studyml.errors import InputError
from studyml.problems.problem import Problem
from studyml.problems.registry import load
from studyml.publish.files import check_writable, write_whole
from studyml.publish.sheets.plan import Plan
from studyml.publish.sheets.sheet import KeyStyle, Question, Sheet, problem_question
from studyml.working.document import Heading, Paragraph

T = TypeVar("T")

_EXTENSIONS = (".pdf", ".html", ".md", ".xml")
_VARIANTS_WORTH_A_PROCESS = 3
_PROBLEMS_WORTH_A_PROCESS = 5
_QUESTIONS_IN_A_DRAFT = 10
_MOST_CORES = 32


class Layout(Struct, frozen=True):
    title: str = "Worksheet"
    key: KeyStyle = "solutions"
    separate_key: bool = False
    codes: bool = True
    paper: str = "a4"
    space: bool = True


def write_worksheets(
    plan: Plan,
    layout: Layout,
    path: Path,
    variants: int = 1,
    force: bool = False,
    on_variant: Callable[[], object] = lambda: None,
) -> list[Path]:
    """Write every variant and return the files' names. Nothing is written until all of them are made."""
    extension = _extension(path)
    if layout.separate_key and (layout.key == "none" or extension == ".xml"):
        reason = "--key none makes no key" if layout.key == "none" else "Moodle keeps the key in the question"
        raise InputError(f"{reason}. Leave out --separate-key.")
    paths = [path] if extension == ".xml" else _paths(path, variants, layout.separate_key)
    for each in paths:
        check_writable(each, force)
    if extension == ".xml":
        from studyml.publish.sheets.moodle import to_moodle

        sheets = _each_variant(partial(_sheet, plan, layout, extension, variants), variants, on_variant)
        files = [to_moodle([_as_handed_out(sheet, layout) for sheet in sheets])]
    else:
        made = _each_variant(partial(_files, plan, layout, extension, variants), variants, on_variant)
        files = [data for variant in made for data in variant]
    for each, data in zip(paths, files, strict=True):
        write_whole(each, data, force)
    return paths


def write_problem(problem: Problem, path: Path, force: bool = False, full: bool = False) -> None:
    """Write one problem's question and solution. Unless `full`, repeated work is shown once."""
    extension = _extension(path)
    check_writable(path, force)
    write_whole(path, _solved(problem, extension, full), force)


def _solved(problem: Problem, extension: str, full: bool) -> bytes:
    if extension == ".xml":
        from studyml.publish.sheets.moodle import to_moodle

        question = problem_question(problem, "solutions", entries=True, full=full)
        return to_moodle([Sheet(problem.title, [question], key="solutions")])
    code = [Paragraph((f"Code: {problem.code}",))] if problem.code else []
    document = [*code, *problem.question(full), Heading(("Solution",)), *problem.solution(full)]
    if extension == ".pdf":
        from studyml.publish.pdf import to_pdf

        return to_pdf(document, problem.title)
    if extension == ".html":
        from studyml.publish.html import to_html
        from studyml.publish.sheets.web import web_page

        return web_page(problem.title, to_html(document))
    from studyml.publish.markdown import inline_markdown, to_markdown

    return f"# {inline_markdown((problem.title,))}\n\n{to_markdown(document)}".encode()


def _extension(path: Path) -> str:
    if path.suffix.lower() not in _EXTENSIONS:
        raise InputError(f"'{path}' names no format. End it in .pdf, .html, .md or .xml (for Moodle).")
    return path.suffix.lower()


def _paths(path: Path, variants: int, separate_key: bool) -> list[Path]:
    digits = max(len(str(variants)), 2)
    numbers = [f"-{variant:0{digits}}" for variant in range(1, variants + 1)] if variants > 1 else [""]
    endings = ("", "-key") if separate_key else ("",)
    return [path.with_stem(path.stem + number + ending) for number in numbers for ending in endings]


def _each_variant(make: Callable[[int], T], variants: int, on_variant: Callable[[], object]) -> list[T]:
    numbers = range(1, variants + 1)
    if (cores := min(_cores(), variants // _VARIANTS_WORTH_A_PROCESS)) >= 2:
        from studyml.publish.cores import shared_out

        # Typst would start a thread for every core in each process.
        os.environ.setdefault("RAYON_NUM_THREADS", "1")
        return shared_out(make, numbers, cores, on_variant)
    made = []
    for variant in numbers:
        made.append(make(variant))
        on_variant()
    return made


def _cores() -> int:
    return min(os.cpu_count() or 1, _MOST_CORES)


def _sheet(plan: Plan, layout: Layout, extension: str, variants: int, variant: int) -> Sheet:
    entries = extension == ".xml" or (extension == ".html" and layout.key != "none")
    number = variant if variants > 1 else None
    theory = plan.theory(variant, layout.key)
    set_problems = partial(plan.problems, variant, layout.key, entries)

    def sheet_of(problems: Mapping[int, Question]) -> Sheet:
        questions = [*theory, *(problems[at] for at in sorted(problems))]
        return Sheet(layout.title, questions, number, key=layout.key, paper=layout.paper, space=layout.space)

    symbolic = [kind for kind in plan.kinds if load(kind).symbolic]
    others = [kind for kind in plan.kinds if kind not in symbolic]
    if variants > 1 or not symbolic or len(others) < _PROBLEMS_WORTH_A_PROCESS or _cores() < 2:
        return sheet_of(set_problems(plan.kinds))
    from studyml.publish.cores import meanwhile

    with meanwhile(partial(set_problems, symbolic)) as slow:
        problems = set_problems(others)
        if extension == ".pdf" and not slow.done():
            # There is time for a draft while SymPy loads, and Typst will reuse its layout.
            draft = sheet_of(problems)
            _printed(replace(draft, questions=draft.questions[:_QUESTIONS_IN_A_DRAFT]), extension)
        return sheet_of(problems | slow.result())


def _as_handed_out(sheet: Sheet, layout: Layout) -> Sheet:
    questions = sheet.questions if layout.codes else [replace(each, code="") for each in sheet.questions]
    return replace(sheet, questions=questions, key="none" if layout.separate_key else sheet.key)


def _files(plan: Plan, layout: Layout, extension: str, variants: int, variant: int) -> list[bytes]:
    """One variant's sheet, and its key if that is separate."""
    sheet = _sheet(plan, layout, extension, variants, variant)
    key = [replace(sheet, asks=False)] if layout.separate_key else []
    return [_printed(each, extension) for each in (_as_handed_out(sheet, layout), *key)]


def _printed(sheet: Sheet, extension: str) -> bytes:
    if extension == ".pdf":
        from studyml.publish.sheets.paper import to_paper

        return to_paper(sheet)
    if extension == ".html":
        from studyml.publish.sheets.web import to_web

        return to_web(sheet)
    from studyml.publish.sheets.notes import to_notes

    return to_notes(sheet)
