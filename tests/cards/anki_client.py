"""The real Anki library, driven as its File > Import dialog drives it."""

from contextlib import closing

from anki.collection import Collection, ImportCsvRequest


def open_collection(folder):
    return closing(Collection(str(folder / "collection.anki2")))


def import_file(collection, path):
    metadata = collection.get_csv_metadata(str(path), delimiter=None)
    return collection.import_csv(ImportCsvRequest(path=str(path), metadata=metadata)).log
