"""A course's conventions, set once in settings.toml in the user's studyml folder."""

from typing import Any

from studyml.errors import InputError, unknown
from studyml.home import home
from studyml.problems.inputs import conventions_of, convert
from studyml.problems.kind import Kind
from studyml.problems.registry import id_of, kind_ids, load, normalised


def course_conventions(kind: type[Kind]) -> dict[str, str]:
    """Those under `[conventions]` that the kind has, overridden by those under `[conventions.KIND]`."""
    path = home() / "settings.toml"
    if not path.is_file():
        return {}
    import tomllib

    from studyml.tables.files import read_text

    try:
        settings = tomllib.loads(read_text(path))
        for name in settings.keys() - {"conventions"}:
            raise InputError(f"Put '{name}' under a [conventions] heading.")
        return _for_kind(kind, settings.get("conventions", {}))
    except (tomllib.TOMLDecodeError, InputError) as error:
        raise InputError(f"{path}: {error}") from error


def _for_kind(kind: type[Kind], section: Any) -> dict[str, str]:
    if not isinstance(section, dict):
        raise InputError("Write [conventions] as a heading, with one setting a line beneath it.")
    fields = {normalised(field.name): field for field in conventions_of(kind)}
    shared = {normalised(name): value for name, value in section.items() if not isinstance(value, dict)}
    by_kind = {id_of(load(name)): value for name, value in section.items() if isinstance(value, dict)}
    own = {normalised(name): value for name, value in by_kind.get(id_of(kind), {}).items()}
    for name in own.keys() - fields.keys():
        raise unknown(f"{id_of(kind)} convention", name, fields)
    for name in shared.keys() - fields.keys():
        _check_some_kind_has(name)
    chosen = (shared | own).items()
    return {fields[name].name: convert(kind, fields[name], value) for name, value in chosen if name in fields}


def _check_some_kind_has(name: str) -> None:
    known = set()
    for kind_id in kind_ids():
        known |= {normalised(field.name) for field in conventions_of(load(kind_id))}
        if name in known:
            return
    raise unknown("convention", name, sorted(known))
