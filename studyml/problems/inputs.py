"""A kind's inputs to and from the plain values of commands, Python calls and JSON."""

import re
from collections.abc import Iterable, Mapping
from dataclasses import MISSING, fields
from fractions import Fraction
from functools import cache
from types import NoneType, UnionType
from typing import Any, Literal, Union, cast, get_args, get_origin, get_type_hints

from msgspec import Struct

from studyml.errors import InputError, unknown
from studyml.labels import Label
from studyml.problems.kind import Kind, Option
from studyml.tables.numerals import LIMITS, is_past_limits, read_number, write_number
from studyml.tables.table import Table

_LONGEST_LIST = 10_000
_SWITCHES = {"true": True, "yes": True, "1": True, "false": False, "no": False, "0": False}


class Field(Struct, frozen=True):
    name: str
    type: Any
    """Without its `| None`."""
    default: Any
    option: Option

    @property
    def flag(self) -> str:
        return "--" + self.name.replace("_", "-")

    @property
    def required(self) -> bool:
        return self.default is MISSING

    @property
    def choices(self) -> tuple[str, ...]:
        return get_args(self.type) if get_origin(self.type) is Literal else ()

    @property
    def is_list(self) -> bool:
        return get_origin(self.type) is tuple


def fields_of(kind: type[Kind]) -> tuple[Field, ...]:
    return _fields_of(cast(Any, kind))  # mypy cannot see that a class is hashable.


@cache
def _fields_of(kind: Any) -> tuple[Field, ...]:
    hints = get_type_hints(kind)
    return tuple(
        Field(f.name, _without_none(hints[f.name]), f.default, f.metadata["option"]) for f in fields(kind)
    )


def conventions_of(kind: type[Kind]) -> tuple[Field, ...]:
    return tuple(field for field in fields_of(kind) if field.option.sentences)


def build(kind: type[Kind], values: Mapping[str, Any]) -> Kind:
    """Inputs from text or Python values. None stands for an option that was not given."""
    known = {field.name: field for field in fields_of(kind)}
    given = {name: value for name, value in values.items() if value is not None}
    for name in given.keys() - known.keys():
        raise unknown("option", name, known)
    if missing := [field.flag for field in known.values() if field.required and field.name not in given]:
        raise InputError(f"Give {' and '.join(missing)}. For example: {kind.example}")
    return kind(**{name: convert(kind, known[name], value) for name, value in given.items()})


def convert(kind: type[Kind], field: Field, value: Any) -> Any:
    if field.type is Table:
        from studyml.tables.reading import read_table

        return read_table(value, max_rows=kind.most_rows)
    return _convert(field, field.type, value)


def plain_values(inputs: Kind) -> dict[str, Any]:
    """The JSON form, which `build` reads back."""
    values = {field.name: getattr(inputs, field.name) for field in fields_of(type(inputs))}
    return {name: _plain(value) for name, value in values.items() if value is not None}


def _convert(field: Field, wanted: Any, value: Any) -> Any:
    if get_origin(wanted) is tuple:
        inner = get_args(wanted)[0]
        return tuple(_convert(field, inner, item) for item in _items(field, value, inner))
    text = write_number(value) if isinstance(value, Fraction) else str(value).strip()
    if get_origin(wanted) is Literal:
        spelt = {choice.casefold(): choice for choice in get_args(wanted)}
        if text.casefold().replace("_", "-") not in spelt:
            raise unknown(f"{field.flag} choice", text, spelt.values())
        return spelt[text.casefold().replace("_", "-")]
    if wanted is bool:
        if text.casefold() not in _SWITCHES:
            raise InputError(f"{field.flag} is true or false, not '{text[:40]}'.")
        return _SWITCHES[text.casefold()]
    return Label(text) if wanted is str else _number(field, wanted, text)


def _number(field: Field, wanted: type, text: str) -> Fraction | int:
    number = read_number(text)
    if is_past_limits(text):
        raise InputError(f"{field.flag} has '{text[:40]}'. {LIMITS} Rescale or round it.")
    if number is None or (wanted is int and number.denominator != 1):
        sort = "whole numbers" if wanted is int else "numbers, such as 0.25 or 1/3"
        raise InputError(f"{field.flag} takes {sort}, not '{text[:40]}'.")
    least, most = field.option.least, field.option.most
    if least is not None and number < Fraction(str(least)):
        raise InputError(f"{field.flag} must be at least {least:g}, not {text}.")
    if most is not None and number > Fraction(str(most)):
        raise InputError(f"{field.flag} must be at most {most:g}, not {text}.")
    return int(number) if wanted is int else number


def _items(field: Field, value: Any, inner: Any) -> list[Any]:
    """Rows are parted by semicolons, names by commas, and numbers by commas or spaces."""
    if isinstance(value, Mapping):
        items = [f"{name}={item}" for name, item in value.items()]
    elif not isinstance(value, str):
        items = list(value) if isinstance(value, Iterable) else [value]
    elif get_origin(inner) is tuple:
        items = re.split(r";|[\])]\s*,?\s*[\[(]", value)
    elif inner in (int, Fraction):
        separator = r"[;\s]+" if ";" in value else r"[,\s]+"
        items = [item.replace(",", ".") for item in re.split(separator, value.strip("[]() "))]
    else:
        items = value.split(",")
    items = [item for item in items if not isinstance(item, str) or item.strip()]
    if len(items) > _LONGEST_LIST:
        raise InputError(f"{field.flag} takes at most {_LONGEST_LIST:,} values.")
    if not items and field.required:
        raise InputError(f"{field.flag} needs at least one value.")
    return items


def _plain(value: Any) -> Any:
    if isinstance(value, Table):
        return value.to_dict()
    if isinstance(value, tuple):
        return [_plain(item) for item in value]
    if isinstance(value, Fraction):
        if value.denominator == 1:
            return int(value)
        return float(value) if Fraction(repr(float(value))) == value else str(value)
    return str(value) if isinstance(value, str) else value


def _without_none(hint: Any) -> Any:
    if get_origin(hint) in (Union, UnionType):
        return next(arg for arg in get_args(hint) if arg is not NoneType)
    return hint
