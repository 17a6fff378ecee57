import pytest
from hypothesis import settings

settings.register_profile("seeded", derandomize=True, deadline=None, max_examples=100, database=None)
settings.load_profile("seeded")


@pytest.fixture(autouse=True)
def home(tmp_path, monkeypatch):
    """Keep every test away from the real progress folder."""
    folder = tmp_path / "home"
    monkeypatch.setenv("STUDYML_HOME", str(folder))
    return folder
