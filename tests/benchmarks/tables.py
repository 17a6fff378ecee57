"""How long tables take to read, or to refuse, and how much memory that needs."""

import random
import subprocess
import sys
import tempfile
from pathlib import Path

import openpyxl

from tests.benchmarks.yardstick import in_y

# It prints the outcome and its own peak memory, which Linux counts in kilobytes and macOS in bytes.
READ = """
import resource, sys
from studyml.errors import InputError
from studyml.tables.dataset import Dataset
from studyml.tables.reading import read_table
try:
    data = Dataset.of(read_table(sys.argv[1]), supervised=False)
    data.distances() or data.points()
    outcome = "read"
except InputError:
    outcome = "refused"
print(outcome, resource.getrusage(resource.RUSAGE_SELF).ru_maxrss >> (20 if sys.platform == "darwin" else 10))
"""


def points(count, width):
    draw = random.Random(0)
    yield [f"x{column}" for column in range(width)]
    for _ in range(count):
        yield [draw.randrange(10_000) / 100 for _ in range(width)]


def distances(count):
    yield ["point", *(f"p{column}" for column in range(count))]
    for row in range(count):
        yield [f"p{row}", *(abs(row**2 - column**2) / 1000 for column in range(count))]


def save(path, rows):
    if path.suffix == ".xlsx":
        book = openpyxl.Workbook(write_only=True)
        sheet = book.create_sheet()
        for row in rows:
            sheet.append(row)
        book.save(path)
    else:
        with path.open("w") as file:
            file.writelines(",".join(map(str, row)) + "\n" for row in rows)


def main():
    cases = {
        "150 × 5.csv": points(150, 5),
        "1,500 × 5.csv": points(1_500, 5),
        "10,000 × 5.csv": points(10_000, 5),
        "10,000 × 5.xlsx": points(10_000, 5),
        "10,000 × 100.csv": points(10_000, 100),
        "500 distances.csv": distances(500),
        "500,000 × 5.csv": points(500_000, 5),
        "50,000 × 5.xlsx": points(50_000, 5),
    }
    print(f"{'Table':20}{'Outcome':>9}{'Y':>7}{'MB':>6}")
    with tempfile.TemporaryDirectory() as folder:
        for name, rows in cases.items():
            save(path := Path(folder, name), rows)
            command = (sys.executable, "-c", READ, path)
            outcome, megabytes = subprocess.check_output(command, text=True).split()
            print(f"{name:20}{outcome:>9}{in_y(command, repeats=3):7.2f}{megabytes:>6}")


if __name__ == "__main__":
    main()
