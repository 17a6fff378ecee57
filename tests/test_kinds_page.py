"""docs/kinds.md is written from the kinds themselves: `python -m tests.test_kinds_page` rewrites it."""

from itertools import groupby
from pathlib import Path

from studyml.problems.inputs import conventions_of
from studyml.problems.registry import load, select
from studyml.topics import TOPICS

PAGE = Path(__file__).parent.parent / "docs" / "kinds.md"
OPENING = """\
# The problem kinds

Each of the {count} kinds has three levels, named slips and a worked solution. `studyml practice KIND` drills
one, `studyml show KIND` prints one, and `studyml solve KIND` with the words in the table works
[your own numbers](solving.md). The name of a topic stands for all of its kinds. A convention's first value
is its default.
"""


def row(id):
    kind = load(id)
    limit = f" Up to {kind.most_rows:,} rows." if kind.most_rows < 10_000 else ""
    switches = "<br>".join(f"`{f.flag}` {', '.join(f.option.sentences)}" for f in conventions_of(kind))
    cells = f"`{id}`", " ".join(kind.__doc__.split()) + limit, f"`{kind.example}`", switches
    return "| " + " | ".join(cell.replace("|", r"\|") for cell in cells) + " |"


def page():
    ids = select([])
    lines = [OPENING.format(count=len(ids))]
    for topic, group in groupby(ids, key=lambda id: load(id).topic):
        header = "| Kind | You work out | Your own numbers | Conventions |\n|---|---|---|---|"
        lines += [f"## {TOPICS[topic]} (`{topic}`)\n", header, *map(row, group), ""]
    return "\n".join(lines)


def test_the_page_is_up_to_date():
    assert PAGE.read_text(encoding="utf-8") == page()


if __name__ == "__main__":
    PAGE.write_text(page(), encoding="utf-8")
