"""Finding the kinds: each is a file in one of the area folders here, and is imported only when asked for."""

from collections.abc import Iterable
from functools import cache
from importlib import import_module
from pathlib import Path
from typing import TYPE_CHECKING

from studyml.errors import unknown
from studyml.topics import TOPICS

if TYPE_CHECKING:
    from studyml.problems.kind import Kind


@cache
def _areas() -> dict[str, str]:
    files = sorted(Path(__file__).parent.glob("[a-z]*/[a-z]*.py"))
    return {file.stem.replace("_", "-"): file.parent.name for file in files}


def kind_ids() -> list[str]:
    return list(_areas())


def area_of(kind_id: str) -> str:
    return _areas()[kind_id]


def normalised(name: str) -> str:
    return "-".join(name.casefold().replace("_", " ").split())


def id_of(kind: "type[Kind]") -> str:
    return normalised(kind.__module__.rpartition(".")[2])


def load(name: str) -> "type[Kind]":
    kind_id = normalised(name)
    if kind_id not in _areas():
        raise unknown("problem kind", name, _areas(), see="studyml list")
    return _load(kind_id)


@cache
def _load(kind_id: str) -> "type[Kind]":
    from studyml.problems.kind import Kind

    module = import_module(f"{__package__}.{area_of(kind_id)}.{kind_id.replace('-', '_')}")
    (kind,) = (
        member
        for member in vars(module).values()
        if isinstance(member, type) and issubclass(member, Kind) and member.__module__ == module.__name__
    )
    return kind


def select(names: Iterable[str]) -> list[str]:
    """The kinds that these kinds, topics and areas stand for, in the order given. No names means all."""
    chosen = [kind_id for name in names or [""] for kind_id in _meaning(name)]
    return list(dict.fromkeys(chosen))


def _meaning(name: str) -> list[str]:
    wanted = normalised(name)
    if wanted in _areas():
        return [wanted]
    if wanted and wanted not in TOPICS and wanted not in _areas().values():
        raise unknown("topic or kind", name, [*_areas(), *TOPICS], see="studyml list")
    order = list(TOPICS)
    kinds = [kind for kind in _areas() if wanted in ("", area_of(kind), load(kind).topic)]
    return sorted(kinds, key=lambda kind: order.index(load(kind).topic))
