import pytest

from studyml.app.screens import solve_form
from studyml.problems import registry
from studyml.study import mock, paper, support
from tests.app.student import OPTIONS, problem


@pytest.fixture
def small_course(monkeypatch):
    """Three kinds, each of which always draws the same problem."""
    areas = {kind: registry.area_of(kind) for kind in OPTIONS}
    monkeypatch.setattr(registry, "_areas", lambda: areas)
    for module in (support, paper):
        monkeypatch.setattr(module, "drawn", lambda kind, level, random: problem(kind))
    monkeypatch.setattr(solve_form, "dataset_names", lambda: ("iris", "play-tennis"))
    monkeypatch.setattr(mock, "from_code", problem)
