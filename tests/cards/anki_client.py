"""The real Anki library, driven as its File > Import dialog drives it."""

import sys
from contextlib import closing
from importlib.util import find_spec

import pytest


def open_collection(folder):
    if sys.version_info >= (3, 15) and not find_spec("anki"):
        pytest.skip("The test extra leaves Anki out on this Python.")
    from anki.collection import Collection

    return closing(Collection(str(folder / "collection.anki2")))


def import_file(collection, path):
    from anki.collection import ImportCsvRequest

    metadata = collection.get_csv_metadata(str(path), delimiter=None)
    return collection.import_csv(ImportCsvRequest(path=str(path), metadata=metadata)).log
