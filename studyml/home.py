"""Where a user's progress, settings and decks are kept."""

import os
from pathlib import Path


def home() -> Path:
    """The user's studyml folder, which may not exist yet."""
    if chosen := os.environ.get("STUDYML_HOME"):
        return Path(chosen).expanduser()
    from platformdirs import user_data_path

    return user_data_path("studyml", appauthor=False)
