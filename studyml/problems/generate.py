"""Making problems: at random, from a printed code, or from the user's own numbers."""

from collections.abc import Mapping
from dataclasses import replace
from random import Random
from typing import Any

from studyml.errors import InputError, unknown
from studyml.marking.screening import objection
from studyml.problems.codes import DRAWS, Code, fingerprint, mistyped, read_code
from studyml.problems.dice import Dice, Redraw
from studyml.problems.inputs import build, conventions_of, convert, fields_of, plain_values
from studyml.problems.kind import Draw, Kind, Level
from studyml.problems.problem import Problem
from studyml.problems.registry import id_of, load
from studyml.problems.settings import course_conventions

_MOST_DRAWS = 5000
_CHOOSY_TRIES = 10


def generate(kind: str, seed: int | None = None, level: str = "exam", **conventions: Any) -> Problem:
    """A random problem that can be marked fairly. Conventions not given here come from the settings."""
    inputs_type = load(kind)
    if level.casefold() not in list(Level):
        raise unknown("level", level, Level)
    difficulty = Level(level.casefold())
    chosen = course_conventions(inputs_type) | _checked(inputs_type, conventions)
    numbers = Dice(f"{id_of(inputs_type)} {difficulty} seed {Random().random() if seed is None else seed}")
    tries = 0
    for _ in range(_MOST_DRAWS):
        number = numbers.integer(0, DRAWS - 1)
        try:
            draw, problem = _drawn(inputs_type, difficulty, number, chosen)
        except Redraw:
            continue
        tries += 1
        if not objection(problem.runs, problem.parts, choosy=tries <= _CHOOSY_TRIES):
            return _coded(problem, draw, difficulty, number)
    raise InputError(f"No fair {kind} problem turned up under these conventions. Try another seed or level.")


def from_code(text: str) -> Problem:
    """The problem that a code names. It depends on no settings and no screening."""
    code = read_code(text)
    inputs_type = load(code.kind)
    try:
        switched = zip(conventions_of(inputs_type)[: len(code.conventions)], code.conventions, strict=True)
        chosen = {field.name: list(field.option.sentences)[position] for field, position in switched}
        draw, problem = _drawn(inputs_type, code.level, code.draw, chosen)
    except (Redraw, ValueError, IndexError) as error:
        raise mistyped(text) from error
    if _coded(problem, draw, code.level, code.draw).code != str(code):
        raise mistyped(text)
    return problem


def solve(kind: str, /, **options: Any) -> Problem:
    """The problem on the user's own numbers."""
    inputs_type = load(kind)
    given = {name: value for name, value in options.items() if value is not None}
    inputs = build(inputs_type, course_conventions(inputs_type) | given)
    try:
        return Problem(Draw(inputs))
    except OverflowError as error:
        raise InputError(
            "The numbers grow too large to work with. Scale the data down, or take smaller steps."
        ) from error
    except ArithmeticError as error:
        raise InputError(
            "These numbers lead to a division by zero, or a logarithm or root that does not exist."
        ) from error


def _drawn(
    kind: type[Kind], level: Level, number: int, conventions: Mapping[str, str]
) -> tuple[Draw, Problem]:
    draw = kind.draw(Dice(f"{id_of(kind)} {level} {number}"), level)
    inputs = replace(draw.inputs, **conventions) if conventions else draw.inputs
    return draw, Problem(Draw(inputs, draw.story, draw.parts), level)


def _coded(problem: Problem, draw: Draw, level: Level, number: int) -> Problem:
    inputs, kind = problem.inputs, type(draw.inputs)
    # Inputs left at their defaults stay out of the fingerprint, so that a kind can gain options.
    values = plain_values(draw.inputs)
    drawn = {f.name: values[f.name] for f in fields_of(kind) if getattr(draw.inputs, f.name) != f.default}
    positions = tuple(list(f.option.sentences).index(getattr(inputs, f.name)) for f in conventions_of(kind))
    problem.code = str(Code(id_of(kind), level, number, fingerprint(drawn), positions))
    return problem


def _checked(kind: type[Kind], conventions: Mapping[str, Any]) -> dict[str, str]:
    fields = {field.name: field for field in conventions_of(kind)}
    for name in conventions.keys() - fields.keys():
        raise unknown(f"{id_of(kind)} convention", name, fields)
    return {name: convert(kind, fields[name], value) for name, value in conventions.items()}
