"""One step on the page: formula = substitution = result, and the ladder of hints that leads to it."""

from collections.abc import Callable, Sequence
from fractions import Fraction

from studyml.labels import joined
from studyml.maths import notation as n
from studyml.maths.arithmetic import as_fraction, same
from studyml.maths.closed_forms import closed_form
from studyml.maths.decimals import ends_within, typed
from studyml.maths.expression import Num
from studyml.maths.latex_reader import read_latex
from studyml.maths.notation import Notation, row
from studyml.maths.typeset import decimal, fraction, in_symbols, operand, reduced, substituted
from studyml.working.deferred import Deferred, made
from studyml.working.document import Block, Document, Equation, Paragraph, Styled
from studyml.working.prose import plain, prose
from studyml.working.shapes import Shape
from studyml.working.steps import Step

_MOST_WORKED_ENTRIES = 4
_MOST_LISTED = 24
_Line = tuple[str, Notation]


def worked(step: Step) -> Block:
    """The step as a student should write it."""
    if step.numbers or step.shape is Shape.FORMULA:
        return _equation(step, [*_formula(step), *_substitution(step)], _result(step))
    answer = step.display if len(step.display) <= 400 else step.display[:400] + " …"
    return Paragraph((*prose(f"{step.label}: "), Styled("strong", (answer,))))


def hints(step: Step) -> list[Document]:
    """Why, the formula, the substitution and the result, less any that the step does not have."""
    ladder: list[Block] = [Paragraph(prose(step.why))]
    result = [notation for _, notation in _result(step)]
    for lines in (_formula(step), _substitution(step)[:1]):
        if lines and lines[0][1] not in result[-1:]:
            ladder.append(_equation(step, lines))
    if step.scores:
        scores = [f"{name}: {score}" for name, score in list(step.scores.items())[:_MOST_LISTED]]
        ladder.append(Paragraph(prose(f"Compare {joined(scores, '; ')}.")))
    return [[block] for block in (*ladder, worked(step))]


def in_brackets(entries: Sequence[Notation]) -> Notation:
    if len(entries) > _MOST_LISTED:
        entries = [*entries[:6], n.Operator("…"), entries[-1]]
    listed = [item for entry in entries for item in (n.Operator(","), entry)]
    return n.Fence("(", row(*listed[1:]), ")")


def _equation(step: Step, working: Sequence[_Line], result: Sequence[_Line] = ()) -> Equation:
    left = read_latex(step.symbol) if step.symbol else n.Word(plain(prose(step.label)))
    if step.shape is Shape.FORMULA and step.up_to == "scale":
        return Equation(result[0][1], [("=", n.Number("0"))]) if result else Equation(working[0][1])
    # A line that says the same as a later one is dropped: there is no "= 3/5 = 3/5".
    lines = [*working, *result]
    kept = [line for i, line in enumerate(lines) if all(line[1] != later for _, later in lines[i + 1 :])]
    if result and isinstance(step.value, Num):
        # The exact form and the decimal share a line, and the unit follows them.
        (relation, first), *rest = [line for line in kept if line in result]
        tail: list[Notation] = [item for sign, notation in rest for item in (n.Operator(sign), notation)]
        unit = step.unit.removesuffix("s") if step.value == 1 else step.unit
        tail += [n.Space(), n.Word(unit)] if unit else []
        kept[-1 - len(rest) :] = [(relation, row(first, *tail))]
    return Equation(left, kept)


def _formula(step: Step) -> list[_Line]:
    if step.formula:
        return [("=", read_latex(made(step.formula)))]
    derived = in_symbols(step.value) if isinstance(step.value, Num) else None
    return [("=", derived)] if derived else []


def _substitution(step: Step) -> list[_Line]:
    if not step.numbers or len(step.numbers) > _MOST_WORKED_ENTRIES:
        return []
    lines = [("=", _entrywise(step, lambda entry: substituted(entry, step.figures)))]
    if isinstance(step.value, Num) and not step.exact and (shorter := reduced(step.value)) is not step.value:
        lines.append(("=", substituted(shorter, step.figures)))
    return lines


def _result(step: Step) -> list[_Line]:
    if isinstance(step.value, Deferred) and step.value.latex:
        return [("=", read_latex(step.value.latex))]
    if step.shape is Shape.FORMULA:
        from studyml.maths.cas import notation

        return [("=", notation(made(step.value)))]
    if not step.numbers:
        return []
    is_whole = all(e.undefined or same(float(typed(e.value, step.figures)), e.value) for e in step.numbers)
    final = ("=" if is_whole else "≈", _entrywise(step, lambda entry: decimal(entry.value, step.figures)))
    if len(step.numbers) > _MOST_WORKED_ENTRIES:
        return [final]
    forms = {id(entry): _exact_form(entry, step.exact) for entry in step.numbers}
    if None in forms.values():
        return [final]
    return [("=", _entrywise(step, lambda entry: forms[id(entry)] or operand(entry))), final]


def _exact_form(number: Num, irrational_too: bool) -> Notation | None:
    if number.undefined:
        return None
    short = as_fraction(number.value, 200)
    if short is None:
        return closed_form(number) if irrational_too and not ends_within(number.value) else None
    # 3/5 says something about a share; nobody wants 2.2 as 11/5.
    route = number.args[0] if number.op == "either" else number
    is_share = route.op in ("div", "ratio") and abs(short) < 1 and 1 < short.denominator <= 25
    if is_share or not ends_within(short):
        return fraction(Fraction(short.numerator), Fraction(short.denominator)) if abs(short) < 100 else None
    return decimal(short)


def _entrywise(step: Step, write: Callable[[Num], Notation]) -> Notation:
    if step.shape is Shape.MATRIX:
        return n.Fence("[", n.Matrix(tuple(tuple(map(write, entries)) for entries in step.value)), "]")
    if step.shape is Shape.VECTOR:
        return in_brackets([write(entry) for entry in step.value])
    return write(step.value)
