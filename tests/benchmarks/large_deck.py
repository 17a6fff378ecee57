"""What 5,000 more cards add to loading the deck, which the app does before its first frame."""

import os
import statistics
import subprocess
import sys
import tempfile
from pathlib import Path

from msgspec.structs import replace

from studyml.cards.deck import BUILT_IN, load_deck
from studyml.cards.writing import deck_text
from tests.benchmarks.yardstick import IMPORT_SYMPY, seconds

EXTRA = 5000
TIMED = """
import time
from studyml.cards.deck import load_deck
start = time.process_time()
keys = [card.key for card in load_deck().cards]
print(len(keys), time.process_time() - start)
"""


def load():
    cards, elapsed = subprocess.check_output([sys.executable, "-c", TIMED], text=True).split()
    return int(cards), float(elapsed)


def report(deck, y):
    cards, first = load()
    later = statistics.median(load()[1] for _ in range(5))
    print(f"{deck:<12}{cards:>8,}{first / y:>14.3f} Y{later / y:>10.3f} Y")


def main():
    y = statistics.median(seconds(IMPORT_SYMPY) for _ in range(5))
    print(f"{'Deck':<12}{'Cards':>8}{'After an edit':>16}{'Otherwise':>12}")
    with tempfile.TemporaryDirectory() as home:
        os.environ["STUDYML_HOME"] = home
        report("built in", y)
        notes = load_deck(BUILT_IN).notes
        copies = [replace(notes[n % len(notes)], id=f"copy-{n}") for n in range(EXTRA)]
        Path(home, "copies.yaml").write_text(deck_text(copies), encoding="utf-8")
        report(f"+ {EXTRA:,}", y)


if __name__ == "__main__":
    main()
